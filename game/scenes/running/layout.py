"""Where the panes go: three columns in a wide window, and two in a narrow one."""

from typing import NamedTuple

import pygame

from game.scenes.running.words import verdict
from game.students.tracing.recording import Recording
from game.ui.canvas import Canvas
from game.ui.feedback import Feedback, height_for, wrapped

_THREE_COLUMNS_FROM = 940  # units
_WIDE_MAZE = 20  # tiles
_GAP = 6
NOTES_SIZE = 12


class Layout(NamedTuple):
    maze: pygame.Rect
    legend: pygame.Rect
    notes: pygame.Rect  # on how the board was read; empty if the status has to hold them
    source: pygame.Rect
    stack: pygame.Rect
    output: pygame.Rect
    status: pygame.Rect


def lay_out(canvas: Canvas, area: pygame.Rect, recording: Recording) -> Layout:
    """The notes go under the maze only where that leaves it nearly as large."""
    reading, width = " ".join(recording.notes), area.width - canvas.px(2 * _GAP)
    below = height_for(canvas, verdict(recording), width)
    is_wide = recording.maze.width > _WIDE_MAZE
    layout = _panes(canvas, area, below, is_wide)
    maze, legend = layout.maze, layout.legend
    lines = wrapped(canvas, reading, maze.width - canvas.px(4), NOTES_SIZE).count("\n") + 1
    height = lines * canvas.line_height(NOTES_SIZE)
    needed = min(maze.height, maze.width * recording.maze.height / recording.maze.width)
    if maze.height - height < needed * 0.8:
        below = max(below, height_for(canvas, Feedback(reading, heading=" "), width, NOTES_SIZE))
        return _panes(canvas, area, below, is_wide)
    maze.height -= height
    legend.top = maze.bottom
    notes = pygame.Rect(maze.left + canvas.px(4), legend.bottom, maze.width - canvas.px(4), height)
    return layout._replace(notes=notes)


def _panes(canvas: Canvas, area: pygame.Rect, below: int, is_wide: bool) -> Layout:
    gap = canvas.px(_GAP)
    status = pygame.Rect(0, 0, area.width - 2 * gap, min(below, area.height // 3))
    status.midbottom = area.midbottom
    area = pygame.Rect(area.topleft, (area.width, status.top - area.top)).inflate(-gap, -gap)
    if area.width >= canvas.px(_THREE_COLUMNS_FROM):
        maze, rest = _beside(area, 0.36 if is_wide else 0.28)
        source, rest = _beside(rest, 0.6)
        stack, output = _above(rest, 0.45)
    else:
        left, right = _beside(area, 0.38)
        (maze, output), (source, stack) = _above(left, 0.58), _above(right, 0.68)
    maze, source, stack, output = (it.inflate(-gap, -gap) for it in (maze, source, stack, output))
    maze.height -= (height := canvas.text_px(20))
    legend = pygame.Rect(maze.bottomleft, (maze.width, height))
    return Layout(maze, legend, pygame.Rect(legend.topleft, (0, 0)), source, stack, output, status)


def _beside(area: pygame.Rect, share: float) -> tuple[pygame.Rect, pygame.Rect]:
    left = pygame.Rect(area.topleft, (area.width * share, area.height))
    return left, pygame.Rect(left.topright, (area.width - left.width, area.height))


def _above(area: pygame.Rect, share: float) -> tuple[pygame.Rect, pygame.Rect]:
    top = pygame.Rect(area.topleft, (area.width, area.height * share))
    return top, pygame.Rect(top.bottomleft, (area.width, area.height - top.height))
