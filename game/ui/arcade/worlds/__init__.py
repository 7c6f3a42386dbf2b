"""The look of each world, one to a file. `world.py` says what a look consists of."""
