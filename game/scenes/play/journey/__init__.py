"""Play as a journey: a level, its result, the map and the ending."""
