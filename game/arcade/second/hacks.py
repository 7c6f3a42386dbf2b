"""Hacks: each bends a search for the rest of a run. Their names are part of the replay format."""

from collections.abc import Mapping
from types import MappingProxyType

MOST_HACKS, OFFERED = 3, 3

REAR_VIEW, STICKY_TRAIL = "rear-view", "sticky-trail"
SLOW_WAVE, FRIENDLY_FIRE = "slow-wave", "friendly-fire"
CHALK, SHORT_LEASH = "chalk", "short-leash"
FOOLS_GOLD, ARCHIPELAGO = "fools-gold", "archipelago"
ECHO, SIREN, OVERFLOW, LAG = "echo", "siren", "overflow", "lag"
AFTERIMAGE, CROSSTALK = "afterimage", "crosstalk"

# Each with the one kind of hunter that it touches, or "" for all.
HACKS: Mapping[str, str] = MappingProxyType(
    {
        REAR_VIEW: "astar",
        SLOW_WAVE: "bfs",
        FRIENDLY_FIRE: "bfs",
        CHALK: "backtracking",
        SHORT_LEASH: "backtracking",
        FOOLS_GOLD: "greedy",
        ARCHIPELAGO: "wall-follower",
        STICKY_TRAIL: "",
        ECHO: "",
        SIREN: "",
        OVERFLOW: "",
        LAG: "",
        AFTERIMAGE: "",
        CROSSTALK: "",
    }
)
GENERAL_HACKS = tuple(hack for hack, kind in HACKS.items() if not kind)
