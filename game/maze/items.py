"""The things that a saved level can hold. Their names are part of the level format."""

GEM, KEY, DOOR = "gem", "key", "door"
PICKAXE, FREEZE, CHARGE = "pickaxe", "freeze", "charge"
HUNTERS = ("wall-follower", "backtracking", "greedy", "bfs", "astar")  # named after their solvers

ITEMS = (GEM, KEY, DOOR, PICKAXE, FREEZE, CHARGE, *HUNTERS)  # what the arcade accepts

PLATE = "plate"
PUZZLE_ITEMS = (KEY, DOOR, PLATE, *HUNTERS)
