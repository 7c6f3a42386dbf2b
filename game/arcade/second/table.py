"""Every hunter and every goal of rules 2, by name."""

from collections.abc import Mapping
from types import MappingProxyType

from game.arcade.second.bosses.architect import Architect
from game.arcade.second.bosses.deep import Deep
from game.arcade.second.bosses.filler import Filler
from game.arcade.second.bosses.micromouse import Micromouse
from game.arcade.second.bosses.twins import Twins
from game.arcade.second.goals import Beacons, Gems, Goal, Lesson, Mice, Survive, Tricks
from game.arcade.second.hunters.astar import AStar
from game.arcade.second.hunters.backtracker import Backtracker
from game.arcade.second.hunters.breadth_first import BreadthFirst
from game.arcade.second.hunters.greedy import Greedy
from game.arcade.second.hunters.planner import Planner
from game.arcade.second.hunters.wall_follower import WallFollower

KINDS: Mapping[str, type[Planner]] = MappingProxyType(
    {hunter.kind: hunter for hunter in (WallFollower, Backtracker, Greedy, BreadthFirst, AStar)}
)
BOSSES = (Filler, Twins, Micromouse, Deep, Architect)  # one to a world
GOALS: Mapping[str, type[Goal]] = MappingProxyType(
    {goal.name: goal for goal in (Gems, Lesson, Tricks, Beacons, Survive, Mice, *BOSSES)}
)
