"""Small boards for tests, and an independent search to hold ours against."""

from hypothesis import strategies as st

from game.maze.grid import FLOOR, MUD, WALL, Maze


def board(*rows):
    """A maze from rows of `#`, `~`, `I`, `D` and anything else for floor."""
    terrain = {"#": WALL, "~": MUD}
    maze = Maze.from_rows(bytes(terrain.get(symbol, FLOOR) for symbol in row) for row in rows)
    for number, row in enumerate(rows):
        if "I" in row:
            maze.start = maze.tile(number, row.index("I"))
        if "D" in row:
            maze.goal = maze.tile(number, row.index("D"))
    return maze


@st.composite
def boards(draw, largest=12):
    """Any grid at all: rooms, loops, islands, mud, an open border, perhaps no path."""
    width, height = draw(st.integers(2, largest)), draw(st.integers(1, largest))
    symbols = draw(st.sampled_from(["      #", "  #", "   ~~#", " ~", " #"]))
    chance = draw(st.randoms(use_true_random=True))
    tiles = chance.choices(symbols, k=width * height)
    start, goal = chance.sample(range(len(tiles)), 2)
    tiles[start], tiles[goal] = "I", "D"
    return board(*("".join(tiles[top : top + width]) for top in range(0, len(tiles), width)))


def cheapest(maze, mud_cost=3):
    """The lowest cost from start to goal, or None: Bellman-Ford on rows and columns."""
    costs = {
        (row, column): mud_cost if terrain == MUD else 1
        for row, line in enumerate(maze.rows())
        for column, terrain in enumerate(line)
        if terrain != WALL
    }
    best = {maze.position(maze.start): 0}
    changed = set(best)
    while changed:
        last, changed = changed, set()
        for r, c in last:
            for ahead in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if ahead in costs and best[r, c] + costs[ahead] < best.get(ahead, 1e18):
                    best[ahead] = best[r, c] + costs[ahead]
                    changed.add(ahead)
    return best.get(maze.position(maze.goal))


def fewest_moves(maze):
    return cheapest(maze, mud_cost=1)
