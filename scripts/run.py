"""Run the game, setting up .venv first if need be: python scripts/run.py [ARGUMENTS]"""

import os
import signal
import subprocess
import sys

import check_python  # noqa: F401
from environment import ROOT, ready_python

if __name__ == "__main__":
    command = [str(ready_python("requirements.txt")), str(ROOT / "main.py")]
    command += sys.argv[1:]
    if sys.platform == "win32":
        # Windows has no real exec. Ctrl+C reaches the game too, which decides how to end.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
