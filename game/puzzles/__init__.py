"""The turn-based game: its rules, its rooms, and making and solving them. See docs/puzzles.md."""
