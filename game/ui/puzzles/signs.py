"""What a turn has to show, apart from how it is drawn."""

from typing import NamedTuple

from game.i18n import _, pgettext
from game.maze.steps import DEAD
from game.puzzles.hunters import BACKTRACKER, GREEDY, think
from game.puzzles.rules import Room, Run, State, Turn


class Signs(NamedTuple):
    """A turn to lay out on the floor."""

    before: State
    turn: Turn
    is_preview: bool = False  # if so, everyone's ghost stands where the turn leaves them

    def ghosts(self) -> dict[int, str]:
        """By tile, a hunter's kind, or "" for the hero."""
        if not self.is_preview:
            return {}
        before, after = self.before, self.turn.after
        pairs = zip(before.hunters, after.hunters, strict=True)
        hero = {after.hero: ""} if after.hero != before.hero else {}
        return hero | {now.tile: now.kind for was, now in pairs if now.tile != was.tile}

    def excuse(self, number: int) -> str:
        """What a hunter that does not move in this turn says; nothing if it moves."""
        hunter = self.before.hunters[number]
        if hunter.stuck:
            return _("misses a turn")
        runs = [run for run in self.turn.runs if run.hunter == number]
        if not runs or any(run.path for run in runs):
            return ""
        return pgettext("hunter", "stuck") if hunter.kind == GREEDY else _("stays put")


def place_in_kind(state: State, number: int) -> int:
    """From 1, a hunter's turn to move among those of its kind; 0 if it is the only one."""
    kinds = [hunter.kind for hunter in state.hunters]
    return kinds[: number + 1].count(kinds[number]) if kinds.count(kinds[number]) > 1 else 0


def found_path(room: Room, before: State, run: Run) -> list[int]:
    """The backtracker's whole way to the hero, if its search found one."""
    hunter = before.hunters[run.hunter]
    if hunter.kind != BACKTRACKER or hunter.stuck:
        return []
    if not (run.path or think(room.board(before), hunter, run.aim).route):
        return []
    given_up = {tile for step, tile in run.steps if step == DEAD}
    return [hunter.tile, *(tile for _step, tile in run.steps if tile not in given_up), run.aim]
