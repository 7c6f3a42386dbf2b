"""A search as an animated GIF. However long the search, the frames are few."""

import io
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from game import theme
from game.assets import asset_path
from game.errors import LabirintoError
from game.formats.export import neon
from game.formats.export.figure import cut_out
from game.formats.export.shaped_neon import ShapedStage
from game.formats.export.shapes import verdict
from game.formats.reading import Progress, unwatched
from game.i18n import _, number
from game.maze.grid import Maze
from game.maze.shapes.shaped import ShapedMaze
from game.maze.steps import DEAD, FRONTIER, VISIT, WAIT
from game.solvers.solution import SolverRun
from game.solvers.table import Solver

MOST_FRAMES = 160

_WIDTH, _HEIGHT, _LARGEST_TILE = 880, 560, 36  # pixels for the maze
_MARGIN, _BAR, _NARROWEST = 16, 34, 440
_SECONDS, _LAST_FRAME_MS = 9, 2500


class Moment(NamedTuple):
    steps: int
    marks: bytes  # compressed, as a large maze has many megabytes of them


def gif_bytes(maze: Maze, solver: Solver, progress: Progress = unwatched) -> bytes:
    if not (maze.start and maze.goal):
        raise LabirintoError(_("Place the start and the goal before saving an animation."))
    fit = min(_LARGEST_TILE, _WIDTH / maze.extent[0], _HEIGHT / maze.extent[1])
    if isinstance(maze, ShapedMaze):
        stage: neon.Stage | ShapedStage = ShapedStage(maze, fit)
    else:
        stage = neon.Stage(cut_out(maze) if maze.is_masked else maze, int(fit) if fit >= 1 else fit)
    run = SolverRun(maze, solver)
    # Fine detail changes more pixels a frame, so it gets fewer frames.
    moments = _moments(run, MOST_FRAMES if fit >= neon.SHAPES_FROM else MOST_FRAMES // 3, progress)
    delay = min(300, max(50, round(_SECONDS * 100 / len(moments)) * 10))
    frames, file = _frames(stage, run, moments, progress), io.BytesIO()
    next(frames).save(
        file,
        "GIF",
        save_all=True,
        append_images=frames,
        duration=[max(delay, 500), *[delay] * (len(moments) - 2), _LAST_FRAME_MS],
        loop=0,
    )
    return file.getvalue()


def _moments(run: SolverRun, most: int, progress: Progress) -> list[Moment]:
    """Evenly spaced states of the search. When they get too many, every other one is dropped."""
    marks = bytearray(len(run.maze.tiles))
    visited = neon.ON_PATH if run.solver.memory == "stack" else neon.VISITED
    shown = {VISIT: visited, DEAD: neon.GIVEN_UP, FRONTIER: neon.WAITING}
    moments = [Moment(0, zlib.compress(marks, 1))]
    steps, every = 0, 1 + (len(run.maze.passages) or len(marks)) // 20_000
    for kind, tile in run.steps:
        if kind == WAIT:
            continue
        steps += 1
        marks[tile] = shown[kind]
        if steps % every == 0:
            marks[tile] = neon.CURRENT if kind == VISIT else shown[kind]
            moments.append(Moment(steps, zlib.compress(marks, 1)))
            marks[tile] = shown[kind]
            progress(0.5 * steps / (steps + len(marks) / 4))  # nobody knows how many there will be
            if len(moments) >= most:
                moments, every = moments[::2], every * 2
    marks = marks.replace(bytes([neon.ON_PATH]), bytes([neon.VISITED]))
    for tile in run.path or ():
        marks[tile] = neon.ON_PATH
    return [*moments, Moment(steps, zlib.compress(marks, 1))]


def _frames(
    stage: neon.Stage | ShapedStage, run: SolverRun, moments: list[Moment], progress: Progress
) -> Iterator[Image.Image]:
    palette = neon.gif_palette()
    font = ImageFont.truetype(asset_path("fonts", "AtkinsonHyperlegibleNext-Bold.ttf"), 17)
    width = max(_NARROWEST, stage.size[0] + 2 * _MARGIN)
    ground = Image.new("RGB", (width, stage.size[1] + _BAR + 2 * _MARGIN), theme.GROUND)
    baseline = _MARGIN + 16
    ImageDraw.Draw(ground).text(
        (_MARGIN, baseline), _(run.solver.title)[:24], theme.TEXT, font, "ls"
    )
    for place, moment in enumerate(moments):
        progress(0.5 + 0.5 * place / len(moments))
        last, frame = moment is moments[-1], ground.copy()
        board = stage.paint(bytearray(zlib.decompress(moment.marks)), run.path if last else None)
        frame.paste(board, ((width - board.width) // 2, _MARGIN + _BAR))
        words = (
            verdict(run.outcome, run.path)
            if last
            else _("step {count}").format(count=number(moment.steps))
        )
        colour = theme.GOLD if last else theme.TEXT
        ImageDraw.Draw(frame).text((width - _MARGIN, baseline), words, colour, font, "rs")
        yield frame.quantize(palette=palette, dither=Image.Dither.NONE)
