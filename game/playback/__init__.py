"""Consumers of steps: tapes, their marks and pace, and comparisons."""
