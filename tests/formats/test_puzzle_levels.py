import pytest

from game.errors import LabirintoError
from game.formats.level_json import from_json, to_json
from game.puzzles.drawing import read_drawing


@pytest.mark.parametrize("drawing", ["#Igwbtako+~D#", "#I D#"])
def test_a_puzzle_reads_back_and_shows_the_arcade_no_items(drawing):
    maze = read_drawing(drawing)
    level = to_json(maze)
    assert (level["version"], level["items"]) == (1, [])
    back = from_json(level)
    assert (back.is_puzzle, back.items, back.tiles) == (True, maze.items, maze.tiles)


def test_an_arcade_level_is_written_as_it_always_was():
    maze = read_drawing("#Igk+D#")
    maze.is_puzzle = False
    level = to_json(maze)
    assert list(level) == ["format", "version", "name", "size", "start", "goal", "rows", "items"]
    assert not from_json(level).is_puzzle
    assert not from_json(level | {"puzzle": "somebody's note"}).is_puzzle


def test_no_item_of_a_draft_is_lost():
    maze = read_drawing("#Io D#")
    maze.is_puzzle, maze.items[maze.goal - 1] = False, "gem"
    assert from_json(to_json(maze)).items == maze.items


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"puzzle": {"items": 3}}, "puzzle"),
        ({"puzzle": {"items": [{"kind": "dragon", "at": [0, 2]}]}}, "puzzle"),
        ({"puzzle": {"items": [{"kind": "plate", "at": [0, 0]}]}}, "puzzle"),
        ({"items": [{"kind": "gem", "at": [0, 2]}]}, "items"),
        ({"puzzle": None, "items": [{"kind": "plate", "at": [0, 2]}]}, "items"),
    ],
)
def test_damage_is_named(change, field):
    with pytest.raises(LabirintoError, match=f"“{field}”"):
        from_json(to_json(read_drawing("#I D#")) | change)
