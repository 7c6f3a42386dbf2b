"""One maze in the many forms in which people hold theirs, written without our writers."""

import io
import json
import random

from PIL import Image, ImageDraw

from game.maze.grid import WALL


def carve(seed, across=7, down=6, ends="letters"):
    """Rows of a maze with no loops. Its ends are "S" and "E", two gaps, or nothing."""
    chance = random.Random(seed)
    tiles = [["#"] * (2 * across + 1) for _ in range(2 * down + 1)]
    tiles[1][1], growing = " ", [(1, 1)]
    while growing:
        r, c = cell = growing[-1] if chance.random() < 0.7 else chance.choice(growing)
        near = [(r - 2, c), (r + 2, c), (r, c - 2), (r, c + 2)]
        fresh = [(y, x) for y, x in near if 0 < y < 2 * down and 0 < x < 2 * across]
        fresh = [(y, x) for y, x in fresh if tiles[y][x] == "#"]
        if fresh:
            y, x = chance.choice(fresh)
            tiles[y][x] = tiles[(y + r) // 2][(x + c) // 2] = " "
            growing.append((y, x))
        else:
            growing.remove(cell)
    if ends == "letters":
        tiles[1][1], tiles[-2][-2] = "S", "E"
    elif ends == "gaps" and seed % 2:
        tiles[0][2 * chance.randrange(across) + 1] = tiles[-1][2 * chance.randrange(across) + 1] = (
            " "
        )
    elif ends == "gaps":
        tiles[2 * chance.randrange(down) + 1][0] = tiles[2 * chance.randrange(down) + 1][-1] = " "
    return ["".join(row) for row in tiles]


def expected(rows):
    """The walls, the start and the goal that `rows` mean."""
    where = {symbol: (r, c) for r, row in enumerate(rows) for c, symbol in enumerate(row)}
    walls = ["".join("#" if symbol == "#" else " " for symbol in row) for row in rows]
    if "S" in where:
        return walls, where["S"], where["E"]
    if " " in rows[0]:
        return walls, (0, rows[0].index(" ")), (len(rows) - 1, rows[-1].index(" "))
    left, right = ("".join(row[side] for row in rows).index(" ") for side in (0, -1))
    return walls, (left, 0), (right, len(rows[0]) - 1)


def got(maze):
    walls = ["".join("#" if terrain == WALL else " " for terrain in row) for row in maze.rows()]
    return walls, maze.position(maze.start), maze.position(maze.goal)


def route(rows):
    _, start, goal = expected(rows)
    came, queue = {start: None}, [start]
    for r, c in queue:
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            inside = 0 <= y < len(rows) and 0 <= x < len(rows[0])
            if inside and rows[y][x] != "#" and (y, x) not in came:
                came[y, x] = (r, c)
                queue.append((y, x))
    path = [goal]
    while came[path[-1]]:
        path.append(came[path[-1]])
    return path[::-1]


def spell(rows, symbols="# SE", between="", line="{}"):
    table = dict(zip("# SE", symbols, strict=True))
    return "".join(line.format(between.join(table[s] for s in row)) + "\n" for row in rows)


def with_trail(rows, mark):
    path = set(route(rows))
    return "\n".join(
        "".join(mark if (r, c) in path and s == " " else s for c, s in enumerate(row))
        for r, row in enumerate(rows)
    )


def line_art(rows, width=3, height=1, post="+", level="-"):
    lines = []
    for r, row in enumerate(rows):
        if r % 2 == 0:
            parts = [
                (level if s == "#" else " ") * width if c % 2 else post for c, s in enumerate(row)
            ]
            lines.append("".join(parts))
        else:
            line = "".join(
                s.center(width) if c % 2 else s.replace("#", "|") for c, s in enumerate(row)
            )
            lines += [line, *[line.replace("S", " ").replace("E", " ")] * (height - 1)]
    return "\n".join(line.rstrip() for line in lines)


def underscores(rows, width=1, joined=False):
    gap = "_" if joined else " "
    lines = [" " + gap.join(("_" if s == "#" else " ") * width for s in rows[0][1::2])]
    for row, under in zip(rows[1::2], rows[2::2], strict=True):
        line = ""
        for c, symbol in enumerate(row):
            low = "_" if under[c] == "#" else " "
            line += (
                low * width
                if c % 2
                else "|"
                if symbol == "#"
                else gap
                if 0 < c < len(row) - 1
                else " "
            )
        lines.append(line)
    return "\n".join(lines)


def box_drawing(rows, width=3, tight=False):
    def wall(r, c):
        return 0 <= r < len(rows) and 0 <= c < len(rows[0]) and rows[r][c] == "#"

    def symbol(r, c):
        if r % 2 == c % 2 == 0:
            arms = wall(r - 1, c) + 2 * wall(r + 1, c) + 4 * wall(r, c - 1) + 8 * wall(r, c + 1)
            return " ╵╷│╴┘┐┤╶└┌├─┴┬┼"[arms]
        if c % 2:
            return "─" * width if wall(r, c) else rows[r][c].center(width) if width else ""
        return "│" if wall(r, c) else " "

    numbers = range(0, len(rows), 2 if tight else 1)
    return "\n".join("".join(symbol(r, c) for c in range(len(rows[0]))) for r in numbers)


def pyamaze(rows):
    lines = ["  cell  ,E,W,N,S"]
    for c in range(1, len(rows[0]), 2):
        for r in range(1, len(rows), 2):
            sides = rows[r][c + 1], rows[r][c - 1], rows[r - 1][c], rows[r + 1][c]
            flags = ",".join(str(int(side != "#")) for side in sides)
            lines.append(f'"({r // 2 + 1}, {c // 2 + 1})",{flags}')
    return "\n".join(lines)


QUOTED = ["'#'", "'.'", "'S'", "'E'"]
C_HEAD = "#include <stdio.h>\n#define N 13\n/* it's a maze */\nint dx[4] = {0, 1, 0, -1};\n"
C_TAIL = 'int main(void) {\n  printf("Solving %d...\\n", N);\n  return solve(1, 0, 0);\n}\n'

# Each takes rows with letters or with gaps.
TEXTS = {
    "plain": spell,
    "dots": lambda rows: spell(rows, "#.SE"),
    "lower case": lambda rows: spell(rows, "#.se"),
    "stars": lambda rows: spell(rows, "* SG"),
    "letters": lambda rows: spell(rows, "XOAB"),
    "small letters": lambda rows: spell(rows, "wcse"),
    "dashes for floor": lambda rows: spell(rows, "X-SF"),
    "underscores for floor": lambda rows: spell(rows, "#_SF", " "),
    "blocks": lambda rows: spell(rows, "█\u00a0SE"),
    "shades": lambda rows: spell(rows, "█░SE"),
    "wide blocks": lambda rows: spell(rows, ["██", "  ", "S ", " E"]),
    "brackets": lambda rows: spell(rows, ["[]", "  ", "S ", "E "]),
    "emoji": lambda rows: spell(rows, ["⬛\ufe0f", "⬜", "🟩", "🟥"]),
    "digits": lambda rows: spell(rows, "1023"),
    "zero is wall": lambda rows: spell(rows, "0123", " "),
    "minus one": lambda rows: spell(rows, ["-1", "0", "2", "3"], " "),
    "padded numbers": lambda rows: spell(rows, [" -1", "  0", "  2", "  3"]),
    "floats": lambda rows: spell(rows, ["1.0", "0.0", "2.0", "3.0"], ","),
    "spaced": lambda rows: spell(rows, "# SE", " "),
    "wide spaced": lambda rows: spell(rows, "#.SE", "  "),
    "commas": lambda rows: spell(rows, "10SE", ", ", "{},"),
    "semicolons": lambda rows: spell(rows, ["#", "", "S", "E"], ";"),
    "tabs": lambda rows: spell(rows, ["X", "", "S", "E"], "\t"),
    "quoted cells": lambda rows: spell(rows, ['"#"', '" "', '"S"', '"E"'], ","),
    "words": lambda rows: spell(rows, ["wall", "path", "S", "E"], ","),
    "markdown table": lambda rows: spell(rows, "#.SE", " | ", "| {} |").replace(
        "\n", "\n" + "|---" * len(rows[0]) + "|\n", 1
    ),
    "numbered": lambda rows: (
        "   "
        + "".join(str(c % 10) for c in range(len(rows[0])))
        + "".join(f"\n{r:2} {row}" for r, row in enumerate(rows))
    ),
    "data frame": lambda rows: (
        "".join(f",{c}" for c in range(len(rows[0])))
        + "".join(f"\n{r},{spell([row], '1023', ',').strip()}" for r, row in enumerate(rows))
    ),
    "size": lambda rows: f"{len(rows)} {len(rows[0])}\n" + spell(rows, "1023", " "),
    "size on two lines": lambda rows: f"{len(rows)}\n{len(rows[0])}\n" + spell(rows, "10SE"),
    "size with x": lambda rows: f"{len(rows)}x{len(rows[0])}\n" + spell(rows, "10SE"),
    "wrong size": lambda rows: "10 10\n" + spell(rows, "10SE", " "),
    "banner": lambda rows: "=" * 40 + "\n  My maze\n" + "=" * 40 + "\n" + spell(rows) + "-" * 30,
    "banner as wide": lambda rows: "Maze\n" + "=" * len(rows[0]) + "\n" + spell(rows),
    "comments": lambda rows: "# a maze\n# by me\n" + spell(rows) + "# the end\n",
    "quoted mail": lambda rows: spell(rows, line="> {}"),
    "trail": lambda rows: with_trail(rows, "*"),
    "trail of x": lambda rows: with_trail(rows, "X"),
    "c": lambda rows: (
        C_HEAD
        + "int maze[N][15] = {\n"
        + spell(rows, "1023", ", ", "  {{{}}}, // a row")
        + "};\n"
        + C_TAIL
    ),
    "c chars": lambda rows: (
        f"char m[13][15] = {{{spell(rows, QUOTED, ',', '{{{}}},')}}};\n{C_TAIL}"
    ),
    "c flat": lambda rows: f"int m[13][15] = {{{spell(rows, '1023', ',', '{},')}}};",
    "c strings": lambda rows: (
        C_HEAD + "char *m[] = {\n" + spell(rows, line='  "{}",') + "};\n" + C_TAIL
    ),
    "java": lambda rows: (
        "class M {\n int[][] m = new int[][] {\n"
        + spell(rows, "1023", ", ", "  new int[] {{ {} }},")
        + " };\n int[][] seen = {{0, 0, 0}, {0, 0, 0}};\n}"
    ),
    "java strings": lambda rows: (
        "char[][] m = {\n" + spell(rows, line='"{}".toCharArray(),') + "};"
    ),
    "java sum": lambda rows: "String m =\n" + spell(rows, line='  "{}\\n" +') + '"";',
    "python": lambda rows: (
        "maze = [  # it's 1 for a wall\n" + spell(rows, "1023", ", ", "    [{}],") + "]"
    ),
    "python tuples": lambda rows: "maze = (\n" + spell(rows, "1023", ", ", "    ({}),") + ")",
    "python one line": lambda rows: repr([list(row) for row in rows]),
    "python lists": lambda rows: "maze = [\n" + spell(rows, line="    list('{}'),") + "]",
    "python text": lambda rows: 'MAZE = """' + spell(rows).strip() + '"""\nprint(MAZE)',
    "numpy": lambda rows: "[" + spell(rows, "1023", " ", " [{}]").strip() + "]",
    "printed lists": lambda rows: spell(rows, "#.SE", ", ", "[{}]"),
    "json strings": lambda rows: json.dumps({"name": "a maze", "grid": rows}),
    "json indented": lambda rows: json.dumps({"maze": [list(row) for row in rows]}, indent=1),
    "line art": line_art,
    "narrow line art": lambda rows: line_art(rows, 1),
    "line art of two": lambda rows: line_art(rows, 2),
    "tall line art": lambda rows: line_art(rows, 5, 2),
    "round posts": lambda rows: line_art(rows, post="o"),
    "dot posts": lambda rows: line_art(rows, 2, post="."),
    "no posts": lambda rows: line_art(rows, 1, post=" "),
    "box drawing": box_drawing,
    "narrow box drawing": lambda rows: box_drawing(rows, 1),
}
# These have no room for letters.
TEXTS_WITH_GAPS = {
    "booleans": lambda rows: "{" + spell(rows, ["true", "false", "", ""], ", ", "{{{}}},") + "}",
    "underscores": underscores,
    "joined underscores": lambda rows: underscores(rows, joined=True),
    "wide underscores": lambda rows: underscores(rows, 2),
    "tight box drawing": lambda rows: box_drawing(rows, 1, tight=True),
    "tightest box drawing": lambda rows: box_drawing(rows, 0, tight=True),
}

SAVINGS = {
    "as it is": str.encode,
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "bare utf-16": lambda text: text.encode("utf-16-le"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "indented": lambda text: "\n".join("    " + line for line in text.split("\n")).encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "stripped": lambda text: "\n".join(line.rstrip(" ") for line in text.split("\n")).encode(),
    "empty lines": lambda text: text.replace("\n", "\n\n").encode(),
    "fence": lambda text: f"Here it is:\n\n```text\n{text.rstrip()}\n```\nThanks!".encode(),
    "title": lambda text: f"Exercício 3\n{text}".encode("cp1252" if text.isascii() else "utf-8"),
}


def picture(rows, wall=2, floor=14, margin=12, ink="black", ground="white", trail=None, mode="RGB"):
    """Walls `wall` pixels thick around cells `floor` wide, with round markers for letters."""

    def edge(index):
        return margin + (index + 1) // 2 * wall + index // 2 * floor

    def middle(r, c):
        return (edge(c) + edge(c + 1) - 1) / 2, (edge(r) + edge(r + 1) - 1) / 2

    image = Image.new(mode, (edge(len(rows[0])) + margin, edge(len(rows)) + margin), ground)
    draw = ImageDraw.Draw(image)
    if trail:
        draw.line([middle(*place) for place in route(rows)], trail, max(1, floor // 4))
    for r, row in enumerate(rows):
        for c, symbol in enumerate(row):
            box = edge(c), edge(r), edge(c + 1) - 1, edge(r + 1) - 1
            if symbol == "#":
                draw.rectangle(box, ink)
            elif symbol != " ":
                shape = draw.ellipse if floor > 5 else draw.rectangle
                shape(box, (20, 170, 60) if symbol == "S" else (230, 30, 30))
    return image


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def scaled(image, factor, how=Image.Resampling.LANCZOS):
    return image.resize((round(image.width * factor), round(image.height * factor)), how)


def captioned(image):
    page = Image.new("RGB", (image.width + 60, image.height + 70), "white")
    page.paste(image, (40, 30))
    ImageDraw.Draw(page).text((40, 8), "A maze for you", "black")
    ImageDraw.Draw(page).text((10, page.height - 22), "From a book of puzzles", "black")
    return page


def heavy_border(rows):
    image = picture(rows, 2, 16, 10)
    draw, right, bottom = ImageDraw.Draw(image), image.width - 11, image.height - 11
    for x in range(10, right + 1):
        for y, way in ((10, -3), (bottom, 3)):
            if image.getpixel((x, y)) == (0, 0, 0):
                draw.line((x, y, x, y + way), "black")
    for y in range(7, bottom + 4):
        for x, way in ((10, -3), (right, 3)):
            if image.getpixel((x, y)) == (0, 0, 0):
                draw.line((x, y, x + way, y), "black")
    return image


CLEAR = (0, 0, 0, 0)
PICTURES = {
    "pixels": lambda rows: saved(picture(rows, 1, 1, 0)),
    "pixels with a margin": lambda rows: saved(picture(rows, 1, 1, 3), "BMP"),
    "two pixels": lambda rows: saved(picture(rows, 2, 2, 0), "GIF"),
    "blocks": lambda rows: saved(picture(rows, 10, 10, 0)),
    "blocks with a margin": lambda rows: saved(picture(rows, 10, 10, 10)),
    "uneven blocks": lambda rows: saved(
        scaled(picture(rows, 1, 1, 0), 7.4, Image.Resampling.NEAREST)
    ),
    "smoothed blocks": lambda rows: saved(
        scaled(picture(rows, 10, 10, 7), 0.83), "JPEG", quality=70
    ),
    "thin": lambda rows: saved(picture(rows)),
    "hairline": lambda rows: saved(picture(rows, 1, 9, 0)),
    "shrunk": lambda rows: saved(scaled(picture(rows), 0.71)),
    "enlarged": lambda rows: saved(scaled(picture(rows), 2.37, Image.Resampling.BICUBIC)),
    "stretched": lambda rows: saved(picture(rows).resize((400, 260))),
    "thick": lambda rows: saved(picture(rows, 12, 6)),
    "medium": lambda rows: saved(picture(rows, 7, 14)),
    "jpeg": lambda rows: saved(picture(rows), "JPEG", quality=35),
    "clear ground": lambda rows: saved(picture(rows, ground=CLEAR, mode="RGBA")),
    "white on clear": lambda rows: saved(picture(rows, ink="white", ground=CLEAR, mode="RGBA")),
    "inverted": lambda rows: saved(picture(rows, ink="white", ground="black")),
    "inverted blocks": lambda rows: saved(picture(rows, 8, 8, 13, ink="white", ground="black")),
    "neon": lambda rows: saved(picture(rows, 4, ink=(60, 150, 255), ground=(6, 8, 22))),
    "brown on cream": lambda rows: saved(picture(rows, ink=(90, 50, 20), ground=(250, 240, 210))),
    "blue solution": lambda rows: saved(picture(rows, trail="blue")),
    "blocks with a solution": lambda rows: saved(picture(rows, 12, 12, trail="orange"), "JPEG"),
    "caption": lambda rows: saved(captioned(picture(rows))),
    "heavy border": lambda rows: saved(heavy_border(rows)),
}
PICTURES_WITH_GAPS = {
    "red solution": lambda rows: saved(picture(rows, trail="red"), "JPEG", quality=80),
    "hedges": lambda rows: saved(picture(rows, 6, ink=(20, 130, 40))),
    "inverted pixels": lambda rows: saved(picture(rows, 1, 1, 0, ink="white", ground="black")),
    "one bit": lambda rows: saved(picture(rows).convert("1")),
    "sixteen bits": lambda rows: saved(
        picture(rows).convert("I").point(lambda v: v * 257).convert("I;16")
    ),
}
