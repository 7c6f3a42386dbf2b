"""The game's sounds as notes, and the synthesiser that plays them. See make_sounds.py."""
