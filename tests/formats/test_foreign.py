"""Other people's text files: read rightly, or asked about with a flag that settles it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import LabirintoError
from game.formats.reading import Hints, Unclear
from game.formats.source import read_bytes, read_text
from game.formats.text import board_text
from tests.formats import forms
from tests.formats.forms import SAVINGS, TEXTS, TEXTS_WITH_GAPS, carve, expected, got


def tiles(text, name="", **hints):
    return board_text(read_text(text, name, Hints(**hints)).maze).rstrip("\n").replace("\n", "/")


@pytest.mark.parametrize("form", [*TEXTS, *TEXTS_WITH_GAPS])
def test_each_form_however_it_is_saved(form):
    write = (TEXTS | TEXTS_WITH_GAPS)[form]
    for number, save in enumerate(SAVINGS.values()):
        rows = carve(number % 2, ends="letters" if form in TEXTS and number % 3 else "gaps")
        reading = read_bytes(save(write(rows)))
        assert got(reading.maze) == expected(rows)
        assert reading.note.count("\n") == 0 < len(reading.note)


@settings(max_examples=200)
@given(
    form=st.sampled_from(sorted(TEXTS)),
    seed=st.integers(0, 9999),
    size=st.tuples(st.integers(4, 12), st.integers(4, 9)),
    ends=st.sampled_from(["letters", "gaps"]),
)
def test_any_maze_in_any_form(form, seed, size, ends):
    rows = carve(seed, *size, ends)
    assert got(read_text(TEXTS[form](rows)).maze) == expected(rows)


@settings(max_examples=30)
@given(seed=st.integers(0, 9999), saving=st.sampled_from(sorted(SAVINGS)))
def test_pyamaze_runs_from_bottom_right_to_top_left(seed, saving):
    rows = carve(seed)
    walls, top_left, bottom_right = expected(rows)
    maze = read_bytes(SAVINGS[saving](forms.pyamaze(rows))).maze
    assert got(maze) == (walls, bottom_right, top_left)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("%%%%%%\n%P G.%\n%%%%%%", "######/#I  D#/######"),
        ("11111\n1m0e1\n11111", "#####/#I D#/#####"),
        ("#####\n  #F#\n#   #\n#####", "#####/I #D#/#   #/#####"),
        ("##B#\n#  #\n  #\nA###", "##D#/#  #/  # /I###"),
        ("S..#\n.#..\n\n..#.\n#..E", "I  #/ #  /  # /#  D"),
        ("S####\n     \n####E", "I####/     /####D"),
        ("S X X\n. . X\nX . E", "I##/  #/# D"),
        ("0 = parede\nS 1 0\n0 1 0\n0 1 G", "I #/# #/# D"),
        ("=======\n|I.X# |\n|#...D|\n=======", "#######/#I  # #/##   D#/#######"),
        ("#######\n#S~~.E#\n#######", "#######/#I~~ D#/#######"),
        ("4 5\n1 1\n2 3\n1 1 1 1\n1 0 0 1\n1 1 0 1\n1 0 0 1\n1 1 1 1", "####/#I #/## #/# D#/####"),
        ("m = [[0,1,0],[0,1,0],[0,0,0]]  # 1 = wall\nstart = (0, 0)\nend = (0, 2)", "I#D/ # /   "),
        ("         ######\n         #      <--START\nEND-->        #\n         ######",
         "######/#    I/D    #/######"),
        ("+---+---+\n| S | # |\n+---+---+\n| . | E |\n+---+---+\n| # | # |\n+---+---+", "I#/ D/##"),
        ("o---o---o---o\n| G   G     |\no---o---o   o\n| S         |\no---o---o---o",
         "#######/#  D  #/##### #/#I    #/#######"),
        ("#####\n#I D#\n#####\n\n######\n#I  D#\n######", "#####/#I D#/#####"),
    ],
)  # fmt: skip
def test_conventions(text, meant):
    assert tiles(text) == meant


def test_dos_and_terminal_output():
    rows = carve(1)
    assert got(read_bytes(forms.spell(rows, "█ SE").encode("cp437")).maze) == expected(rows)
    coloured = forms.spell(rows, ["\x1b[34m#\x1b[0m", " ", "S", "E"])
    assert got(read_text(coloured).maze) == expected(rows)


def test_e_is_the_start_in_portuguese():
    grid = "#####\n#S.E#\n#####"
    english, portuguese = "#####/#I D#/#####", "#####/#D I#/#####"
    assert tiles(grid, "maze.txt") == english
    assert tiles(grid, "Labirinto2.txt") == tiles(f"Ache a saída\n{grid}") == portuguese
    assert tiles(f"S = início\nE = fim\n{grid}", "labirinto.txt") == english
    assert "“E” is the start" in read_text(grid, "labirinto.txt").note


CORNERS = {"start": (0, 0), "goal": (2, 2)}


@pytest.mark.parametrize(
    ("text", "flags", "meant"),
    [
        ("1 0 0\n1 1 0\n0 1 1", {"wall": "0", **CORNERS}, "I##/  #/# D"),
        ("0 -1 -1\n0 0 1\n-1 0 0", {"wall": "-1", **CORNERS}, "I##/   /# D"),
        ("S*-\n-*-\n-*G", {"wall": "-"}, "I #/# #/# D"),
        ("000000\n0S1000\n001000\n0000E0\n000000", {"wall": "1"},
         "      / I#   /  #   /    D /      "),
        ("#######\n#S  X #\n# X  E#\n#######", {"wall": "#X"}, "#######/#I  # #/# #  D#/#######"),
        ("#####\n#S S#\n#  E#\n#####", {"start": (1, 3)}, "#####/#  I#/#  D#/#####"),
        ("%%%%%%\n%P. .%\n%%%%%%", {"goal": (1, 4)}, "######/#I  D#/######"),
        ("# ### #\n#     #\n### ###", {"start": (0, 1), "goal": (2, 3)}, "#I### #/#     #/###D###"),
        ("type octile\nheight 3\nwidth 3\nmap\n.T@\nS.G\n@W.", CORNERS, "I##/   /##D"),
        ("Start: (0, 0)\nExit: (1, 2)\n\n# # # \n. . . \n# # # ", {"start": (1, 0)}, "###/I D/###"),
    ],
)  # fmt: skip
def test_a_question_names_the_flags_that_settle_it(text, flags, meant):
    with pytest.raises(Unclear) as doubt:
        read_text(text)
    assert {flag for flag in Hints._fields if f"--{flag}" in str(doubt.value)} == set(flags)
    assert doubt.value.draft.height == meant.count("/") + 1
    assert tiles(text, **flags) == meant


def test_flags_move_the_ends_and_are_checked():
    assert tiles("#####\n#I D#\n#####", start=(1, 2)) == "#####/# ID#/#####"
    assert tiles("#####\n     \n#####", start=(1, 4)) == "#####/D   I/#####"
    for place, complaint in (((0, 0), "inside a wall"), ((3, 1), "outside"), ((-1, 1), "outside")):
        with pytest.raises(Unclear, match=complaint):
            tiles("#####\n#I D#\n#####", goal=place)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("Dear diary,\ntoday was a fine day.\n", "no maze"),
        ("name,age\nbob,3\nal,4\n", "no maze"),
        ("1,1,1,1\n1,2,3,1\n1,0,1\n1,1,1,1", "line 3 has 3 tiles"),
        ("#######\n#S#   #\n# # # #\nwhat is this\n#   #E#\n# ### #\n#######", "Line 4"),
        ('cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,0,0,0', "disagree"),
        ('cell,E,W,N,S\n"(1, 1)",0,0,0,0\n"(2, 2)",0,0,0,0', r"lacks cell \(1, 2\)"),
        ('cell,E,W,N,S\n"(1, 1)",0,0,7,0', "Line 2"),
    ],
)
def test_refusals_name_the_cause(text, complaint):
    with pytest.raises(LabirintoError, match=complaint):
        read_text(text)


@pytest.mark.parametrize(
    "form", ["plain", "banner", "tabs", "semicolons", "java strings", "spaced"]
)
@pytest.mark.parametrize(
    "rows",
    [
        ["# ###  ## ##", "### ### #   ", " ## # #E#S# ", "#### # ###  ", " # ####### #"],
        ["#  E", "    ", "    ", "##  ", "    ", "S   "],
        ["     ", "#  SE", " #   ", "#  # ", "     "],
    ],
)
def test_a_maze_with_no_border_keeps_every_row(form, rows):
    assert got(read_text(TEXTS[form](rows)).maze) == expected(rows)


def test_a_letter_whose_capital_is_two_letters():
    with pytest.raises(Unclear, match="“ß”"):
        read_text("#####\n#ß é#\n#####")


def test_an_indented_row_of_letters_is_no_label():
    assert tiles("  XXXXX\n  XXOOX\n  XAOBX\n  XXXXX") == "#####/##  #/#I D#/#####"
