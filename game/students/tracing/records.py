"""What a rewritten program reports. The records stand amid what it prints, so both keep order.

A record is BEGIN, a letter, fields parted by tabs, and END. PLACE is a number in `places.py`.

    L PLACE                    a statement begins
    N PLACE                    a loop goes round
    C PLACE ARGUMENT...        a function is called
    R VALUE, T                 it returns ("?" if it forgot to say what), or throws
    G PLACE GRID ROW COL CELL  a cell is read
    S PLACE GRID ROW COL CELL  a cell is stored
    X PLACE GRID ROW COL       an index is off the edge
    D GRID ROW...              a whole grid, as "CELL," or "CELL*COUNT,"
    B PLACE GRID TOP LEFT BOTTOM RIGHT   how far a plain loop over that grid went
    K PLACE VALUE              what may be a position goes into a set, a list or a map
    E PLACE VALUE VALUE        what may be two positions are compared
    I                          input was wanted, and there was none left
    J                          the input came to its end, which the program may have expected
    Z WHY                      we stopped it: edge, depth, length, input or threads

A CELL is a whole number, true, false, null, "c" and a letter's code, "w" and a word, or "?".
An object's is its class and its fields, parted by "|".

A close look reports more. K and E may hold single numbers. An array with one index is a grid of one
row, whose GRID is negative. And what plain loops do is told too:

    P PLACE GRID ROW COL CELL  one reads a cell
    W PLACE GRID ROW COL CELL  one is about to write over it

It also tells of objects, each by a number of its own. A field holds a CELL, a link as "@" and a
number, or several links after a "[".

    O OBJECT CLASS NAME=FIELD...   some or all of what it now holds
    U PLACE HOW OBJECT...          they are passed ("()"), kept ("+"), or have that field set
    Q PLACE OBJECT OBJECT          they are compared
"""

BEGIN, END = "\x1e\x1d", "\x1f"
TOO_LONG = f"{BEGIN}Zlength{END}".encode()
NAME = "labirinto_probe"  # by which rewritten Python finds the probe

MOST_RECORDS = 1_000_000
MOST_CALLS = 12_000  # open at once, which fits a stack of 8 MB
MOST_CELLS = 1_100_000  # of one grid
MOST_SWEPT = 20_000  # cells that are told of one place in a plain loop
SHORTEST_FLAT = 9  # a shorter array is no maze
MOST_OBJECTS = 50_000
HOME = "home_"  # how the two fields begin that tell where in a grid an object lies
LISTED, UNLISTED = "wlisted", "wunlisted"  # the cells of a set of positions
