"""Watching a student's program from inside: rewriting it, reading its trace, and judging it."""
