"""Right programs that look wrong at first sight, and their twins that are wrong."""

import pytest

from tests.students.tracing.samples import LEFTWARD, MAZE, SHUT, walls_of

VERDICT = 'print("Found a path" if solve(1, 1) else "No path")'
SCATTERS = """import random
random.seed({seed})
coins = set()
while len(coins) < 3:
    r, c = random.randrange(5), random.randrange(7)
    if maze[r][c] == " " and (r, c) != (3, 5):
        coins.add((r, c))
seen = set()"""


@pytest.mark.parametrize("seed", range(4))
def test_a_loop_that_scatters_coins_is_no_search(judged, seed):
    assert judged("recursive.py", old="seen = set()", new=SCATTERS.format(seed=seed))["ok"]


@pytest.mark.parametrize(
    "words",
    [r"\\nNo path found.", "Report saved successfully", "Nothing to be found", "Start found at 1"],
)
def test_loose_words_are_no_boast(run, words):
    new = f'solve(1, 1)\nprint("{words}")'
    assert run("recursive.py", "--json", old=VERDICT, new=new, maze=SHUT).status != 1


@pytest.mark.parametrize("where", ["sys.stderr", 'open("out.txt", "w")'])
def test_a_verdict_is_read_on_standard_error_and_in_a_file(judged, where):
    changes = {"old": VERDICT, "new": f"import sys\n{VERDICT[:-1]}, file={where}, flush=True)"}
    assert judged("recursive.py", maze=SHUT, **changes)["outcome"] == "no-path"
    lost = ("return True", "return False")
    assert judged("recursive.py", also=lost, **changes)["problem"] == "verdict"


@pytest.mark.parametrize(
    ("old", "new", "also"),
    [
        ("in seen", "in seen or len(seen) > 3", ('"No path"', '"No path within 3 moves"')),
        ("in seen", "in seen or len(seen) > (energy := 3)", ("", "")),
    ],
)
def test_a_search_with_a_limit_may_give_up(run, old, new, also):
    status, _out, err = run("recursive.py", "--json", old=old, new=new, also=also, maze=LEFTWARD)
    assert status == 2
    assert "limit on its moves" in err


def test_a_search_may_be_tried_again_with_more_room(judged):
    again = f"for room in (3, 99):\n    seen = set()\n    {VERDICT}"
    limit = ("in seen", "in seen or len(seen) > room")
    answer = judged("recursive.py", old=VERDICT, new=again, also=limit, maze=LEFTWARD)
    assert answer["outcome"] == "found"


def test_a_rare_cell_is_no_goal_where_the_edge_is_the_way_out(judged):
    maze = ["# #####", "#######", "#I  k #", "# # # #", "#######"]
    changes = {"old": 'maze[r][c] == "D"', "new": "r == 0", "also": ("solve(1, 1)", "solve(2, 1)")}
    answer = judged("recursive.py", maze=maze, **changes)
    assert (answer["outcome"], answer["goal"]) == ("no-path", None)


def test_a_maze_that_is_nearly_all_wall_is_not_being_carved(judged):
    maze = [row.ljust(40, "#") for row in MAZE] + ["#" * 40] * 4
    changes = {"old": "seen.add((r, c))", "new": 'maze[r][c] = "."; seen.add((r, c))'}
    lists = ("[input() for", "[list(input()) for")
    assert judged("recursive.py", maze=maze, also=lists, **changes)["outcome"] == "found"


@pytest.mark.parametrize(("maze", "outcome"), [(LEFTWARD, "found"), (SHUT, "no-path")])
def test_a_wave_may_spread_one_level_with_each_call(judged, maze, outcome):
    answer = judged("levels.py", maze=maze)
    assert (answer["outcome"], answer["start"], answer["search_checked"]) == (outcome, [1, 1], True)


@pytest.mark.parametrize(("afterwards", "problem"), [("was", None), ('"."', "wall")])
def test_a_cursor_may_pass_over_a_wall(judged, afterwards, problem):
    cursor = f'was = maze[r][c]; maze[r][c] = "@"; print(maze); maze[r][c] = {afterwards}\n'
    test = '    if maze[r][c] == "#" or (r, c) in seen:\n        return False\n    if maze[r][c] =='
    changes = {"old": test, "new": f"    {cursor}{test.replace('maze[r][c]', 'was')}"}
    lists = ("[input() for", "[list(input()) for")
    assert judged("recursive.py", also=lists, **changes)["problem"] == problem


def test_the_goal_may_be_a_cell_that_it_watches(judged):
    answer = judged("watches.py", maze=LEFTWARD)
    assert (answer["outcome"], answer["goal"]) == ("found", [3, 3])


@pytest.mark.parametrize(("words", "status"), [("(3, 5)", 0), ("(1, 1)", 2)])
def test_naming_the_goal_shows_that_it_was_found(run, words, status):
    changes = {"old": VERDICT, "new": f'solve(1, 1)\nprint("{words}")'}
    goes_on = ('    if maze[r][c] == "D":\n        return True\n', "")
    assert run("recursive.py", "--json", also=goes_on, **changes).status == status


HALL = ["#" * 11, "#I        #", *["#         #"] * 7, "#        D#", "#" * 11]


def test_listing_every_path_of_a_hall_is_no_mistake(run):
    status, out, _err = run("every.py", "--text", maze=HALL)
    assert status == 0
    assert "every other path" in out


@pytest.mark.parametrize(("words", "status"), [("Terminado", 0), ("paso", 2)])
def test_new_words_at_the_goal_announce_it(run, words, status):
    maze = ["#####", "#I  #", "# # #", "#  D#", "#####"]
    changes = {"old": "Terminado", "new": words, "also": ('"paso", r, c', '"paso"')}
    assert run("every.py", "--json", maze=maze, **changes).status == status


def test_a_start_on_a_wall_is_noted(run):
    keeps = ('    maze[r][c] = " "', "")
    maze = ["#######", "#######", "#   # #", "# #  D#", "#######"]
    status, out, _err = run(
        "every.py", "--text", old="walk(1, 1)", new="walk(1, 2)", also=keeps, maze=maze
    )
    assert status == 0
    assert "It sets out from (1, 2), which is a wall." in out


@pytest.mark.parametrize(("cell", "status"), [(">", 2), (" ", 1)])
def test_a_rare_cell_may_have_rules_of_its_own(run, cell, status):
    maze = ["#######", f"#I {cell}  #", "### ###", "###  D#", "#######"]
    slides = "    if r * c == 3:\n        return solve(r, c + 1)\n    seen.add"
    assert run("recursive.py", "--json", old="    seen.add", new=slides, maze=maze).status == status


def test_marks_that_a_plain_loop_makes_are_no_part_of_the_maze(judged):
    blocks = """    for i in range(rows):
        for j in range(len(maze[0])):
            if (i, j) == (1, 3) and len(seen) == 1:
                maze[i][j] = "O"
    if maze[r][c] == "O":
        return False
    seen.add"""
    lists = ("[input() for", "[list(input()) for")
    answer = judged("recursive.py", old="    seen.add", new=blocks, also=lists, maze=LEFTWARD)
    assert answer["problem"] == "verdict"


def test_what_it_says_of_a_later_maze_is_not_held_against_this_one(judged):
    again = f"""solve(1, 1)
print(len(seen), "tiles")
maze, seen = ["###"] * 3, set()
{VERDICT}"""
    assert judged("recursive.py", old=VERDICT, new=again)["outcome"] == "found"


def test_a_truth_value_from_another_function_is_no_boast(judged):
    answer = judged("recursive.py", old=VERDICT, new="solve(1, 1)\nprint(rows > 0)", maze=SHUT)
    assert answer["outcome"] == "no-path"


def test_a_drawing_after_a_failure_does_not_show_that_it_found_the_goal(run):
    drops = ("return solve(r - 1, c) or", "solve(r + 1, c), solve(r, c + 1); return False and")
    maze = ["#######", "#I    #", "# ### #", "#D#   #", "#######"]
    changes = {"old": VERDICT, "new": "solve(1, 1)\nprint(maze[0])", "also": drops}
    status, _out, err = run("recursive.py", "--json", maze=maze, **changes)
    assert status == 2
    assert "never showed" in err


def test_each_case_of_an_online_judge_is_a_search_of_its_own(run):
    status, out, _err = run("cases.py", "--text")
    assert status == 0
    assert "made 2 searches" in out


def test_a_recursion_that_prints_the_board_is_not_endless(run):
    shows = """import sys
sys.setrecursionlimit(9000)
def show(n):
    if n < 2000:
        print(end=maze[0][0])
        show(n + 1)
def solve"""
    often = ("    seen.add", "    if len(seen) == 5: [show(0) for _ in range(200)]\n    seen.add")
    assert run("recursive.py", "--json", old="def solve", new=shows, also=often).status == 0


def test_a_lone_dot_may_be_the_goal(judged):
    maze = [row.replace("#", "%").replace("I", "P").replace("D", ".") for row in LEFTWARD]
    answer = judged("recursive.py", old='"#"', new='"%"', also=('"D"', '"."'), maze=maze)
    assert (answer["outcome"], answer["goal"], answer["search_checked"]) == ("found", [5, 5], True)


def test_a_loop_that_ends_at_the_goal_has_found_it(judged):
    old = "while queue:\n    here = queue.popleft()\n    if here == goal:\n        break"
    new = "here = start\nwhile here != goal:\n    here = queue.popleft()"
    silent = ('print("Solved" if tile else "No path")', "")
    answer = judged("waves.py", old=old, new=new, also=silent, maze=LEFTWARD)
    assert answer["outcome"] == "found"


@pytest.mark.parametrize("mark", ["'#'", "'.'"])
def test_the_start_may_be_marked_before_the_loop_as_a_wall_is(judged, mark):
    marks = {"old": "while (topo >= 0) {", "new": f"mapa[1][1] = {mark};\nwhile (topo >= 0) {{"}
    answer = judged("pilha.c", maze=SHUT, **marks)
    assert (answer["outcome"], answer["start"]) == ("no-path", [1, 1])


def test_the_way_may_be_drawn_with_the_usual_sign_of_a_wall(judged):
    maze = [row.translate(str.maketrans("# ", " #")) for row in LEFTWARD]
    answer = judged("recursive.py", old='== "#"', new='== " "', maze=maze)
    assert (answer["outcome"], answer["search_checked"]) == ("found", True)
    assert answer["walls"] == walls_of(LEFTWARD)
