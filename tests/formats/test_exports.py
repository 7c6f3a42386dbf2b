"""SVG, PDF and GIF, which are only written."""

import io
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from game import theme
from game.formats.export import neon, shapes
from game.formats.export.gif import MOST_FRAMES
from game.formats.source import open_maze
from game.formats.writing import render
from game.maze.grid import WALL, Maze
from game.solvers.solution import solve
from game.solvers.table import SOLVERS
from tests.boards import board, boards

SVG = "{http://www.w3.org/2000/svg}"


def wall_places(maze):
    return {(r, c) for r, row in enumerate(maze.rows()) for c, t in enumerate(row) if t == WALL}


@given(boards())
def test_wall_lines_cover_the_walls_and_nothing_else(maze):
    covered = {
        (r, c)
        for (left, top), (right, bottom) in shapes.wall_lines(maze)
        for r in range(int(top), int(bottom) + 1)
        for c in range(int(left), int(right) + 1)
    }
    assert covered == wall_places(maze)


def test_svg_has_the_walls_the_path_and_the_name_as_text():
    maze = board("######", "#I ~ #", "##~#D#", "######")
    maze.name = "<script>&\x07"
    root = ElementTree.fromstring(render(maze, "svg", solution=solve(maze, SOLVERS["bfs"])))
    runs = re.findall(r"M(\d+) (\d+)h(\d+)", root.findall(f"{SVG}path")[-1].get("d"))
    drawn = {(int(y), int(x) + step) for x, y, count in runs for step in range(int(count))}
    assert drawn == wall_places(maze)
    assert root.find(f"{SVG}polyline").get("points") == "1.5,1.5 4.5,1.5 4.5,2.5"
    assert root.find(f"{SVG}title").text == "<script>&"
    assert b"polyline" not in render(maze, "svg")


@pytest.mark.parametrize("format", ["svg", "pdf"])
def test_a_large_maze_makes_a_small_file(format):
    maze = open_maze("binary-tree-501x501-1").maze
    assert len(render(maze, format)) < 100_000


def test_pdf_is_one_page_that_turns_for_a_wide_maze():
    tall, wide = (render(open_maze(f"prim-{size}-1").maze, "pdf") for size in ("11x21", "41x11"))
    assert b"/Count 1 " in tall
    assert b"/MediaBox [ 0 0 595" in tall
    assert b"/MediaBox [ 0 0 841" in wide


def frames(data):
    image = Image.open(io.BytesIO(data))
    image.seek(image.n_frames - 1)
    return image.n_frames, {colour for _count, colour in image.convert("RGB").getcolors()}


def is_near(colours, wanted):
    return any(all(abs(a - b) < 12 for a, b in zip(c, wanted, strict=True)) for c in colours)


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_gif_of_each_solver_ends_on_its_path(solver):
    maze = board("#####", "#I  #", "# #D#", "#####")
    count, colours = frames(render(maze, "gif", solver=SOLVERS[solver]))
    assert count > 2
    assert is_near(colours, theme.GOLD)


def test_a_long_search_has_few_frames():
    data = render(open_maze("backtracker-201x21-1").maze, "gif")
    count, colours = frames(data)
    assert 10 < count <= MOST_FRAMES + 1
    assert is_near(colours, neon.DEAD_END)
    assert len(data) < 500_000


def test_a_large_maze_is_not_printed_upside_down(monkeypatch):
    draw, upright = Canvas.drawImage, []

    def record(canvas, picture, x, y, width, height):
        upright.append(canvas.absolutePosition(x, y + height)[1] > canvas.absolutePosition(x, y)[1])
        return draw(canvas, picture, x, y, width, height)

    monkeypatch.setattr(Canvas, "drawImage", record)
    render(Maze(500, 400), "pdf")
    assert upright == [True]
