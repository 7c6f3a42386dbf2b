"""The rules for scenes that import-linter cannot see."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

SCENES = Path(__file__).parents[2] / "game" / "scenes"
THE_STACK = {"apply", "dispatch", "stack", "_screens", "_backmost"}


def reaches_for_the_stack(tree):
    return [
        node.lineno
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute)
        and node.attr in THE_STACK
        and ast.unparse(node.value).split(".")[-1].lstrip("_") in ("app", "shell")
    ]


def late_imports(tree):
    return [
        node.lineno
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Import | ast.ImportFrom) and "game.scenes" in ast.unparse(node)
    ]


@pytest.mark.parametrize(
    ("find", "allowed"), [(reaches_for_the_stack, "shell.py"), (late_imports, "routes.py")]
)
def test_only_one_file_may(find, allowed):
    found = {
        path.relative_to(SCENES).as_posix(): lines
        for path in SCENES.rglob("*.py")
        if (lines := find(ast.parse(path.read_bytes())))
    }
    assert list(found) == [allowed], found


def test_the_first_frame_loads_no_scene_but_the_menu():
    program = """
import sys
from game.cli import main
from game.engine.loop import Loop
Loop.run = lambda app: app.frame(0)
assert main([]) == 0
print(*sorted(name[12:] for name in sys.modules if name.startswith("game.scenes.")))
"""
    command = [sys.executable, "-c", program]
    result = subprocess.run(command, cwd=SCENES.parents[1], capture_output=True, text=True)
    assert result.stdout.split() == ["menus", "menus.main", "routes", "shell"], result.stderr
