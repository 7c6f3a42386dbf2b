"""The main menu, and the lists of choices that open from it."""
