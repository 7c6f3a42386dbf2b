"""What the game says about its worlds, hunters and things. Pass each text through `_`."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from game.arcade.first.stages import STAGES
from game.arcade.stage import LAST_STAGE, OIL, Stage
from game.i18n import N_
from game.maze.items import CHARGE, DOOR, FREEZE, GEM, PICKAXE

MUD_CARD, PORTAL_CARD, DARK_CARD, SHIFTER_CARD = "mud", "portal", "dark", "shifter"


class Card(NamedTuple):
    name: str  # an item, a hunter's kind or one of the four above: what to draw beside the text
    title: str
    line: str


class World(NamedTuple):
    title: str
    news: str


WORLDS = (
    World(N_("Neon Garden"), N_("Gems and the first hunters")),
    World(N_("The Vaults"), N_("Keys and doors")),
    World(N_("Warp Swamp"), N_("Mud and portals")),
    World(N_("Blackout"), N_("Darkness and a lantern")),
    World(N_("Clockwork"), N_("Walls that shift")),
)

_ALL = (
    Card(GEM, N_("Gems"), N_("Take them all to open the exit. Quick ones score more.")),
    Card("wall-follower", N_("The wall follower"),
         N_("Keeps its right hand on the wall, so it never reaches an island.")),
    Card("backtracking", N_("The backtracker"),
         N_("Sweeps everything. It comes back over its dots, never over its crosses.")),
    Card("greedy", N_("The greedy one"),
         N_("Heads straight for you. Put a wall between you and it gets stuck.")),
    Card("bfs", N_("Breadth-first"),
         N_("Sends out a wave, and rushes to where the wave touched you.")),
    Card("astar", N_("A*"), N_("Fast, aims ahead of you and goes round mud. Double back!")),
    Card(CHARGE, N_("Charge"), N_("Turns the hunters into prey for a few seconds.")),
    Card(FREEZE, N_("Freeze"), N_("Stops the hunters. You can run through them.")),
    Card(PICKAXE, N_("Pickaxe"), N_("Face a wall and use it to break through, once.")),
    Card(DOOR, N_("Keys and doors"), N_("Each key opens one door, and each door hides a gem.")),
    Card(MUD_CARD, N_("Mud"), N_("Three times slower, for you and for the hunters.")),
    Card(PORTAL_CARD, N_("Portals"), N_("In at one, out at its twin. Hunters cannot follow.")),
    Card(DARK_CARD, N_("Darkness"), N_("Your lantern shows what is near. Watch for eyes.")),
    Card(OIL, N_("Lamp oil"), N_("Doubles your lantern's reach for a while.")),
    Card(SHIFTER_CARD, N_("Shifting walls"), N_("They glow, then move. They never crush you.")),
)  # fmt: skip

CARDS: Mapping[str, Card] = MappingProxyType({card.name: card for card in _ALL})


def cards_for(number: int) -> list[Card]:
    """The cards for what stage `number` is the first to have."""
    if not 1 <= number <= LAST_STAGE:
        return []
    known = {name for earlier in STAGES[: number - 1] for name in _things(earlier)}
    new = set(_things(STAGES[number - 1])) - known
    return [card for card in _ALL if card.name in new]


def _things(stage: Stage) -> list[str]:
    amounts = {
        GEM: stage.gems,
        DOOR: stage.doors,
        MUD_CARD: stage.mud,
        PORTAL_CARD: stage.portals,
        DARK_CARD: stage.light,
        SHIFTER_CARD: stage.shifters,
    }
    return [*stage.hunters, *stage.powers, *(name for name in amounts if amounts[name])]
