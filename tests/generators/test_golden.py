"""Level codes are for ever. If a test here fails, undo the change or give it a new name."""

import zlib

import pytest

from game.formats.text import board_text
from game.generators.build import generate
from game.generators.level import parse_code
from game.generators.silhouettes import MASKS, bitmap_of
from game.generators.table import GENERATORS, generators_for
from game.maze.grid import SHAPES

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


SHAPED_RECIPES = (
    "5x5-0",
    "41x27-902",
    "9x40-3",
    "21x20-5-loops30-mud10",
    "31x30-2-heart-loops20-mud5",
)
GOLDEN_SHAPES = {
    "square": "7edfdd03",
    "hex": "e10572ba",
    "triangle": "0c894f04",
    "round": "50f1a404",
    "weave": "17fc2258",
}
GOLDEN_MASKS = {
    "heart": ("f458017c", "eae78804"),
    "star": ("16084ee4", "c224d454"),
    "cat": ("e07f7e8e", "5034c58e"),
    "ghost": ("053a2f5e", "dc39432f"),
    "fish": ("46ae5a90", "736ba956"),
    "butterfly": ("b22d4b35", "3e1e9d41"),
    "rocket": ("273f2a16", "dc55830d"),
    "moon": ("f0884be0", "e625523b"),
}


def cell_fingerprint(codes):
    """Of cells, passages and ends, and not of the way in which any format writes them."""
    total = 0
    for code in codes:
        maze = generate(parse_code(code))
        places = [(row, column) for row in range(maze.height) for column in range(maze.width)]
        tiles = [maze.tile(*place) for place in places if maze.contains(*place)]
        cells = [(maze.tiles[tile], [*map(maze.position, maze.exits(tile))]) for tile in tiles]
        ends = maze.position(maze.start), maze.position(maze.goal)
        total = zlib.crc32(repr((cells, ends)).encode(), total)
    return f"{total:08x}"


def shaped_codes(shape):
    recipes = [recipe for recipe in SHAPED_RECIPES if shape != "square" or "heart" in recipe]
    return [
        f"{each.name}-{recipe}-{shape}"
        for each in generators_for(shape, masked=True)
        for recipe in recipes
    ]


def masked_codes(mask):
    return [f"prim-{size}-1-{shape}-{mask}" for shape in SHAPES for size in ("33x36", "61x61")]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_shaped_code_gives_the_same_maze(shape):
    assert cell_fingerprint(shaped_codes(shape)) == GOLDEN_SHAPES[shape]


@pytest.mark.parametrize("mask", MASKS)
def test_a_mask_keeps_every_pixel_and_gives_the_same_mazes(mask):
    pixels = f"{zlib.crc32(b''.join(bitmap_of(mask))):08x}"
    assert (pixels, cell_fingerprint(masked_codes(mask))) == GOLDEN_MASKS[mask]
