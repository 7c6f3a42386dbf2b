"""The panel beside a room: its teaching line, and a sentence for each thing in it."""

from typing import NamedTuple

import pygame

from game import theme
from game.i18n import _
from game.maze.grid import MUD
from game.puzzles.hunters import (
    ASTAR,
    BACKTRACKER,
    BFS,
    DEVICES,
    GREEDY,
    KINDS,
    MUD_RULE,
    WALL_FOLLOWER,
)
from game.puzzles.rules import Room
from game.ui.actors import draw_cursor, draw_goal, draw_hero
from game.ui.arcade.palettes import COLOURS
from game.ui.canvas import Canvas
from game.ui.puzzles import pieces
from game.ui.shapes import Point

WIDTH = 286  # units
_ICON, _GAP = 40, 9
_SIZES = (15, 14, 13, 12, 11, 10, 9)


class _Row(NamedTuple):
    picture: str
    text: str
    heading: str = ""


def draw_legend(
    canvas: Canvas, area: pygame.Rect, room: Room, line: str, ink: theme.Colour
) -> None:
    """Whatever is in the room always shows; the basics and the floor's signs, where they fit."""
    px, top = canvas.px, area.top
    if line:
        top = canvas.paragraph(
            line,
            pygame.Rect(area.topleft, (area.width, px(124))),
            15 if len(room.start.hunters) < 4 else 13,
            ink,
        )
        canvas.surface.fill(theme.LINE, (area.left, top + px(8), area.width, 1))
        top += px(18)
    width, hunters = area.width - px(_ICON), room.start.hunters
    colour = COLOURS[hunters[0].kind] if hunters else theme.MUTED

    def height(row: _Row, size: int) -> int:
        lines = len(canvas.wrap(row.text, width, size)) + bool(row.heading)
        return max(lines * canvas.line_height(size), px(size * 1.5)) + px(_GAP * size / 14)

    def fits(rows: list[_Row], size: int) -> bool:
        return sum(height(row, size) for row in rows) <= area.bottom - top + px(_GAP)

    rows = _contents(room)
    signed = [*rows, *_signs(room)]
    crowded = len(hunters) > 2  # the rules need the room, and the signs are known by then
    for fuller, smallest in ((signed, 13 if crowded else 11), ([*_basics(), *signed], 13)):
        rows = fuller if fits(fuller, smallest) else rows
    size = next((size for size in _SIZES if fits(rows, size)), _SIZES[-1])
    for row in rows:
        tall, left, pitch = height(row, size), area.left + px(_ICON), canvas.line_height(size)
        middle = top + (pitch if row.heading else min(tall - px(_GAP), 2 * pitch) // 2)
        _draw_picture(canvas, row.picture, (area.left + px(15), middle), px(size * 1.6), colour)
        if row.heading:
            canvas.text(row.heading, (left, top), size, COLOURS[row.picture], "topleft", "bold")
        words = pygame.Rect(left, top + pitch * bool(row.heading), width, tall)
        canvas.paragraph(row.text, words, size, theme.TEXT if row.heading else theme.MUTED)
        top += tall


def _basics() -> list[_Row]:
    return [
        _Row("hero", _("You: the arrows move one tile. You may also wait.")),
        _Row("exit", _("The exit.")),
    ]


def _contents(room: Room) -> list[_Row]:
    there = set(room.maze.items.values())
    return [
        *(_Row(name, _(kind.rule), _(kind.title)) for name, kind in KINDS.items() if name in there),
        *(_Row(name, _(rule)) for name, rule in DEVICES if name in there),
        *([_Row("mud", _(MUD_RULE))] if MUD in room.maze.tiles else []),
    ]


def _signs(room: Room) -> list[_Row]:
    kinds = {hunter.kind for hunter in room.start.hunters}
    alone, twins = len(room.start.hunters) == 1, len(room.start.hunters) > len(kinds)
    signs = (
        (_Row("arrow", _("Where a hunter will move.")), set(KINDS)),
        (_Row("number", _("Which of a kind moves first.")), kinds if twins else set()),
        (_Row("trail", _("The path that it found.")), {BACKTRACKER}),
        (_Row("dot", _("A tile that it searched.")), set(KINDS) - {WALL_FOLLOWER}),
        (_Row("ring", _("Seen, but not searched.")), {GREEDY, BFS, ASTAR} if alone else set()),
        (_Row("cross", _("A dead end: it stepped back.")), {BACKTRACKER}),
        (_Row("aim", _("Where it aims.")), {BFS, ASTAR}),
    )
    return [row for row, leavers in signs if kinds & leavers]


def _draw_picture(canvas: Canvas, name: str, at: Point, size: int, colour: theme.Colour) -> None:
    x, y = at
    match name:
        case "hero":
            draw_hero(canvas, at, size * 0.8)
        case "exit":
            draw_goal(canvas, at, size * 0.8)
        case "mud":
            pieces.draw_mud(canvas, at, size)
        case "arrow":
            pieces.draw_arrow(canvas, (x - size * 0.7, y), (x + size * 0.7, y), size * 1.4, colour)
        case "number":
            pieces.draw_tag(canvas, "1", at, 11, colour)
        case "trail":
            pieces.draw_trail(canvas, (x - size / 2, y), (x + size / 2, y), size / 12, colour)
        case "dot":
            pieces.draw_looked_at(canvas, at, size * 0.4, colour)
        case "ring" | "cross":
            canvas.icon(name, at, size * 0.48, colour)
        case "aim":
            draw_cursor(canvas, at, size * 0.6, colour)
        case _:
            pieces.draw_piece(canvas, name, at, size * (1 if name in KINDS else 0.85))
