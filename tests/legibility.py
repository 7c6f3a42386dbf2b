"""What can be wrong with a frame on a projector."""

from itertools import combinations

import pygame

from game import theme

_DARK_THEME = (theme.PANEL, theme.RAISED, theme.LINE, theme.ACCENT, theme.MUD, theme.NEON.outline)


def faults(window):
    """Text that is cut, off the window or over other text, and dark colours in the light theme."""
    canvas, written = window.app.canvas, []
    text, dim = canvas.text, canvas.dim

    def noting(words, *args, **options):
        area = text(words, *args, **options)
        inked = area.inflate(-2, -area.height // 2)
        if words.strip() and (inked := inked.clip(canvas.surface.get_clip())):
            written.append((words, area, inked))
        return area

    canvas.text, canvas.dim = noting, lambda *args: (written.clear(), dim(*args))
    canvas.forget()
    window.app.frame(0)
    del canvas.text, canvas.dim
    found = [f"cut: {words}" for words in canvas.cut_short]
    found += [f"outside: {words}" for words, area, _ in written if not canvas.rect.contains(area)]
    found += [
        f"overlap: {one[0]} / {other[0]}"
        for one, other in combinations(written, 2)
        if one[0] != other[0] and one[2].colliderect(other[2])
    ]
    for colour in _DARK_THEME if canvas.look.light else ():
        if pygame.mask.from_threshold(canvas.surface, colour, (1, 1, 1, 255)).count() > 30:
            found.append(f"dark: {colour}")
    return found
