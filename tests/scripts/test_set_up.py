"""run.py and check.py, on a tiny project whose one requirement is a wheel made here."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

pip = pytest.importorskip("pip")

ROOT = Path(__file__).parents[2]
MAIN = "import os, sys, tiny; print(sys.argv[1:], sys.stdin.read(), os.listdir()); sys.exit(3)"
# Unpacking pip takes seconds, so the new environment borrows the one that runs these tests.
BORROW_PIP = f"""
import pathlib, sysconfig
folder = pathlib.Path(sysconfig.get_path("purelib"), "pip")
folder.mkdir()
(folder / "__init__.py").write_text({f"__path__ = {list(pip.__path__)!r}; __version__ = '24'"!r})
"""


@pytest.fixture
def project(tmp_path, monkeypatch):
    root = tmp_path / "área de trabalho"
    for folder in ("scripts", "game"):
        (root / folder).mkdir(parents=True)
        for source in (ROOT / folder).glob("*.py"):
            shutil.copy(source, root / folder)
    (root / "game" / "__init__.py").write_text("")
    (root / "main.py").write_text(MAIN)
    (root / "requirements.txt").write_text("tiny\n")
    with zipfile.ZipFile(tmp_path / "tiny-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("tiny.py", "")
        wheel.writestr("tiny-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: tiny\nVersion: 1")
        wheel.writestr("tiny-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr("tiny-1.dist-info/RECORD", "")
    for folder in ("elsewhere", "stand-ins"):
        (tmp_path / folder).mkdir()
    (tmp_path / "elsewhere" / "maze.txt").touch()
    (tmp_path / "stand-ins" / "ensurepip.py").write_text(BORROW_PIP)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "stand-ins"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", tmp_path.as_uri())
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    return root


def run(project, *arguments, script="run.py"):
    command = [sys.executable, project / "scripts" / script, *arguments]
    elsewhere = project.parent / "elsewhere"
    return subprocess.run(command, cwd=elsewhere, input="piped", capture_output=True, text=True)


def test_it_installs_once_and_passes_everything_through(project):
    first, second = run(project, "solve", "a b"), run(project, "solve", "a b")
    for done in (first, second):
        assert (done.returncode, done.stdout) == (3, "['solve', 'a b'] piped ['maze.txt']\n")
    assert "Installing" in first.stderr and second.stderr == ""
    (project / "requirements.txt").write_text("tiny>1\n")
    failed = run(project)
    assert (failed.returncode, failed.stdout) == (2, "")
    assert "Cannot install" in failed.stderr and "tiny>1" in failed.stderr


def test_a_broken_environment_is_made_again(project):
    (project / ".venv" / "bin").mkdir(parents=True)
    (project / ".venv" / "pyvenv.cfg").write_text("home = /a/python/that/was/removed")
    done = run(project)
    assert done.returncode == 3 and "no longer works" in done.stderr


def test_a_folder_that_is_no_environment_is_left_alone(project):
    (project / ".venv").mkdir()
    (project / ".venv" / "homework.txt").touch()
    done = run(project)
    assert done.returncode == 2 and "not a virtual environment" in done.stderr
    assert os.listdir(project / ".venv") == ["homework.txt"]


@pytest.mark.parametrize("module", ["venv", "ensurepip"])
def test_a_python_with_a_part_missing_is_explained(project, module):
    (project.parent / "stand-ins" / f"{module}.py").write_text("raise SystemExit('not installed')")
    done = run(project)
    assert done.returncode == 2 and "apt install python3-venv" in done.stderr


def test_check_runs_every_tool_and_fails_if_one_does(project):
    (project / "requirements-dev.txt").write_text("-r requirements.txt\n")
    tools = project.parent / "stand-ins"
    (tools / "importlinter").mkdir()
    (tools / "importlinter" / "cli.py").write_text("def lint_imports_command(): print('layers')")
    (tools / "mypy.py").write_text("raise SystemExit(4)")
    for name in ("ruff", "pytest"):
        (tools / f"{name}.py").write_text("import sys; print(*sys.argv[1:])")
    done = run(project, "-k", "maze", script="check.py")
    said = [line for line in done.stdout.splitlines() if not line.startswith("==")]
    assert said == ["check", "format --check", "layers", "-k maze", "Failed: mypy"]
    assert done.returncode == 4
