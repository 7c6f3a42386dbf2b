"""Consumers of steps: the tape, its pace, explanations, and other people's programs."""
