"""Shaped and masked mazes in files, and the user's picture as a mask."""

import io
import json
import re
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw

import game
from game.errors import LabirintoError
from game.formats.export.figure import Figure
from game.formats.export.raster import Raster
from game.formats.level_json import from_json, to_json
from game.formats.writing import render
from game.maze.grid import SHAPES
from game.storage.profile import Profile
from tests.cells import THIN
from tests.shapes import made


@pytest.mark.parametrize("extension", ["json", "png"])
@pytest.mark.parametrize("shape", SHAPES)
def test_a_file_opens_as_the_same_maze(shape, extension, tmp_path):
    board = game.generate(size=(25, 25), seed=1, loops=30, mud=20, shape=shape, mask="cat")
    game.save(board, tmp_path / f"maze.{extension}", solver="bfs")
    assert game.load(tmp_path / f"maze.{extension}") == board


def test_a_saved_level_keeps_its_shape(home):
    maze, levels = made("prim", (15, 15), shape="weave"), Profile(str(home)).levels
    levels.save("ponte", maze)
    assert (levels.load("ponte").passages, levels.load("ponte").bridges) == (
        maze.passages,
        maze.bridges,
    )


def test_only_thin_walls_need_the_second_version():
    assert to_json(made("prim", mask="star"))["version"] == 1
    level = {"format": "labirinto-level", "version": 2, "name": "tiny", "size": [2, 2],
             "start": [0, 0], "goal": [1, 0], "rows": [" ~", " #"], "shape": "hex",
             "passages": [[0, 0, 0, 1], [0, 1, 1, 0]], "items": []}  # fmt: skip
    maze = from_json(level)
    assert [maze.position(cell) for cell in maze.exits(maze.goal)] == [(0, 1)]
    assert to_json(maze) == level


@given(st.sampled_from(THIN), st.data())
def test_a_damaged_level_is_refused_or_consistent(shape, data):
    level = to_json(made("prim", (9, 9), shape=shape))
    place = st.lists(st.integers(-1, 4), min_size=4, max_size=4)
    level["passages"] += data.draw(st.lists(place, max_size=2))
    junk = st.sampled_from([None, 3, "x", [], [""], [" "], [[1]], ["é"], {}, "round", "weave"])
    level |= data.draw(
        st.dictionaries(st.sampled_from(["rows", "shape", "passages"]), junk, max_size=1)
    )
    try:
        maze = from_json(level)
    except LabirintoError:
        return
    assert all(cell in maze.exits(near) for cell in maze.cells() for near in maze.exits(cell))


@pytest.mark.parametrize("shape", ["hex", "triangle", "round"])
def test_the_png_has_a_wall_exactly_where_there_is_no_passage(shape):
    maze = made("kruskal", (13, 13), shape=shape)
    image = Image.open(io.BytesIO(render(maze, "png"))).convert("L")
    raster, gaps_in_rim = Raster(Figure(maze), 64), []
    for cell in maze.cells():
        for side, way in zip(maze.tiling.sides(cell), maze.around(cell), strict=True):
            is_wall = image.getpixel(tuple(map(int, raster.pixel(side.at(0.5))))) < 60
            if maze.inside[cell + way]:
                assert is_wall == (cell + way not in maze.exits(cell))
            elif not is_wall:
                gaps_in_rim.append(cell)
    assert set(gaps_in_rim) == {maze.start, maze.goal} - {maze.tile(0, 0) * (shape == "round")}


def test_the_svg_of_a_round_maze_has_arcs_and_the_chosen_walls():
    maze, widths = made("prim", (15, 15), shape="round"), []
    for walls in ("thin", "medium", "thick"):
        path = ElementTree.fromstring(render(maze, "svg", walls=walls)).find("{*}path")
        assert len(re.findall("A", path.get("d"))) > 20
        widths.append(float(path.get("stroke-width")))
    assert all(one < other for one, other in pairwise(widths))


@pytest.mark.parametrize("shape", THIN)
def test_a_gif_shows_the_search(shape):
    assert Image.open(io.BytesIO(render(made("prim", (9, 9), shape=shape), "gif"))).n_frames > 3


def mask_file(tmp_path, *boxes, mode="RGB", ground="white", ink="black"):
    image = Image.new(mode, (200, 200), ground)
    for box in boxes:
        ImageDraw.Draw(image).rectangle(box, ink)
    image.save(tmp_path / "mask.png")
    return tmp_path / "mask.png"


@pytest.mark.parametrize(
    "colours",
    [
        {},
        {"ink": "gold"},
        {"ground": "black", "ink": "white"},
        {"mode": "RGBA", "ground": (0, 0, 0, 0), "ink": "white"},
    ],
)
def test_a_picture_is_a_mask(tmp_path, colours):
    an_l_and_a_speck = (20, 20, 99, 179), (20, 100, 179, 179), (190, 5, 192, 7)
    mask = mask_file(tmp_path, *an_l_and_a_speck, **colours)
    board = game.generate(size=(21, 21), shape="weave", mask=mask)
    for row in range(10):
        assert [board[row, at] != "wall" for at in range(10)] == [
            row > 4 or at < 5 for at in range(10)
        ]


@pytest.mark.parametrize(
    ("boxes", "message"),
    [
        ([(10, 10, 80, 80), (110, 10, 190, 80)], "in 2 pieces"),
        ([(10, 10, 190, 14), (10, 10, 14, 190)], "too thin"),
        ([(10, 10, 80, 190), (120, 10, 190, 190), (80, 100, 120, 100)], "too thin"),
        ([], "no silhouette"),
    ],
)
def test_a_mask_that_holds_no_maze_gets_a_message(tmp_path, boxes, message):
    with pytest.raises(LabirintoError, match=message):
        game.generate(shape="hex", mask=mask_file(tmp_path, *boxes))


def test_json_lists_the_passages_that_the_api_gives(tmp_path):
    board = game.generate(size=(15, 15), seed=2, shape="weave")
    game.save(board, tmp_path / "maze.json")
    passages = json.loads((tmp_path / "maze.json").read_text())["passages"]
    assert len(passages) == 7 * 7 - 1
    assert all((r2, c2) in board.neighbours((r1, c1)) for r1, c1, r2, c2 in passages)
    assert any(abs(r1 - r2) + abs(c1 - c2) == 2 for r1, c1, r2, c2 in passages)
