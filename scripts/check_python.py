"""Imported first by the start-up scripts, in syntax that even Python 2 can read."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    found = sys.version.split()[0]
    sys.exit(
        "Labirinto needs Python 3.11 or later, and this is " + found + ". "
        "Try python3 or py, or get a newer one at https://www.python.org/downloads/\n"
        "O Labirinto precisa do Python 3.11 ou mais novo. Tente python3 ou py, ou instale um."
    )
