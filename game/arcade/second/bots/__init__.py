"""Players that are programs: the autopilot's, and the bots that measure the game.

They are no part of the rules. All that they do is give commands.
"""
