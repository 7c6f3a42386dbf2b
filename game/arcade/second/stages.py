"""The five worlds and their thirty stages, as a table. The rules pin every number here."""

from game.arcade.second.tricks import TRICKS
from game.arcade.stage import LAST_STAGE, OIL, STAGES_PER_WORLD, Stage
from game.maze.items import CHARGE, FREEZE, HUNTERS, PICKAXE

_HUNTER_LETTERS = "WBGFA"  # wall follower, backtracker, greedy, breadth-first, A*
_POWER_LETTERS, _POWERS = "cfpo", (CHARGE, FREEZE, PICKAXE, OIL)
_SPEEDS = (68, 70, 72, 74, 76)  # the hero's, by world
_POWER_SECONDS = (6, 5, 5, 4, 4)
_DETOUR = 20
_CLOCK, _LONG_CLOCK = 90, 120  # the second for a lesson or a boss
_PLAIN_GOALS = ("gem", "beacons", "mice", "survive", "tricks")

# goal and its quota; width, height, gems; hunters, their speed and their time to think; powers;
# then doors, mud, portals, light and shifters
_TABLE = (
    ("lesson",      2, 23, 15, 16, "F",        80, 130, "",      0, 0, 0, 0,  0),
    ("lesson",      3, 23, 15, 20, "A",        95, 110, "",      0, 0, 0, 0,  0),
    ("lesson",      2, 25, 15, 20, "G",        98, 105, "",      0, 0, 0, 0,  0),
    ("lesson",      4, 25, 15, 38, "BB",      106,  96, "",      0, 0, 0, 0,  0),
    ("lesson",      1, 25, 15, 16, "W",        68, 150, "cf",    0, 0, 0, 0,  0),
    ("filler",      2, 27, 17, 24, "BGA",      88, 120, "",      0, 0, 0, 0,  0),

    ("lesson",      2, 27, 17, 43, "BGA",     110,  82, "",      0, 0, 0, 0,  0),
    ("gem",         0, 29, 17, 34, "WFA",      88, 112, "cp",    2, 0, 0, 0,  0),
    ("beacons",     7, 29, 17, 29, "BGF",      92, 104, "fp",    1, 0, 0, 0,  0),
    ("mice",        9, 29, 17, 29, "WGFA",     92, 100, "cp",    1, 0, 0, 0,  0),
    ("gem",         0, 29, 19, 47, "BGFA",     92, 104, "p",     3, 0, 0, 0,  0),
    ("twins",       2, 29, 19, 28, "WGA",      94, 100, "p",     0, 0, 0, 0,  0),

    ("gem",         0, 31, 19, 68, "WBGFA",    92, 104, "p",     0, 5, 1, 0,  0),
    ("survive",    45, 31, 19, 32, "WGFA",     96,  95, "fp",    0, 5, 1, 0,  0),
    ("beacons",     8, 31, 19, 32, "BGFA",     99,  92, "cp",    0, 6, 2, 0,  0),
    ("tricks",     10, 31, 19, 32, "WBGFA",    94, 100, "p",     0, 6, 1, 0,  0),
    ("mice",       11, 31, 19, 33, "WBGFA",    99,  92, "cfp",   1, 6, 2, 0,  0),
    ("micromouse",  2, 31, 19, 32, "BWFA",     94,  96, "p",     0, 4, 1, 0,  0),

    ("gem",         0, 31, 19, 60, "WBGFA",   102,  92, "cfpoo", 0, 0, 0, 6,  0),
    ("beacons",     9, 31, 19, 32, "BGFA",    105,  88, "cpoo",  0, 0, 1, 6,  0),
    ("mice",       10, 33, 19, 33, "WBGFA",   106,  88, "cfpoo", 1, 0, 1, 6,  0),
    ("survive",    48, 33, 19, 36, "WBGFA",   101,  90, "fpoo",  0, 3, 1, 5,  0),
    ("gem",         0, 33, 19, 62, "WBGFA",   106,  83, "cfpoo", 2, 3, 1, 5,  0),
    ("deep",        2, 33, 19, 36, "WGA",      96,  94, "poo",   0, 0, 1, 5,  0),

    ("beacons",    10, 33, 19, 36, "WBGFAA",  116,  62, "cfp",   0, 0, 0, 0, 14),
    ("gem",         0, 33, 21, 69, "WBGFFAA", 116,  62, "cp",    1, 0, 1, 0, 16),
    ("tricks",     17, 33, 21, 36, "WBGGFAA", 110,  68, "p",     0, 3, 1, 0, 16),
    ("mice",       13, 35, 21, 37, "WBGGFAA", 114,  62, "cfp",   1, 3, 1, 0, 18),
    ("survive",    68, 35, 21, 40, "WBGFFAA", 114,  62, "cfp",   0, 4, 2, 0, 20),
    ("architect",   2, 35, 21, 40, "BWGFA",   108,  72, "p",     0, 0, 0, 0,  0),
)  # fmt: skip


def _stages() -> tuple[Stage, ...]:
    stages, lessons = [], iter(TRICKS)
    for number, row in enumerate(_TABLE):
        goal, quota, width, height, gems, hunters, hunter_speed, thinking, powers, *rest = row
        doors, mud, portals, light, shifters = rest
        world = number // STAGES_PER_WORLD
        kinds = tuple(HUNTERS[_HUNTER_LETTERS.index(letter)] for letter in hunters)
        items = tuple(_POWERS[_POWER_LETTERS.index(letter)] for letter in powers)
        stages.append(
            Stage(
                world, width, height, gems, kinds, _SPEEDS[world], hunter_speed, items,
                _POWER_SECONDS[world], doors, mud, portals, light, shifters, _DETOUR,
                seconds=_CLOCK if goal in _PLAIN_GOALS else _LONG_CLOCK,
                goal=goal,
                quota=quota,
                lesson=next(lessons) if goal == "lesson" else "",
                thinking=thinking,
            )
        )  # fmt: skip
    return tuple(stages)


STAGES = _stages()
_ENDLESS_FROM = 2 * STAGES_PER_WORLD  # stages that are too gentle to come round again
_LAP_HASTE, _MOST_HASTE = 4, 20  # percent


def stage(number: int) -> Stage:
    """Stage `number`, from 1. After the last, worlds 3 to 5 come round with the last's hunters."""
    if number <= LAST_STAGE:
        return STAGES[number - 1]
    lap, turn = divmod(number - LAST_STAGE - 1, LAST_STAGE - _ENDLESS_FROM)
    model = STAGES[_ENDLESS_FROM + turn]
    hardest = STAGES[-2]
    return model._replace(
        hunters=hardest.hunters if model.goal in _PLAIN_GOALS else model.hunters,
        speed=hardest.speed,
        hunter_speed=hardest.hunter_speed + min(lap * _LAP_HASTE, _MOST_HASTE),
        thinking=hardest.thinking,
    )
