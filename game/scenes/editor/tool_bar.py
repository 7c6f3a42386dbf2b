"""The tools and brushes, and the column of buttons that shows them."""

from functools import partial
from typing import NamedTuple

import pygame

from game import theme
from game.editing.stroke import BLOCK, DRAW, FILL, LINE, RECTANGLE
from game.i18n import N_, _
from game.maze.items import CHARGE, DOOR, FREEZE, GEM, HUNTERS, ITEMS, KEY, PICKAXE, PLATE
from game.scenes.buttons import draw_button
from game.scenes.editor.hand import PAN, Hand
from game.scenes.editor.icons import paint_icon
from game.ui.actors import draw_goal, draw_start
from game.ui.bars import caps_width, draw_caps, key_caps
from game.ui.canvas import Canvas
from game.ui.puzzles.pieces import draw_piece, piece_title

WIDTH = 144  # units
_COLUMNS, _PITCH, _ROW = 3, 43, 38


class Choice(NamedTuple):
    name: str
    key: str  # the action that chooses it; where several share one, it steps through them
    label: str = ""  # items have their own

    @property
    def title(self) -> str:
        return _(self.label) if self.label else piece_title(self.name)

    @property
    def action(self) -> str:
        """What a click on its button arrives as."""
        return f"choose:{self.name}" if self not in _ACTIONS else self.key


TOOLS = (
    Choice(DRAW, "b", N_("Draw")),
    Choice(LINE, "l", N_("Line")),
    Choice(FILL, "f", N_("Fill")),
    Choice(RECTANGLE, "restart", N_("Rectangle")),
    Choice(BLOCK, "x", N_("Solid rectangle")),
    Choice(PAN, "g", N_("Move the view")),
)
_TILES = (
    Choice("wall", "1", N_("Wall")),
    Choice("floor", "2", N_("Floor")),
    Choice("mud", "3", N_("Mud")),
    Choice("start", "4", N_("Start")),
    Choice("goal", "5", N_("Goal")),
)
_THINGS = (
    Choice(GEM, "6"),
    Choice(KEY, "7"),
    Choice(DOOR, "7"),
    *(Choice(name, "8") for name in (PICKAXE, FREEZE, CHARGE)),
)
_HUNTERS = tuple(Choice(name, "9") for name in HUNTERS)
_DEVICES = tuple(Choice(name, "7") for name in (KEY, DOOR, PLATE))
_ACTIONS = (
    Choice("undo", "ctrl+z", N_("Undo")),
    Choice("redo", "ctrl+y", N_("Redo")),
    Choice("menu", "back", N_("Menu")),
)


def brushes(is_puzzle: bool) -> tuple[Choice, ...]:
    return (*_TILES, *(_DEVICES if is_puzzle else _THINGS), *_HUNTERS)


def _sections(is_puzzle: bool) -> list[tuple[str, tuple[Choice, ...]]]:
    return [
        ("", _ACTIONS),
        (_("Tools"), TOOLS),
        (_("Tiles"), _TILES),
        (_("Puzzle items"), _DEVICES) if is_puzzle else (_("Arcade items"), _THINGS),
        (_("Hunters"), _HUNTERS),
    ]


def draw_tool_bar(hand: Hand, area: pygame.Rect) -> None:
    app, canvas, px = hand.app, hand.app.canvas, hand.app.canvas.px
    canvas.fill(theme.PANEL, area)
    canvas.fill(theme.LINE, (area.right - 1, area.top, 1, area.height))
    left, top, hovered = area.left + px(9), area.top + px(8), None
    history, is_puzzle = hand.sketch.history, hand.sketch.maze.is_puzzle
    idle = {"undo": not history.done, "redo": not history.undone}
    for heading, choices in _sections(is_puzzle):
        if heading:
            canvas.text(heading, (left + px(1), top + px(10)), 12, theme.MUTED, width=px(126))
            top += px(21)
        for place, choice in enumerate(choices):
            row, column = divmod(place, _COLUMNS)
            button = pygame.Rect(left + px(column * _PITCH), top + px(row * _ROW), px(39), px(34))
            if draw_button(app, button, choice.action, "", choice.name in (hand.tool, hand.brush)):
                hovered = (choice, button)
            _draw_symbol(canvas, choice.name, button.center, idle.get(choice.name, False))
        top += px(-(-len(choices) // _COLUMNS) * _ROW)
    every = (*TOOLS, *brushes(False), *_DEVICES)
    in_hand = [choice.title for choice in every if choice.name in (hand.tool, hand.brush)]
    words = pygame.Rect(left, top + px(10), px(126), px(42))
    canvas.text(in_hand[0], words.midtop, 14, theme.MUTED, "midtop", width=words.width)
    words.top += px(20)
    canvas.paragraph(in_hand[1], words, 16, theme.GOLD, centred=True)
    if hovered and app.open_kinds()[0].opaque:
        choice, button = hovered
        caps = key_caps(choice.key, app.input)
        _draw_tip(canvas, choice.title, caps, (area.right + px(4), button.centery))


def _draw_symbol(canvas: Canvas, name: str, at: tuple[int, int], idle: bool) -> None:
    size = canvas.px(24)
    if name in (*ITEMS, PLATE):
        draw_piece(canvas, name, at, size)
    elif name == "start":
        draw_start(canvas, at, size * 1.1)
    elif name == "goal":
        draw_goal(canvas, at, size * 0.8)
    else:
        colour = theme.LINE if idle else theme.TEXT
        canvas.sprite(("tool", name, idle), at, size, partial(paint_icon, name, colour))


def _draw_tip(canvas: Canvas, title: str, caps: list[str], at: tuple[int, int]) -> None:
    px = canvas.px
    tip = pygame.Rect(0, 0, canvas.width_of(title, 15) + caps_width(canvas, caps) + px(26), px(32))
    tip.midleft = at
    canvas.panel(tip, theme.PANEL, theme.ACCENT, 7)
    words = canvas.text(title, (tip.left + px(10), tip.centery), 15)
    draw_caps(canvas, caps, words.right + px(8), tip.centery)
