import json

import pytest
from reportlab.pdfgen.canvas import Canvas


@pytest.fixture
def printed(cli, tmp_path, monkeypatch):
    """Run `worksheet`, and return the PDF with the words on each of its pages."""
    draw = Canvas.drawString

    def run(*arguments):
        pages = {}

        def record(canvas, x, y, text):
            pages.setdefault(canvas.getPageNumber(), []).append(text)
            draw(canvas, x, y, text)

        monkeypatch.setattr(Canvas, "drawString", record)
        assert cli("worksheet", "-o", tmp_path / "sheet.pdf", *arguments) == (0, "", "")
        return (tmp_path / "sheet.pdf").read_bytes(), list(pages.values())

    return run


def test_each_code_is_on_a_sheet_and_in_the_key(printed, cli):
    _, pages = printed("--generator", "prim", "--size", "21x21", "--seed", 7, "--count", 5)
    sheets = [word for page in pages if "Name" in page for word in page]
    key = [word for page in pages if "Answer key: Mazes" in page for word in page]
    for seed in range(7, 12):
        code = f"prim-21x21-{seed}"
        moves = json.loads(cli("solve", code, "--solver", "bfs", "--json").out)["moves"]
        assert code in sheets
        assert key[key.index(code) - 1] == f"{moves} moves"
    assert not any("moves" in word for word in sheets)


@pytest.mark.parametrize("solver", ["backtracking", "bfs", "wall-follower"])
def test_the_key_of_a_trace_is_what_solve_traces(printed, cli, solver):
    level = ("--generator", "kruskal", "--seed", 3, "--count", 1)
    _, (sheet, key) = printed("--trace", "--solver", solver, *level)
    steps = [
        line.split()
        for line in cli("solve", "kruskal-9x9-3", "--solver", solver, "--trace").out.splitlines()
    ]
    wanted = [
        f"({s[1]}, {s[2]})" + " x" * (s[0] == "dead") for s in steps if s[0] in ("visit", "dead")
    ]
    assert [word for word in key if ", " in word] == wanted
    assert not set(wanted) & set(sheet)


def test_letter_paper_in_portuguese(printed):
    data, pages = printed("--paper", "Letter", "--lang", "pt", "--count", 1)
    assert b"/MediaBox [ 0 0 612 792 ]" in data
    assert "Nome" in pages[0]
    assert "Gabarito: Labirintos" in pages[1]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["-o", "a.png"], ".pdf"),
        (["-o", "a.pdf", "--size", "999x999"], "201x201"),
        (["-o", "a.pdf", "--size", "41x41", "--trace"], "25x25"),
        (["-o", "a.pdf", "--count", "0"], "--count"),
    ],
)
def test_bad_requests(cli, tmp_path, monkeypatch, arguments, complaint):
    monkeypatch.chdir(tmp_path)
    status, _, err = cli("worksheet", *arguments)
    assert (status, complaint in err, list(tmp_path.glob("a.*"))) == (2, True, [])


def test_the_key_goes_in_its_own_file(printed, cli, tmp_path):
    data, _ = printed("--shape", "hex", "--count", 1, "--key", tmp_path / "key.pdf")
    assert b"/Count 1 " in data
    assert b"/Count 1 " in (tmp_path / "key.pdf").read_bytes()
    assert (tmp_path / "key.pdf").read_bytes() != data
    status, _, err = cli("worksheet", "-o", tmp_path / "a.pdf", "--key", tmp_path / "." / "a.pdf")
    assert (status, "other than" in err) == (2, True)


@pytest.mark.parametrize(
    ("solver", "answers"),
    [
        (
            "backtracking",
            ["(1, 1)", "(1, 1) (0, 1)", "(1, 1) x", "(0, 1)", "(0, 2)", "(0, 2) (0, 1)"],
        ),
        ("bfs", ["(0, 1)", "(1, 1) (0, 2)", "(1, 1)", "(0, 2)", "(0, 2)", "(0, 3)", "(0, 3)"]),
    ],
)
def test_columns_for_ones_own_maze(printed, tmp_path, solver, answers):
    (tmp_path / "own.txt").write_text("#I D#\n# ###\n#####\n")
    _, (_sheet, key) = printed(tmp_path / "own.txt", "--columns", "--solver", solver)
    assert [word for word in key if word.startswith("(")] == answers
    assert "own.txt" in key


def test_columns_for_g_h_and_f(printed, tmp_path):
    (tmp_path / "own.txt").write_text("#####\n#I~D#\n#####\n")
    _, (_sheet, key) = printed(tmp_path / "own.txt", "--columns", "--solver", "astar")
    for place, numbers in (("(1, 2)", ["3", "1", "4"]), ("(1, 3)", ["4", "0", "4"])):
        assert key[key.index(place) + 1 :][:3] == numbers


@pytest.mark.parametrize("shape", ["hex", "triangle", "round", "weave"])
def test_a_trace_names_every_cell_of_a_shape(printed, cli, shape):
    code = f"prim-11x11-1-{shape}"
    _, (sheet, _key) = printed(code, "--trace")
    path = json.loads(cli("solve", code, "--json").out)["path"]
    assert {f"{row},{column}" for row, column in path} <= set(sheet)
