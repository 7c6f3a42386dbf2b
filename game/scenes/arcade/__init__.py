"""The arcade on screen: its menus, the game, how it ends, replays and the demo."""
