"""The worlds' looks, in the order in which they are played."""

from game.ui.arcade.worlds.blackout import Blackout
from game.ui.arcade.worlds.clockwork import Clockwork
from game.ui.arcade.worlds.garden import Garden
from game.ui.arcade.worlds.swamp import Swamp
from game.ui.arcade.worlds.vaults import Vaults

LOOKS = (Garden(), Vaults(), Swamp(), Blackout(), Clockwork())
