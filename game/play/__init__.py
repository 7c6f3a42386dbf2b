"""A player's walk through a maze, with no pixels and no keys."""
