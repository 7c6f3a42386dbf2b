"""Mazes on paper, in black and white."""

import io
from collections.abc import Iterable
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.utils import ImageReader, simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from game.assets import asset_path
from game.formats.export import shapes
from game.formats.export.figure import Figure, is_figure
from game.formats.export.png import grey_png
from game.i18n import _
from game.maze.grid import MUD, WALL, Maze
from game.maze.shapes.shaped import ShapedMaze
from game.maze.shapes.strokes import Arc, Line, Stroke
from game.solvers.solution import Solution

PAPERS = {"a4": A4, "letter": LETTER}
MARGIN = 46.0
REGULAR, BOLD = "AtkinsonHyperlegibleNext-Regular", "AtkinsonHyperlegibleNext-Bold"

_LARGEST_TILE = 40.0


class Area(NamedTuple):
    """A part of the page, in points from its top left corner."""

    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def below(self, y: float) -> "Area":
        return Area(self.left, y, self.width, self.bottom - y)


class Paper:
    """A PDF being written, with y growing downwards as rows do."""

    def __init__(self, title: str, size: tuple[float, float], walls: str) -> None:
        self.walls = walls
        for font in {REGULAR, BOLD} - set(pdfmetrics.getRegisteredFontNames()):
            pdfmetrics.registerFont(TTFont(font, asset_path("fonts", f"{font}.ttf")))
        self._file, self.height = io.BytesIO(), size[1]
        self.canvas = Canvas(self._file, pagesize=size, invariant=1)
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setCreator("Labirinto")
        self.area = Area(MARGIN, MARGIN, size[0] - 2 * MARGIN, size[1] - 2 * MARGIN)

    def finish(self) -> bytes:
        self.canvas.save()
        return self._file.getvalue()

    def write(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        *,
        font: str = REGULAR,
        anchor: float = 0,
        grey: float = 0,
        room: float = 1000,
    ) -> float:
        """Write one line, smaller if it lacks room. `anchor` is 0 for left, 1 for right."""
        width = pdfmetrics.stringWidth(text, font, size)
        shrink = min(1.0, room / width) if width else 1.0
        self.canvas.setFont(font, size * shrink)
        self.canvas.setFillGray(grey)
        self.canvas.drawString(x - anchor * width * shrink, self.height - y, text)
        return width * shrink

    def paragraph(self, text: str, area: Area, size: float) -> float:
        """Write wrapped lines from the top of `area`, and return where they end."""
        y = area.top
        for line in simpleSplit(text, REGULAR, size, area.width):
            y += 1.35 * size
            self.write(line, area.left, y, size)
        return y

    def rule(
        self, left: float, right: float, y: float, weight: float = 0.5, grey: float = 0
    ) -> None:
        self.canvas.setStrokeGray(grey)
        self.canvas.setLineWidth(weight)
        self.canvas.line(left, self.height - y, right, self.height - y)

    def end_mark(self, x: float, y: float, radius: float, goal: bool) -> None:
        """A ring for the start and a target for the goal."""
        self.canvas.setStrokeGray(0)
        self.canvas.setFillGray(1)
        self.canvas.setLineWidth(0.24 * radius)
        self.canvas.circle(x, self.height - y, 0.8 * radius, fill=1)
        if goal:
            self.canvas.setFillGray(0)
            self.canvas.circle(x, self.height - y, 0.42 * radius, stroke=0, fill=1)

    def legend(self, x: float, y: float, mud: bool) -> None:
        for goal, word in ((False, _("start")), (True, _("goal"))):
            self.end_mark(x + 5, y - 3.2, 5.5, goal)
            x += 28 + self.write(word, x + 14, y, 9.5)
        if mud:
            self.canvas.setFillGray(shapes.MUD_GREY)
            self.canvas.rect(x, self.height - y - 2, 10, 10, stroke=0, fill=1)
            self.write(_("mud (costs 3)"), x + 14, y, 9.5)

    def maze(
        self, maze: Maze, area: Area, path: list[int] | None = None, *, squared: bool = False
    ) -> Area:
        """Draw the maze in the middle of `area`, and return where. `squared` rules each tile."""
        is_ruled = squared and not isinstance(maze, ShapedMaze)
        figure = (
            Figure(maze, self.walls, doors=not squared)
            if is_figure(maze) and not is_ruled
            else None
        )
        across, down = maze.extent
        tile = min(_LARGEST_TILE * (1.5 if figure else 1), area.width / across, area.height / down)
        width, height = tile * across, tile * down
        box = Area(
            area.left + (area.width - width) / 2,
            area.top + (area.height - height) / 2,
            width,
            height,
        )
        canvas = self.canvas
        canvas.saveState()
        canvas.transform(tile, 0, 0, -tile, box.left, self.height - box.top)
        canvas.setLineJoin(1)
        if figure:
            self._figure(figure, path, squared)
        else:
            self._terrain(maze, squared)
        if path and not figure:
            first, *rest = shapes.path_corners(maze, path)
            line = canvas.beginPath()
            line.moveTo(*first)
            for corner in rest:
                line.lineTo(*corner)
            # On squares that get numbers, the path is a pale band behind them.
            for thickness, grey in [(0.6, 0.72)] if squared else shapes.path_strokes(maze):
                canvas.setStrokeGray(grey)
                canvas.setLineWidth(thickness)
                canvas.drawPath(line)
        canvas.restoreState()
        radius = tile * (shapes.END_RADIUS if squared else shapes.end_radius(maze))
        if figure:
            radius = tile * figure.end_radius
        for end, goal in ((maze.start, False), (maze.goal, True)):
            if end:
                x, y = maze.centre(end)
                x, y = box.left + x * tile, box.top + y * tile
                if figure and squared:
                    self._hollow_end_mark(x, y, 0.42 * tile, goal)
                else:
                    self.end_mark(x, y, radius, goal)
        return box

    def _hollow_end_mark(self, x: float, y: float, radius: float, goal: bool) -> None:
        """One ring or two, with room inside for the cell's position."""
        self.canvas.setStrokeGray(0)
        self.canvas.setLineWidth(0.06 * radius)
        for share in (1, 0.84)[: 1 + goal]:
            self.canvas.circle(x, self.height - y, share * radius)

    def _figure(self, figure: Figure, path: list[int] | None, squared: bool) -> None:
        canvas, maze = self.canvas, figure.maze
        for polygons, grey in (*figure.ground, (figure.mud, shapes.MUD_GREY)):
            outline = canvas.beginPath()
            for first, *rest in polygons:
                outline.moveTo(*first)
                for corner in rest:
                    outline.lineTo(*corner)
                outline.close()
            if polygons:
                canvas.setFillGray(grey)
                canvas.drawPath(outline, stroke=0, fill=1, fillMode=1)
        if squared and isinstance(maze, ShapedMaze) and not maze.has_bridges:
            sides = [side for cell in maze.cells() for side in maze.tiling.sides(cell)]
            self._strokes(sides, 0.01, 0.7)
        if path:
            self._strokes(
                figure.route(path), figure.path_width, 0.75 if squared else shapes.PATH_GREY
            )
        self._strokes(figure.walls, figure.wall_width * (0.6 if squared else 1), 0)

    def _strokes(self, strokes: Iterable[Stroke], width: float, grey: float) -> None:
        canvas, line = self.canvas, self.canvas.beginPath()
        line.moveTo(0, 0)  # a path may not be empty
        for stroke in strokes:
            if isinstance(stroke, Arc):
                (x, y), radius = stroke.centre, stroke.radius
                degrees = 360 * stroke.first - 90, 360 * (stroke.last - stroke.first)
                line.arc(x - radius, y - radius, x + radius, y + radius, *degrees)  # type: ignore[arg-type]
            else:
                line.moveTo(*stroke.start)
                line.lineTo(*stroke.end)
        canvas.setStrokeGray(grey)
        canvas.setLineCap(1)
        canvas.setLineWidth(width)
        canvas.drawPath(line)

    def _terrain(self, maze: Maze, squared: bool) -> None:
        canvas = self.canvas
        if maze.width * maze.height > shapes.MOST_DRAWN:
            picture = ImageReader(io.BytesIO(grey_png(maze)))
            canvas.saveState()
            canvas.transform(1, 0, 0, -1, 0, maze.height)  # pictures are drawn with y upwards
            canvas.drawImage(picture, 0, 0, maze.width, maze.height)
            canvas.restoreState()
        elif not squared and shapes.has_thin_walls(maze):
            canvas.setStrokeGray(0)
            canvas.setLineCap(1)
            canvas.setLineWidth(shapes.WALL_WIDTHS[self.walls])
            canvas.lines([(*one, *other) for one, other in shapes.wall_lines(maze)])
        else:
            self._blocks(shapes.mud_runs(maze), shapes.MUD_GREY)
            if squared:
                canvas.setStrokeGray(0.65)
                canvas.setLineWidth(0.02)
                canvas.grid(list(range(maze.width + 1)), list(range(maze.height + 1)))
            if self.walls == "thin":
                edges = (Line(*line) for line in shapes.block_outlines(maze))
                self._strokes(edges, shapes.OUTLINE_WIDTH * (0.6 if squared else 1), 0)
            else:
                self._blocks(shapes.terrain_runs(maze, WALL), 0.2 if squared else 0)

    def _blocks(self, runs: Iterable[shapes.Run], grey: float) -> None:
        # One path for all of them, or viewers show seams between the rows.
        listed, outline = list(runs), self.canvas.beginPath()
        for row, first, count in listed:
            outline.rect(first, row, count, 1)
        if listed:
            self.canvas.setFillGray(grey)
            self.canvas.drawPath(outline, stroke=0, fill=1, fillMode=1)  # non-zero winding


def pdf_bytes(
    maze: Maze, solution: Solution | None = None, walls: str = shapes.USUAL_WALLS
) -> bytes:
    """One A4 page, turned on its side for a wide maze."""
    name = "".join(letter for letter in maze.name if letter.isprintable())
    is_wide = maze.extent[0] > 1.15 * maze.extent[1]
    paper = Paper(name or "Labirinto", (A4[1], A4[0]) if is_wide else A4, walls)
    page = paper.area
    paper.write("Labirinto", page.left, page.top + 14, 18, font=BOLD)
    paper.write(name, page.right, page.top + 14, 11, anchor=1, room=page.width - 110)
    paper.rule(page.left, page.right, page.top + 24, 1)
    body = Area(page.left, page.top + 38, page.width, page.height - 62)
    paper.maze(maze, body, solution and solution.path)
    paper.legend(page.left, page.bottom, MUD in maze.tiles)
    if solution is not None:
        paper.write(
            shapes.verdict(solution.outcome, solution.path), page.right, page.bottom, 9.5, anchor=1
        )
    return paper.finish()
