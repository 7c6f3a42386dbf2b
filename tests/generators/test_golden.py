"""Level codes are for ever. If a test here fails, undo the change or give it a new name."""

import zlib

import pytest

from game.formats.text import board_text
from game.generators.build import generate
from game.generators.level import parse_code
from game.generators.table import GENERATORS

RECIPES = (
    "5x5-0",
    "12x12-7",
    "41x27-902",
    "30x9-18446744073709551615",
    "9x200-3",
    "21x20-5-loops30-mud10",
    "10x10-4-raw",
    "151x150-1",
)
GOLDEN = {
    "classic": "1b1c564b",
    "scatter": "5012e770",
    "backtracker": "7118b1ef",
    "prim": "3ba83c35",
    "kruskal": "3b840bc3",
    "wilson": "8cca9157",
    "aldous-broder": "f77da39a",
    "hunt-and-kill": "1fc6d38c",
    "growing-tree": "9736de85",
    "eller": "35689441",
    "sidewinder": "1769158c",
    "binary-tree": "22f9a974",
    "division": "5436162c",
    "caves": "5c8a86ca",
    "rooms": "b16aa594",
    "spiral": "ffb536e2",
}


def fingerprint(name):
    checksum = 0
    for recipe in RECIPES:
        maze = generate(parse_code(f"{name}-{recipe}"))
        ends = f"{maze.position(maze.start)}{maze.position(maze.goal)}".encode()
        checksum = zlib.crc32(b"".join([*maze.rows(), ends]), checksum)
    return f"{checksum:08x}"


@pytest.mark.parametrize("name", GENERATORS)
def test_codes_give_the_mazes_that_they_always_gave(name):
    assert fingerprint(name) == GOLDEN[name]


def test_the_code_that_the_help_shows():
    assert board_text(generate(parse_code("classic-12x12-7"))).splitlines() == [
        "############",
        "#          #",
        "### ### ## D",
        "# # #   #  #",
        "I # # #### #",
        "# # # #    #",
        "# ### # ####",
        "#   # # #  #",
        "### # # ## #",
        "#   # # ## #",
        "# #   #    #",
        "############",
    ]
