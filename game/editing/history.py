"""Undo and redo. An edit keeps only the blocks of tiles that it touched."""

from collections import deque

from game.maze.grid import Maze

MOST_BYTES = 64 << 20
_BLOCK = 512  # tiles
_OVERHEAD = 120  # bytes that Python spends on each block and each item, roughly
_BASE = 1000  # and on an edit itself


class Edit:
    """How a maze was before a change or, once undone, after it."""

    def __init__(self, maze: Maze, state: object) -> None:
        self.maze, self.state = maze, state
        self.ends, self.items = (maze.start, maze.goal), dict(maze.items)
        self.is_puzzle = maze.is_puzzle
        self.blocks: dict[int, bytearray] = {}
        self.size = 0

    def remember(self, first: int, after: int) -> None:
        """Call before changing the tiles from `first` up to `after`."""
        for start in range(first - first % _BLOCK, after, _BLOCK):
            if start not in self.blocks:
                self.blocks[start] = self.maze.tiles[start : start + _BLOCK]

    def changed_anything(self) -> bool:
        maze = self.maze
        if (self.ends, self.items) != ((maze.start, maze.goal), maze.items):
            return True
        if self.is_puzzle != maze.is_puzzle:
            return True
        return not all(maze.tiles.startswith(block, at) for at, block in self.blocks.items())

    def swap(self) -> None:
        """Exchange what is kept with what the maze holds: this both undoes and redoes."""
        maze = self.maze
        for start, block in self.blocks.items():
            place = slice(start, start + _BLOCK)
            self.blocks[start], maze.tiles[place] = maze.tiles[place], block
        (maze.start, maze.goal), self.ends = self.ends, (maze.start, maze.goal)
        maze.items, self.items = self.items, maze.items
        maze.is_puzzle, self.is_puzzle = self.is_puzzle, maze.is_puzzle


class History:
    """Forgets the oldest edits beyond `most_bytes`, but never the newest."""

    def __init__(self, most_bytes: int = MOST_BYTES) -> None:
        self.done: deque[Edit] = deque()
        self.undone: deque[Edit] = deque()
        self.most_bytes, self.size = most_bytes, 0

    def add(self, edit: Edit, now: Maze) -> None:
        tiles = (
            len(edit.blocks) * (_BLOCK + _OVERHEAD) if now is edit.maze else len(edit.maze.tiles)
        )
        edit.size = _BASE + tiles + max(len(edit.items), len(now.items)) * _OVERHEAD
        self.size += edit.size - sum(undone.size for undone in self.undone)
        self.undone.clear()
        self.done.append(edit)
        while self.size > self.most_bytes and len(self.done) > 1:
            self.size -= self.done.popleft().size
