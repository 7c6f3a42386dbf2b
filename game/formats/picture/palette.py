"""The colours of our own PNG, by which it is read back exactly."""

# Indexed by FLOOR, WALL and MUD, then as below.
COLOURS = (
    (255, 255, 255),
    (0, 0, 0),
    (214, 178, 120),
    (0, 176, 80),
    (224, 32, 32),
    (130, 190, 255),
    (110, 140, 200),
)
START, GOAL, PATH, PATH_ON_MUD = 3, 4, 5, 6

SCALE_KEY = "Labirinto 1 pixels a tile"  # a text chunk of the PNG; 1 is the format's version
