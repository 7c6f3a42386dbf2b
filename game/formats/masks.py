"""From what the user typed after `--mask` to a mask."""

import os

from game.generators.level import Picture
from game.generators.silhouettes import MASKS


def find_mask(text: str) -> str | Picture:
    """A word that is no file is taken for a name, which `make_level` checks."""
    is_file = os.path.exists(text) or any(mark in text for mark in "./\\")
    if text.lower() in MASKS or not is_file:
        return text
    from game.formats.mask_picture import read_mask

    return read_mask(text)
