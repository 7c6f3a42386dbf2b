"""One sentence on why a search took its current step, worked out only when it is shown."""

from game.i18n import _, ngettext, number, pgettext
from game.maze.grid import MUD, WALL, Maze
from game.maze.steps import FOUND, NO_PATH
from game.playback.memory import heap_entry
from game.playback.search_tape import ENTER, EXPAND, FILL, QUEUE, RETURN, REVISIT, SearchTape
from game.solvers.table import SOLVERS
from game.teaching.pseudocode import last_turn


def place(maze: Maze, tile: int) -> str:
    return "({}, {})".format(*maze.position(tile))


def direction_name(maze: Maze, offset: int) -> str:
    return {maze.up: _("up"), maze.down: _("down"), maze.left: _("left"), maze.right: _("right")}[
        offset
    ]


def verdict(tape: SearchTape) -> str:
    """How a finished search ended."""
    if tape.error:
        return tape.error
    if tape.run.outcome == NO_PATH:
        return _("There is no path. Every tile within reach has been ruled out.")
    if tape.run.outcome != FOUND or tape.run.path is None:
        return _("Gave up. This solver cannot tell whether there is a path.")
    moves = len(tape.run.path) - 1
    found = ngettext("Path found: {moves} move.", "Path found: {moves} moves.", moves)
    found = found.format(moves=number(moves))
    if MUD in tape.maze.tiles:
        return found + " " + _("It costs {cost}.").format(cost=number(tape.path_cost))
    return found


def explain(tape: SearchTape) -> str:
    if tape.at_end:
        return verdict(tape)
    event, tile = tape.entry(tape.position)
    maze, name = tape.maze, tape.solver.name
    if not tile:
        return _("The search begins at {tile}.").format(tile=place(maze, maze.start))
    if name not in SOLVERS:
        sentence = _plain(event)
    elif name == "backtracking":
        sentence = _backtracking(tape, event, tile)
    elif name == "iterative-deepening":
        sentence = _deepening(event)
    elif name == "tremaux":
        sentence = _chalk(event)
    elif tape.solver.memory == "walker":
        sentence = _walking(tape)
    elif tape.solver.memory == "heap":
        sentence = _best_first(tape, event, tile)
    else:
        sentence = _wave(event)
    rounds = sum(step < tape.position for step in tape.rounds)
    words = {"tile": place(maze, tile), "parent": place(maze, tape.current), "limit": rounds}
    return sentence.format(**words)


def _plain(event: int) -> str:
    if event in (RETURN, FILL):
        return _("It gives {tile} up.")
    return _("It keeps {tile} for later.") if event == QUEUE else _("It visits {tile}.")


def _backtracking(tape: SearchTape, event: int, tile: int) -> str:
    if event == RETURN:
        return _("All round {tile} is wall or marked, so cross it out and return to {parent}.")
    maze, here = tape.maze, tape.parent(tile)
    reasons = []
    for offset in maze.offsets[: maze.offsets.index(tile - here)]:
        reason = (
            _("{side} is a wall") if maze.tiles[here + offset] == WALL else _("{side} is marked")
        )
        reasons.append(reason.format(side=_side_name(maze, offset)))
    way = direction_name(maze, tile - here)
    if not reasons:
        side = _side_name(maze, tile - here)
        sentence = _("{side} comes first and is free, so try it.").format(side=side)
    else:
        if len(reasons) > 1:
            reasons = [_("{0} and {1}").format(", ".join(reasons[:-1]), reasons[-1])]
        sentence = _("{reasons}, so try {direction}.").format(reasons=reasons[0], direction=way)
    return sentence[0].upper() + sentence[1:]


def _side_name(maze: Maze, offset: int) -> str:
    # English uses one word for the way to go and for what lies there; Portuguese does not.
    return {
        maze.up: pgettext("what lies there", "up"),
        maze.down: pgettext("what lies there", "down"),
        maze.left: pgettext("what lies there", "left"),
        maze.right: pgettext("what lies there", "right"),
    }[offset]


def _deepening(event: int) -> str:
    if event == REVISIT:
        return _("A new round from the start, with the limit at {limit}.")
    if event == ENTER:
        return _("{tile} is within the limit of {limit}, so go deeper.")
    return _("Nothing more past {tile} within the limit of {limit}, so return to {parent}.")


def _chalk(event: int) -> str:
    if event == ENTER:
        return _("The passage to {tile} has no chalk, so mark it and walk it.")
    if event == REVISIT:
        return _("We have been on {tile} before. A new passage that closes a loop is walked back.")
    return _("Every passage of {tile} has chalk, so leave the way we came.")


def _walking(tape: SearchTape) -> str:
    name, turn = tape.solver.name, last_turn(tape)
    if name == "wall-follower" and turn is not None:
        return (
            _("The right is open, so turn right."),
            _("There is a wall on the right, so go straight on."),
            _("There are walls on the right and ahead, so turn left."),
            _("There are walls on three sides, so turn round."),
        )[turn]
    if name == "flood-fill":
        return _("On the map known so far {tile} is nearer the goal, so step there.")
    if name == "random-mouse":
        return _("Chance picks {tile}.")
    if name == "pledge":
        return _("Holding the course, or following a wall until the turns cancel, leads to {tile}.")
    return _("Set off to {tile}, looking for a wall for the right hand.")


def _best_first(tape: SearchTape, event: int, tile: int) -> str:
    entry = heap_entry(tape, tile)
    if event == EXPAND:
        sentence = _("{tile} has the lowest f in the heap, {f}, so expand it.")
    elif tape.solver.name == "jump-point":
        sentence = _("A leap from {parent} lands on {tile}: g = {g}, h = {h}, f = {f}.")
    else:
        sentence = _("Put {tile} in the heap: {g} to get there, at least {h} to go, f = {f}.")
    return sentence.format(tile="{tile}", parent="{parent}", g=entry.g, h=entry.h, f=entry.f)


def _wave(event: int) -> str:
    if event == FILL:
        return _("{tile} has one exit at most, so no path goes through it: fill it.")
    if event == EXPAND:
        return _("{tile} has waited longest in the queue, so expand it.")
    return _("{tile} is a new neighbour of {parent}, so it joins the queue.")
