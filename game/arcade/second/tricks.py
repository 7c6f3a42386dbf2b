"""The tricks. Each of the first five is one hunter's weakness, and lives in that hunter's file."""

from game.arcade.units import SECOND

CRASH, DOUBLE_BACK, POCKET, HIDE, STRAND = "crash", "double-back", "pocket", "hide", "strand"
PILE_UP = "pile-up"  # two hunters lured into each other
TRICKS = (CRASH, DOUBLE_BACK, POCKET, HIDE, STRAND, PILE_UP)

TRICK_POINTS = 100  # for each hunter that it stuns, times the multiplier
STUN_TICKS = 5 * SECOND // 2
