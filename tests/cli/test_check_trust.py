"""A verdict must be right, or not be given."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.printing import CLOSED, LESSON, backtrack, printed, with_symbol

BOARDS, STEPS, _ = backtrack()
MAZE = ["######", "#I   #", "#### #", "#D   #", "######"]
WAY = [(1, 1), (1, 2), (1, 3), (1, 4), (2, 4), (3, 4), (3, 3), (3, 2), (3, 1)]
THROUGH = [(1, 1), (1, 2), (2, 2), (3, 2), (3, 1)]
OPEN = ["  #  ", "#    ", "  # #", " #   "]
OPEN_WAY = [(0, 0), (0, 1), (1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 4)]
FORK = ["#######", "...#..#", "##.#.##", "##.....", "##.####", "#######"]
TO_EXIT = [(1, 0), (1, 1), (1, 2), (2, 2), (3, 2), (3, 3), (3, 4), (3, 5), (3, 6)]


def marking(board, tiles, symbol="o"):
    boards = [board]
    for tile in tiles:
        boards.append(with_symbol(boards[-1], *tile, symbol))
    return boards


def shown(boards, verdict="Path found", **options):
    return printed(boards, verdict, before="\n", **options)


def matrix(tiles, height=5, width=6):
    return [[" ".join(str(int((r, c) in tiles)) for c in range(width)) for r in range(height)]]


@pytest.fixture
def check(cli, tmp_path):
    """The JSON answer, or the message if there is no verdict."""

    def run(text, *options, maze=None):
        if maze:
            (tmp_path / "maze.txt").write_text("\n".join(maze))
            options = (*options, "--maze", str(tmp_path / "maze.txt"))
        status, out, err = cli("check", "-", "--json", *options, stdin=text)
        if status == 2:
            assert not out
            return err
        assert status == (not json.loads(out)["ok"])
        return json.loads(out)

    return run


@pytest.mark.parametrize(
    "text",
    [
        f"#include <stdio.h>\n/*\n{shown(BOARDS)}*/\n",
        shown(BOARDS, '    System.out.println("Path found");'),
        f'maze = """\n{shown(BOARDS[-1:])}"""\n',
    ],
    ids=["c", "java", "python"],
)
def test_source_is_sent_to_the_run_command(check, text):
    assert "labirinto run" in check(text)


def test_a_source_file_is_known_by_its_name(cli, tmp_path):
    (tmp_path / "Ana.java").write_text(shown(BOARDS))
    status, _out, err = cli("check", str(tmp_path / "Ana.java"))
    assert status == 2 and "labirinto run" in err


@pytest.mark.parametrize("signature", [b"%PDF-1.4\n", b"PK\3\4\n", b"{\\rtf1\n"])
def test_a_document_gets_no_verdict_whatever_it_holds(check, signature):
    assert "document" in check(signature + shown(BOARDS).encode())


@pytest.mark.parametrize(
    "row_as",
    [
        lambda row: "|" + "|".join(row) + "|",
        lambda row: "| " + " | ".join(row) + " |",
        lambda row: "".join(f"[{tile}]" for tile in row),
        lambda row: " [" + " ".join(map(repr, row)) + "]",
        lambda row: " [" + " ".join(row.translate(str.maketrans(" #o", "012"))) + "]",
        lambda row: " ".join(row.translate(str.maketrans(" #o", "107"))),
    ],
    ids=["bars", "wide bars", "boxes", "numpy letters", "numpy digits", "ones are floor"],
)
def test_boards_with_no_border(check, row_as):
    def text(way):
        return shown([[row_as(row) for row in board] for board in marking(OPEN, way)])

    assert check(text(OPEN_WAY))["ok"]
    result = check(text([*OPEN_WAY[:4], (2, 2), *OPEN_WAY[5:]]))
    assert (result["problem"], result["at"]) == ("wall", [2, 2])


@pytest.mark.parametrize("form", ["({}, {})", "[{}][{}]", "linha {} coluna {}", "indo para {},{}"])
@pytest.mark.parametrize("between", ["\n", " -> "])
@pytest.mark.parametrize(("base", "way"), [(0, 1), (1, 1), (0, -1)])
def test_a_path_as_positions(check, form, between, base, way):
    def text(path):
        return between.join(form.format(*(n + base for n in at[::way])) for at in path) + "\n"

    assert check(shown([MAZE], text(WAY)))["steps"] == len(WAY)
    assert check(text(WAY[::-1]), maze=MAZE)["ok"]
    result = check(text(THROUGH), maze=MAZE)
    assert (result["problem"], result["at"]) == ("wall", [2, 2])


def test_a_logged_call_on_a_wall_is_no_mistake(check):
    calls = [at for row, column in WAY for at in [(row, column), (0, column)]]
    assert check("".join(f"go{at}\n" for at in calls) + "Path found", maze=MAZE)["ok"]


def test_a_path_as_a_matrix(check):
    assert check(shown(matrix(WAY), ""), maze=MAZE)["ok"]
    assert check(shown([MAZE, *matrix(WAY)], ""))["walls_checked"]
    assert check(shown(matrix(THROUGH), ""), maze=MAZE)["problem"] == "wall"
    assert "--maze" in check(shown(matrix(OPEN_WAY, 4, 5), ""))
    another = [*OPEN_WAY[:4], (2, 2), (3, 2), *OPEN_WAY[6:]]
    assert "cannot tell" in check(shown(matrix(OPEN_WAY, 4, 5) + matrix(another, 4, 5), ""))


def test_a_final_board_cannot_show_a_crossed_wall(check, cli):
    text = shown(marking(MAZE, THROUGH[1:-1])[-1:])
    assert check(text).items() >= {"walls_checked": False, "order_reconstructed": True}.items()
    assert check(text, maze=MAZE).items() >= {"walls_checked": True, "problem": "wall"}.items()
    out = cli("check", "-", stdin=text).out
    assert "Read as 6x5, walls “#”, start (1, 1), goal (3, 1)" in out
    assert "Walls not checked" in out and "Order reconstructed" in out


def test_a_run_on_another_maze_is_not_blamed(check):
    other = with_symbol(with_symbol(MAZE, 2, 4, "#"), 2, 1, " ")
    assert "another maze" in check(shown(marking(MAZE, WAY[1:-1])), maze=other)


def test_diagonals_on_request(check, cli):
    boards = marking(MAZE, [(1, 2), (1, 3), (2, 4), (3, 3), (3, 2)])
    for text in (shown(boards), shown([boards[0], boards[-1]])):
        assert check(text, "--diagonal")["ok"]
        assert (check(text)["problem"], check(text)["at"]) == ("jump", [2, 4])
        assert "--diagonal" in cli("check", "-", stdin=text).out
    corner = ["#####", "#I ##", "###D#", "#####"]
    text = shown(marking(corner, [(1, 2)]), "No path")
    assert check(text)["ok"] and check(text, "--diagonal")["problem"] == "verdict"


def test_searching_on_past_the_exit_is_no_pass(check):
    boards = marking(FORK, [*TO_EXIT, (2, 4), (1, 4), (1, 5), (4, 2)], "X")
    assert check(shown(boards[:10], ""))["ok"]
    assert check(shown(boards, ""))["problem"] == "verdict"
    assert check(shown(boards[:10]) + shown(boards[10:], ""))["ok"]
    assert "“Fertig”" in check(shown(boards[:10], "Fertig") + shown(boards[10:], ""))


def test_a_path_marked_as_the_calls_return_is_no_dead_end(check):
    boards = marking(FORK, [*TO_EXIT[:5], (4, 2), *TO_EXIT[5:7], (2, 4), (1, 4), (1, 5)], "v")
    boards += marking(boards[-1], TO_EXIT[7:], "v")
    for symbol in "Px":
        text = shown(boards + marking(boards[-1], TO_EXIT[::-1], symbol), "")
        assert check(text, "--solver", "backtracking")["ok"]


def test_a_final_path_is_held_only_to_the_solvers_path(check):
    boards = backtrack(order="UDRL", cross=" ")[0]
    assert check(shown(boards[-1:]), "--solver", "backtracking", "--order", "UDRL")["ok"]


def test_the_language_tells_entrada_from_exit(cli):
    text = shown([["#####", "Eoo.#", "##ooS", "#####"]], "")
    assert "início (1, 0)" in cli("check", "-", "--lang", "pt", stdin=text).out
    assert "start (2, 4)" in cli("check", "-", "--lang", "en", stdin=text).out


@pytest.mark.parametrize("code_page", ["cp850", "cp437"])
def test_what_powershell_makes_of_utf8(check, code_page):
    text = shown(backtrack(CLOSED)[0], "Não há saída", symbols=dict.fromkeys("-|@", "█"))
    assert check(text.encode().decode(code_page).encode("utf-16"))["ok"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (shown(BOARDS[:1]), "does not show the way"),
        (shown(BOARDS[:-1]), "does not show the way"),
        (shown(BOARDS[:5], "Kein Weg"), "Kein Weg"),
        (shown(BOARDS, "Path found\nNo path"), "both"),
        (shown(marking(OPEN, OPEN_WAY[:4])), "--goal"),
        (shown([*BOARDS[:3], with_symbol(BOARDS[2], 3, 2, "?"), *BOARDS[3:]]), "no step"),
    ],
    ids=["no steps", "last board", "language", "two verdicts", "no ends", "probed wall"],
)
def test_cannot_tell(check, text, words):
    assert "cannot tell" in check(text) and words in check(text)


def test_a_table_never_shows_our_limit_as_a_failure(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ana.txt").write_text(shown(BOARDS))
    (tmp_path / "bia.txt").write_text(shown(BOARDS[:1]))
    status, out, _err = cli("check", "*.txt", "--json")
    results = [(one["ok"], one.get("error")) for one in map(json.loads, out.splitlines())]
    assert (status, results) == (2, [(True, None), (None, "cannot-tell")])
    assert "bia.txt,,,,,,,,cannot-tell" in cli("check", "*.txt", "--csv").out
    assert "não sei dizer" in cli("check", "*.txt", "--lang", "pt").out


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    rows=st.sampled_from([LESSON, CLOSED]),
    order=st.permutations("UDLR"),
    walls=st.sampled_from("#*X1█+"),
    floor=st.sampled_from(" 0_"),
    marks=st.sampled_from([".x", "ov", "23", "VP", "o "]),
    ends=st.sampled_from(["ID", "SE", "ES", "AB", "89", "  "]),
    boards=st.sampled_from([slice(None), slice(1, None), slice(-1, None), slice(None, None, 3)]),
    gap=st.sampled_from(["", " ", "|"]),
    speaks=st.booleans(),
)
def test_a_right_program_is_never_accused(
    check, rows, order, walls, floor, marks, ends, boards, gap, speaks
):
    every, _steps, found = backtrack(rows, order)
    theirs = (marks + ends + " ").replace(" ", floor) + walls * 3
    verdict = ("Achou!" if found else "Sem solução") * speaks
    symbols = dict(zip(".xID -|@", theirs, strict=True))
    result = check(shown(every[boards] + every[-1:], verdict, gap=gap, symbols=symbols))
    assert isinstance(result, str) or result["ok"]


@pytest.mark.parametrize(
    "spelling",
    ["RDL", "DBE", "ESW", "LSO", "→↓←", ("right ", "down ", "left "), ("D, ", "B, ", "E, ")],
)
def test_a_path_as_moves(check, spelling):
    def text(moves):
        return "Caminho: " + "".join(spelling["RDL".index(move)] for move in moves) + "\n"

    assert check(text("RRRDDLLL"), maze=MAZE)["steps"] == len(WAY)
    assert check(shown([MAZE], text("RRRDDLLL"[::-1])))["ok"]
    result = check(text("RDDL"), maze=MAZE)
    assert (result["problem"], result["at"]) == ("wall", [2, 2])
    assert "does not lead" in check(text("RRRDD"), maze=MAZE)
    assert "does not lead" in check(text("RRRDDLLL") + text("RRRDD"), maze=MAZE)
    assert "--maze" in check(text("RRRDDLLL"))


def test_a_word_is_no_path(check):
    assert check(shown([["####", "#I##", "##D#", "####"]], "SOL? NO SOLUTION"))["ok"]
    assert check("Order: up, down, left, right\nRRRDDLLL\n", maze=MAZE)["ok"]
    rows = ["WWWWW", "DW IW", " W WW", "   WW", "WWWWW"]  # W is wall here, and not west
    assert check(shown([rows], "Path: LDDLLUU"))["steps"] == 8


def test_a_logged_wall_is_crossed_only_if_the_search_goes_on_from_it(check):
    def log(calls):
        return "".join(f"go{at}\n" for at in calls) + "Path found"

    result = check(log([*WAY[:4], *THROUGH[2:]]), maze=MAZE)
    assert (result["problem"], result["at"]) == ("wall", [2, 2])
    result = check(log([*WAY[:2], (2, 2), *WAY[:1], *WAY[2:]]), maze=MAZE)
    assert (result["ok"], result["walls_checked"]) == (True, False)


def test_marks_on_the_first_board_may_hide_a_wall(check):
    boards = marking(MAZE, THROUGH[1:-1])
    assert check(shown(boards[2:]))["walls_checked"] is False


def test_a_board_whose_halves_are_alike_is_not_another_maze(check):
    rows = ["0001", "0000", "0010", "0001", "0000", "000S"]
    way = [(row, 0) for row in range(6)] + [(5, 1), (5, 2)]
    boards = [[" ".join(row) for row in board] for board in marking(rows, way, "*")]
    assert check(shown(boards[1:]))["steps"] == len(way) - 1


def test_the_end_of_a_verdict_is_not_the_top_of_a_board(check):
    boards = marking(["I#    ", " #    ", "      ", "   ##D"], [(1, 0), (2, 0), (2, 1), (2, 2)])
    boards += marking(boards[-1], [(2, 3), (2, 4), (2, 5)])
    assert check(shown(boards, "No path"))["problem"] == "verdict"


def test_floor_is_not_taken_for_a_border_with_no_way_in(check):
    rows = ["00001000", "00100011", "00000010", "00000000"]
    assert "cannot tell" in check(shown([[" ".join(row) for row in rows]], "No path"))


def test_positions_that_go_on_past_the_goal_are_no_pass(check):
    text = "".join(f"go{at}\n" for at in [*TO_EXIT, (2, 4), (1, 4), (1, 5)])
    assert "past the goal" in check(shown([FORK], text))
    assert check(shown([FORK], text + "Path found"))["ok"]


def test_the_start_is_the_end_that_explains_every_mark(check):
    rows = ["#######", "# E   #", "# ### #", "# # # #", "###  S#", "#######"]
    tiles = [(1, 1), (2, 1), (3, 1), (1, 3), (1, 4), (1, 5), (2, 5), (3, 5)]
    assert check(shown([rows, marking(rows, tiles)[-1]]))["ok"]


def test_a_board_with_no_wall_is_not_all_wall(check):
    boards = marking(["0000"] * 4, [(0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (3, 2)], "*")
    assert "cannot tell" in check(shown(boards[1:], "", gap=" "))
