"""What we write reads back as the same maze, with nothing inferred."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import LabirintoError
from game.formats.level_json import from_json, to_json
from game.formats.reading import Unclear
from game.formats.source import open_maze, read_bytes, read_text
from game.formats.text import board_text
from game.formats.writing import format_for, render, save
from game.generators.table import GENERATORS
from game.maze.grid import MUD
from game.maze.items import ITEMS
from game.solvers.solution import solve
from game.solvers.table import SOLVERS
from tests.boards import board, boards

READABLE = ("text", "lesson", "deitel", "csv", "json", "png")
SMALL = ("#######", "#I    #", "# ### #", "# #  D#", "#######")


def essence(maze):
    return maze.width, maze.height, maze.tiles, maze.start, maze.goal


@pytest.mark.parametrize("format", READABLE)
@given(maze=boards())
def test_any_maze_reads_back(format, maze):
    reading = read_bytes(render(maze, format), "labirinto.txt")
    assert (essence(reading.maze), reading.note) == (essence(maze), "")


@pytest.mark.parametrize("format", READABLE)
@pytest.mark.parametrize(
    "rows",
    [
        ["I", "#", " ", "D"],
        ["I D"],
        ["   ", "I#D", "   "],
        ["  ###", "  I D", "  ###"],
        ["# # #", "I   D", "# # #"],
        ["##########", "I   ##  D ", "##########"],
        ["I###D", "     ", "#####"],
    ],
)
def test_mazes_that_look_like_margins_or_separators_read_back(format, rows):
    maze = board(*rows)
    assert essence(read_bytes(render(maze, format)).maze) == essence(maze)


@pytest.mark.parametrize("format", READABLE)
@settings(max_examples=40)
@given(maze=boards())
def test_a_saved_solution_reads_back(format, maze):
    maze.tiles = maze.tiles.replace(bytes([MUD]), b"\0")
    data = render(maze, format, solution=solve(maze, SOLVERS["backtracking"]))
    assert essence(read_bytes(data).maze) == essence(maze)


@pytest.mark.parametrize("generator", GENERATORS)
def test_generated_mazes_need_no_size_line(generator):
    for size in ("5x5", "12x12", "21x8"):
        maze = open_maze(f"{generator}-{size}-3").maze
        assert render(maze, "text").decode() == board_text(maze)


@pytest.mark.parametrize("style", ["text", "lesson", "deitel"])
@pytest.mark.parametrize("language", ["en", "pt"])
def test_what_solve_prints_reads_back(cli, tmp_path, style, language):
    maze = open_maze("scatter-12x10-5").maze
    save(maze, tmp_path / "maze.txt", style)
    reading = read_text(cli("solve", tmp_path / "maze.txt", "--lang", language).out)
    assert (essence(reading.maze), reading.style, reading.note) == (essence(maze), style, "")


def test_the_three_styles_of_a_solved_board():
    maze = board("######", "#I   #", "# ##D#", "######")
    solution = solve(maze, SOLVERS["backtracking"])
    assert board_text(maze, "text", solution) == "######\n#I...#\n#x##D#\n######\n"
    assert board_text(maze, "lesson", solution) == "------\n|I...|\n|x@@D|\n------\n"
    assert board_text(maze, "deitel").startswith(
        "Start: (1, 1)\nExit: (2, 4)\n\n# # # # # # \n# . ."
    )


@given(maze=boards(), kinds=st.lists(st.sampled_from(ITEMS), min_size=2, max_size=2))
def test_json_holds_items_and_the_name_on_one_line(maze, kinds):
    maze.items, maze.name = dict(zip((maze.start, maze.goal), kinds, strict=True)), 'São "x"'
    data = render(maze, "json")
    again = from_json(json.loads(data))
    assert (again.items, again.name, data.count(b"\n")) == (maze.items, maze.name, 1)


@pytest.mark.parametrize("format", READABLE)
def test_a_draft_with_no_ends_is_asked_about(format):
    maze = board(*SMALL).variant(0, 0)
    with pytest.raises(Unclear, match="--start R,C --goal R,C") as doubt:
        read_bytes(render(maze, format))
    assert essence(doubt.value.draft) == essence(maze)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"version": 3}, "newer"),
        ({"version": True}, "version"),
        ({"rows": ["##", "#"]}, "rows"),
        ({"rows": ["?"]}, "rows"),
        ({"size": [1, 1]}, "size"),
        ({"start": [0, 0]}, "start"),
        ({"goal": [99, 1]}, "goal"),
        ({"items": [{"kind": "dragon", "at": [1, 2]}]}, "items"),
        ({"items": [{"kind": "gem", "at": [1, 2]}] * 2}, "items"),
    ],
)
def test_a_damaged_level_names_its_field(change, complaint):
    with pytest.raises(LabirintoError, match=complaint):
        read_text(json.dumps(to_json(board(*SMALL)) | change))


def test_what_a_format_cannot_hold_is_warned_about(tmp_path):
    maze = board(*SMALL)
    assert save(maze, tmp_path / "plain.csv") == []
    maze.items[maze.tile(1, 2)] = "gem"
    maze.tiles[maze.goal] = MUD
    items, mud = save(maze, tmp_path / "level.txt")
    assert "arcade items" in items
    assert "mud under" in mud
    assert save(maze, tmp_path / "level.json") == []


def test_the_extension_chooses_the_format():
    assert [format_for(name) for name in ("a.TXT", "a.b/c", "x.Gif")] == ["text", "text", "gif"]
    with pytest.raises(LabirintoError, match=r"\.png"):
        format_for("maze.jpg")
