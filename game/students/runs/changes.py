"""From the differences between two boards to the steps that made them."""

from collections.abc import Iterator
from functools import partial

from game.maze.grid import WALL
from game.maze.steps import DEAD, VISIT, Step
from game.students.judging.reach import with_diagonals
from game.students.runs.doubts import Evidence
from game.students.runs.legend import MARKS, Legend

Changes = dict[int, tuple[str, str]]  # a tile's old symbol and its new one
_ARROWS = frozenset("^v<>V↑↓←→▲▼◀▶◄►")  # one marker, which shows the way that it faces


class ChangeReader:
    def __init__(self, legend: Legend, evidence: Evidence, diagonal: bool, fills: bool) -> None:
        """With `fills`, the first marks may be dead ends, as the solver crosses those out first."""
        self._legend, self._maze, self._evidence = legend, legend.maze, evidence
        self._ways, self._fills = with_diagonals(legend.maze, diagonal).offsets, fills
        self._symbols = set(MARKS) - {legend.floor}  # and any other that has stood on the floor
        self._board = legend.blank
        self._may_turn = legend.ends.may_turn
        self._crosses = {"x", "X"}  # the symbols of dead ends, until one turns out to be the trail
        self._used_crosses: set[str] = set()
        self._trail = ""
        self._has_one_trail = True  # no other symbol has been used for a visit
        self._marked: set[int] = set()
        self._alive: dict[int, None] = {}  # the marked tiles not given up, oldest first
        self._is_at_goal = False

    def steps_to(self, board: list[str]) -> list[Step]:
        changes = dict(self._compare(board))
        if not changes:
            return []
        steps = self._move_of_marker(changes, board) or self._marks(changes)
        self._board, maze = board, self._maze
        self._note(changes, steps)
        if steps and self._may_turn:
            self._may_turn = False
            if maze.distance(steps[0][1], maze.goal) <= 1 < maze.distance(steps[0][1], maze.start):
                maze.start, maze.goal = maze.goal, maze.start
        for kind, tile in steps:
            self._marked.add(tile)
            self._alive.pop(tile, None)
            if kind == VISIT:
                self._alive[tile] = None
        return steps

    def _note(self, changes: Changes, steps: list[Step]) -> None:
        """Walls that come or go, or get a symbol of their own, are being built or probed."""
        tiles, walls, evidence = self._maze.tiles, self._legend.walls, self._evidence
        for tile, change in changes.items():
            if tiles[tile] != WALL:
                self._symbols.update(set(change) - {self._legend.floor})
        evidence.marks.update(new for _old, new in changes.values())
        fresh = {tile: new for tile, (_old, new) in changes.items() if tile not in self._marked}
        for tile, new in fresh.items():
            if new in walls or (tiles[tile] == WALL and new not in self._symbols):
                evidence.odd_tiles.update(fresh)
                break
        if len({tile for kind, tile in steps if kind == VISIT} - {self._maze.start}) > 1:
            evidence.is_reconstructed = True

    def _compare(self, board: list[str]) -> Iterator[tuple[int, tuple[str, str]]]:
        for row, (before, after) in enumerate(zip(self._board, board, strict=True)):
            if before != after:
                for column, (old, new) in enumerate(zip(before, after, strict=True)):
                    if old != new:
                        yield self._maze.tile(row, column), (old, new)

    def _blank(self, tile: int) -> str:
        row, column = self._maze.position(tile)
        return self._legend.blank[row][column]

    def _move_of_marker(self, changes: Changes, board: list[str]) -> list[Step]:
        """One step, if a symbol that stands only once on the board went to another tile."""
        if len(changes) != 2:
            return []
        for left, entered in (list(changes), list(changes)[::-1]):
            marker, behind = changes[left]
            faces = _ARROWS if marker in _ARROWS else {marker}
            if changes[entered][1] not in faces or marker in (self._legend.floor, "."):
                continue
            if sum(row.count(face) for row in board for face in faces) == 1:
                self._trail = self._trail or behind
                is_retreat = entered in self._marked or entered == self._maze.start
                if is_retreat and behind != self._trail and behind in self._crosses:
                    return [(DEAD, left)]
                return [(VISIT, entered)]
        return []

    def _marks(self, changes: Changes) -> list[Step]:
        fresh: dict[int, str] = {}
        redrawn: Changes = {}
        for tile, (old, new) in changes.items():
            if old in _ARROWS and new in _ARROWS and len(changes) == 1:
                return []  # it turned on the spot
            if old != self._blank(tile) and old != self._legend.floor:
                redrawn[tile] = old, new
            elif new != self._legend.floor or self._maze.tiles[tile] == WALL:
                fresh[tile] = new
        if self._fills:
            fresh.pop(self._maze.start, None)
        if fresh and not self._trail and not (self._fills and set(fresh.values()) == {"x"}):
            symbols = sorted(set(fresh.values()))
            self._trail = next((one for one in symbols if one not in self._crosses), symbols[0])
            if len(fresh) == 1 or self._trail != "x" or "|" not in self._legend.walls:
                self._crosses.discard(self._trail)
        if fresh:
            self._learn_cross(changes)
        second = self._second_marks(redrawn, len(changes) == 1)
        if not self._crosses.issuperset(fresh.values()):
            return second + self._first_marks(fresh)
        return self._first_marks(fresh) + second  # the tip of an alley is given up first

    def _learn_cross(self, changes: Changes) -> None:
        """Unless it prints after every mark, a program first shows its cross among other marks."""
        maze = self._maze
        for tile, (_old, new) in changes.items():
            if new in (self._trail, self._legend.floor, self._blank(tile)) or new in self._crosses:
                continue
            if not self._has_one_trail or not self._marked or new in _ARROWS:
                self._has_one_trail = False
                return
            ways = set(maze.exits(tile)) - self._marked - {maze.start}
            if not ways and maze.tiles[tile] != WALL and maze.distance(tile, maze.goal) > 1:
                self._crosses.add(new)
        if any(new not in self._crosses and new != self._trail for _old, new in changes.values()):
            self._has_one_trail = False

    def _second_marks(self, redrawn: Changes, is_alone: bool) -> list[Step]:
        """Tiles crossed out or erased. A path that is drawn again at the end makes no steps."""
        maze, dead = self._maze, set()
        latest = next(reversed(self._alive), maze.start)
        if redrawn and maze.distance(latest, maze.goal) <= 1:
            self._is_at_goal = True
        for tile, (old, new) in redrawn.items():
            is_erased = new in (self._legend.floor, self._blank(tile))
            if new in self._crosses and tile in self._alive:
                if maze.goal not in self._marked or new in self._used_crosses:
                    self._used_crosses.add(new)  # or else it marks the path, as the calls return
                    dead.add(tile)
            elif is_alone and old in self._used_crosses and new == self._trail:
                return [(VISIT, tile)]
            elif is_erased:
                if tile in self._alive and (is_alone or not self._is_at_goal):
                    dead.add(tile)
            elif is_alone and not self._is_at_goal:
                is_stuck = self._marked.issuperset(set(maze.exits(tile)) - {maze.start})
                if old != self._trail or tile != latest or not is_stuck:
                    return [(VISIT, tile)]
                self._crosses.add(new)
                dead.add(tile)
        if len(dead) > 1:
            return [(DEAD, tile) for tile in reversed(self._alive) if tile in dead]
        return [(DEAD, tile) for tile in dead]

    def _first_marks(self, fresh: dict[int, str]) -> list[Step]:
        """Several marks in one board are put in an order in which they could have been made."""
        maze = self._maze
        if len(fresh) == 1:
            [(tile, new)] = fresh.items()
            if new not in self._crosses:
                return [(VISIT, tile)]
            was_entered = self._alive and maze.tiles[tile] != WALL  # between two printings
            return [(VISIT, tile), (DEAD, tile)] if was_entered else [(DEAD, tile)]
        if not fresh:
            return []
        steps: list[Step] = []
        if self._may_turn and self._left_out(maze.goal, fresh) < self._left_out(maze.start, fresh):
            self._walk(maze.goal, fresh, steps)
        if fresh.pop(maze.start, None):
            steps.append((VISIT, maze.start))
        known = {tile + way for tile in fresh for way in self._ways} & self._marked
        latest = next(reversed(self._alive), maze.start)
        for root in (latest, maze.start, *sorted(known)):
            self._walk(root, fresh, steps)
        if any(maze.goal - tile in self._ways for _kind, tile in steps):
            self._walk(maze.goal, fresh, steps)
        # Nothing leads to the rest. The mistake is most likely where they are nearest.
        last = steps[-1][1] if steps else latest
        return steps + [(VISIT, tile) for tile in sorted(fresh, key=partial(maze.distance, last))]

    def _left_out(self, end: int, fresh: dict[int, str]) -> int:
        """How many of the marks a search from that end would not explain."""
        rest = fresh.copy()
        self._walk(end, rest, [])
        return len(rest)

    def _walk(self, root: int, fresh: dict[int, str], steps: list[Step]) -> None:
        """Take from `fresh`, depth first, every tile that is joined to `root`."""
        stack = [(root, "")]
        while stack:
            tile, symbol = stack[-1]
            ahead = next((tile + way for way in self._ways if tile + way in fresh), 0)
            if ahead:
                stack.append((ahead, fresh.pop(ahead)))
                steps.append((VISIT, ahead))
            else:
                stack.pop()
                if symbol in self._crosses:
                    steps.append((DEAD, tile))
