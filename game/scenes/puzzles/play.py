"""A puzzle room: move, preview, undo, and in the end win."""

import pygame

from game import theme
from game.engine.events import DOWN, LEFT, RIGHT, STEP_OF, UP, Event, Pointer, Press
from game.engine.scene import Pop, Push, Replace, Transition
from game.i18n import _, number, pgettext
from game.maze.grid import MUD
from game.puzzles.codes import DIFFICULTIES
from game.puzzles.playing import STARS_AFTER_HINT, STARS_AFTER_SEARCH, Puzzle, Visit
from game.puzzles.rooms import ROOMS, Entry, open_rooms
from game.puzzles.rules import WAIT, State, Turn
from game.puzzles.solving import Answer, Pending, hint
from game.scenes import routes
from game.scenes.buttons import draw_button
from game.scenes.puzzles import words
from game.scenes.puzzles.making import with_new_puzzle
from game.scenes.puzzles.pause import FROM_START, PuzzlePause, careful_label
from game.scenes.puzzles.watch import PuzzleWatch
from game.scenes.shell import Screen, Shell
from game.ui.actors import goal_beat
from game.ui.bars import Command, draw_top_bar, input_look, key_caps, middle_area
from game.ui.feedback import Feedback, draw_feedback
from game.ui.particles import Particles
from game.ui.puzzles import legend
from game.ui.puzzles.motion import Motion, Pose
from game.ui.puzzles.room_view import RoomView
from game.ui.puzzles.signs import Signs
from game.ui.stars import draw_stars

_MOVE_OF = {UP: "U", DOWN: "D", LEFT: "L", RIGHT: "R", ".": WAIT, "[.]": WAIT}
_UNDO = ("backspace", "z", "ctrl+z")
_ON_PAD = {"confirm": ".", "restart": "backspace", "next": "hint"}
_THINKING = 0.005  # seconds of a frame
_STAR_INTERVAL = 0.3  # seconds


class PuzzlePlay(Screen):
    paints_all = draws_in_part = goes_with_maze = True

    def __init__(self, app: Shell, puzzle: Puzzle, careful: bool = False) -> None:
        super().__init__(app)
        self.puzzle, self.room = puzzle, puzzle.room
        self.visit, self.view = Visit(self.room), RoomView(self.room)
        self.careful = careful  # if so, the first press of a direction only previews it
        self.previewed = ""  # a move
        self.hint: Pending[Answer] | None = None
        self._hinted_at = 0  # moves made when it was asked for
        self._clue_is_news = False
        self._motion: Motion | None = None
        self._facing = (1, 0)
        self._particles = Particles()
        self._stars_shown, self._until_star = 0, 0.0

    @property
    def won(self) -> bool:
        return self.visit.state.outcome == "won"

    @property
    def clue(self) -> str:
        """The room's clue, once it has been asked for."""
        entry = self.puzzle.entry
        return _(entry.clue) if entry and self.visit.clue_shown else ""

    @property
    def _clue_waits(self) -> bool:
        return bool(self.puzzle.entry and self.puzzle.entry.clue and not self.visit.clue_shown)

    def title(self) -> str:
        return _("Puzzle solved") if self.won else _("Puzzle")

    def subject(self) -> str:
        return self.room.maze.name

    def level_code(self) -> str:
        return str(self.puzzle.code or "")

    def help_text(self) -> str:
        return _(
            "Reach the exit. You move one tile or wait; then the hunters move, each by its rule. "
            "Shift with an arrow, or pointing at a tile, previews a move. A click makes it, and "
            "the right button undoes. Keys 1 to 5 make a new puzzle of that difficulty."
        )

    def commands(self) -> list[Command]:
        pad = self.app.input.using_gamepad
        restart, new = Command(FROM_START if pad else "restart", _("Restart")), _("New puzzle")
        rare = [Command("e", _("Edit a copy"), False), Command("ctrl+s", _("Save"), False)]
        if self.won:
            onward = Command("select" if pad else "confirm", self._onward_label())
            again = Command("restart", _("Try again"))
            return [onward, again, Command("new", new), Command("back", _("Leave")), *rare]
        return [
            Command("confirm" if pad else ".", _("Wait")),
            Command("restart" if pad else "backspace", _("Undo")),
            restart,
            Command("next" if pad else "hint", _("Hint")),
            Command("select", _("Solve")),
            Command("new", new),
            Command("back", _("Pause")),
            Command("left up down right", _("Walk")),
            Command("p", careful_label(self.careful), False),
            *rare,
        ]

    def animating(self) -> bool:
        return self._busy or (self.app.focused and not self.app.settings.reduced_motion)

    def look(self) -> object:
        return object() if self._busy else (goal_beat(self.app.pulse), self._stars_shown)

    @property
    def _busy(self) -> bool:
        thinking = self.visit.best.result is None or (self.hint and self.hint.result is None)
        counting = self.won and self._stars_shown < self.visit.stars
        return bool(thinking or counting or self._motion or self._particles)

    def enter(self) -> None:
        self.app.audio.music(None)

    def handle(self, event: Event) -> Transition:
        if self.view.handle(event):
            return None
        if isinstance(event, Pointer):
            self._point(event)
        elif isinstance(event, Press) and (not event.repeat or event.action in _UNDO):
            action = event.action
            if self.won and action in ("confirm", "select", "back"):
                return Pop() if action == "back" else self._onward()
            if self.app.input.using_gamepad and not self.won:
                action = _ON_PAD.get(action, action)
            if action not in _MOVE_OF:
                return self._command(action)
            move = _MOVE_OF[action]
            if move != WAIT and (event.shift or (self.careful and move != self.previewed)):
                self.previewed = move
            else:
                self._move(move)
        return None

    def _command(self, action: str) -> Transition:
        app, self._clue_is_news = self.app, False
        match action:
            case _ if action in _UNDO:
                self._undo()
            case _ if action in ("restart", FROM_START):
                if self.won:  # the next win is a new one, with all its stars to earn
                    self.visit.most_stars = 3
                self.visit.turns.clear()
                self.hint, self._motion, self.previewed = None, None, ""
                app.audio.play("respawn")
            case "hint" if not self.won and self._clue_waits:
                self.visit.clue_shown, self._clue_is_news, self.previewed = True, True, ""
                app.audio.play("hint")
            case "hint" if not self.won:
                self.hint = Pending(hint(self.room, self.visit.history))
                self._hinted_at, self.previewed = len(self.visit.turns), ""
            case "select":
                return Push(self.watch())
            case _ if action == "new" or action in map(str, DIFFICULTIES):
                return self._new(self.puzzle.difficulty if action == "new" else int(action))
            case "p":
                self.careful, self.previewed = not self.careful, ""
            case "e":
                return routes.open_editor(app, self.room.maze, self.puzzle.path)
            case "ctrl+s":
                return routes.save_maze(app, self.room.maze, source=self.puzzle.path)
            case "back":
                return Push(PuzzlePause(app, self.puzzle.difficulty, self.careful))
        return None

    def _point(self, pointer: Pointer) -> None:
        hero, tile = self.visit.state.hero, self.view.tile_at(pointer.position)
        move = next((move for move, way in self.room.offsets.items() if hero + way == tile), "")
        if pointer.kind == "move":
            self.previewed = move if move and self.room.step(self.visit.state, move) else ""
        elif pointer.kind == "down" and pointer.button == 3:
            self._undo()
        elif pointer.kind == "down" and pointer.button == 1 and move:
            self._move(move)

    def _move(self, move: str) -> None:
        before, self.previewed = self.visit.state, ""
        self._clue_is_news = False
        turn = self.visit.move(move)
        if turn is None:
            if not self.won:
                self.app.audio.play("bump")
            return
        ways = (STEP_OF.get(action) for action, its in _MOVE_OF.items() if its == move)
        self._facing, self.hint = next(ways) or self._facing, None
        self._motion = None if self.app.settings.reduced_motion else Motion(before, turn)
        self.app.audio.play(self._sound_of(before, turn))
        if turn.after.outcome == "caught" and not self._motion:
            self.app.audio.play("death")
        if self.won:
            self._stars_shown, self._until_star = 0, _STAR_INTERVAL
            self._record()

    def _sound_of(self, before: State, turn: Turn) -> str:
        after = turn.after
        if after.outcome == "won":
            return "win"
        if after.locks != before.locks:
            return "door" if self.room.doors and not after.locks else "key"
        if after.hero == before.hero:
            return "move"
        return "mud" if self.room.maze.tiles[after.hero] == MUD else "step"

    def _undo(self) -> None:
        self.previewed = ""
        if not self.visit.turns:
            self.app.audio.play("bump")
            return
        turn = self.visit.turns.pop()
        calm = self.app.settings.reduced_motion
        self._motion = None if calm else Motion(self.visit.state, turn, backwards=True)
        if self._too_far() < 0:
            self.hint = None
        self.app.audio.play("back")

    def _too_far(self) -> int:
        """How many moves the hint still wants taken back."""
        undo = self.hint.result.undo if self.hint and self.hint.result else 0
        return len(self.visit.turns) - (self._hinted_at - undo)

    def _record(self) -> None:
        if entry := self.puzzle.entry:
            while self.visit.best.work(_THINKING) is None:  # the 40 take a few frames at most
                pass
            progress = self.app.profile.progress
            progress.record_puzzle(entry.number, self.visit.stars, len(self.visit.turns))

    def watch(self) -> PuzzleWatch:
        """The search from where the hero stands or, if it is caught, last stood."""
        visit = self.visit
        visit.helped(STARS_AFTER_SEARCH)
        made = len(visit.turns) - (visit.state.outcome == "caught")

        def take_over(moves: str) -> Transition:
            del visit.turns[made:]
            self.go_on_with(moves)
            return Pop()

        return PuzzleWatch(self.app, self.puzzle, visit.history[made], take_over, self._watch_new)

    def go_on_with(self, moves: str) -> None:
        """Make the computer's moves."""
        self.visit.helped(STARS_AFTER_SEARCH)
        for move in moves[:-1]:
            self.visit.move(move)
        self.hint, self._motion, self.previewed = None, None, ""
        if moves:
            self._move(moves[-1])

    def _watch_new(self, puzzle: Puzzle, depth: int) -> Transition:
        play = PuzzlePlay(self.app, puzzle, self.careful)
        return Replace((play, play.watch()), depth)

    def _new(self, difficulty: int) -> Transition:
        return with_new_puzzle(self.app, difficulty, self._instead)

    def _instead(self, puzzle: Puzzle) -> Transition:
        return Replace((PuzzlePlay(self.app, puzzle, self.careful),))

    def _next_room(self) -> Entry | None:
        here = self.puzzle.entry.number if self.puzzle.entry else len(ROOMS)
        numbers = open_rooms(self.app.profile.progress.puzzles())
        return next((ROOMS[number - 1] for number in numbers if number > here), None)

    def _onward_label(self) -> str:
        if self.puzzle.code:
            return _("Next puzzle")
        return _("Next room") if self._next_room() else _("Done")

    def _onward(self) -> Transition:
        if self.puzzle.code:
            return self._new(self.puzzle.difficulty)
        entry = self._next_room()
        return self._instead(Puzzle(entry.room(), entry)) if entry else Pop()

    def update(self, seconds: float) -> Transition:
        if self.hint and self.hint.result is None:
            if answer := self.hint.work(_THINKING):
                self.app.audio.play("hint" if answer.moves else "no-path")
                self.visit.helped(STARS_AFTER_HINT if answer.moves else 3)
        else:
            self.visit.best.work(_THINKING)
        if self._motion:
            self._motion.update(seconds)
            if self._motion.done:
                self._motion = None
                if self.visit.state.outcome == "caught":
                    self.app.audio.play("death")
        self._particles.update(seconds)
        self._until_star -= seconds
        if self.won and self._stars_shown < self.visit.stars and self._until_star <= 0:
            self._stars_shown, self._until_star = self._stars_shown + 1, _STAR_INTERVAL
            self.app.audio.play("star")
            if not self.app.settings.reduced_motion:
                at, colours = self.view.centre_of(self.room.maze.goal), (theme.GOLD, theme.GOAL)
                self._particles.burst(at, colours, 36, self.canvas.px(520))
        return None

    def signs(self) -> Signs | None:
        """The move in preview, or else a wait; once caught, the turn that did it."""
        state, turns = self.visit.state, self.visit.turns
        if state.outcome == "caught":
            return Signs(turns[-2].after if turns[1:] else self.room.start, turns[-1])
        if self.previewed and (turn := self.room.turn(state, self.previewed)):
            return Signs(state, turn, is_preview=True)
        turn = None if self._motion else self.room.turn(state, WAIT)
        return Signs(state, turn) if turn else None

    def feedback(self) -> Feedback:
        visit, source = self.visit, self.app.input
        state, best = visit.state, visit.best.result
        if self.won:
            return words.won(visit)
        if self.previewed and state.outcome == "playing":
            return words.preview(self.previewed, self.room.turn(state, self.previewed))
        if self._clue_is_news:
            again = key_caps("next" if source.using_gamepad else "hint", source)
            return words.clue_given("".join(again))
        if self.hint:
            return words.hint(self.hint.result, self._too_far())
        if state.outcome == "caught":
            undo = key_caps("restart" if source.using_gamepad else "backspace", source)
            return words.caught(visit.turns[-1], "".join(undo))
        if best and best.verdict == "impossible":
            return words.no_answer(best)
        return words.advice(self.careful, source.using_gamepad)

    def draw(self) -> None:
        canvas, px, visit = self.canvas, self.canvas.px, self.visit
        whole, state, feedback = middle_area(canvas), visit.state, self.feedback()
        side = pygame.Rect(
            whole.right - px(legend.WIDTH), whole.top, px(legend.WIDTH), whole.height
        )
        floor = pygame.Rect(whole.topleft, (side.left, whole.height - px(80)))
        foot = pygame.Rect(floor.bottomleft, (floor.width, whole.bottom - floor.bottom))
        box = pygame.Rect(0, 0, min(foot.width - px(20), px(620)), foot.height - px(12))
        box.midtop = foot.centerx, foot.top + px(2)
        self.view.draw_floor(canvas, floor, state.hero, self.signs())
        canvas.keep("puzzle feedback", foot, feedback, lambda: draw_feedback(canvas, box, feedback))
        result = self.won and (self._stars_shown, input_look(self.app.input, side))
        shows = (self.puzzle, self.clue, words.terms(visit, self._clue_waits), visit.stars, result)
        canvas.keep("puzzle side", side, shows, lambda: self._draw_side(side))
        par = number(visit.par) if visit.par else "…" if visit.best.result is None else "?"
        figures = [(pgettext("puzzle", "Moves"), number(len(visit.turns))), (_("Par"), par)]
        draw_top_bar(canvas, *words.heading(self.puzzle), figures)
        pose = self._motion.pose() if self._motion else Pose(state)
        if self.hint and self.hint.result and self.hint.result.moves and not self._too_far():
            onto = state.hero + self.room.offsets[self.hint.result.moves[0]]
            self.view.draw_hint(canvas, state.hero, onto)
        self.view.draw_cast(canvas, pose, self._facing, self.app.pulse)
        canvas.surface.set_clip(floor)
        self._particles.draw(canvas)
        canvas.surface.set_clip(None)

    def _draw_side(self, side: pygame.Rect) -> None:
        canvas, px, terms = self.canvas, self.canvas.px, words.terms(self.visit, self._clue_waits)
        panel = side.inflate(-px(10), -px(20)).move(-px(5), 0)
        canvas.panel(panel, outline=theme.GOOD if self.won else theme.LINE)
        inside = panel.inflate(-px(26), -px(22))
        if self.won:
            self._draw_result(inside, terms if self.visit.most_stars < 3 else "")
            return
        inside.height -= px(56)
        line = self.clue or words.teaching_line(self.puzzle)
        legend.draw_legend(canvas, inside, self.room, line, theme.GOOD if self.clue else theme.GOLD)
        if terms:
            canvas.surface.fill(theme.LINE, (inside.left, inside.bottom + px(5), inside.width, 1))
            at = (inside.left + px(24), inside.bottom + px(34))
            draw_stars(canvas, at, px(16), self.visit.stars)
            text = pygame.Rect(inside.left + px(60), at[1] - px(22), inside.width - px(60), px(50))
            canvas.paragraph(terms, text, 12, theme.MUTED)

    def _draw_result(self, area: pygame.Rect, note: str) -> None:
        canvas, px = self.canvas, self.canvas.px
        x, y = area.centerx, area.centery - px(150)
        canvas.heading(_("Solved!"), (x, y), 30, theme.GOOD, width=area.width)
        draw_stars(canvas, (x, y + px(66)), px(58), self._stars_shown)
        if self.puzzle.entry and len(self.app.profile.progress.puzzles()) >= len(ROOMS):
            note = note or _("You have solved every room. N makes new ones without end.")
        text = pygame.Rect(area.left, y + px(112), area.width, px(64))
        canvas.paragraph(note, text, 14, theme.MUTED, centred=True)
        labels = {"confirm": self._onward_label(), "restart": _("Try again"), "back": _("Leave")}
        for row, (action, label) in enumerate(labels.items()):
            button = pygame.Rect(area.left, y + px(186 + 46 * row), area.width, px(38))
            draw_button(self.app, button, action, label, chosen=not row)


def watch_alone(app: Shell, puzzle: Puzzle) -> PuzzleWatch:
    """The search with no room beneath it, as from the editor."""

    def take_over(moves: str) -> Transition:
        play = PuzzlePlay(app, puzzle)
        play.go_on_with(moves)
        return Replace((play,))

    def watch_new(new: Puzzle, depth: int) -> Transition:
        return Replace((watch_alone(app, new),))

    return PuzzleWatch(app, puzzle, puzzle.room.start, take_over, watch_new)
