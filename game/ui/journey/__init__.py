"""How the journey looks: its map, its little pictures, the dark, and the line above a level."""
