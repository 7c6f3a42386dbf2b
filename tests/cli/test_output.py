"""`-o FILE` for tables, and mazes saved for a spreadsheet."""

import codecs
import csv
import json
import os
from pathlib import Path

import pytest

COMPARE = ("compare", "prim-9x9-1", "--count", 3, "--solver", "bfs")
CHECK = ("check", "*.txt", "--maze", "prim-5x5-1")


@pytest.fixture(autouse=True)
def runs(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("=João; 1.5.txt").write_text(cli("solve", "prim-5x5-1", "--trace").out)
    Path("ana.txt").write_text("visit 0 1\n")


def rows_of(name, separator):
    data = Path(name).read_bytes()
    assert data.startswith(codecs.BOM_UTF8)
    return list(csv.reader(data.decode("utf-8-sig").splitlines(), delimiter=separator))


@pytest.mark.parametrize(("language", "separator", "point"), [("en", ",", "."), ("pt", ";", ",")])
@pytest.mark.parametrize("options", [["-o", "t.csv"], ["-o", "t"], ["--csv", "-o", "t.json"]])
def test_a_saved_table_suits_the_language(cli, language, separator, point, options):
    header, row = csv.reader(cli(*COMPARE, "--csv", "--lang", language).out.splitlines())
    assert "." in row[-2]
    assert cli(*COMPARE, *options, "--lang", language) == (0, "", "")
    saved = rows_of(options[-1], separator)
    assert saved[0] == header
    assert saved[1][:-1] == [cell.replace(".", point) for cell in row[:-1]]  # all but the time


def test_names_stay_text_and_the_status_stays(cli):
    assert cli(*CHECK, "-o", "notas.csv", "--lang", "pt") == (1, "", "")
    assert [row[:2] for row in rows_of("notas.csv", ";")] == [
        ["file", "ok"],
        ["'=João; 1.5.txt", "true"],
        ["ana.txt", "false"],
    ]


@pytest.mark.parametrize("options", [["-o", "t.JSON"], ["--json", "-o", "t.log"]])
def test_saved_json_is_what_would_be_printed(cli, options):
    cli(*CHECK, *options, "--lang", "pt")
    assert Path(options[-1]).read_bytes() == cli(*CHECK, "--json").out.encode()
    cli(*COMPARE, *options)
    assert json.loads(Path(options[-1]).read_bytes())[0]["mazes"] == 3


def test_a_dash_is_standard_output(cli):
    assert cli(*CHECK, "--csv", "-o", "-") == cli(*CHECK, "--csv")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("check *.txt --csv -o ./ana.txt", "being read"),
        ("check - --maze ana.txt --csv -o ana.txt", "being read"),
        ("compare ana.txt --csv -o ana.txt", "being read"),
        ("compare --solver ana.py --csv -o ana.py", "being read"),
        ("convert prim-5x5-1 ana.py --solver ana.py --format text", "being read"),
        ("compare -o t.xlsx", ".csv or .json"),
        ("compare --output=", "empty"),
        ("compare --count 1000000 -o no/t.csv", "no such file"),
        ("compare --count 1000000 -o .", "it is a folder"),
    ],
)
def test_a_bad_target_is_refused_before_the_work(cli, line, complaint):
    Path("ana.py").write_text("def solve(maze): pass")
    before = {name: Path(name).read_bytes() for name in os.listdir()}
    status, out, err = cli(*line.split())
    assert (status, out) == (2, "") and complaint in err
    assert {name: Path(name).read_bytes() for name in os.listdir()} == before


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("pt", ";")])
@pytest.mark.parametrize(
    "line",
    [
        "convert prim-9x7-1-mud30 m.csv",
        "generate --generator prim --size 9x7 --seed 1 --mud 30 -o m.csv",
    ],
)
def test_a_saved_maze_suits_the_language_and_loads_again(cli, line, language, separator):
    assert cli(*line.split(), "--lang", language).status == 0
    printed = cli("convert", "prim-9x7-1-mud30", "-", "--format", "csv", "--lang", language).out
    assert Path("m.csv").read_text() == printed.replace(",", separator) and "," in printed
    assert cli("convert", "m.csv", "-") == cli("convert", "prim-9x7-1-mud30", "-")
