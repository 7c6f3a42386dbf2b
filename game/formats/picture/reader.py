"""From a picture to tiles, which then get their ends like those of a text."""

from collections import Counter
from itertools import pairwise

from PIL import Image

from game.errors import LabirintoError
from game.formats.foreign.reader import read_sheet
from game.formats.foreign.roles import is_trail
from game.formats.foreign.sheet import Sheet
from game.formats.limits import check_size
from game.formats.picture import palette
from game.formats.picture.frame import Frame, choose, frame_of
from game.formats.picture.tiles import MARKS, sheet_of
from game.formats.picture.tones import load, separate, without_margin
from game.formats.placing import place_ends
from game.formats.reading import Hints, Progress, Reading, Unclear
from game.i18n import _
from game.maze.grid import FLOOR, MUD, WALL, Maze

_DARK = {"dark", "black", "escuro", "escura", "preto", "preta", "#"}
_LIGHT = {"light", "white", "claro", "clara", "branco", "branca"}
_COLOURED = {"colour", "color", "cor"}


def read_picture(data: bytes, hints: Hints, progress: Progress) -> Reading:
    image = load(data)
    progress(0.1)
    if hints.wall is None and (maze := _own_picture(image)):
        place_ends(maze, hints)
        return Reading(maze)
    words = _wall_words(hints.wall)
    _check_pixel_maze(image)
    sheet, frame, sure = _find_tiles(image, words, progress)
    doubt = _("The picture does not show which colour is wall. Give --wall=dark or --wall=light.")
    try:
        reading = read_sheet(sheet, "", hints._replace(wall=None), progress)
    except Unclear as unclear:
        raise (unclear if sure else Unclear(f"{doubt} {unclear}", unclear.draft)) from None
    if not sure:
        raise Unclear(doubt, reading.maze)
    if not words and _may_be_walls(sheet, reading.maze):
        message = _(
            "The picture has a third colour. Give --wall={shade} if that is floor, "
            "or --wall={shade},colour if it is wall."
        )
        raise Unclear(message.format(shade="dark" if frame.dark else "light"), reading.maze)
    return reading


def _find_tiles(
    image: Image.Image, words: set[str], progress: Progress
) -> tuple[Sheet, Frame, bool]:
    """The tiles, and whether the wall's colour is sure. Frames around a page are peeled off."""
    best: tuple[Sheet, Frame, bool] | None = None
    page: Image.Image | None = image
    for layer in range(3):
        if page is None or (tones := separate(page)) is None:
            break
        progress(0.2)
        if words:
            frame, sure = frame_of(tones, bool(words & _DARK), bool(words & _COLOURED)), True
        else:
            frame, sure = choose(frame_of(tones, dark=True), frame_of(tones, dark=False))
        # Inside a border that made sense, only thin walls with openings can be the real maze.
        inside = sure and frame.closed and frame.gaps and (best is None or frame.share < 0.35)
        if (layer == 0 or inside) and (sheet := sheet_of(tones, frame, progress)):
            best = sheet, frame, sure
            if sure and (frame.gaps or tones.green or tones.red or not frame.closed):
                break
        page = without_margin(page)
    if best is None:
        raise LabirintoError(
            _("This picture is not a maze on a square grid. Use a sharp, upright picture of one.")
        )
    return best


def _wall_words(hint: str | None) -> set[str]:
    words = set((hint or "").lower().replace(",", " ").split())
    if hint is not None and len(words - _COLOURED) * len(words & (_DARK | _LIGHT)) != 1:
        raise LabirintoError(_("For a picture, give --wall=dark or --wall=light."))
    return words


def _check_pixel_maze(image: Image.Image) -> None:
    """Refuse too large a maze of one pixel a tile from two lines of it, before the slow work."""
    x, y = image.width // 2, image.height // 2
    for box in ((0, y, image.width, y + 1), (x, 0, x + 1, image.height)):
        line = image.crop(box).convert("L").tobytes()
        changes = bytes(abs(one - other) > 100 for one, other in pairwise(line))
        if changes.count(b"\1\1\1") > len(line) / 50:
            check_size(len(changes.strip(b"\0")), 0)


def _own_picture(image: Image.Image) -> Maze | None:
    """The maze of a PNG that we wrote, unless it was painted on or scaled since."""
    scale = str(image.info.get(palette.SCALE_KEY, ""))
    colours = [part for colour in palette.COLOURS for part in colour]
    if not (scale.isascii() and scale.isdigit() and 0 < len(scale) < 4 and image.mode == "P"):
        return None
    if (
        not 0 < int(scale) <= min(image.size)
        or (image.getpalette() or [])[: len(colours)] != colours
    ):
        return None
    width, height = image.width // int(scale), image.height // int(scale)
    check_size(width, height)
    small = image.resize((width, height), Image.Resampling.NEAREST)
    tiles = small.tobytes()
    if small.resize(image.size, Image.Resampling.NEAREST).tobytes() != image.tobytes():
        return None
    if max(tiles.count(palette.START), tiles.count(palette.GOAL)) > 1:
        return None
    terrain = {WALL: WALL, MUD: MUD, palette.PATH_ON_MUD: MUD}
    flat = tiles.translate(bytes(terrain.get(index, FLOOR) for index in range(256)))
    maze = Maze.from_rows(flat[top : top + width] for top in range(0, len(flat), width))
    places = (tiles.find(palette.START), tiles.find(palette.GOAL))
    maze.start, maze.goal = (maze.tile(*divmod(at, width)) if at >= 0 else 0 for at in places)
    return maze


def _may_be_walls(sheet: Sheet, maze: Maze) -> bool:
    """Whether the third colour is too scattered to be a solution drawn on the floor."""
    if sheet.cells:
        # A solution passes through cells, but a coloured wall stands between plain ones.
        cells = sum(row[1::2].count("*") for row in sheet.rows[1::2])
        return sum(row.count("*") for row in sheet.rows) > 4 * cells + MARKS
    counts = Counter({symbol: sum(row.count(symbol) for row in sheet.rows) for symbol in "#~*SG "})
    return counts["*"] > 2 and not is_trail(sheet, {"*"}, counts, maze)
