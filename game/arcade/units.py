"""The arcade's whole-number measures of time and space, and the commands that a player can give."""

NEWEST_RULES = 2  # any change in how a game plays out needs a new one, and must keep the old

SECOND = 60  # ticks
TILE = 600  # so a speed of 75 a tick is 7.5 tiles a second
HALF_TILE = TILE // 2

UP, DOWN, LEFT, RIGHT, USE = "up", "down", "left", "right", "use"
DIRECTIONS = (UP, DOWN, LEFT, RIGHT)  # in the order of `Maze.offsets`
ACTIONS = (*DIRECTIONS, USE)
MOST_PLAYERS = 2

TURN_BUFFER = 12  # ticks for which a turn waits for its opening
REPEAT_HELD = 8  # ticks after which a scene gives a held direction again


def command(action: str, player: int = 0) -> str:
    """The first player's commands are "up" and so on; the second's are "up2" and so on."""
    return f"{action}{player + 1}" if player else action


def split_command(given: str) -> tuple[str, int]:
    return (given[:-1], 1) if given.endswith("2") else (given, 0)
