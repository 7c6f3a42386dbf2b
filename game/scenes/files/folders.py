"""What is in a folder, the usual places, and paths as people type and read them."""

import contextlib
import os
import re
import sys
import unicodedata
from typing import NamedTuple

from game.errors import LabirintoError
from game.files import cannot_read
from game.formats.reading import Progress
from game.i18n import _
from game.storage import disk

_MEMORY, _VERSION = "folder.json", 1


class Entry(NamedTuple):
    name: str
    is_folder: bool
    plain: str  # the name as it is matched against typed text


def plain(text: str) -> str:
    """Without case or accents."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return text.casefold()


def listing(folder: str, progress: Progress) -> list[Entry]:
    """Folders first, with maze2 before maze10. Pipes and devices, which can hang, are left out."""
    found = []
    try:
        with os.scandir(folder) as entries:
            for count, entry in enumerate(entries):
                progress(count / (count + 20_000))
                with contextlib.suppress(OSError):
                    if entry.is_dir() or entry.is_file():
                        found.append(Entry(entry.name, entry.is_dir(), plain(entry.name)))
    except OSError as error:
        raise cannot_read(short(folder), error) from error
    return sorted(found, key=_order)


def _order(entry: Entry) -> str:
    padded = re.sub(r"[0-9]+", lambda digits: digits[0].zfill(12), entry.plain)
    return ("0" if entry.is_folder else "1") + padded


def places() -> list[tuple[str, str]]:
    """The title and path of each usual folder that exists, then the drives."""
    import platformdirs

    found = [
        (_("Home folder"), os.path.expanduser("~")),
        (_("Desktop"), platformdirs.user_desktop_dir()),
        (_("Documents"), platformdirs.user_documents_dir()),
        (_("Downloads"), platformdirs.user_downloads_dir()),
        (_("Pictures"), platformdirs.user_pictures_dir()),
    ]
    with contextlib.suppress(OSError):
        found.append((_("Where the game was started"), os.getcwd()))
    return [place for place in found if os.path.isdir(place[1])] + [(d, d) for d in _drives()]


def _drives() -> list[str]:
    if sys.platform == "win32":
        from ctypes import windll

        # Asking each letter whether it exists would wait for sleeping network drives.
        present = windll.kernel32.GetLogicalDrives()
        return [f"{chr(ord('A') + n)}:\\" for n in range(26) if present >> n & 1]
    return [path for path in ("/", "/Volumes", "/media", "/run/media") if os.path.isdir(path)]


def last_folder(home: str) -> str:
    """Where a file was last opened or saved; the first time, the player's own folder."""
    with contextlib.suppress(OSError):
        memory = disk.parse(disk.read_file(os.path.join(home, _MEMORY)) or b"") or {}
        folder = memory.get("folder")
        if memory.get("version") == _VERSION and isinstance(folder, str) and os.path.isdir(folder):
            return folder
    return os.path.expanduser("~")


def remember_folder(home: str, folder: str) -> None:
    with contextlib.suppress(OSError, LabirintoError):  # only a convenience
        os.makedirs(home, exist_ok=True)
        disk.write_json(os.path.join(home, _MEMORY), {"version": _VERSION, "folder": folder})


def typed_path(text: str, folder: str) -> str:
    """The path that `text` means: file managers copy one with quotes, or as a file: address."""
    text = text.strip()
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        text = text[1:-1]
    if text.startswith("file://"):
        from urllib.request import url2pathname

        text = url2pathname(text.removeprefix("file://"))
    if re.fullmatch(r"[A-Za-z]:", text) and os.name == "nt":
        text += os.sep
    return os.path.normpath(os.path.join(folder, os.path.expanduser(text)))


def short(path: str, longest: int = 56) -> str:
    """Without its middle if it is long, since both ends tell the most."""
    kept = longest // 3
    return path if len(path) <= longest else f"{path[:kept]}…{path[kept + 1 - longest :]}"
