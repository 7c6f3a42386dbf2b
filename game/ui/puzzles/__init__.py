"""Drawing a puzzle: its room, what the hunters mean to do, and the rules beside it."""
