"""Whether a search ended as it should: at the goal, or with nowhere left to go."""

import re
from collections import Counter
from collections.abc import Container
from dataclasses import dataclass
from typing import NamedTuple

from game.maze.grid import Position
from game.maze.steps import DEAD, FOUND, NO_PATH
from game.students.judging import sentences as shared
from game.students.judging.sentences import on_wall
from game.students.tracing import sentences
from game.students.tracing.board import Board
from game.students.tracing.claims import Claim, claims_in, printed_claims, returned_claim
from game.students.tracing.geometry import around, rook_steps, touches
from game.students.tracing.goals import Goals
from game.students.tracing.grids import cell_at
from game.students.tracing.recording import Mistake, Moments
from game.students.tracing.search import Search
from game.students.tracing.steps import Steps
from game.students.tracing.strides import stops_of_a_ball
from game.students.tracing.walk import STAND, Walk


class Ending(NamedTuple):
    outcome: str | None = None
    mistake: Mistake | None = None
    doubt: str | None = None
    goal: Position | None = None
    note: str | None = None


@dataclass
class Finding:
    """A search, with all that was read from it."""

    search: Search
    walk: Walk
    board: Board
    goals: Goals
    steps: Steps

    @property
    def may_build_a_graph(self) -> bool:
        """A `for` that looks for no place may only be going over the cells to link them."""
        loop = self.search.episode.loop
        return bool(loop and loop.kind == "for") and self.goals.evidence not in (
            "compared",
            "given",
        )


def announces(finding: Finding, goal: Position, moments: Moments) -> bool:
    """On the goal, and before its next step, it prints words that it never printed before."""
    arrival = finding.goals.noticed.get(goal)
    if arrival is None:
        return False
    steps = (moment for _kind, at, moment in finding.steps.taken if at != goal)
    until = min((moment for moment in steps if moment > arrival), default=len(moments) - 1)
    begin = moments.printed_before[arrival]
    said = moments.output[begin : moments.printed_before[until]]
    words = set(re.findall(r"[^\W\d_]{4,}", said)) if NO_PATH not in claims_in(said) else set()
    return any(word not in moments.output[:begin] for word in words if len(set(word)) > 2)


class Referee:
    def __init__(
        self,
        finding: Finding,
        moments: Moments,
        until: int,
        is_alone: bool,
        is_diagonal: bool,
        aside: str,
    ) -> None:
        """What is printed up to the moment `until` speaks of this search, and so does `aside`."""
        self._finding, self._aside = finding, aside
        self._search, self._walk, self._board = finding.search, finding.walk, finding.board
        self._goals, self._steps = finding.goals, finding.steps
        self._moments, self._until, self._is_diagonal = moments, until, is_diagonal
        self._is_alone = is_alone and len(self._walk.sources if self._walk.calls else [0]) == 1
        self._last_advance = max(self._steps.reached.values())
        self._reachable = self._flood(self._steps.reached)
        self._arrivals = self._find_arrivals()
        first = min([self._last_advance, *self._arrivals.values()])
        self._said = printed_claims(moments, first, until)
        if not self._said and len(said := set(claims_in(aside))) == 1:
            self._said = [Claim(said.pop(), until, is_alone)]
        self._returned = returned_claim(self._search.episode, self._walk, self._last_advance)
        if (returned := self._returned) and returned.is_firm:
            self._said = [x for x in self._said if not x.is_bare or x.outcome == returned.outcome]

    def ending(self) -> Ending:
        goals = self._goals
        if goals.evidence == "none":
            return self._with_no_goal()
        arrived = [at for at in goals.tiles if at in self._arrivals]
        goes_on = all(self._arrivals[at] < self._last_advance for at in arrived)
        may_have_left = goals.may_leave and (goes_on or self._claims(NO_PATH))
        if may_have_left and (ending := self._with_no_goal()).outcome:
            return ending
        if not arrived and self._claims(FOUND):
            # Some stop beside the goal, and the goal that we took may not be theirs.
            others = [at for at in goals.also if at in self._arrivals]
            beside = [at for at in goals.tiles if touches(at, self._steps.reached, True)]
            strides = self._walk.strides
            beside += [at for at in goals.tiles if any(rook_steps(at, x) == 2 for x in strides)]
            arrived = others or [at for at in beside if at in self._reachable or self._is_diagonal]
        if not arrived:
            return self._short_of_the_goal()
        last = self._walk.calls[-1][1] if self._walk.calls else None
        latest = max(arrived, key=lambda at: (at == last, self._arrivals.get(at, 0)))
        return self._at_the_goal(latest)

    def _flood(self, entered: Container[Position]) -> set[Position]:
        """All that can surely be reached. A rare cell that it never entered may be a door."""
        board, reached = self._board, {self._walk.sources[0]}
        counts = Counter(value for _at, value in board.tiles() if value in board.floors)
        sure = {value for value, count in counts.items() if 6 * count > counts.total()}
        waiting = list(reached)
        while waiting:
            for near in around(waiting.pop(), self._is_diagonal):
                if near not in reached and not board.is_wall(near):
                    reached.add(near)
                    if cell_at(board.rows, near) in sure or near in entered:
                        waiting.append(near)
        return reached

    def _find_arrivals(self) -> dict[Position, int]:
        goals, reached = self._goals, self._steps.reached
        seen = dict(self._search.looked)
        for call, at in reversed(self._walk.calls):
            seen[at] = min(call.began, seen.get(at, call.began))
        arrivals = {
            at: min(seen.get(at, self._until), reached.get(at, self._until))
            for at in (*goals.tiles, *goals.also)
            if at in reached or (at in seen and touches(at, reached, self._is_diagonal))
        }
        return arrivals | {at: when for at, when in goals.noticed.items() if at in goals.tiles}

    def _claims(self, outcome: str) -> list[Claim]:
        said = self._said or filter(None, [self._returned])
        return [claim for claim in said if claim.outcome == outcome]

    @property
    def boasts(self) -> bool:
        return bool(self._claims(FOUND))

    @property
    def _is_exhausted(self) -> bool:
        ends = {*self._goals.tiles, *self._goals.also}
        return all(
            at in self._steps.reached or at in ends or at in self._search.looked
            for at in self._reachable
        )

    def _at_the_goal(self, goal: Position) -> Ending:
        goals, board = self._goals, self._board
        if board.is_wall(goal) and not self._claims(NO_PATH):
            moment = self._steps.reached.get(goal)  # so it tests for the goal before the wall
            if moment is not None and board.is_sure and board.refuses:
                mistake = Mistake("wall", moment, on_wall(goal, True), goal)
                return Ending(mistake=mistake, goal=goal)
            return Ending(doubt=sentences.on_goal_in_wall(goal), goal=goal)
        if board.is_wall(goal):
            return Ending(NO_PATH, goal=goal)
        if self._claims(FOUND):
            return Ending(FOUND, goal=goal)
        denials = [claim for claim in self._said if claim.outcome == NO_PATH]
        if denials:
            is_over = denials[-1].moment >= self._last_advance
            is_open = all(at in self._reachable for at in goals.tiles)
            if not is_open:
                return Ending(
                    NO_PATH, goal=next(x for x in goals.tiles if x not in self._reachable)
                )
            if goals.evidence == "symbol" and not self._arrivals.keys() >= {*goals.tiles}:
                return Ending(doubt=sentences.on_no_goal(), goal=goal)  # that one may be a coin
            is_sure = goals.evidence != "opening" or len(goals.tiles) == 1
            if not is_sure and goals.also:  # the position that it tests for is a wall
                return Ending(NO_PATH, goal=goals.also[0])
            if denials[-1].is_firm and is_over and is_sure and self._is_alone:
                return self._wrong(denials[-1].moment, shared.on_missed_path(), goal)
            if denials[-1].is_firm and self._walk.strides:
                return self._wrong(denials[-1].moment, shared.on_missed_path(), goal)
            if denials[-1].is_firm:
                return Ending(doubt=sentences.on_unclear_words(), goal=goal)
        if self._has_shown_it(goal) or announces(self._finding, goal, self._moments):
            return Ending(FOUND, goal=goal)
        return Ending(doubt=sentences.on_silence(), goal=goal)

    def _has_shown_it(self, goal: Position) -> bool:
        """With no word of success, it must stop at the goal, or print a result."""
        arrival, moments = self._arrivals.get(goal, self._last_advance), self._moments
        later = [step for step in self._steps.taken if step[2] > arrival and step[1] != goal]
        advances = [moment for kind, _at, moment in later if kind != DEAD]
        has_failed = bool(self._returned and self._returned.outcome == NO_PATH)
        is_through = any(move.kind == STAND and move.at == goal for move in self._walk.moves)
        # A stack may hold the goal for long before it comes to the top.
        last = next((event.at for event in reversed(self._search.events) if event.grid), None)
        has_stopped = not advances or (last == goal and not is_through)
        if self._goals.noticed.get(goal, -1) >= self._search.events[-1].moment and not has_failed:
            return True  # as in `while here != goal`
        has_stopped |= self._walk.has_queue and not self._is_exhausted
        if has_stopped and not has_failed and not (is_through and self._is_exhausted):
            return True
        ended = self._search.episode.ended or self._until
        before = moments.printed(arrival - 1) - moments.printed(self._search.episode.began)
        is_animated = before > 3 * sum(step[2] < arrival for step in self._steps.taken) > 0
        during = moments.output[moments.printed_before[arrival] : moments.printed(ended)]
        afterwards = moments.output[moments.printed(ended) : moments.printed(self._until)]
        afterwards += self._aside
        is_noticed = goal in self._goals.noticed or not is_through or self._walk.has_queue
        if re.search(rf"\b{goal[0]}\D{{1,3}}{goal[1]}\b", afterwards) and len(afterwards) < 200:
            return True
        if is_animated:
            return is_noticed and bool(re.search(r"[A-Za-z]{3}.*\d|^\d{1,3}$", afterwards, re.M))
        if is_noticed and has_failed:  # so a board with no word may show only dead ends
            return bool(during.strip() or re.search(r"[A-Za-z]{3}|\A\s*\d+\s*\Z", afterwards))
        if is_noticed:
            return bool(during.strip() or afterwards.strip())
        return bool(re.search(r"[A-Za-z]{3}.*\d|\A\s*\d+\s*\Z", afterwards))

    def _short_of_the_goal(self) -> Ending:
        goals = self._goals
        goal = goals.tiles[0]
        is_open = [at in self._reachable for at in goals.tiles]
        boasts, denials = self._claims(FOUND), self._claims(NO_PATH)
        is_sure = goals.evidence != "opening" or self._board.is_on_border(self._walk.sources[0])
        is_sure |= goals.evidence == "opening" and not self._has_left_the_maze()
        if boasts and not denials and any(claim.is_firm for claim in boasts):
            if is_sure and self._is_alone:
                return self._wrong(boasts[0].moment, shared.on_false_path(goal), goal)
            return Ending(doubt=sentences.on_no_goal(), goal=goal)
        if not any(is_open):
            if boasts and boasts[-1].is_firm and boasts[-1].moment > denials[-1].moment:
                return Ending(doubt=sentences.on_unclear_words(), goal=goal)
            if self._search.is_partly_seen and not self._is_exhausted:
                return Ending(doubt=sentences.on_no_goal(), goal=goal)
            return Ending(NO_PATH, goal=goal)
        is_open_to_all = all(is_open) or goals.evidence == "opening"
        if not (is_open_to_all and is_sure and (self._is_alone or (denials and self._said))):
            return Ending(doubt=sentences.on_no_goal(), goal=goal)
        if denials:
            return self._wrong(denials[-1].moment, shared.on_missed_path(), goal)
        is_beside = any(touches(at, self._steps.reached) for at in goals.tiles)
        if is_beside and self._stops_beside(goal):
            return Ending(FOUND, goal=goal)
        if is_beside or (goals.evidence == "opening" and not self._has_gone_in_to_cross()):
            return Ending(doubt=sentences.on_no_goal(), goal=goal)
        ended = self._search.episode.ended or self._until
        return self._wrong(ended, sentences.on_stopping_short(goal), goal)

    def _stops_beside(self, goal: Position) -> bool:
        """A close look sees only what a wave marks, and it need not mark the goal."""
        reached = self._steps.reached
        first = min((reached[at] for at in around(goal) if at in reached), default=None)
        if self._search.grid or self._goals.evidence != "symbol" or first is None:
            return False
        return (
            not self._is_exhausted and sum(x > first for x in reached.values()) < len(reached) / 2
        )

    def _has_gone_in_to_cross(self) -> bool:
        """It set out from one gap in the border, and there is nothing to find but the other."""
        board, start = self._board, self._walk.sources[0]
        has_no_symbol = not any(board.is_symbol(at) and at != start for at, _ in board.tiles())
        inner = [at for at in self._steps.reached if at != start and board.is_on_border(at)]
        is_alone = board.is_on_border(start) and len(self._goals.tiles) == 1 and not inner
        # A test that we did not see may have found a goal inside, unless it ended in a dead end.
        last = max(self._steps.reached, key=self._steps.reached.__getitem__)
        is_cornered = sum(not board.is_wall(at) for at in around(last)) == 1
        looked_again = any(
            event.grid and event.moment > self._steps.reached[last] and event.at in around(last)
            for event in self._search.events
        )
        return (
            has_no_symbol and is_alone and is_cornered and looked_again and not self._claims(FOUND)
        )

    def _has_left_the_maze(self) -> bool:
        return any(map(self._board.is_on_border, self._steps.reached))

    def _with_no_goal(self) -> Ending:
        last = max(self._steps.reached, key=self._steps.reached.__getitem__)
        boasts, denials = self._claims(FOUND), self._claims(NO_PATH)
        # A False from a function that looks for nothing is no verdict.
        if self._said and denials and not boasts and self._is_exhausted:
            is_shut = any(
                not self._board.is_wall(at) and at not in self._reachable
                for at, _value in self._board.tiles()
            )
            if is_shut or not self._has_left_the_maze():
                return Ending(NO_PATH)
        if not denials and (boasts or not self._is_exhausted):
            tried = [at for _call, at in self._walk.calls[-1:]] + list(self._search.looked)[-1:]
            beyond = [at for at in tried[:1] if self._walk.calls and at not in self._steps.reached]
            for at in (*beyond, last, *tried):
                is_way_out = self._board.is_on_border(at) and not self._board.is_wall(at)
                if is_way_out and at != self._walk.sources[0]:
                    return Ending(FOUND, goal=at)
        return Ending(doubt=sentences.on_no_goal())

    def _wrong(self, moment: int, sentence: str, goal: Position) -> Ending:
        """Only a board that was read beyond doubt can show a verdict to be wrong."""
        board = self._board
        kinds = len(board.floors) + len(board.walls)
        has_guessed = any(call.result == "?" for call, _at in self._walk.calls)
        if self._goals.evidence == "asked":
            return Ending(doubt=sentences.on_no_goal(), goal=goal)
        if self._walk.strides:
            stops = stops_of_a_ball(self._walk.sources[0], lambda at: not board.is_wall(at))
            if stops == self._walk.strides and goal not in stops and not self._claims(FOUND):
                return Ending(NO_PATH, goal=goal)
            return Ending(doubt=sentences.on_leaps(), goal=goal)
        if not board.is_sure or (kinds > 2 and not board.refuses and len(board.floors) > 1):
            return Ending(doubt=sentences.on_unclear_walls(), goal=goal)
        plain = {at for at in self._steps.reached if not board.is_symbol(at)}
        if goal in self._reachable - self._flood(plain) and goal not in self._arrivals:
            return Ending(doubt=sentences.on_special_cell(), goal=goal)
        if has_guessed:
            return Ending(doubt=sentences.on_missing_return(), goal=goal)
        return Ending(mistake=Mistake("verdict", moment, sentence), goal=goal)
