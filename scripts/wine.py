"""Run Windows Python on Linux, under Wine: python scripts/wine.py PYTHON-ARGUMENTS

    python scripts/wine.py -m pytest tests/storage
    python scripts/wine.py main.py solve prim-9x9-1

It runs in a fresh copy of the project, on a Windows set to Brazilian Portuguese, whose code pages
(1252, and 850 in a console) show up any text that is not written as UTF-8 on purpose.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from environment import FAILED, INTERRUPTED, ROOT, SetUpError

PYTHON_VERSION = "3.12"
LOCALE = "pt_BR.UTF-8"
REQUIREMENTS = (ROOT / "requirements.txt", ROOT / "requirements-dev.txt")
# pip picks dependencies by the system that it runs on, so it would miss those of Windows alone.
WINDOWS_PACKAGES = ("colorama",)
SET_UP_SECONDS = 900  # for each command

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "labirinto", "wine")
PYTHON, PACKAGES, WINDOWS = CACHE / "python", CACHE / "packages", CACHE / "windows"
LOCALES = CACHE / "locales"
PROJECT = WINDOWS / "drive_c" / "labirinto"

SITE_CUSTOMIZE = r"""
import _winapi, os, site, sys
site.addsitedir(os.path.join(sys.base_prefix, os.pardir, "packages"))
if hasattr(_winapi, "CopyFile2"):
    del _winapi.CopyFile2  # Wine 8 has none, and shutil can do without
"""


def main(arguments: list[str]) -> int:
    require_programs()
    with only_user_of_cache():
        keep_fresh(PYTHON, install_python, PYTHON_VERSION, SITE_CUSTOMIZE)
        wanted = [*WINDOWS_PACKAGES, *(file.read_text("utf-8") for file in REQUIREMENTS)]
        keep_fresh(PACKAGES, install_packages, PYTHON_VERSION, *wanted)
        keep_fresh(LOCALES, compile_locale, LOCALE, output_of("localedef", "--version"))
        keep_fresh(WINDOWS, install_windows, LOCALE, output_of("wine", "--version"))
        copy_project()
        return run_python(arguments)


def require_programs() -> None:
    has_locale = Path("/usr/share/i18n/locales", LOCALE.partition(".")[0]).exists()
    if not (has_locale and all(map(shutil.which, ("wine", "wineserver", "git")))):
        raise SetUpError("Install Wine first: sudo apt install wine wine64 locales git")


@contextmanager
def only_user_of_cache() -> Iterator[None]:
    if sys.platform != "linux":
        raise SetUpError("This script is for Linux.")
    import fcntl

    CACHE.mkdir(parents=True, exist_ok=True)
    with open(CACHE / "lock", "ab") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            say("Waiting for another run to end…")
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def keep_fresh(folder: Path, make: Callable[[], None], *ingredients: str) -> None:
    """Make `folder` anew, unless it was made to the end, and from these same ingredients."""
    receipt = folder / "labirinto.receipt"
    fingerprint = hashlib.sha256(repr(ingredients).encode()).hexdigest()
    if receipt.exists() and receipt.read_text() == fingerprint:
        return
    say(f"Making {folder}…")
    if folder.exists():
        receipt.unlink(missing_ok=True)
        shutil.rmtree(folder)
    make()
    receipt.write_text(fingerprint)


def install_python() -> None:
    if not shutil.which("micromamba"):
        raise SetUpError("Install micromamba, which fetches Windows Python from conda-forge.")
    options = ["--yes", "--quiet", "--platform", "win-64", "--channel", "conda-forge"]
    output_of("micromamba", "create", *options, "--prefix", PYTHON, f"python={PYTHON_VERSION}")
    for name in ("lib", "bin"):  # laid out for Linux; Wine would take "lib" for "Lib"
        shutil.rmtree(PYTHON / name, ignore_errors=True)
    (PYTHON / "DLLs" / "_wmi.pyd").unlink()  # it crashes Wine 8, and `platform` can do without
    (PYTHON / "Lib" / "sitecustomize.py").write_text(SITE_CUSTOMIZE)


def install_packages() -> None:
    options = ["--platform", "win_amd64", "--python-version", PYTHON_VERSION, "--no-compile"]
    options += ["--only-binary", ":all:", "--target", str(PACKAGES)]
    options += [f"--requirement={file}" for file in REQUIREMENTS]
    output_of(sys.executable, "-m", "pip", "install", *options, *WINDOWS_PACKAGES)


def compile_locale() -> None:
    """Wine takes its language and code pages from the locale, which the system may not have."""
    LOCALES.mkdir()
    language, encoding = LOCALE.split(".")
    output_of("localedef", "--inputfile", language, "--charmap", encoding, LOCALES / LOCALE)


def install_windows() -> None:
    with wine_running() as environment:
        environment.pop("DISPLAY", None)
        for command in (["wineboot", "--init"], ["winecfg", "-v", "win10"]):
            # Not into pipes: Wine's services would hold them open.
            subprocess.run(
                ["wine", *command],
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                timeout=SET_UP_SECONDS,
                check=True,
            )


def copy_project() -> None:
    """What git does not ignore, as it is now: so on a drive of its own, and with no Linux .venv."""
    shutil.rmtree(PROJECT, ignore_errors=True)
    names = output_of("git", "-C", ROOT, "ls-files", "-z", "-co", "--exclude-standard")
    for name in names.split("\0"):
        if (ROOT / name).is_file():
            (PROJECT / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, PROJECT / name)


def run_python(arguments: list[str]) -> int:
    """A terminal becomes a console. All else is piped: Python cannot start on a Linux file."""
    with ExitStack() as pipes, wine_running() as environment:

        def through_pipe(stream: int) -> int:
            if os.isatty(stream):
                return stream
            if stream == 0:
                feeder = pipes.enter_context(subprocess.Popen("cat", stdout=subprocess.PIPE))
                pipes.callback(feeder.kill)
                assert feeder.stdout
                return feeder.stdout.fileno()
            cat = pipes.enter_context(subprocess.Popen("cat", stdin=subprocess.PIPE, stdout=stream))
            assert cat.stdin
            return cat.stdin.fileno()

        stdin, stdout, stderr = map(through_pipe, range(3))
        command = ["wine", str(PYTHON / "python.exe"), *arguments]
        return subprocess.call(
            command, cwd=PROJECT, env=environment, stdin=stdin, stdout=stdout, stderr=stderr
        )


@contextmanager
def wine_running() -> Iterator[dict[str, str]]:
    """Gives the environment for Wine, and afterwards ends whatever still runs in our Windows."""
    foreign = ("LC_", "LANGUAGE", "PYTHON", "VIRTUAL_ENV", "XDG_", "WINE")
    environment = {key: value for key, value in os.environ.items() if not key.startswith(foreign)}
    libraries = [
        "mscoree,mshtml=",  # or Wine offers to download .NET and a browser
        "winemenubuilder.exe=",  # or it adds to the desktop's menus
        "winedbg.exe=",  # or a crash waits in the debugger for ever
        "ucrtbase=n,b",  # Microsoft's C library, which comes with Python, has the true errno values
    ]
    environment |= {
        "LANG": LOCALE,
        "LOCPATH": str(LOCALES),
        "SDL_AUDIODRIVER": "dummy",
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": ";".join(libraries),
        "WINEPATH": f"Z:{PYTHON};Z:{PYTHON / 'Library' / 'bin'}",
        "WINEPREFIX": str(WINDOWS),
    }
    try:
        yield environment
    finally:
        for order in ("--kill", "--wait"):
            subprocess.run(["wineserver", order], env=environment, stderr=subprocess.DEVNULL)


def output_of(*command: str | Path) -> str:
    done = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, timeout=SET_UP_SECONDS
    )
    if done.returncode:
        last_words = (done.stdout + done.stderr).decode(errors="replace").strip()[-2000:]
        raise SetUpError(f"Failed: {' '.join(map(str, command))}\n{last_words}")
    return os.fsdecode(done.stdout)


def say(message: str) -> None:
    print(f"wine.py: {message}", file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (SetUpError, subprocess.SubprocessError) as error:
        say(str(error))
        sys.exit(FAILED)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
