"""After the last level the journey goes on for ever, mixing all that it has brought."""

from game.generators.level import make_level
from game.generators.shapes import SHAPE_TITLES
from game.generators.silhouettes import MASKS
from game.i18n import N_, _
from game.maze.chance import Chance
from game.maze.grid import SHAPES
from game.play.journey.stops import CHAPTERS, LAST, STOPS, Stop

TITLE = N_("Beyond")
_TWISTS = (("key", "mud"), ("key", "lantern"), ("mud",), (), ("key",), ("lantern",), ())
_PLAIN_SIZE, _DARK_SIZE, _MASKED_SIZE = (37, 23), (29, 21), (41, 41)


def stop_at(number: int) -> Stop:
    """Shapes, twists and chapters turn at different rates, so no two in a row are alike."""
    if number <= LAST:
        return STOPS[number - 1]
    chance, twists = Chance(number), _TWISTS[number % len(_TWISTS)]
    key, mud, lantern = (twist in twists for twist in ("key", "mud", "lantern"))
    masked = not twists or (chance.percent(40) and not lantern)
    level = make_level(
        "kruskal" if twists else "wilson",
        _MASKED_SIZE if masked else _DARK_SIZE if lantern else _PLAIN_SIZE,
        seed=0,
        loops=60 if mud else 30 if twists else 0,
        mud=25 if mud else 0,
        shape=SHAPES[number % len(SHAPES)],
        mask=chance.choice(list(MASKS)) if masked else "",
    )
    chapter = CHAPTERS[number % len(CHAPTERS)]._replace(title=TITLE)
    return Stop(chapter, level, "", key, lantern)


def line_of(stop: Stop) -> str:
    """What is said above the maze: its own line, or else a list of what it holds."""
    if stop.line:
        return _(stop.line)
    level = stop.level
    parts = (
        _(SHAPE_TITLES[level.shape]),
        _(MASKS[str(level.mask)].title) if level.mask else "",
        _("Mud") if level.mud else "",
        _("A key to fetch") if stop.key else "",
        _("A lantern") if stop.lantern else "",
    )
    return " + ".join(filter(None, parts))
