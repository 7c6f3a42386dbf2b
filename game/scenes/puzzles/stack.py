"""The call stack of backtracking over moves: a row for each open call, growing upwards."""

from functools import partial
from itertools import islice

import pygame

from game import theme
from game.i18n import _, number
from game.maze.grid import Maze
from game.puzzles.tape import Moment
from game.scenes.puzzles.words import move_name
from game.theme import Colour
from game.ui.canvas import Canvas
from game.ui.shapes import paint_icon, painted

_ROW, _MOST_ROWS = 22, 16  # units; rows
_ICONS = {"U": "up", "D": "down", "L": "left", "R": "right", "W": "pause", "": "dot"}
_MARKS = {"caught": "cross", "won": "tick"}
_TINTS = {"caught": theme.BAD, "undo": theme.DEAD_END, "won": theme.GOOD}


def draw_stack(canvas: Canvas, side: pygame.Rect, maze: Maze, now: Moment) -> None:
    px = canvas.px
    panel = side.inflate(-px(8), -px(14)).move(-px(4), px(3))
    title = _("The shortest") if now.kind == "shortest" else _("Call stack")

    def draw_empty() -> None:
        canvas.panel(panel)
        canvas.text(title, (panel.left + px(14), panel.top + px(20)), 16, theme.ACCENT, face="bold")

    canvas.keep("puzzle stack", side, title, draw_empty)
    size = (max(1, panel.width - px(16)), max(1, px(_ROW)))
    rows = min(_MOST_ROWS, max(1, (panel.height - px(46)) // size[1]))
    plain = theme.TEXT if canvas.high_contrast else theme.MUTED
    for row, call in enumerate(reversed(list(islice(now.call.stack(), rows)))):
        colour = _TINTS.get(now.kind, theme.GOLD) if call is now.call else plain
        place = "({}, {})".format(*maze.position(call.state.hero))
        words = (number(call.depth), move_name(call.move) if call.move else _("Start"), place)
        look = (size, words, _ICONS[call.move], _MARKS.get(call.state.outcome, ""), colour)
        picture = canvas.cached(("call", *look), partial(_row, canvas, *look))
        canvas.place(picture, (panel.centerx, panel.bottom - px(8) - row * size[1]), "midbottom")


def _row(
    canvas: Canvas,
    size: tuple[int, int],
    words: tuple[str, str, str],
    icon: str,
    mark: str,
    colour: Colour,
) -> pygame.Surface:
    """One picture, since a stack that changes in every frame is mostly the same rows."""
    px, row, (depth, move, place) = canvas.px, pygame.Surface(size), words
    row.fill(theme.PANEL)

    def put(picture: pygame.Surface, anchor: str, x: int) -> None:
        row.blit(picture, picture.get_rect(**{anchor: (x, size[1] // 2)}))

    def symbol(name: str) -> pygame.Surface:
        paint = partial(paint_icon, name=name, colour=colour)
        return canvas.cached(("call icon", name, colour), lambda: painted(px(11), paint))

    put(canvas.lettering(depth, 13, colour, "code"), "midright", px(38))
    put(symbol(icon), "center", px(56))
    put(canvas.lettering(move, 14, colour), "midleft", px(72))
    put(canvas.lettering(place, 13, colour, "code"), "midright", size[0] - px(22))
    if mark:
        put(symbol(mark), "center", size[0] - px(9))
    return row
