import itertools
import random
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import LabirintoError
from game.formats.reading import Hints
from game.maze.steps import FOUND, GAVE_UP, NO_PATH
from game.students.runs.reader import RunReader
from game.students.runs.verdicts import claim_in
from tests.printing import CLOSED, LESSON, backtrack, printed, read, with_symbol

BOARDS, STEPS, _ = backtrack()
BETWEEN = [
    "", "\n", "\n\nPasso 12:\n", "Pressione Enter para continuar...", "Continue? ", "> ",
    "\x1b[H\x1b[2J", "\x1b[2J\x1b[1;1H\x1b[32m", "\x1bc", "\f", "--------\n", "========\n",
    "====================\n", "(3, 4)\n", "Beco sem saída! Voltando...\n", "7\n",
]  # fmt: skip
SYMBOLS = [
    {}, {"-": "=", "@": "#", "x": "X"}, {"-": "_"}, {"-": "#", "|": "#", "@": "#"},
    {"-": "#", "|": "#"}, {".": "*"}, {".": "o", "I": "S", "D": "E"}, {"I": "E", "D": "S"},
    {"-": "█", "|": "█", "@": "█", ".": "·"}, {"-": "*", "|": "*", "@": "*"},
    {"-": "#", "|": "#", "@": "#", " ": ".", ".": "X", "x": "o"},
    {"-": "1", "|": "1", "@": "1", " ": "0", ".": "2", "x": "3"}, {".": "+", "x": "~"},
]  # fmt: skip


@pytest.mark.parametrize("before", BETWEEN)
def test_boards_are_found_among_other_output(before):
    for symbols, gap in itertools.product(SYMBOLS, ["", " ", "  "]):
        reader, steps = read(printed(BOARDS, before=before, gap=gap, symbols=symbols))
        assert (steps, reader.claim) == (STEPS, FOUND), symbols
        assert (reader.maze.width, reader.maze.height) == (8, 7)
        assert reader.maze.position(reader.maze.start) == (1, 1)


@settings(max_examples=80)
@given(st.integers(), st.integers(6, 13), st.sampled_from(BETWEEN), st.sampled_from(["", " "]))
def test_any_board_gives_the_steps_that_were_taken(seed, size, before, gap):
    chance = random.Random(seed)
    inner = ["|" + "".join(chance.choices("@  ", k=size - 2)) + "|" for _ in range(size - 2)]
    rows = with_symbol(["-" * size, *inner, "-" * size], chance.randint(1, 2), 2, "I")
    rows = with_symbol(rows, size - 2, size - 3, "D")
    boards, steps, found = backtrack(rows, "".join(chance.sample("UDLR", 4)))
    text = printed(boards, "Achei!" if found else "Sem solução.", before, gap)
    reader, seen = read(text, chance.randint(1, 300))
    assert (seen, reader.claim) == (steps, FOUND if found else NO_PATH)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "cp850"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r\r\n"])
def test_encodings_and_line_ends_cut_anywhere(encoding, newline):
    boards, steps, _found = backtrack(CLOSED)
    text = printed(boards, "Não há solução!").replace("\n", newline)
    reader, seen = read(text.encode(encoding), size=1)
    assert (seen, reader.claim) == (steps, NO_PATH)


@pytest.mark.parametrize("encoding", ["cp1252", "cp850", "ascii"])
@pytest.mark.parametrize("verdict", ["Sem saída", "NÃO HÁ SAÍDA", "Não há saída", "IMPOSSÍVEL"])
def test_a_verdict_outlives_its_accents(verdict, encoding):
    text = printed(backtrack(CLOSED)[0], verdict)
    assert read(text.encode(encoding, "replace"))[0].claim == NO_PATH


def test_a_maze_of_letters_is_not_a_run():
    with pytest.raises(LabirintoError, match="no run"):
        read("X,X,X,X,X\nX,A,O,O,X\nX,X,X,O,X\nX,B,O,O,X\nX,X,X,X,X\n")


def test_block_walls_in_the_console_code_page():
    text = printed(BOARDS, symbols={"-": "█", "|": "█", "@": "█"})
    assert read(text.encode("cp850"))[1] == STEPS


@pytest.mark.parametrize(
    "boards",
    [
        BOARDS[1:],
        BOARDS[::3] + BOARDS[-1:],
        BOARDS[-1:],
        [BOARDS[0], BOARDS[-1]],
        [board for board in BOARDS for _twice in range(2)],
        [with_symbol(board, 1, 1, ".") for board in BOARDS],
        backtrack(cross=" ")[0],
        [*BOARDS, [row.replace(".", "*").replace("x", " ") for row in BOARDS[-1]]],
    ],
    ids=["late", "some", "last", "ends", "twice", "no I", "erased", "redrawn"],
)
@pytest.mark.parametrize("before", ["", "\n"])
def test_habits_of_printing(boards, before):
    assert read(printed(boards, before=before))[1] == STEPS


@pytest.mark.parametrize("marker", ["I", "X", "*"])
def test_a_moving_marker(marker):
    walk = [(1, 1), (1, 2), (2, 2), (1, 2), (1, 1), (2, 1), (3, 1)]
    empty = with_symbol(LESSON, 1, 1, " ")
    assert read(printed([with_symbol(empty, *at, marker) for at in walk]))[1] == [
        ("visit", *at) for at in walk[1:]
    ]


def test_numbered_rows_and_lists():
    numbered = "".join(
        "  0 1 2 3 4 5 6 7\n" + "".join(f"{n} {' '.join(row)}\n" for n, row in enumerate(board))
        for board in BOARDS
    )
    listed = "".join(f"[{', '.join(row)}]\n" for board in BOARDS for row in board)
    assert read(numbered)[1] == read(listed)[1] == STEPS


def test_openings_are_the_ends_and_the_first_mark_tells_which_is_which():
    boards = [["#####", "....#", "###..", "#####"]]
    for at in [(2, 4), (2, 3), (1, 3)]:
        boards.append(with_symbol(boards[-1], *at, "X"))
    maze = read(printed(boards, gap=" "))[0].maze
    assert (maze.position(maze.start), maze.position(maze.goal)) == ((2, 4), (1, 0))


def test_hints_settle_ends_that_the_board_does_not_show():
    text = printed(BOARDS, symbols={"I": " ", "D": " "})
    assert read(text, hints=Hints((1, 1), (4, 6)))[1] == STEPS
    assert read("Início: (1, 1)\nDestino: (4, 6)\n" + text)[1] == STEPS
    with pytest.raises(LabirintoError, match="--start"):
        read(text)


def test_only_the_first_of_two_runs_is_read():
    other = ("-------", "|I@ @ |", "|  @ @|", "|@  @D|", "-------")
    reader, steps = read(printed(BOARDS) + printed(backtrack(other)[0], "No path"))
    assert (steps, reader.claim, reader.is_over) == (STEPS, FOUND, True)


def test_a_board_is_read_as_soon_as_its_last_row_comes():
    reader = RunReader()
    assert not [*reader.feed(printed(BOARDS[:1])[:63].encode()), *reader.pause(0.05)]
    assert reader.maze.height == 7
    assert len(list(reader.feed(printed(BOARDS[1:2])[:63].encode()))) == 1


def test_a_pause_in_the_middle_of_the_first_board_does_not_cut_it():
    rows = ["#######", ".......", "#####.#", "#.....#", "#######"]
    reader = RunReader()
    for row in rows:
        assert reader.maze is None
        assert not [*reader.feed(f"{row}\n".encode()), *reader.pause(0.3)]
    assert reader.maze.height == 5


@pytest.mark.parametrize("chunk", [b"#" * 65536, b"\x1b[" * 9000])
def test_memory_is_bounded(chunk):
    reader = RunReader()
    tracemalloc.start()
    for _ in range(30):
        assert not list(reader.feed(chunk))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1_500_000


@given(st.lists(st.text("#@ .xID-|X01", min_size=4, max_size=5), max_size=14))
def test_nonsense_is_read_or_refused(rows):
    try:
        reader, steps = read("\n".join(rows))
    except LabirintoError as error:
        assert str(error)
    else:
        assert all(reader.maze.contains(row, column) for _word, row, column in steps)


SENTENCES = {
    FOUND: [
        "ACHOU O CAMINHO!", "Caminho encontrado!", "Saída encontrada em 12 passos", "found",
        "Labirinto resolvido com sucesso", "Parabéns, você chegou no destino!", "Path found.",
        "Maze successfully exited!", "You made it out!", "Existe um caminho", "Solved in 9 moves",
        "O rato achou o queijo! Pressione Enter para sair...", "Procurando... achou!",
        "Found the exit after 3 dead ends", "Exit found! Play again?", "Chegou no fim",
        "Caminho encontrado: true", "Solução encontrada:", "The maze has a solution",
    ],
    NO_PATH: [
        "Não tem caminho!", "N?o tem caminho!", "NÃ£o tem caminho!", "N├úo tem caminho!", "no path",
        "NAO ACHOU O CAMINHO", "Caminho não encontrado", "Nenhum caminho encontrado", "Sem saída",
        "Não foi possível encontrar a saída", "Labirinto sem solução", "Não há caminho", "No exit",
        "No solution found", "Path not found", "The maze cannot be solved", "There is no way out.",
        "Couldn't find a path", "The exit is unreachable", "Arrived back at the starting location.",
        "No path: every way is a dead end", "Solution doesn't exist", "Impossível sair",
        "Caminho encontrado: false", "Não existe caminho de I até D", "N\ufffdo tem caminho!",
        "Não tem caminho. Tentar de novo?",
    ],
    GAVE_UP: ["gave up", "Desisto!"],
    None: [
        "- Procurando solução -", "Hit return to see next move", "Beco sem saída, voltando",
        "Found a dead end", "Encontrou uma parede", "sh: 1: cls: not found", "Exit: (7, 11)",
        "Verificando se existe caminho", "Não tem caminho por aqui", "Press any key to exit",
        'Exception in thread "main" java.lang.StackOverflowError', "Estou no caminho",
        "BUILD SUCCESSFUL (total time: 0 seconds)", "CONSTRUÍDO COM SUCESSO (tempo total: 1 s)",
        "Process exited after 0.1 seconds with return value 0", "[Done] exited with code=0",
        "Labirinto gerado com sucesso!",
    ],
}  # fmt: skip


@pytest.mark.parametrize("claim", SENTENCES)
def test_verdict_sentences(claim):
    assert [text for text in SENTENCES[claim] if claim_in(text) != claim] == []
