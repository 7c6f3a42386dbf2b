"""Makes the project's .venv and keeps it up to date, with nothing but the standard library.

Set-up writes only to standard error and never reads standard input: both belong to the game.
"""

import contextlib
import hashlib
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from game.files import reason
from game.i18n import _, system_language, use_language

VENV = ROOT / ".venv"
LOCK = ".set-up.lock"
FAILED, INTERRUPTED = 2, 130
PROBE = (
    "import sys, sysconfig; assert sys.version_info >= (3, 11) and sys.prefix != sys.base_prefix;"
    "sys.stdout.buffer.write(sysconfig.get_path('purelib').encode())"
)


class SetUpError(Exception):
    """The message names the cause and the fix."""


def program_in(venv: Path, name: str = "python") -> Path:
    return venv / "Scripts" / f"{name}.exe" if sys.platform == "win32" else venv / "bin" / name


def ready_python(requirements: str) -> Path:
    """The Python of .venv, with a requirements file installed. Explains and exits on failure."""
    use_language(system_language())
    try:
        if not _is_installed(requirements):
            # In `run.py generate | run.py solve -`, two first runs start at the same moment.
            with _only_one_set_up():
                if not _is_installed(requirements):
                    _install(requirements, _packages_folder() or _create())
    except SetUpError as error:
        _say(str(error))
        raise SystemExit(FAILED) from None
    except OSError as error:
        _say(_("Cannot set up “{path}”: {reason}.").format(path=VENV, reason=reason(error)))
        raise SystemExit(FAILED) from None
    except KeyboardInterrupt:
        raise SystemExit(INTERRUPTED) from None
    return program_in(VENV)


def _say(message: str) -> None:
    print(f"labirinto: {message}", file=sys.stderr, flush=True)


def _quietly(*command: str | Path) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)


def _packages_folder() -> Path | None:
    """Where .venv keeps its packages, or None if it is missing or does not work."""
    try:
        probe = _quietly(program_in(VENV), "-I", "-c", PROBE)
    except OSError:
        return None
    folder = Path(probe.stdout.decode())
    return folder if probe.returncode == 0 and folder.is_dir() else None


def _fingerprint(requirements: str) -> str:
    files = sorted({"requirements.txt", requirements})  # the development list includes the other
    return hashlib.sha256(b"".join((ROOT / name).read_bytes() for name in files)).hexdigest()


def _receipt(packages: Path, requirements: str) -> Path:
    return packages / f"labirinto-{requirements}.receipt"


def _is_installed(requirements: str) -> bool:
    """Whether these very requirements were installed, and nothing was removed since."""
    packages = _packages_folder()
    if packages is None:
        return False
    try:
        fingerprint, *installed = _receipt(packages, requirements).read_text("utf-8").splitlines()
    except (FileNotFoundError, ValueError):
        return False
    all_there = all((packages / name).exists() for name in installed)
    return all_there and fingerprint == _fingerprint(requirements)


@contextlib.contextmanager
def _only_one_set_up() -> Iterator[None]:
    if VENV.exists() or VENV.is_symlink():
        ours = (VENV / "pyvenv.cfg").exists() or (VENV / LOCK).exists()
        if not ours and (not VENV.is_dir() or any(path.name != LOCK for path in VENV.iterdir())):
            message = _("“{path}” is not a virtual environment. Move or delete it, and try again.")
            raise SetUpError(message.format(path=VENV))
    VENV.mkdir(exist_ok=True)
    with open(VENV / LOCK, "ab") as lock:  # closing it, or dying, frees the lock
        if sys.platform == "win32":
            import errno
            import msvcrt

            while True:
                try:
                    msvcrt.locking(lock.fileno(), msvcrt.LK_LOCK, 1)
                    break
                except OSError as error:
                    if error.errno != errno.EDEADLOCK:  # which only means "still busy"
                        raise
        else:
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _create() -> Path:
    leftovers = [path for path in VENV.iterdir() if path.name != LOCK]
    _say(_(".venv no longer works; making it again…") if leftovers else _("Making .venv…"))
    for path in leftovers:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()
    # Not sys.executable: with .venv activated, that is the Python that was just removed.
    base = getattr(sys, "_base_executable", sys.executable)
    made = _quietly(base, "-m", "venv", "--without-pip", VENV)
    packages = _packages_folder()
    if made.returncode or packages is None:
        raise _no_venv(made)
    return packages


def _no_venv(attempt: subprocess.CompletedProcess[bytes]) -> SetUpError:
    last_words = (attempt.stdout + attempt.stderr).decode(errors="replace").strip()[-400:]
    message = _(
        "This Python cannot make a virtual environment. On Debian or Ubuntu, run "
        "“sudo apt install python3-venv”; elsewhere, install Python from python.org."
    )
    return SetUpError(f"{message}\n{last_words}".strip())


def _install(requirements: str, packages: Path) -> None:
    python = program_in(VENV)
    if not (packages / "pip").is_dir():
        attempt = _quietly(python, "-m", "ensurepip", "--default-pip")
        if attempt.returncode:
            raise _no_venv(attempt)
    _say(
        _("Installing {file}. This happens once, and may take a minute…").format(file=requirements)
    )
    fingerprint = _fingerprint(requirements)
    options = ["--quiet", "--disable-pip-version-check", "--no-input", "--retries", "2"]
    pip = _quietly(python, "-m", "pip", "install", *options, "-r", ROOT / requirements)
    if pip.returncode:
        raise SetUpError(_why_pip_failed((pip.stdout + pip.stderr).decode(errors="replace")))
    installed = sorted(path.name for path in packages.glob("*.dist-info"))
    _receipt(packages, requirements).write_text("\n".join([fingerprint, *installed]), "utf-8")


def _why_pip_failed(output: str) -> str:
    if any(sign in output for sign in ("connection broken", "ConnectionError", "timed out")):
        advice = _("Cannot download the packages. Check the internet connection, and try again.")
    else:
        advice = _(
            "Cannot install the packages. If pip's words do not help, delete .venv and retry."
        )
    return "\n".join([advice, *(f"  {line[:300]}" for line in output.strip().splitlines()[-6:])])
