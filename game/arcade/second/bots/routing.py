"""Choosing a way through space and time: the soonest to something wanted that can be survived."""

from collections.abc import Sequence

from game.arcade.second.bots.tiles import Tiles, beside

FAR = 400  # moves, beyond which a prize counts as out of reach
MUD_MOVES = 3


class Router:
    def __init__(
        self, stride: int, floor: Tiles, mud: Tiles, danger: Sequence[Tiles], refuges: Tiles
    ) -> None:
        """`danger` has the deadly tiles for each move from now. Reaching a refuge ends it all."""
        self.stride, self.floor, self.mud, self.danger = stride, floor, mud, danger
        self.moves = moves = len(danger) - MUD_MOVES - 1
        dry = floor & ~mud
        self.safe = safe = [floor & ~deadly for deadly in danger]  # from which one can get away
        for move in range(moves - 1, -1, -1):
            onward = safe[move + 1] & dry
            if mud:
                onward |= safe[move + MUD_MOVES] & mud & ~(danger[move + 1] | danger[move + 2])
            safe[move] &= beside(onward, stride) | refuges

    def is_safe(self, tile: int) -> bool:
        """Whether moving now onto `tile`, a neighbour, leaves a way out."""
        if self.mud >> tile & 1:
            crossing = (self.danger[1] | self.danger[2]) >> tile & 1
            return bool(self.safe[MUD_MOVES] >> tile & 1) and not crossing
        return bool(self.safe[1] >> tile & 1)

    def moves_to(self, tile: int, wanted: Tiles, chances: Sequence[Tiles] = ()) -> int:
        """By way of `tile`, the fewest safe moves to `wanted`, or to the `chances` of that move."""
        stride, mud, safe, last = self.stride, self.mud, self.safe, self.moves
        arrivals, been = [0] * (MUD_MOVES + 1), 0  # at this move and the next few
        arrivals[MUD_MOVES - 1 if mud >> tile & 1 else 0] = 1 << tile
        for move in range(1, FAR if wanted else len(chances)):
            here = arrivals.pop(0) & (safe[move] if move <= last else self.floor & ~been)
            if here & wanted or (move < len(chances) and here & chances[move]):
                return move
            if move > last:
                been |= here
            onward = beside(here, stride)
            arrivals.append(0)
            arrivals[0] |= onward & ~mud
            arrivals[MUD_MOVES - 1] |= onward & mud
            if not (here or any(arrivals)):
                break
        return FAR

    def lasts(self, tile: int) -> int:
        """When no way is safe: for how many moves one that begins with `tile` can stay alive."""
        here = 1 << tile
        for move in range(1, self.moves):
            here &= self.floor & ~self.danger[move]
            if not here:
                return move
            here = beside(here, self.stride)
        return self.moves
