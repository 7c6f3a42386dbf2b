import csv

from game.cli.tables import print_table, write_csv
from game.i18n import use_language


def test_no_cell_becomes_a_formula(capsys):
    write_csv(["name"], [["=1+1", " +1", "-x", "@y", "\t=1", 'a,"b"', -3, 1.5, None]])
    assert list(csv.reader(capsys.readouterr().out.splitlines()))[1] == [
        *("'=1+1", "' +1", "'-x", "'@y", "\\t=1", 'a,"b"'),
        *("-3", "1.5", ""),
    ]


def test_a_table_shows_text_as_it_is(capsys):
    long = "x" * 300
    print_table(["[b]name"], [["[red]ana[/] :smile:"], ["\x1b[2Jé"], [long]])
    lines = [line.rstrip() for line in capsys.readouterr().out.splitlines()]
    assert [lines[0], *lines[2:]] == ["[b]name", "[red]ana[/] :smile:", "\\x1b[2Jé", long]


def test_numbers_are_written_in_the_users_language(capsys):
    use_language("pt")
    print_table(["a", "b", "c"], [[12345, 1234.56, None]])
    assert capsys.readouterr().out.splitlines()[2].split() == ["12.345", "1.234,6", "-"]
