"""Mazes whose walls are thin: a file for each way to tile the plane, and `table.py` to list them.

A tiling is only geometry. `shaped.py` adds which walls are open, and is what algorithms are given.
"""
