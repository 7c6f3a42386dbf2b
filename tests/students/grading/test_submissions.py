import io
import tarfile
import zipfile

import pytest

from game.errors import LabirintoError
from game.students.grading import submissions
from game.students.grading.archives import Unpacker
from game.students.grading.submissions import programs_in, submissions_in


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def found(path):
    students = {}
    with submissions_in(str(path)) as handed_in:
        for one in handed_in:
            try:
                with programs_in(one) as (program, *_others):
                    students[one.student] = [source.stem for source in program.sources]
            except LabirintoError as error:
                students[one.student] = str(error)
    return students


def test_a_download_from_moodle(tmp_path):
    inner = zipped({"p/a.py": "print()", "__MACOSX/p/._a.py": "\0"})
    files = {
        "Ana Sá_1_assignsubmission_file_/t.zip": zipped({"again.zip": inner}),
        "Bia_2_assignsubmission_file_main.py": "import fila\nprint()",
        "Bia_2_assignsubmission_file_fila.py": "x = 1",
        "Caio_3_assignsubmission_file_/work.pdf": "%PDF",
        "Duda_4_assignsubmission_file_/a.zip": "no zip",
        "Érica.rar": "Rar!",
        ".DS_Store": "",
    }
    (tmp_path / "class.zip").write_bytes(zipped(files))
    students = found(tmp_path / "class.zip")
    assert list(students) == ["Ana Sá", "Bia", "Caio", "Duda", "Érica"]
    assert (students["Ana Sá"], students["Bia"]) == (["a"], ["main", "fila"])
    assert "only: work.pdf" in students["Caio"]
    assert "damaged" in students["Duda"]
    assert "Unpack it" in students["Érica"]


def test_an_archive_writes_only_in_its_folder(tmp_path):
    names = ["../../a.py", f"{tmp_path.as_posix()}/b.py", "..\\c.py", "C:/d.py", "con.py"]
    (tmp_path / "a.zip").write_bytes(zipped(dict.fromkeys(names, "1")))
    with tarfile.open(tmp_path / "b.tgz", "w:gz") as archive:
        link = tarfile.TarInfo("link.py")
        link.type, link.linkname = tarfile.SYMTYPE, "../../a.zip"
        archive.addfile(link)
        archive.addfile(tarfile.TarInfo("../e.py"), io.BytesIO())
    target = tmp_path / "x" / "y"
    for name in ("a.zip", "b.tgz"):
        Unpacker().gather(str(tmp_path / name), target / name)
    written = list(tmp_path.rglob("*.py"))
    assert sorted(path.stem for path in written) == ["_con", *"abcde"]
    assert all(path.is_relative_to(target) for path in written)


def test_an_archive_is_bounded(tmp_path):
    (tmp_path / "a.zip").write_bytes(zipped({"a.py": " " * 5_000_000}))
    with pytest.raises(LabirintoError, match="too large"):
        Unpacker(1 << 20).gather(str(tmp_path / "a.zip"), tmp_path / "out" / "a.zip")
    assert not (tmp_path / "out").exists()


def test_a_bomb_in_the_classs_zip_costs_its_owner_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(submissions, "LARGEST_CLASS", 3 << 20)
    (tmp_path / "class.zip").write_bytes(zipped({"ana.py": " " * 9_000_000, "bia.py": "print()"}))
    students = found(tmp_path / "class.zip")
    assert "too large" in students["ana"] and students["bia"] == ["bia"]
