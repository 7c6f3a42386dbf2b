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
        f"{s[1]}, {s[2]}" + "  x" * (s[0] == "dead") for s in steps if s[0] in ("visit", "dead")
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
