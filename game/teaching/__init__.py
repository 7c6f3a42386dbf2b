"""What the game says about a search: listings, sentences, predictions and worksheet hints.

`families/` holds all that is written on each solver, and `table.py` says whose it is.
"""
