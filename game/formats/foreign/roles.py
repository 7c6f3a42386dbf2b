"""Which symbols are wall. The file must show it: whether a reading can be solved never counts."""

from collections import Counter

from game.errors import LabirintoError
from game.formats.foreign.line_art import BOX, STROKES
from game.formats.foreign.sheet import Sheet, no_maze, paced
from game.formats.foreign.split import BEYOND
from game.formats.foreign.words import legend
from game.formats.reading import Progress
from game.i18n import _
from game.maze.grid import FLOOR, MUD, WALL, Maze

_WALLS = "#%@█▓▒■▇◼⬛🧱🌲🌳|" + BOX
_FLOORS = " .·░□⬜◻"
_EITHER = "*Xx01OoWwT+-=_"  # wall in some files, floor or a trail in others
_WALLS_BESIDE_A_FLOOR = "*Xx1Ww+"
_MOST_SYMBOLS = 100
_FEW_TILES = 400  # in a larger grid, one symbol does not run all around by chance


def count_symbols(sheet: Sheet, progress: Progress) -> Counter[str]:
    counts: Counter[str] = Counter()
    for row in paced(sheet.rows, progress, 0.6, 0.75):
        known = 0
        for symbol in counts:
            known += (count := row.count(symbol))
            counts[symbol] += count
        if known < len(row):
            counts.update({symbol: row.count(symbol) for symbol in sorted(set(row) - set(counts))})
            if len(counts) > _MOST_SYMBOLS:
                raise no_maze()
    del counts[BEYOND]
    return counts


def named_walls(sheet: Sheet, counts: Counter[str], names: str) -> set[str]:
    """The symbols that `--wall` names: characters, or whole cells such as -1."""
    spelled = {sheet.names.get(symbol, symbol).lower(): symbol for symbol in counts}
    words = names.lower().replace(",", " ").split()
    if any(len(word) > 1 and word in spelled for word in words):
        return {spelled[word] for word in words if word in spelled}
    walls = set(names) & set(counts) or set(names.swapcase()) & set(counts)
    if not walls:
        message = _("--wall names none of the maze's symbols, which are {symbols}.")
        raise LabirintoError(message.format(symbols=sheet.show(counts)))
    return walls


def infer_walls(sheet: Sheet, counts: Counter[str], text: str) -> tuple[set[str], bool]:
    """The wall's symbols, and whether the file shows that or they are only the best guess."""
    terrain = {symbol for symbol, count in counts.items() if count > 1} - {"~"}
    floors = set(counts) & set(_FLOORS)
    others = terrain - floors
    walls = (others | (set(counts) - set("#%@|"))) & set(_WALLS)
    if "#" in counts and not others:
        walls = {"#"}
    words = {sheet.names.get(symbol, symbol).lower(): symbol for symbol in counts}
    walls |= {words[word] for word in ("wall", "parede") if word in words}
    frame = _closed_border(sheet.rows, counts)
    stated = {words.get(name.lower(), "") for name in legend(text, "wall")} - {""}
    if stated and (terrain | floors) - stated - walls:
        everything = walls | stated | (frame - floors)
        if (terrain | floors) - everything:
            return everything, True
        return walls | stated, counts.total() < 36  # a long closed border speaks against it
    if frame in ({"-"}, {"_"}) and others - frame:
        frame = set()  # nobody draws the sides of a border with these
    if frame and not frame & floors:
        if terrain - walls - frame or floors or not walls - frame:
            return walls | frame, True
        return frame, False  # one of the two must be floor
    if frame and not walls and " " in counts and " " not in frame and not others:
        return frame, True  # dots or shading around passages of spaces
    if walls or (not others and (floors or "~" in counts)):
        return walls, True
    if floors and len(others) == 1 and others <= set(_WALLS_BESIDE_A_FLOOR):
        return others, True
    if not terrain:
        raise no_maze()
    guesses = sorted(others or counts, key=lambda symbol: (symbol not in "1X", counts[symbol]))
    return set(guesses[:1]), False


def _closed_border(rows: list[str], counts: Counter[str]) -> set[str]:
    """The symbols of a border that has at most a few openings, or else nothing."""
    if len(rows) < 3 or len(rows[0]) < 3:
        return set()
    sides = "".join(row[0] + (row.rstrip(BEYOND) or row)[-1] for row in rows[1:-1])
    border = Counter((rows[0] + rows[-1] + sides).replace(BEYOND, "") or " ")
    main = border.most_common(1)[0][0]
    frame = {main}
    if main in STROKES and not set(border).isdisjoint("|¦" + BOX):
        frame = set(border) & set(STROKES)
        frame |= {rows[0][0]} if rows[0][0] == rows[-1][-1] and rows[0][0] not in _FLOORS else set()
    gaps = sum(count for symbol, count in border.items() if symbol not in frame)
    marks = sum(counts[symbol] == 1 for symbol in border if symbol not in frame)
    if gaps - marks > max(2, border.total() // 10):
        return set()
    if len(frame) == 1 and main not in _WALLS:
        # A field with a few obstacles also has one symbol all around it.
        inner = counts.total() - border.total()
        often_floor = main in "0Oo-_"
        if counts[main] - border[main] > (0.6 if often_floor else 0.75) * inner and inner >= 9:
            return set()
        if often_floor and (border.total() < 20 or gaps - marks > 2 + border.total() // 40):
            return set()
        for edge, next_row in ((rows[0], rows[1]), (rows[-1], rows[-2])):
            for corner, beside in ((0, 1), (-1, -2)):
                sealed = edge[beside] == next_row[corner] == main
                if edge[corner] not in (main, BEYOND) and (sealed or border.total() < 30):
                    return set()
        if counts.total() < _FEW_TILES and _is_scattered(
            rows, counts, main, 0.8 if often_floor else 0.5
        ):
            return set()
    return frame


def _is_scattered(rows: list[str], counts: Counter[str], ground: str, share: float) -> bool:
    """Whether the other symbols lie about in pieces, none with `share` of them, as obstacles do."""
    pieces = paint(Sheet(rows), dict.fromkeys(counts, FLOOR), WALL, {ground})
    sizes = []
    while (tile := pieces.tiles.find(FLOOR)) >= 0:
        sizes.append(_wall_up(pieces, [tile]))
    return len(sizes) > 2 and max(sizes) < share * sum(sizes)


def _wall_up(maze: Maze, stack: list[int]) -> int:
    """Turn all that the tiles in `stack` lead to into wall, and count it."""
    tiles, count = maze.tiles, 0
    for tile in stack:
        tiles[tile] = WALL
    while stack:
        tile, count = stack.pop(), count + 1
        for offset in maze.offsets:
            if tiles[tile + offset] != WALL:
                tiles[tile + offset] = WALL
                stack.append(tile + offset)
    return count


def doubtful_symbols(counts: Counter[str], taken: set[str]) -> set[str]:
    """Symbols beside the wall and the floor that could be a second kind of wall."""
    rest = [symbol for symbol, count in counts.most_common() if symbol not in taken and count > 1]
    if set(counts).isdisjoint(set(_FLOORS) - taken):
        rest = rest[1:]  # the commonest is the floor
    common = counts.total() / 8
    return {
        symbol
        for symbol in rest
        if symbol not in _FLOORS + "~"
        and (symbol in _EITHER or counts[symbol] > common)
        and not (symbol == "o" and "%" in taken)  # Pac-Man's capsules
    }


def is_trail(sheet: Sheet, symbols: set[str], counts: Counter[str], ends: Maze) -> bool:
    """Whether all `symbols` hang together with an end, as the marks that a solver leaves do."""
    joining = symbols | (set(counts) & set(".·<>^v") if " " in counts else set())
    marked = paint(sheet, dict.fromkeys(counts, WALL) | dict.fromkeys(joining, FLOOR), MUD, symbols)
    _wall_up(marked, [end for end in (ends.start, ends.goal) if end])
    return MUD not in marked.tiles


def paint(sheet: Sheet, terrain: dict[str, int], extra: int, symbols: set[str]) -> Maze:
    """A maze with the `terrain` of each symbol, except that `symbols` become `extra`."""
    table = str.maketrans(terrain | dict.fromkeys(symbols, extra) | {BEYOND: WALL})
    return Maze.from_rows(row.translate(table).encode() for row in sheet.rows)


def terrain_of(sheet: Sheet, counts: Counter[str], walls: set[str]) -> Maze:
    return paint(sheet, dict.fromkeys(counts, FLOOR) | {"~": MUD}, WALL, walls)
