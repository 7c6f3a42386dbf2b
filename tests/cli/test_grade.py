import json
import shutil
import subprocess
import sys

import pytest

from game.students.assignments.rows import as_input, best_path
from game.students.grading import marking, running
from game.students.programs import tools
from tests.students.grading.planted import STYLES, program, variant

needs_c = pytest.mark.skipif(not shutil.which("g++"), reason="no C compiler")
needs_java = pytest.mark.skipif(not shutil.which("javac"), reason="no JDK")


@pytest.fixture
def grade(cli, tmp_path):
    def run(files, assignment="backtracking", *options):
        folder = tmp_path / "class"
        folder.mkdir()
        for name, text in files.items():
            (folder / name).write_text(text, "utf-8")
        status, out, err = cli("grade", folder, "--assignment", assignment, *options or ["--json"])
        assert status == 0 and "your rights" in err
        return out if options else {row["name"]: row for row in map(json.loads, out.splitlines())}

    return run


def is_small(rows):
    return max(len(rows), len(rows[0])) <= 7


@needs_c
def test_planted_bugs_are_caught_and_other_styles_pass(grade):
    names = ["keeps dead ends", "diagonal", "skips the last column", "crosses", "tries every path"]
    marks = grade({f"{name}.c": variant("c", name) for name in names})
    for name in names:
        score, failing = marks[name]["score"], marks[name]["failing"]
        if name in STYLES:
            assert (score, failing) == (100, None), name
        else:
            assert score < 100 and is_small(failing), name


@needs_java
def test_java(grade):
    marks = grade({"a.java": variant("java", "plain"), "b.java": variant("java", "no lower bound")})
    assert (marks["a"]["score"], marks["b"]["problem"]) == (100, "crash")
    assert is_small(marks["b"]["failing"])


def test_python_with_feedback(grade, tmp_path):
    files = {"=a&b.py": variant("py", "never left"), "bia.py": "print(<b>", "caio.pdf": "%PDF"}
    out = grade(files, "backtracking", "--csv", "--feedback", tmp_path / "pages")
    _header, first, *others = out.splitlines()
    assert first.startswith("'=a&b,") and first.endswith(",missed,####/#DI#/####")
    assert others == ["bia,bia,0,python,0,0,build,", "caio,caio,0,,0,0,no-program,"]
    pages = {path.stem: path.read_text("utf-8") for path in (tmp_path / "pages").iterdir()}
    assert all(part in pages["=a&b"] for part in ("<h1>=a&amp;b<", "<svg", "must go left"))
    assert "print(&lt;b&gt;" in pages["bia"] and "only: caio.pdf" in pages["caio"]


def test_cheapest_knows_what_mud_costs(grade):
    right = program("heap.py")
    marks = grade({"b.py": right.replace("MUD = 3", "MUD = 4")}, "cheapest")
    assert (marks["b"]["passed"], marks["b"]["problem"]) == (marks["b"]["tests"] - 1, "longer")
    rows = tuple(marks["b"]["failing"])
    answers = [
        subprocess.run(
            [sys.executable, "-c", text], input=as_input(rows), capture_output=True, text=True
        ).stdout
        for text in (right, right.replace("MUD = 3", "MUD = 4"))
    ]
    assert is_small(rows) and answers[0] != answers[1]


@needs_c
def test_shortest_wants_the_fewest_moves(grade):
    marks = grade({"a.cpp": program("queue.cpp"), "b.c": variant("c", "plain")}, "shortest")
    assert (marks["a"]["score"], marks["b"]["problem"]) == (100, "longer")


@needs_c
def test_an_endless_loop_costs_that_student_alone(grade, monkeypatch):
    monkeypatch.setattr(running, "LIMITS", running.LIMITS._replace(seconds=0.1))
    marks = grade({"a.c": variant("c", "endless with no path"), "b.c": variant("c", "plain")})
    assert (marks["a"]["problem"], marks["b"]["score"]) == ("endless", 100)
    assert best_path(marks["a"]["failing"]) is None


def test_only_our_own_limits_leave_a_mark_empty(grade):
    theirs = {"a.java": "", "b.c": "not C", "c.docx": "", "d.zip": "no zip"}
    marks = grade(theirs | {"e.rar": "Rar!", "f.js": "main()"})
    assert [row["score"] for row in marks.values()] == [0, 0, 0, 0, None, None]


def test_a_missing_compiler_is_not_the_students_failure(grade, monkeypatch):
    monkeypatch.setattr(tools, "_find", lambda *_arguments: None)
    out = grade({"ana.java": variant("java", "plain")}, "backtracking", "--lang", "en")
    assert "cannot tell" in out and "Install one" in out and "For you to look at: 1." in out


@pytest.mark.parametrize(
    ("language", "lang", "file"),
    [
        ("python", "pt", "labirinto.py"),
        pytest.param("c", "en", "maze.c", marks=needs_c),
        pytest.param("java", "pt", "Labirinto.java", marks=needs_java),
    ],
)
def test_the_starter_builds_and_earns_nothing(cli, tmp_path, language, lang, file):
    arguments = ("assignment", "cheapest", "--language", language, "-o", tmp_path, "--lang", lang)
    assert cli(*arguments).status == 0
    status, out, _err = cli("grade", tmp_path / file, "--assignment", "cheapest", "--json")
    assert (status, json.loads(out)["score"], json.loads(out)["problem"]) == (1, 0, "missed")


def test_an_assignment_never_replaces_work(cli, tmp_path):
    arguments = ("assignment", "shortest", "--language", "python", "-o", tmp_path / "a")
    assert cli(*arguments).status == cli(*arguments).status == 0
    assert (tmp_path / "a/samples/2-answer.txt").read_text() == "no path\n"
    (tmp_path / "a/maze.py").write_text("mine")
    (tmp_path / "a/statement.html").unlink()
    status, _out, err = cli(*arguments)
    assert status == 2 and "maze.py" in err
    assert (tmp_path / "a/maze.py").read_text() == "mine"
    assert not (tmp_path / "a/statement.html").exists()


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["grade", "nowhere", "--assignment", "shortest"], "no such file"),
        (["grade", ".", "--assignment", "shortest"], "no submission"),
        (["grade", ".", "--assignment", "shortes"], "Did you mean “shortest”"),
        (["assignment", "shortest", "--language", "rust", "-o", "a"], "java, c, python"),
    ],
)
def test_bad_usage(cli, tmp_path, monkeypatch, arguments, says):
    monkeypatch.chdir(tmp_path)
    status, out, err = cli(*arguments)
    assert (status, out) == (2, "") and says in err


@pytest.mark.parametrize(("faults", "score"), [(1, 0), (99, None)])
def test_a_passing_fault_of_the_computer_costs_no_mark(grade, monkeypatch, faults, score):
    left, ready_to_run = iter(range(faults)), marking.ready_to_run

    def at_times(*arguments):
        if next(left, None) is not None:
            raise PermissionError(13, "held")
        return ready_to_run(*arguments)

    monkeypatch.setattr(marking, "ready_to_run", at_times)
    assert grade({"a.py": "print(<b>"})["a"]["score"] == score
