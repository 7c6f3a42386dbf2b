"""A solver's steps, recorded as marks on the floor."""

from array import array
from functools import cached_property
from itertools import islice

from game.errors import LabirintoError
from game.maze.grid import COST, Maze
from game.maze.steps import DEAD, FRONTIER, VISIT
from game.playback.marks import (
    DEAD_END,
    PATH,
    QUEUED,
    SEEN,
    STATE,
    link,
    links,
    parent_offset,
)
from game.playback.tape import CHANGE, TILE_SHIFT, Tape
from game.solvers.solution import SolverRun
from game.solvers.table import HeapOrder, Solver

# What a step did.
ENTER = 1  # added a tile to the path
RETURN = 2  # took the last tile off the path
QUEUE = 3  # added a tile to the frontier
EXPAND = 4  # took a tile out of the frontier
REVISIT = 5  # stepped onto a tile that is on the path already
FILL = 6  # gave up a tile that it never entered

# An entry has room for four kinds of step; the change that it made tells the other two apart.
_STEPPED, _GAVE_UP, _QUEUED, _EXPANDED = (0, 64, 128, 192)
_LINK = 0xFF ^ STATE
_IS_VISITED = bytes(mark & STATE not in (0, QUEUED) for mark in range(256))


class SearchTape(Tape):
    def __init__(self, maze: Maze, solver: Solver) -> None:
        self.maze, self.solver, self.run = maze, solver, SolverRun(maze, solver)
        self.error = ""  # why a student's solver stopped
        self.spreads = solver.memory in ("queue", "heap")
        self.rounds = array("Q")  # the steps at which it came back to the start
        self._links = links(maze)
        self._head = maze.start  # the current tile at the end of the tape
        self._costs = maze.numbers()  # kept only for a heap whose order is known
        self._former_costs: dict[int, list[tuple[int, int]]] = {}
        # Kept only for a frontier whose order is not known: 1 for the first tile queued, and so on.
        self.found_as = maze.numbers()
        self._found = 0
        marks = bytearray(len(maze.tiles))
        marks[maze.start] = QUEUED if self.spreads else PATH
        super().__init__(marks, first_size=1)

    def close(self) -> None:
        self.run.steps.close()

    def unpack(self, entry: int) -> tuple[int, int]:
        kind, tile = entry & 0xFF & ~CHANGE, entry >> TILE_SHIFT
        if kind == _STEPPED:
            return ENTER if entry & CHANGE else REVISIT, tile
        if kind == _GAVE_UP:
            return RETURN if entry & STATE == PATH ^ DEAD_END else FILL, tile
        return QUEUE if kind == _QUEUED else EXPAND, tile

    @property
    def current(self) -> int:
        """The tile that the search stands on, or is expanding."""
        return self.current_at(self.position)

    def current_at(self, step: int) -> int:
        """The current tile after `step`, which must not be long before the tape's position."""
        event, tile = self.entry(step)
        if event in (RETURN, QUEUE):
            return self.parent(tile) or tile
        return tile or self.maze.start

    @cached_property
    def path_cost(self) -> int:
        """Of a search that has found its path."""
        return self.maze.cost(self.run.path or [])

    @cached_property
    def explored(self) -> int:
        """Of a search that is at its end: the tiles visited, the start and the path included."""
        visited = self.layer.translate(_IS_VISITED)
        unmarked = sum(not visited[tile] for tile in self.run.path or [self.maze.start])
        return visited.count(1) + unmarked

    def parent(self, tile: int) -> int:
        """The tile from which `tile` was reached, or 0."""
        offset = parent_offset(self.maze, tile, self.layer[tile])
        if not offset:
            return 0
        tile += offset
        while (
            self._links and not self.layer[tile] and self.maze.contains(*self.maze.position(tile))
        ):
            tile += offset  # a leap leaves no marks on the way
        return tile

    def route_shown(self) -> list[int]:
        """The path that was found, or else the line of marks that leads to the current tile."""
        if self.at_end and self.run.path:
            return self.run.path
        back, tile = dict[int, None](), self.current
        while tile and tile not in back:
            back[tile] = None
            tile = 0 if tile == self.maze.start else self.parent(tile)
        return list(reversed(back))

    def cost_to(self, tile: int) -> int:
        """What a heap search believed, at this step, that it costs to reach `tile`."""
        for replaced_at, cost in self._former_costs.get(tile, ()):
            if self.position <= replaced_at:
                return cost
        return self._costs[tile]

    def first_step_on(self, tile: int) -> int | None:
        """The step that first reached `tile`, among those recorded."""
        data, wanted = self.entries.tobytes(), array("I", [tile << TILE_SHIFT]).tobytes()
        skipped = int(array("I", [1]).tobytes()[0] == 1)  # the byte that is not the tile's
        at = -1
        while (at := data.find(wanted[skipped : skipped + 3], at + 1)) >= 0:
            if at % 4 == skipped:
                return self.first + at // 4 + 1
        return None

    def _record(self, count: int) -> None:
        try:
            self._record_steps(count)
        except LabirintoError as error:
            self.error = str(error)
        self.finished = bool(self.run.outcome or self.error)

    def _record_steps(self, count: int) -> None:
        # This loop sets the window's top speed, so rare cases go to methods and the rest is local.
        maze, marks, link_to = self.maze, self.layer, self._links.get
        add_entry, add_size = self.entries.append, self.sizes.append
        head, size, spreads = self._head, self.sizes[-1], self.spreads
        order, is_queue = self.solver.heap_order, self.solver.has_known_queue
        try:
            for kind, tile in islice(self.run.steps, count):
                old = marks[tile]
                state = old & STATE
                if kind == VISIT:
                    if state == QUEUED or spreads:
                        event, new = _EXPANDED, old & _LINK | SEEN
                        size -= state == QUEUED
                    elif state == PATH:
                        event, new = _STEPPED, old
                        size -= self._revisit(head, tile)
                    elif bits := link_to(head - tile) or self._passage_link(head, tile):
                        event, new = _STEPPED, PATH | bits
                        size += 1
                    else:
                        event, (new, dropped) = _STEPPED, self._leap(head, tile)
                        size = max(1, size + 1 - dropped)
                    head = tile
                elif kind == FRONTIER:
                    bits = link_to(head - tile) or self._link_along_line(head, tile)
                    event, new = _QUEUED, QUEUED | bits
                    size += state != QUEUED
                    if order:
                        self._note_cost(head, tile, order, again=state == QUEUED)
                    elif not is_queue and not old:
                        self.found_as[tile] = self._found = self._found + 1
                elif kind == DEAD:
                    event, new = _GAVE_UP, old & _LINK | DEAD_END
                    size -= size > 0 and state in (PATH, QUEUED)
                    head = tile + parent_offset(maze, tile, old)
                else:
                    break  # WAIT: give the frame a chance to end
                marks[tile] = new
                add_entry(tile << TILE_SHIFT | event | old ^ new)
                add_size(size)
        finally:
            self._head = head

    def _revisit(self, head: int, tile: int) -> int:
        """A walker that meets its own trail has walked a loop or a blind alley: cut that off."""
        if self.solver.memory == "walker" and not self.solver.turns_back:
            return self._unwind(head, (tile,), DEAD_END)
        if tile == self.maze.start:
            self.rounds.append(self.end)
        return 0

    def _leap(self, head: int, tile: int) -> tuple[int, int]:
        """Someone's program went on from an earlier tile. Returns the mark and the tiles left."""
        beside = tuple(tile + offset for offset in self._links or self.maze.ways(tile))
        dropped = self._unwind(head, beside, SEEN)
        reached = [near for near in beside if self.layer[near]]
        reached.sort(key=lambda near: self.layer[near] & STATE != PATH)
        return PATH | (link(self.maze, tile, reached[0]) if reached else 0), dropped

    def _unwind(self, tile: int, until: tuple[int, ...], state: int) -> int:
        """Take tiles off the path, from `tile` back to one of `until`, and say how many."""
        dropped = 0
        while tile not in until and tile != self.maze.start and self.layer[tile] & STATE == PATH:
            self.layer[tile] ^= PATH ^ state
            self.extras.append(tile << TILE_SHIFT | PATH ^ state)
            self.extra_steps.append(self.end)
            tile += parent_offset(self.maze, tile, self.layer[tile])
            dropped += 1
        return dropped

    def _passage_link(self, head: int, tile: int) -> int:
        return link(self.maze, tile, head) if head - tile in self.maze.ways(tile) else 0

    def _link_along_line(self, head: int, tile: int) -> int:
        if not self._links:
            return self._passage_link(head, tile)
        offset, uneven = divmod(head - tile, max(1, self.maze.distance(head, tile)))
        return 0 if uneven else self._links.get(offset, 0)

    def _note_cost(self, head: int, tile: int, order: HeapOrder, again: bool) -> None:
        if again:
            self._former_costs.setdefault(tile, []).append((self.end, self._costs[tile]))
        if order.counts_mud:
            self._costs[tile] = self._costs[head] + COST[self.maze.tiles[tile]]
        else:
            self._costs[tile] = self._costs[head] + self.maze.distance(head, tile)
