"""`run` on a small program of each kind, as it is and with one mistake put in."""

import pytest

from game.maze.steps import DEAD, VISIT
from game.students.tracing.watching import Request, watch
from tests.students.tracing.samples import LEFTWARD, MAZE, OPEN, PROGRAMS, SHUT, typed, walls_of


@pytest.mark.parametrize(
    "name", ["recursive.py", "waves.py", "cells.py", "pilha.c", "roomy.c", "strings.cpp"]
)
def test_a_right_program_passes_and_its_maze_is_read(judged, name):
    answer = judged(name)
    assert (answer["ok"], answer["outcome"]) == (True, "found")
    assert (answer["walls"], answer["start"], answer["goal"]) == (walls_of(MAZE), [1, 1], [3, 5])


@pytest.mark.parametrize("name", ["recursive.py", "waves.py", "cells.py", "pilha.c"])
def test_no_path_is_right_where_there_is_none(judged, name):
    answer = judged(name, maze=SHUT)
    assert (answer["ok"], answer["outcome"], answer["walls"]) == (True, "no-path", walls_of(SHUT))


def test_the_lesson_in_a_package_and_in_windows_1252_takes_the_steps_of_backtracking(judged):
    answer = judged("Licao.java", "--solver", "backtracking", maze=[], encoding="cp1252")
    assert answer["ok"]
    assert answer["walls"] == ["#######", "#  #  #", "#  # ##", "##    #", "#  #  #", "#######"]


def test_arguments_reach_the_program_and_x_may_come_before_y(judged):
    answer = judged("Waves.java", "--", "maze.txt", "--lang")
    assert (answer["ok"], answer["walls"], answer["goal"]) == (True, walls_of(MAZE), [3, 5])


def test_what_only_windows_has_is_supplied(judged):
    answer = judged("rat.c", encoding="cp1252")
    assert (answer["ok"], answer["walls"]) == (True, ["   # ", "##   ", "   ##", " ##  ", "     "])


def test_carving_the_maze_is_not_taken_for_the_search(judged):
    answer = judged("generated.py", maze=[])
    assert (answer["ok"], answer["start"], answer["goal"]) == (True, [1, 0], [7, 8])
    assert "".join(answer["walls"]).count(" ") == 16 + 15 + 2  # cells, passages and ends


SHOW = """def show(r, c):
    if r < len(maze):
        print(maze[r][c], end="")
        show(*((r, c + 1) if c + 1 < len(maze[r]) else (r + 1, 0)))
show(0, 0)
"""
NO_WALL = ('maze[r][c] == "#" or ', "")
MISTAKES = [
    ("recursive.py", *NO_WALL, MAZE, "wall", [0, 1], "seen.add"),
    ("waves.py", "maze[r][c] == 0", "(maze[r][c] == 0 or dc == 1)", MAZE, "wall", [2, 2], "came_"),
    ("rat.c", "maze[r][c] == 0 || ", "", MAZE, "wall", [0, 3], "way[r][c] = 1"),
    ("pilha.c", "!= '#' &&", "!= '#' - (p.linha == 2) &&", MAZE, "wall", [2, 0], "mapa[aqui"),
    (
        "Licao.java",
        "!= ' ')",
        "!= ' ' && tabuleiro[linha][coluna] != '@')",
        [],
        "wall",
        [3, 1],
        "t",
    ),
    ("recursive.py", "solve(r, c + 1)", "solve(r, c + 2)", MAZE, "jump", [3, 3], "seen.add"),
    ("waves.py", "(0, 1))", "(0, 2))", MAZE, "jump", [1, 3], "came_from[near]"),
    ("recursive.py", "solve(r, c + 1)", "solve(c + 1, r + 2)", MAZE, "jump", None, "seen.add"),
    ("rat.c", "way, r + 1, c)", "way, r + 2, c)", MAZE, "jump", None, "way[r][c] = 1"),
    ("strings.cpp", "at.col + 1", "at.col + 2", MAZE, "jump", [3, 3], "seen.insert"),
    ("Waves.java", "{0, 1}, {1, 0}", "{0, 1}, {2, 0}", MAZE, "jump", [1, 3], "if (rows"),
    ("Waves.java", "{0, 1}, {1, 0}", "{0, 1}, {0, 1}", MAZE, "verdict", None, "System"),
    ("Waves.java", "seen.add(next))", "(seen.add(next) || true))", SHUT, "endless", None, ""),
    ("strings.cpp", "== '#' ||", "== '#' - (at.row == 2) ||", MAZE, "wall", [2, 0], "seen.insert"),
    ("strings.cpp", "'D') return true", "'D') return false", MAZE, "verdict", None, "cout"),
    ("strings.cpp", "seen.insert({at.row, at.col});", "", MAZE, "endless", None, ""),
    ("recursive.py", " or solve(r, c - 1)", "", LEFTWARD, "verdict", None, "print"),
    ("waves.py", "(0, -1), ", "", LEFTWARD, "verdict", None, "print"),
    ("recursive.py", "solve(r, c + 1)", "solve(r, c + 1) or True", SHUT, "verdict", None, "print"),
    ("recursive.py", "return True", "return False", MAZE, "verdict", None, "print"),
    ("pilha.c", "else topo--", "else break", MAZE, "verdict", None, "puts"),
    ("recursive.py", "0 <= r < len", "r < len", OPEN, "crash", [-1, 1], "if maze[r][c]"),
    ("rat.c", "r >= N || c >= N", "r >= N || c > N", MAZE, "crash", [1, 5], "if (maze[r][c]"),
    ("strings.cpp", "", "", OPEN, "crash", [-1, 1], "if (maze[at.row]"),
    ("Licao.java", '"-------"', '"- -----"', [], "crash", [-1, 1], "if (tab"),
    (
        "recursive.py",
        "seen.add((r, c))",
        "seen.add((r, c)), r // (c - 3)",
        MAZE,
        "crash",
        None,
        "seen",
    ),
    ("recursive.py", "if not (0 <= r", "if not (O <= r", MAZE, "crash", None, "if not"),
    ("waves.py", "popleft()", "pop(0)", MAZE, "crash", None, "here ="),
    ("waves.py", "start, goal = (1, 1)", "start, goal = 1", MAZE, "crash", None, "near ="),
    ("rat.c", "if (r < 0 || c < 0 ||", "r--; if (c < 0 ||", MAZE, "crash", [-1, 0], "if (maze"),
    ("recursive.py", "seen.add((r, c))", "pass", MAZE, "endless", [1, 1], "return solve"),
    ("rat.c", "way[r][c] = 1;", "", MAZE, "endless", None, "if (solve"),
    ("pilha.c", "else topo--;", "", MAZE, "endless", None, ""),
]


@pytest.mark.parametrize(("name", "old", "new", "maze", "problem", "at", "line"), MISTAKES)
def test_a_mistake_is_found_on_its_line(judged, name, old, new, maze, problem, at, line):
    answer = judged(name, "--", "maze.txt", old=old, new=new, maze=maze)
    assert (answer["problem"], answer["file"]) == (problem, name)
    assert answer["text"].startswith(line)
    assert at is None or answer["at"] == at


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("    if not (0 <=", "    seen.add((r, c, 0))\n    if not (0 <="),  # marks before it tests
        ('    if maze[r][c] == "#"', '    print("No path here")\n    if maze[r][c] == "#"'),
        ('print("Found a path" if solve(1, 1) else "No path")', "solve(1, 1)"),
        ('"Found a path" if', '"Gefunden" if'),
        ("def solve(", SHOW + "def solve("),
        ("    seen.add(", "    for _ in range(300_000):\n        pass\n    seen.add("),
    ],
)
def test_harmless_habits_are_no_mistakes(judged, old, new):
    assert judged("recursive.py", old=old, new=new)["ok"]


def test_a_first_call_may_find_the_start_itself(judged):
    answer = judged(
        "recursive.py",
        old="solve(1, 1)",
        new="solve(99, 99)",
        also=("    if not (0 <=", "    r, c = (1, 1) if r == 99 else (r, c)\n    if not (0 <="),
    )
    assert (answer["ok"], answer["start"]) == (True, [1, 1])


def test_a_portal_is_no_jump(judged):
    maze = ["#######", "#IP#P #", "##### #", "#####D#", "#######"]
    old, new = "    seen.add(", '    c = 4 if maze[r][c] == "P" else c\n    seen.add('
    assert judged("recursive.py", old=old, new=new, maze=maze)["ok"]


FIELD = ["#######", "#I   ##", "#######", "# # #D#", "#######"]
STRIDES = " or solve(r, c + 1) or solve(r + 2, c) or solve(r, c + 2)"


@pytest.mark.parametrize(
    "changes",
    [
        pytest.param(
            {
                "name": "recursive.py",
                "old": " or solve(r, c + 1)",
                "new": STRIDES,
                "maze": FIELD,
            },
            id="a rat that may leap either way",
        ),
        pytest.param(
            {
                "name": "recursive.py",
                "old": "    return solve(r - 1",
                "new": '    return maze[r][c] == "P" and solve(3, 4) or solve(r - 1',
                "maze": ["#######", "#I P###", "#######", "#### D#", "#######"],
            },
            id="a portal with one end unmarked",
        ),
        pytest.param(
            {
                "name": "waves.py",
                "old": "deque([start])",
                "new": "deque([start, (1, 9)])",
                "maze": ["############", "#I  ####   #", *["# # #### # #"] * 3, "############"],
            },
            id="a second search",
        ),
    ],
)
def test_a_jump_that_may_be_meant_is_not_held_against_it(run, changes):
    changes = dict(changes)
    status, _out, err = run(changes.pop("name"), "--json", **changes)
    assert status == 2
    assert "may be meant" in err


def test_paths_that_are_walked_again_from_the_start_need_no_marks(judged):
    answer = judged("moves.py")
    assert (answer["ok"], answer["start"], answer["goal"]) == (True, [1, 1], [3, 5])


def test_cells_may_be_strings(judged):
    answer = judged("words.cpp")
    assert (answer["ok"], answer["walls"]) == (True, ["  # ", "#   ", "  ##", "#   "])


def test_a_search_that_ends_at_once_is_told_from_the_menu_around_it(judged):
    answer = judged("menu.py", maze=["again"])
    assert (answer["problem"], answer["start"], answer["goal"]) == ("verdict", [0, 0], [3, 3])


def test_a_short_search_need_not_meet_a_wall(judged):
    answer = judged("late.py", maze=["#     ", "      ", "  I   ", "   D  ", "     #", "##   #"])
    assert (answer["ok"], answer["start"], answer["goal"]) == (True, [2, 2], [3, 3])


def test_an_exception_may_be_its_way_to_say_that_there_is_no_path(judged):
    old = 'print("Solved" if tile else "No path")'
    raising = {"old": old, "new": 'if not tile:\n    raise Exception("no solution")'}
    assert judged("waves.py", maze=SHUT, **raising)["outcome"] == "no-path"
    assert (
        judged("waves.py", maze=LEFTWARD, also=("(0, -1), ", ""), **raising)["problem"] == "verdict"
    )


def test_a_start_in_a_corner_is_told_from_the_tile_across_from_it(judged):
    maze = ["     ", "  #  ", " #   ", "     "]
    assert judged(
        "waves.py", maze=maze, old="= (1, 1), (rows - 2, columns - 2)", new="= (3, 4), (0, 0)"
    )["start"] == [3, 4]


def test_the_far_corner_is_the_goal_of_a_search_that_stops_there(judged):
    answer = judged("rat.c", old="r == N - 1 && c == N - 1", new="r + c == 2 * N - 2")
    assert (answer["ok"], answer["goal"]) == (True, [4, 4])


def test_a_search_with_no_goal_has_not_shown_that_there_is_no_path(run):
    old = 'print("Found a path" if solve(1, 1) else "No path")'
    status, _out, err = run(
        "recursive.py", "--json", old=old, new="solve(1, 1)", maze=walls_of(MAZE)
    )
    assert status == 2
    assert "--goal" in err


def test_diagonals_are_allowed_on_request(run, judged):
    diagonal = {
        "old": "(0, 1))",
        "new": "(0, 1), (1, 1))",
        "maze": [*SHUT[:2], "# ##  #", *SHUT[3:]],
    }
    assert "--diagonal" in run("waves.py", "--text", **diagonal).out
    assert judged("waves.py", "--diagonal", **diagonal)["ok"]


def test_a_legal_search_may_differ_from_a_solver(judged):
    assert judged("waves.py", "--solver", "bfs")["ok"]
    answer = judged("recursive.py", "--solver", "bfs")
    assert (answer["problem"], answer["at"]) == ("differs", [3, 1])


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"maze": []}, "--input"),
        ({"old": "seen = set()", "new": "seen = set("}, "line 5"),
        ({"old": "seen = set()", "new": "import unheard; seen = unheard.Set()"}, "unheard"),
        ({"old": "seen = set()", "new": "seen = Set()"}, "before it searched"),
        ({"old": "solve(1, 1)", "new": "maze"}, "no search"),
        ({"maze": walls_of(MAZE), "old": '== "D"', "new": '== " " and r * c == 6'}, "--goal"),
    ],
)
def test_what_cannot_be_judged_is_status_2(run, changes, words):
    status, out, err = run("recursive.py", "--json", **changes)
    assert (status, out) == (2, "")
    assert words in err


def test_searching_on_past_the_goal_in_silence_is_no_pass(run):
    old = 'print("Found a path" if solve(1, 1) else "No path")'
    new = 'maze = [row.replace("D", "E") for row in maze]\nsolve(1, 1)'
    status, _out, err = run("recursive.py", "--json", old=old, new=new)
    assert status == 2
    assert "searched on" in err


def test_the_reading_can_be_corrected(judged):
    changes = {"maze": walls_of(MAZE), "old": '== "D"', "new": '== " " and r * c == 6'}
    assert judged("recursive.py", "--goal", "2,3", **changes)["ok"]


def test_the_text_shows_the_board_the_line_and_the_calls(run):
    status, out, _err = run("recursive.py", "--text", old=NO_WALL[0], new=NO_WALL[1])
    assert status == 1
    assert out.startswith("0 #!##### <\n")
    assert "recursive.py, line 15: (0, 1) is a wall." in out
    assert ">   15      seen.add((r, c))" in out
    assert "  solve(r=0, c=1)\n  solve(r=1, c=1)\n" in out
    assert "Read as wall: '#'. Start: (1, 1). Goal: (3, 5)." in out


def test_a_recording_holds_each_moment():
    recording = watch(Request([str(PROGRAMS / "recursive.py")], typed(MAZE).encode()))
    moments, maze = recording.moments, recording.maze
    steps = [(kind, maze.position(tile)) for kind, tile in recording.steps]
    assert steps[:4] == [(VISIT, (2, 1)), (VISIT, (3, 1)), (DEAD, (3, 1)), (DEAD, (2, 1))]
    second = recording.step_moments[1]
    assert moments.lines[second] == ("recursive.py", 15)
    stack = ["solve(r=3, c=1)", "solve(r=2, c=1)", "solve(r=1, c=1)"]
    assert list(map(str, moments.stack(second))) == stack
    assert (recording.steps_by(second - 1), recording.steps_by(second)) == (1, 2)
    assert moments.printed(second) == 0
    assert moments.output[: moments.printed(recording.last_moment)] == "Found a path\n"
    assert recording.depth == len(recording.path) == 7
