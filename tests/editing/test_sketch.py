from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.editing import shapes
from game.editing.history import History
from game.editing.sizing import blank, resized
from game.editing.sketch import Sketch
from game.editing.stroke import BLOCK, DRAW, FILL, LINE, RECTANGLE, Stroke
from game.errors import LabirintoError
from game.formats.level_json import from_json, to_json
from game.formats.text import board_text
from game.maze.grid import FLOOR, MUD, WALL, Maze

places = st.tuples(st.integers(0, 29), st.integers(0, 39))
strokes = st.tuples(
    st.sampled_from([DRAW, LINE, RECTANGLE, BLOCK, FILL]),
    st.sampled_from(["wall", "floor", "mud", "start", "goal", "gem", "door", "bfs"]),
    st.lists(places, min_size=1, max_size=3),
)
sizes = st.tuples(st.integers(5, 45), st.integers(5, 45))


def use(sketch, tool, brush, points):
    maze = sketch.maze
    points = [(row % maze.height, column % maze.width) for row, column in points]
    stroke = Stroke(sketch, tool, brush, points[0])
    for point in points[1:]:
        stroke.work()
        stroke.move_to(point)
    stroke.finish()


def covered(maze, spans):
    return [maze.position(tile) for first, after in spans for tile in range(first, after)]


@given(places, places)
def test_a_line_can_be_walked_and_stays_near_the_ideal(one, other):
    maze = Maze(40, 30)
    tiles = covered(maze, shapes.line(maze, one, other))
    assert (tiles[0], tiles[-1]) == (one, other)
    assert all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in pairwise(tiles))
    down, right = other[0] - one[0], other[1] - one[1]
    for row, column in tiles:
        off = abs((row - one[0]) * right - (column - one[1]) * down)
        assert 2 * off <= abs(down) + abs(right)


@given(st.lists(st.lists(st.sampled_from([0, 0, 1, 1, 2]), min_size=7, max_size=7), min_size=1))
def test_a_fill_covers_each_joined_tile_once(rows):
    maze, seed = Maze.from_rows(map(bytes, rows)), (len(rows) // 2, 3)
    joined = [seed]
    for row, column in joined:
        for near in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            same = maze.contains(*near) and rows[near[0]][near[1]] == rows[seed[0]][3]
            if same and near not in joined:
                joined.append(near)
    assert sorted(covered(maze, shapes.flood(maze, seed))) == sorted(joined)


def test_a_stretched_shape_leaves_only_its_last_size():
    sketch = Sketch(blank(9, 7))
    use(sketch, RECTANGLE, "wall", [(2, 2), (5, 7), (4, 5)])
    use(sketch, FILL, "mud", [(3, 3)])
    assert board_text(sketch.maze).splitlines() == [
        "#########",
        "#I      #",
        "# ####  #",
        "# #~~#  #",
        "# ####  #",
        "#      D#",
        "#########",
    ]


def test_a_dragged_end_digs_only_where_it_is_dropped():
    sketch = Sketch(blank(9, 7, WALL))
    use(sketch, BLOCK, "start", [(2, 2), (2, 5), (3, 3)])
    assert sketch.maze.position(sketch.maze.start) == (3, 3)
    assert sketch.maze.tiles.count(FLOOR) == 3


@settings(max_examples=60)
@given(st.lists(strokes | sizes, max_size=8))
def test_any_edits_give_a_sound_level_and_undo_and_redo_retrace_them(edits):
    sketch = Sketch(blank(40, 30))
    states = [(to_json(sketch.maze), sketch.state)]
    for edit in edits:
        if len(edit) == 2:
            sketch.replace(resized(sketch.maze, *edit))
        else:
            use(sketch, *edit)
        maze, level = sketch.maze, to_json(sketch.maze)
        assert from_json(level).tiles == maze.tiles  # nothing in a wall, and the margin is whole
        assert not {maze.start, maze.goal} & maze.items.keys()
        assert maze.start != maze.goal or not maze.start
        if sketch.state is states[-1][1]:
            assert level == states[-1][0]
        else:
            states.append((level, sketch.state))
    for travel, route in ((sketch.undo, states[-2::-1]), (sketch.redo, states[1:])):
        for state in route:
            assert travel()
            assert (to_json(sketch.maze), sketch.state) == state
        assert not travel()


def test_a_stroke_that_changes_nothing_keeps_redo():
    sketch = Sketch(blank(9, 7))
    use(sketch, DRAW, "mud", [(2, 2)])
    sketch.undo()
    use(sketch, DRAW, "wall", [(0, 0)])
    assert sketch.redo()
    assert MUD in sketch.maze.tiles


def test_history_forgets_the_oldest_edits_but_never_the_newest():
    sketch = Sketch(blank(201, 201), History(most_bytes=200_000))
    for brush in ["mud", "floor"] * 10:
        use(sketch, FILL, brush, [(5, 5)])
    kept = sum(len(block) for edit in sketch.history.done for block in edit.blocks.values())
    assert 100_000 < kept <= 200_000
    sketch.history.most_bytes = 1
    use(sketch, FILL, "mud", [(5, 5)])
    assert (sketch.undo(), sketch.undo()) == (True, False)
    assert MUD not in sketch.maze.tiles


def test_items_are_refused_where_the_arcade_could_not_run_them():
    with pytest.raises(LabirintoError, match="101x101"):
        Stroke(Sketch(blank(102, 9)), FILL, "gem", (2, 2))


def test_resizing_moves_a_closed_border_and_lifts_what_is_cut_off():
    maze = blank(9, 7)
    maze.items = {maze.tile(2, 2): "gem", maze.tile(2, 6): "key"}
    larger, smaller = resized(maze, 12, 10), resized(maze, 7, 7)
    assert larger.tiles == blank(12, 10).tiles
    assert larger.position(larger.goal) == (5, 7)
    assert smaller.tiles == blank(7, 7).tiles
    assert (smaller.goal, smaller.items) == (0, {smaller.tile(2, 2): "gem"})


def test_resizing_an_open_board_adds_no_wall():
    assert resized(Maze(6, 6, FLOOR), 8, 9).tiles == Maze(8, 9, FLOOR).tiles
