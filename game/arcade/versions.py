"""Every version of the rules, and starting a game under the one that its setup names."""

from game.arcade.first.rules import FIRST_RULES
from game.arcade.game import Game
from game.arcade.rules import Rules
from game.arcade.second.rules import SECOND_RULES
from game.arcade.setup import Setup
from game.arcade.stage import Layout

_VERSIONS = (FIRST_RULES, SECOND_RULES)


def rules_of(version: int) -> Rules:
    return _VERSIONS[version - 1]


def new_game(setup: Setup, layout: Layout | None = None) -> Game:
    """Give the `layout` of an earlier game on the same level to save working it out again."""
    rules = rules_of(setup.rules)
    return rules.game(setup, rules, layout or rules.lay_out(setup))
