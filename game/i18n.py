"""English and Brazilian Portuguese.

The language in use is the program's one piece of process-wide state: every layer words its own
messages, and passing a translator to each function would bury the algorithms.
"""

import gettext
import os
import sys

from game.assets import asset_path

LANGUAGES = ("en", "pt")

_catalog = gettext.NullTranslations()
_language = "en"


def use_language(code: str) -> None:
    global _catalog, _language
    _catalog, _language = gettext.NullTranslations(), code
    if code == "pt":
        with open(asset_path("locale", "pt_BR", "labirinto.mo"), "rb") as file:
            _catalog = gettext.GNUTranslations(file)


def language() -> str:
    return _language


def system_language() -> str:
    """The language of the user's computer, if we speak it; else English."""
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or _desktop_language()
    return "pt" if name.lower().startswith("pt") else "en"


def _desktop_language() -> str:
    # Windows, and programs opened from the macOS Finder, get no LANG.
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        import plistlib

        try:
            path = os.path.expanduser("~/Library/Preferences/.GlobalPreferences.plist")
            with open(path, "rb") as file:
                return str(plistlib.load(file)["AppleLanguages"][0])
        except (OSError, ValueError, LookupError):
            return ""
    return ""


def _(message: str) -> str:
    return _catalog.gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalog.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For English words that Portuguese tells apart."""
    return _catalog.pgettext(context, message)


def N_(message: str) -> str:
    """Mark a constant for translation; pass it through `_` when it is shown."""
    return message


def list_separator() -> str:
    """What spreadsheets expect between cells: where the comma is the decimal mark, a semicolon."""
    return ";" if _language == "pt" else ","


def number(value: float, decimals: int = 0) -> str:
    """1,234.5 in English and 1.234,5 in Portuguese."""
    text = f"{value:,.{decimals}f}"
    return text.translate(str.maketrans(",.", ".,")) if _language == "pt" else text
