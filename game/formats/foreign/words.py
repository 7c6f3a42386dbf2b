"""What the text around a grid says: its language, a legend, a size, the ends."""

import re
from collections.abc import Iterable

from game.formats.foreign.sheet import GOAL, START

_START = r"start|begin|entrance|entry|source|src|origin|in[ií]cio|inicial|entrada|origem|partida"
_GOAL = r"goal|end|exit|finish|target|dst|dest(?:ination|ino)?|sa[ií]da|fim|final|chegada|objetivo"
_WORDS = {START: _START, GOAL: _GOAL, "wall": r"walls?|obstacles?|paredes?|muros?|obst[aá]culos?"}
_INITIALS = {START: "s", GOAL: "[eg]"}  # as in sx and gy
_MEANS = r"(?:=|:|-+>?|→|is|are|means|marks|represents|é|são|representa|indica)"
_ARTICLE = r"(?:(?:an?|the|uma?|as|os?) )?"
_NUMBER = r"\d{1,9}"
_MOST_TEXT = 20_000

ROW_AND_COLUMN, Y_AND_X = ("(?:row|linha)", "col(?:umn|una)?"), ("y", "x")

Pair = tuple[int, int]


def gist(lines: Iterable[str]) -> str:
    """The text to look through, cut to a length that is quick to search."""
    return "\n".join(" ".join(line[:300].split()) for line in lines)[:_MOST_TEXT]


def is_portuguese(text: str) -> bool:
    return bool(
        re.search(r"labirinto|linhas|colunas|entrada|sa(?:í|i\u0301?)da", text, re.IGNORECASE)
    )


def end_named(text: str) -> str | None:
    """START or GOAL, if `text` is a label such as "Entrada" or "<-- exit"."""
    for role in (START, GOAL):
        if re.search(rf"\b(?:{_WORDS[role]})\b", text, re.IGNORECASE):
            return role
    return None


def legend(text: str, role: str) -> set[str]:
    """The symbols that lines such as "1 = wall" or "start: S" give to `role`."""
    word, symbol = rf"(?i:{_WORDS[role]})", r"""['"]?(-1|[^\s'",;])['"]?"""
    before = rf"(?:^|(?<=[\s,;(])){symbol} ?{_MEANS} ?{_ARTICLE}{word}\b(?! ?[:=])"
    after = rf"\b{word} ?[=:] ?{symbol}(?=$|[;)]|,? [^\d]|,$)"
    return set(re.findall(before, text, re.MULTILINE) or re.findall(after, text, re.MULTILINE))


def labelled_position(text: str, role: str) -> Pair | None:
    """The two numbers in "Start: (4, 0)" or `goal = [9, 9]`, if the text says just one thing."""
    pattern = (
        rf"(?<![^\W_])(?:{_WORDS[role]})(?:[_ ]?(?:pos(?:ition)?|point|cell|at|em))?"
        r"(?: ?= ?(?:new )?\w{1,20}(?=[({]))?"  # a constructor, as in "= new Point(1, 1)"
        rf"""["'\s:=,;(\[{{\]>-]{{1,12}}({_NUMBER})[ ,;]{{1,4}}({_NUMBER})(?![\d.]\d)"""
    )
    found = set(re.findall(pattern, text, re.IGNORECASE))
    return next(((int(one), int(other)) for one, other in found if len(found) == 1), None)


def named_coordinates(text: str, role: str, axes: tuple[str, str]) -> Pair | None:
    """The numbers in `startRow = 1, startCol = 2` or `"end": {"x": 3, "y": 1}`, in `axes` order."""
    word, numbers = rf"(?:{_WORDS[role]}|{_INITIALS[role]})", []
    pair = rf"\b{word}_?(\w+), ?{word}_?(\w+) ?= ?\(?({_NUMBER}), ?({_NUMBER})"
    text = re.sub(pair, rf"{role}_\1=\3 {role}_\2=\4", text, flags=re.IGNORECASE)
    for axis in axes:
        inside = rf"""{word}["']? ?[=:] ?\{{[^{{}}]{{0,40}}?\b{axis}["']?"""
        pattern = (
            rf"""(?<![^\W_])(?:{word}[_.]?{axis}|{axis}_{word}|{inside})"""
            rf"""["']?(?: ?[=:] ?| )({_NUMBER})(?![\d.]|, ?\d)"""
        )
        found = set(re.findall(pattern, text, re.IGNORECASE))
        if len(found) != 1:
            return None
        numbers.append(int(found.pop()))
    return numbers[0], numbers[1]


def bare_numbers(text: str) -> list[int]:
    """The numbers on the lines that hold nothing else, such as "9 23" or "10x30"."""
    lines = re.findall(r"^[\d ,;xX×()\[\]\"]+$", text, re.MULTILINE)
    return [int(number) for line in lines for number in re.findall(_NUMBER, line)]
