"""Marking a class: finding the submissions, running each on test mazes, and saying what failed."""
