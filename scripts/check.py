"""Run every check, setting up .venv first if need be: python scripts/check.py [PYTEST ARGUMENTS]"""

import subprocess
import sys

import check_python  # noqa: F401
from environment import INTERRUPTED, ROOT, ready_python

# Not the lint-imports script: a script in .venv stops working when the folder is moved.
LINT_IMPORTS = "from importlinter.cli import lint_imports_command; lint_imports_command()"
CHECKS = (
    ("ruff check", ["-m", "ruff", "check"]),
    ("ruff format", ["-m", "ruff", "format", "--check"]),
    ("mypy", ["-m", "mypy"]),
    ("lint-imports", ["-c", LINT_IMPORTS]),
    ("pytest", ["-m", "pytest"] + sys.argv[1:]),  # noqa: RUF005 (Python 2 must get to the message)
)

if __name__ == "__main__":
    python = [str(ready_python("requirements-dev.txt"))]
    failures = {}
    for name, arguments in CHECKS:
        sys.stdout.write("== " + name + "\n")
        sys.stdout.flush()
        try:
            status = subprocess.call(python + arguments, cwd=ROOT)
        except KeyboardInterrupt:
            sys.exit(INTERRUPTED)
        if status:
            failures[name] = status
    print("Failed: " + ", ".join(failures) if failures else "All checks passed.")
    sys.exit(next(iter(failures.values()), 0))
