"""Where the compilers are, or else what to install."""

import glob
import os
import shutil
import subprocess
import sys

import game
from game.errors import LabirintoError
from game.i18n import _

# Installers on Windows, and the IDEs of first courses, often leave these out of the PATH.
_WINDOWS_C = (
    r"%SystemDrive%\msys64\*\bin",
    r"%SystemDrive%\MinGW*\bin",
    r"%SystemDrive%\TDM-GCC*\bin",
    r"%ProgramFiles%\CodeBlocks\MinGW\bin",
    r"%ProgramFiles(x86)%\CodeBlocks\MinGW\bin",
    r"%ProgramFiles(x86)%\Dev-Cpp\MinGW*\bin",
    r"%ProgramFiles(x86)%\Embarcadero\Dev-Cpp\TDM-GCC*\bin",
    r"%ProgramFiles%\LLVM\bin",
)
_WINDOWS_JAVA = (r"%ProgramFiles%\*\jdk*\bin", r"%USERPROFILE%\.jdks\*\bin")
_BOOTSTRAP = (
    "import sys; sys.path.append(sys.argv[1]); "
    "from game.students.programs.child import main; sys.exit(main(sys.argv[2:]))"
)


class MissingTool(LabirintoError):
    """This computer cannot build that language. The message says what to install."""


def c_compiler(is_cpp: bool) -> str:
    for name in ("g++", "clang++", "c++") if is_cpp else ("gcc", "clang", "cc"):
        if (found := _find(name, _WINDOWS_C)) and _works(found, "--version"):
            return found
    how = {
        "win32": "winget install BrechtSanders.WinLibs.POSIX.UCRT",
        "darwin": "xcode-select --install",
    }
    message = _("There is no {language} compiler on this computer. Install one with: {command}")
    command = how.get(sys.platform) or _linux_command("build-essential", "gcc gcc-c++")
    raise MissingTool(message.format(language="C++" if is_cpp else "C", command=command))


def java_tools() -> tuple[str, str]:
    """`javac`, and the `java` that came with it: another may be too old for what it builds."""
    homes = [os.path.join(home, "bin") for home in [os.environ.get("JAVA_HOME")] if home]
    if (javac := _find("javac", (*homes, *_WINDOWS_JAVA))) and _works(javac, "-version"):
        beside = shutil.which("java", path=os.path.dirname(os.path.realpath(javac)))
        if java := beside or shutil.which("java"):
            return javac, java
    how = {
        "win32": "winget install EclipseAdoptium.Temurin.21.JDK",
        "darwin": "brew install --cask temurin",
    }
    message = _("There is no {language} compiler on this computer. Install one with: {command}")
    command = how.get(sys.platform) or _linux_command("default-jdk", "java-latest-openjdk-devel")
    raise MissingTool(message.format(language="Java", command=command))


def python_command() -> list[str]:
    """Starts `child.main` with the arguments that follow."""
    if getattr(sys, "frozen", False):
        return [sys.executable, "--student-program"]
    # -P keeps a student's own "random.py" or "game.py" from standing in for ours.
    root = os.path.dirname(os.path.dirname(os.path.abspath(game.__file__)))
    return [sys.executable, "-P", "-B", "-X", "utf8", "-c", _BOOTSTRAP, root]


def _find(name: str, usual_places: tuple[str, ...]) -> str | None:
    places = [place for usual in usual_places for place in glob.glob(os.path.expandvars(usual))]
    for place in (*os.get_exec_path(), *places):
        # Not `which(name)`: on Windows it looks first in the current folder, maybe a student's.
        file = os.path.join(place, name + (".exe" if sys.platform == "win32" else ""))
        if os.path.isabs(place) and os.path.isfile(file) and os.access(file, os.X_OK):
            return file
    return None


def _works(tool: str, option: str) -> bool:
    """macOS ships stand-ins for compilers, which only offer to install one."""
    if sys.platform != "darwin":
        return True
    try:
        return subprocess.run([tool, option], capture_output=True, timeout=30).returncode == 0
    except (OSError, subprocess.TimeoutExpired):
        return False


def _linux_command(debian: str, fedora: str) -> str:
    return f"sudo dnf install {fedora}" if shutil.which("dnf") else f"sudo apt install {debian}"
