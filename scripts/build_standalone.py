"""Build dist/labirinto, a program for this kind of computer that needs no Python, and try it."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import check_python  # noqa: F401
from environment import ROOT, program_in
from try_program import try_program

WORK, DIST = ROOT / "build" / "standalone", ROOT / "dist"


def game_modules() -> list[str]:
    """All of them: commands and scenes are imported by name, where PyInstaller cannot see."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "game").rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths)


def main() -> None:
    # An environment of its own keeps the development tools out of the program.
    venv.create(WORK / "venv", with_pip=True, clear=True)
    python = program_in(WORK / "venv")
    pip = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "-r", ROOT / "requirements.txt", "pyinstaller>=6.10"], check=True)
    options: list[str | Path] = ["--name", "labirinto", "--noconfirm", "--log-level", "WARN"]
    options += ["--distpath", DIST, "--workpath", WORK, "--specpath", WORK, "--paths", ROOT]
    options += ["--add-data", f"{ROOT / 'assets'}{os.pathsep}game/_assets"]
    options += [f"--hidden-import={module}" for module in game_modules()]
    subprocess.run([python, "-m", "PyInstaller", *options, ROOT / "main.py"], check=True)
    folder = DIST / "labirinto"
    shutil.copy(ROOT / "LICENSE", folder)
    program = folder / ("labirinto.exe" if sys.platform == "win32" else "labirinto")
    try_program(program, folder)
    print(f"Built and tried {program}. Hand out its whole folder.")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"Failed: {error}")
