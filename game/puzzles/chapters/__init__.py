"""The rooms, a chapter to a file, in the letters of `drawing.py`. `rooms.py` numbers them."""
