"""The arcade game."""

from game.arcade.campaign import next_stage, retry
from game.arcade.events import Event as Happening
from game.arcade.game import Game
from game.arcade.races import fair_race
from game.arcade.records import Campaign, best_run, better
from game.arcade.replay import Playback, Replay
from game.arcade.setup import RACE, STAGE, Setup, stage_setup
from game.arcade.versions import new_game
from game.engine.events import Event, FocusLost, Press
from game.engine.scene import Pop, Push, Replace, Transition
from game.i18n import _
from game.scenes.arcade.controls import Controls, Pilot
from game.scenes.arcade.ending import GameOver, StageClear
from game.scenes.arcade.opening import Opening, new_cards
from game.scenes.arcade.pause import AUTOPILOT, LEAVE, NEW_MAZE, NEXT_STAGE, TAKE_CONTROL, Pause
from game.scenes.arcade.scores import HighScores, Initials
from game.scenes.arcade.stage_screen import StageScreen
from game.scenes.shell import Shell
from game.ui.bars import Command

ENDING_SECONDS = 1.7  # of victory or defeat, before the result


class ArcadePlay(StageScreen):
    def __init__(self, app: Shell, setup: Setup, name: str = "") -> None:
        super().__init__(app, name)
        game = new_game(setup)
        self.run = Campaign(app.profile, game)
        self._begin(game)

    def _begin(self, game: Game, earlier: Replay | None = None) -> None:
        """`earlier` is the best attempt so far, when this is a retry."""
        app, progress = self.app, self.app.profile.progress
        self.stage(game)
        self.run.game = game
        self.controls = Controls(game, self.board.view.camera)
        self.pilot: Pilot | None = None
        self.best_run = earlier or best_run(progress, game.setup)
        self.ghost = Playback(self.best_run) if self.best_run else None
        self.board.cast.ghosts = self.ghost.game.heroes if self.ghost else []
        self.opening = Opening(app, game, 3, new_cards(app, game))
        self._new_best = False
        if game.setup.mode == STAGE:
            self._to_beat = max((entry.score for entry in progress.high_scores()), default=0)
        else:
            self._to_beat = self.best_run.claim.score if self.best_run else 0

    def title(self) -> str:
        return _("Arcade")

    def help_text(self) -> str:
        return _(
            "Take every gem, then reach the exit before the clock runs out. You run until a wall, "
            "so press a turn early. With the mouse, hold the left button where you want to go; "
            "the right one swings the pickaxe."
        )

    def commands(self) -> list[Command]:
        sharing = self.game.setup.players > 1 and not self.app.input.using_gamepad
        in_hand = any(hero.pickaxes for hero in self.game.heroes) and not self.pilot
        return [
            Command("left up down right", _("Take control") if self.pilot else _("Steer")),
            Command("back", _("Pause")),
            Command("restart", _("Try again")),
            Command("confirm select" if sharing else "select", _("Pickaxe"), on_bar=in_hand),
        ]

    def animating(self) -> bool:
        return True  # losing the focus opens the pause menu

    def enter(self) -> None:
        self.sounds.start_music()
        if not (self.opening.waiting or self.game.over or self.pilot):
            self.opening = Opening(self.app, self.game, 1, [])

    def leave(self) -> None:
        self.controls.let_go()

    def close(self) -> None:
        super().close()
        self.run.sign()
        self.app.profile.progress.flush()

    def hand_to_autopilot(self) -> None:
        self.run.assisted, self.pilot = True, Pilot(self.game)
        self.opening = Opening(self.app, self.game, 0, [])

    def handle(self, event: Event) -> Transition:
        action = event.action if isinstance(event, Press) else ""
        if action == "restart":
            self._retry()
        elif action == NEW_MAZE:
            self._start_over(new_game(_another(self.game.setup)))
        elif action == NEXT_STAGE:
            self._go_on()
        elif action == LEAVE:
            return self._leave()
        elif self.game.over:
            # Not at once: the second player's last swing of the pickaxe is Enter too.
            skipping = action in ("confirm", "back") and self.board.cast.since_over > 0.4
            return self._result() if skipping else None
        elif action == AUTOPILOT:
            self.hand_to_autopilot()
        elif action == TAKE_CONTROL or (self.pilot and action in ("select", "confirm")):
            self.pilot, self.opening = None, Opening(self.app, self.game, 1, [])
        elif action in ("back", "p") or isinstance(event, FocusLost):
            self.app.audio.music(None)
            return Push(Pause(self.app, self.game, flying=self.pilot is not None))
        elif not self.zoom(event) and self.controls.handle(event):
            self.pilot = None
            self.opening.put_cards_away()
        return None

    def update(self, seconds: float) -> Transition:
        self.opening.update(seconds)
        if self.opening.waiting:
            self.controls.keep_last_turns()
        elif not self.game.over and (self.pilot is None or self.pilot.think()):
            speed = self.app.settings.game_speed / 100
            self.sounds.play(self.board.play(seconds * speed, self._step))
            self._new_best = self.run.record_win()
        self.board.update(seconds)
        return self._result() if self.board.cast.since_over > ENDING_SECONDS else None

    def draw(self) -> None:
        if self.pilot:
            note = _("Autopilot: this run sets no record")
        elif self.run.assisted:
            note = _("This run sets no record")
        else:
            note = _("The pale one is your best run") if self.board.cast.ghosts else ""
        self.draw_game(self._to_beat, note)
        if self.on_top:
            self.opening.draw(self.board.cast.on_screen(self.game.heroes[0])[1])

    def _step(self) -> list[Happening]:
        if self.ghost and self.game.tick < self.ghost.replay.claim.ticks:
            self.ghost.step()
        else:
            self.board.cast.ghosts = []
        return self.game.step((self.pilot or self.controls).commands())

    def _result(self) -> Transition:
        self.board.effects.clear()
        if self.game.won:
            return Push(StageClear(self.app, self.run, self._new_best))
        return Push(GameOver(self.app, self.run))

    def _start_over(self, game: Game, earlier: Replay | None = None) -> None:
        if self.run.got_somewhere:
            self.run.sign()
        self.run = Campaign(self.app.profile, game)
        self._begin(game, earlier)
        self.sounds.start_music()

    def _retry(self) -> None:
        worth_chasing = self.game.inputs and not self.run.assisted
        earlier = better(self.best_run, Replay.of(self.game)) if worth_chasing else self.best_run
        self._start_over(retry(self.game), earlier)
        self.opening = Opening(self.app, self.game, 1, [])

    def _go_on(self) -> None:
        setup = next_stage(self.game)
        if setup and self.run.assisted:
            # The autopilot's points stay behind, so that the next stage counts again.
            self._start_over(
                new_game(stage_setup(setup.stage, setup.seed, setup.players, rules=setup.rules))
            )
        elif setup:
            self._begin(new_game(setup))
            self.sounds.start_music()

    def _leave(self) -> Transition:
        app, run = self.app, self.run
        if run.unsigned and run.got_somewhere:
            return Push(Initials(app, run, lambda: Replace((HighScores(app, run.rank),), 2)))
        return Pop()


def _another(setup: Setup) -> Setup:
    """The same kind of level on a new seed."""
    if setup.mode == RACE:
        return fair_race(setup.solver, setup.players, setup.rules)
    return stage_setup(setup.stage, players=setup.players, rules=setup.rules)
