"""The five hunters, one to a file. `planner.py` has the cycle that they share."""
