"""The generators, one to a file. `table.py` lists them and `build.py` runs one.

A generator never writes to the maze. It yields `(FLOOR, tile)` or `(WALL, tile)`, and finds the
tile changed when it resumes, so nothing can happen that the window does not get to show.
"""
