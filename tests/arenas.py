"""Small arcade games for tests."""

from game.arcade.setup import custom_setup
from game.arcade.versions import new_game, rules_of
from tests.boards import board

ITEMS = {
    ".": "gem", "k": "key", "|": "door", "p": "pickaxe", "f": "freeze", "c": "charge",
    "W": "wall-follower", "B": "backtracking", "G": "greedy", "F": "bfs", "A": "astar",
}  # fmt: skip


def level(*rows):
    """A board whose other symbols are the items above."""
    maze = board(*rows)
    for row, line in enumerate(rows):
        for column, symbol in enumerate(line):
            if symbol in ITEMS:
                maze.items[maze.tile(row, column)] = ITEMS[symbol]
    return maze


def arena(*rows, players=1, rules=1, portals=(), shifters=(), **stage):
    """A game on that level. Portals and shifters are positions; the rest changes its Stage."""
    setup = custom_setup(level(*rows), players, rules)
    layout = rules_of(rules).lay_out(setup)
    tile = layout.maze.tile
    return new_game(
        setup,
        layout._replace(
            stage=layout.stage._replace(**stage),
            portals=tuple((tile(*one), tile(*other)) for one, other in portals),
            shifters=tuple(tile(*place) for place in shifters),
        ),
    )


def run(game, ticks, *commands):
    """Give the commands, let that many ticks pass, and return the events."""
    return [event for tick in range(ticks) for event in game.step(() if tick else commands)]


def until(game, kind, *commands, limit=6000):
    """Give the commands and play until that happens."""
    for tick in range(limit):
        for event in game.step(() if tick else commands):
            if event.kind is kind:
                return event
    raise AssertionError(f"{kind} never happened")


def of_kind(events, kind):
    return [event for event in events if event.kind is kind]
