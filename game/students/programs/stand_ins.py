"""Python modules that this computer may lack, and that a search can do without."""

import os
import re
import sys
from collections.abc import Iterable, Mapping
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from traceback import walk_stack
from types import ModuleType
from typing import Any

from game.students.programs.locating import TOP

UNUSED = "LABIRINTO_UNUSED"  # the modules that it imports for nothing, as an editor may have it do
_WINDOWS = ("turtle", "tkinter")  # where they are there, they may still fail to load
_ADORNMENTS = ("colorama", "termcolor", "msvcrt", "winsound", "tqdm", "matplotlib", "seaborn")


class Blank(str):
    """Whatever is asked of it gives it again, and it prints as nothing."""

    def __getattr__(self, name: str) -> "Blank":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_given: object, **_named: object) -> "Blank":
        return self

    def __getitem__(self, _key: object) -> "Blank":
        return self


def unused_imports(codes: Iterable[str]) -> set[str]:
    """Of sources with no comments or strings. What `import *` brings may be used."""
    statement = re.compile(r"^[ \t]*(?:from +(\w+)[\w.]* +)?import +(.*)", re.MULTILINE)
    imported, used = set(), set()
    for code in codes:
        words = {"*", "(", "\\", *re.findall(r"\w+", statement.sub("", code))}
        for origin, listed in statement.findall(code):
            for names in filter(None, (re.findall(r"\w+|[*(\\]", x) for x in listed.split(","))):
                imported.add(module := origin or names[0])
                used |= {module} if words.intersection(names) else set()
    return imported - used


def supply(unused: Iterable[str]) -> None:
    """What this computer does have is found first."""
    finder = _Finder({*unused, *_ADORNMENTS})
    sys.meta_path.append(finder)
    sys.meta_path.insert(0, _Finder(finder.names.intersection(_WINDOWS)))


class _Finder(MetaPathFinder, Loader):
    def __init__(self, names: set[str]) -> None:
        self.names = names

    def find_spec(self, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
        top = name.partition(".")[0]
        if top not in self.names or not _is_asked_by_student():
            return None
        if top != name and sys.modules[top].__loader__ is not self:
            return None
        import_module("subprocess")  # which later would take `msvcrt` for a sign of Windows
        return ModuleSpec(name, self, is_package=True)

    def exec_module(self, module: ModuleType) -> None:
        vars(module).update(_members(), __all__=[*_members()], __getattr__=Blank().__getattr__)


def _is_asked_by_student() -> bool:
    """A library that tries an import must learn the truth."""
    files = (frame.f_code.co_filename for frame, _line in walk_stack(sys._getframe(2)))
    asker = next(x for x in files if not x.startswith("<frozen"))
    return TOP in os.environ and asker.startswith(os.environ[TOP])


def _members() -> Mapping[str, object]:
    def key() -> str:
        return sys.stdin.read(1).replace("\n", "\r") or "\r"

    def subplots(rows: int = 1, columns: int = 1, **named: Any) -> tuple[Blank, Any]:
        count = named.get("nrows", rows) * named.get("ncols", columns)
        return Blank(), [Blank()] * count if count in (2, 3) else Blank()

    return {
        **dict.fromkeys(("Fore", "Back", "Style", "init"), Blank()),
        "colored": lambda text, *_looks, **_named: str(text),
        "cprint": lambda text, *_looks, end="\n", **_named: print(text, end=end),
        "tqdm": lambda items=None, *_looks, **_named: Blank() if items is None else items,
        "getch": lambda: key().encode(),
        "getwch": key,
        "subplots": subplots,
    }
