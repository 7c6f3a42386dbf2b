"""What a run leaves behind: stars, best scores, best replays and a line in the table."""

from contextlib import suppress

from game.arcade.game import Game
from game.arcade.replay import Replay
from game.arcade.setup import RACE, STAGE, Setup, stage_setup
from game.arcade.stage import HIGHEST_STAGE
from game.errors import LabirintoError
from game.storage.profile import Profile
from game.storage.progress import Progress

LATEST_REPLAYS = 50  # kept besides each stage's best


def best_run(progress: Progress, setup: Setup) -> Replay | None:
    """The best win on that level, if there is one that this version can play."""
    data = progress.best_replay(setup.key)
    try:
        replay = Replay.from_json(data) if data else None
    except LabirintoError:
        return None
    return replay if replay and replay.setup.key == setup.key else None


def best_of_stage(progress: Progress, stage: int) -> Replay | None:
    """The run that made a stage's best score."""
    record = progress.stage(stage)
    try:
        return best_run(progress, stage_setup(stage, record.seed)) if record else None
    except LabirintoError:  # a seed that no game could have saved
        return None


def _thin_replays(progress: Progress) -> None:
    """Every run has a new seed, so without this the folder would grow for ever."""
    spared = []
    for stage, seed in progress.stage_seeds().items():
        with suppress(LabirintoError):  # a seed that no game could have saved
            spared.append(stage_setup(stage, seed).key)
    progress.thin_replays(LATEST_REPLAYS, spared)


def furthest_stage(progress: Progress) -> int:
    return min(progress.unlocked_stage(), HIGHEST_STAGE)


def best_race_ticks(progress: Progress, solver: str) -> int | None:
    best = progress.best(f"race-{solver}")
    return None if best is None else -best


def better(one: Replay | None, other: Replay) -> Replay:
    """A win beats any loss; then the higher score does."""
    return max(filter(None, (one, other)), key=lambda run: (run.claim.won, run.claim.score))


class Campaign:
    """Stages played one after another on the same lives. `game` is the latest."""

    def __init__(self, profile: Profile, game: Game) -> None:
        self.profile, self.progress, self.game = profile, profile.progress, game
        self.assisted = False  # the autopilot has played, so nothing is recorded
        self.rank: int | None = None  # its place in the table, once it is there

    @property
    def unsigned(self) -> bool:
        """Whether its score belongs in the high-score table, and is not there yet."""
        counts = self.game.setup.mode == STAGE and not self.assisted and self.rank is None
        return counts and self.progress.is_high_score(self.game.score)

    @property
    def got_somewhere(self) -> bool:
        """False while its first stage is still being played."""
        return self.game.over or self.game.setup.score > 0

    def place_in_table(self) -> int:
        return sum(entry.score >= self.game.score for entry in self.progress.high_scores())

    def sign(self) -> None:
        """Enter it in the table, if it belongs there, under the player's last initials."""
        if self.unsigned:
            self.rank, game = self.place_in_table(), self.game
            self.progress.add_high_score(
                self.profile.settings.initials, game.score, game.setup.stage
            )

    def record_win(self) -> bool:
        """True if it beat an earlier best."""
        game, setup, progress = self.game, self.game.setup, self.progress
        if self.assisted or not game.won:
            return False
        score, earlier = game.result.score, best_run(progress, setup)
        beaten = progress.offer_replay(setup.key, score, Replay.of(game).to_json())
        _thin_replays(progress)
        if setup.mode == RACE:
            before = best_race_ticks(progress, setup.solver)
            return progress.offer_best(f"race-{setup.solver}", -game.tick) and before is not None
        if setup.mode != STAGE:
            return beaten and earlier is not None
        # Two players earn stars and open stages, but the map's scores are for one.
        record, alone = progress.stage(setup.stage), setup.players == 1
        progress.record_stage(setup.stage, game.stars, score if alone else 0, setup.seed)
        return alone and record is not None and score > record.score
