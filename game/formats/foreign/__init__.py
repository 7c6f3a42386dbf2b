"""Other people's mazes, read in stages.

decode     bytes to lines of text
find       the lines that are the grid, apart from titles, headers and notes
split      one symbol a tile (`line_art` and `literals` do this for their kinds)
roles      which symbols are wall
ends       where the start and the goal are
"""
