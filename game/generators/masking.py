"""Fitting a silhouette over a tiling, and keeping the cells that it covers."""

from game.errors import LabirintoError
from game.generators.silhouettes import Bitmap
from game.i18n import _
from game.maze.shapes.tiling import Tiling

FEWEST_CELLS = 6
CELLS_TO_A_CHOICE = 25  # with fewer choices than that, it is a corridor and no maze
LEAST_PERCENT_JOINED = 85  # the rest, such as the tip of a star, is left out


def covered_cells(tiling: Tiling, bitmap: Bitmap) -> list[int]:
    """With the silhouette as large as fits, in the middle: the cells whose centres it covers."""
    spans = [(y, row.find(1), row.rfind(1) + 1) for y, row in enumerate(bitmap) if 1 in row]
    middle_x = (min(left for _y, left, _r in spans) + max(right for _y, _l, right in spans)) / 2
    middle_y = (spans[0][0] + spans[-1][0] + 1) / 2
    corners = [(x, y + down) for y, *ends in spans for x in ends for down in (0, 1)]
    zoom = tiling.room_for([(x - middle_x, y - middle_y) for x, y in corners])
    (width, height), covered = tiling.extent, set()
    for cells in tiling.cell_rows():
        for cell in cells:
            x, y = tiling.centre(cell)
            x, y = middle_x + (x - width / 2) / zoom, middle_y + (y - height / 2) / zoom
            if 0 <= y < len(bitmap) and 0 <= x < len(bitmap[0]) and bitmap[int(y)][int(x)]:
                covered.add(cell)
    wanted = max(FEWEST_CELLS, len(covered) * LEAST_PERCENT_JOINED // 100)
    piece = _largest_piece(tiling, covered)
    if len(piece) < wanted or _choices(tiling, piece) <= len(piece) // CELLS_TO_A_CHOICE:
        raise LabirintoError(
            _("The mask is too thin to hold a maze of this size. Choose a larger size or a "
              "bolder silhouette.")
        )  # fmt: skip
    return piece


def _choices(tiling: Tiling, piece: list[int]) -> int:
    """How many walls between its cells a perfect maze would leave standing."""
    cells = set(piece)
    touches = sum(cell + offset in cells for cell in piece for offset in tiling.around(cell))
    return touches // 2 - (len(piece) - 1)


def _largest_piece(tiling: Tiling, left: set[int]) -> list[int]:
    largest: list[int] = []
    for first in sorted(left):
        if first in left:
            left.remove(first)
            piece = [first]
            for cell in piece:
                for offset in tiling.around(cell):
                    if cell + offset in left:
                        left.remove(cell + offset)
                        piece.append(cell + offset)
            largest = max(largest, piece, key=len)
    return sorted(largest)
