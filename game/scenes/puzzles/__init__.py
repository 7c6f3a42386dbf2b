"""Puzzles: choosing a room, playing it, and watching it being solved."""
