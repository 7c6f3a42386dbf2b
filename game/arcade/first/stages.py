"""The five worlds and their thirty stages, as tables. The rules pin every number here."""

from game.arcade.builder import GENERATORS
from game.arcade.stage import LAST_STAGE, OIL, STAGES_PER_WORLD, Stage
from game.maze.items import CHARGE, FREEZE, HUNTERS, PICKAXE

_HUNTER_LETTERS = "WBGFA"  # wall follower, backtracker, greedy, breadth-first, A*
_POWER_LETTERS, _POWERS = "cfpo", (CHARGE, FREEZE, PICKAXE, OIL)

# width, height, gems, hunters, speed, hunters' speed, powers, their seconds; then doors, mud,
# portals, light and shifters
_TABLE = (
    (29, 19, 28, "W",      75, 80, "",      6, 0,  0, 0, 0,  0),
    (29, 19, 28, "B",      75, 80, "c",     6, 0,  0, 0, 0,  0),
    (29, 19, 30, "G",      75, 80, "c",     6, 0,  0, 0, 0,  0),
    (31, 19, 30, "F",      75, 80, "cf",    6, 0,  0, 0, 0,  0),
    (31, 19, 30, "A",      75, 80, "cf",    6, 0,  0, 0, 0,  0),
    (31, 19, 30, "WBG",    75, 85, "cf",    6, 0,  0, 0, 0,  0),

    (31, 19, 32, "WGFA",   80, 68, "cp",    6, 1,  0, 0, 0,  0),
    (31, 19, 32, "BGFA",   80, 70, "cp",    6, 2,  0, 0, 0,  0),
    (33, 19, 34, "WGFA",   80, 72, "cfp",   6, 2,  0, 0, 0,  0),
    (33, 19, 34, "BGFA",   80, 77, "cfp",   6, 2,  0, 0, 0,  0),
    (33, 21, 34, "WGFA",   80, 75, "cfp",   6, 3,  0, 0, 0,  0),
    (33, 21, 36, "WBGFA",  80, 75, "cfp",   6, 3,  0, 0, 0,  0),

    (33, 21, 34, "WBGFA",  85, 80, "cfp",   5, 0,  8, 1, 0,  0),
    (33, 21, 34, "WGGFA",  85, 78, "cfp",   5, 0,  9, 1, 0,  0),
    (35, 21, 36, "BBGFA",  85, 84, "cfp",   5, 1,  9, 2, 0,  0),
    (35, 21, 36, "WBGFA",  85, 84, "cfp",   5, 1, 10, 2, 0,  0),
    (35, 21, 36, "WBGFA",  85, 83, "cfp",   5, 2, 10, 2, 0,  0),
    (35, 21, 38, "WBGFA",  85, 84, "cfp",   5, 2, 12, 2, 0,  0),

    (35, 21, 36, "WBGFA",  88, 84, "cfpoo", 5, 0,  0, 0, 6,  0),
    (35, 21, 36, "WGGFA",  88, 86, "cfpoo", 5, 0,  0, 1, 6,  0),
    (37, 21, 38, "WBGFA",  88, 86, "cfpoo", 5, 1,  0, 1, 5,  0),
    (37, 21, 38, "WBGFA",  88, 86, "cfpoo", 4, 1,  4, 1, 5,  0),
    (37, 23, 38, "WBGFA",  88, 86, "cfpoo", 4, 2,  4, 1, 5,  0),
    (37, 23, 40, "WBGFA",  88, 86, "cfpoo", 4, 2,  6, 2, 4,  0),

    (37, 23, 40, "WBGFA",  94, 91, "ccfp",  4, 0,  0, 0, 0, 16),
    (37, 23, 40, "WBGFAA", 94, 92, "ccfp",  4, 0,  0, 1, 0, 18),
    (39, 23, 42, "WBGFFA", 94, 89, "ccfp",  4, 1,  4, 1, 0, 20),
    (39, 23, 42, "WBGGFA", 94, 90, "ccfp",  3, 2,  6, 1, 0, 22),
    (41, 23, 44, "WBBGFA", 94, 91, "ccfp",  3, 2,  6, 2, 0, 24),
    (41, 23, 44, "WBGGFA", 94, 92, "ccfp",  3, 2,  8, 2, 0, 26),
)  # fmt: skip

STAGES = tuple(
    Stage(
        number // STAGES_PER_WORLD,
        width,
        height,
        gems,
        tuple(HUNTERS[_HUNTER_LETTERS.index(letter)] for letter in hunters),
        speed,
        hunter_speed,
        tuple(_POWERS[_POWER_LETTERS.index(letter)] for letter in powers),
        *rest,  # type: ignore[arg-type]
    )
    for number, (width, height, gems, hunters, speed, hunter_speed, powers, *rest) in enumerate(
        _TABLE
    )
)
_FASTEST_HUNTERS = 96
_ENDLESS_GEMS = 34  # fewer than in the last stage, as more of the clock goes on running away


def stage(number: int) -> Stage:
    """Stage `number`, from 1. After the last, worlds 2 to 5 take turns with ever faster hunters."""
    if number <= LAST_STAGE:
        return STAGES[number - 1]
    lap, turn = divmod(number - LAST_STAGE - 1, len(GENERATORS) - 1)
    model, last = STAGES[(turn + 2) * STAGES_PER_WORLD - 1], STAGES[-1]
    return model._replace(
        width=last.width,
        height=last.height,
        gems=_ENDLESS_GEMS,
        doors=min(model.doors, last.doors),
        portals=last.portals,
        hunters=last.hunters,
        speed=last.speed,
        hunter_speed=min(last.hunter_speed + lap + 1, _FASTEST_HUNTERS),
        power_seconds=last.power_seconds,
    )
