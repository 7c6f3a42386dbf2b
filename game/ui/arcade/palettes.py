"""The colours of the five worlds and of the players."""

from game import theme
from game.theme import Palette

WORLD_PALETTES = (
    Palette(floor=(4, 11, 18), wall=(6, 38, 44), outline=(24, 190, 150)),
    Palette(floor=(6, 8, 24), wall=(18, 24, 78), outline=(84, 124, 255)),
    Palette(floor=(12, 6, 20), wall=(46, 14, 62), outline=(206, 76, 220)),
    Palette(floor=(24, 18, 20), wall=(70, 36, 20), outline=(255, 160, 72)),
    Palette(floor=(8, 10, 16), wall=(30, 38, 56), outline=(138, 164, 204)),
)
PLAYER_COLOURS = (theme.GOLD, (255, 160, 214))
PORTAL_COLOURS = ((90, 220, 255), (255, 176, 72))
RIVAL = (110, 240, 190)
