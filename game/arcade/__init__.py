"""The arcade's rules: whole numbers on a fixed tick of 1/60 s, with no window and no clock.

`versions.new_game(setup)` starts a game, and `game.step(commands)` plays one tick of it.
"""
