"""The five bosses, one to a file. Each is a goal, made from one of the game's own algorithms."""
