"""Cards, banners and the high-score table."""

from collections.abc import Sequence

import pygame

from game import theme
from game.arcade.cards import Card
from game.i18n import _, number
from game.storage.progress import TABLE_LENGTH, HighScore
from game.theme import Colour
from game.ui.arcade.fixtures import draw_card_picture
from game.ui.arcade.sprites import COLOURS
from game.ui.canvas import Canvas


def centred_panel(canvas: Canvas, width: int, height: int) -> pygame.Rect:
    """Dim the scene, and draw a panel of that many units over it."""
    canvas.dim(0.6)
    panel = pygame.Rect(0, 0, canvas.px(width), canvas.px(height))
    panel.center = (canvas.rect.centerx, canvas.rect.centery - canvas.px(18))
    canvas.panel(panel, radius=14)
    return panel


def draw_card(canvas: Canvas, card: Card, area: pygame.Rect, size: int, time: float = 0) -> None:
    """A picture, a title and a line, all already translated."""
    side = area.height
    draw_card_picture(canvas, card.name, (area.left + side // 2, area.centery), side * 0.56, time)
    left, colour = area.left + side + canvas.px(4), COLOURS.get(card.name, theme.ACCENT)
    at, width = (left, area.top + canvas.px(2)), area.right - left
    top = canvas.text(card.title, at, size + 2, colour, "topleft", "bold", width).bottom
    canvas.paragraph(card.line, pygame.Rect(left, top, width, area.bottom - top), size)


def draw_banner(canvas: Canvas, y: int, text: str, colour: Colour, beneath: str = "") -> None:
    """Large words on a dark band across the window."""
    px = canvas.px
    band = pygame.Rect(0, y - px(38), canvas.rect.width, px(100 if beneath else 76))
    canvas.dim(0.8, band)
    for edge in (band.top, band.bottom):
        canvas.surface.fill(theme.mix(theme.GROUND, colour, 0.6), (0, edge, band.width, px(2)))
    canvas.heading(text, (band.centerx, y), 48, colour, width=px(740))
    if beneath:
        canvas.text(beneath, (band.centerx, y + px(42)), 17, anchor="center", width=px(760))


def draw_remark(canvas: Canvas, area: pygame.Rect, low: bool, name: str, line: str) -> None:
    """A line beside a picture, at the top of `area` or at its foot."""
    px = canvas.px
    icon = px(44) if name else px(8)
    width = min(area.width - px(16), canvas.width_of(line, 18) + icon + px(28))
    box = pygame.Rect(0, 0, width, px(48))
    box.center = (area.centerx, area.bottom - px(44) if low else area.top + px(44))
    canvas.panel(box, theme.PANEL, COLOURS.get(name, theme.BAD), 12)
    if name:
        draw_card_picture(canvas, name, (box.left + px(28), box.centery), px(24), 0)
    words = pygame.Rect(box.left + icon + px(10), box.top, width - icon - px(20), box.height)
    if canvas.width_of(line, 14) <= words.width:
        canvas.text(line, words.midleft, 18, width=words.width)
    else:
        canvas.paragraph(line, words.inflate(0, -px(6)), 14)


def draw_score_table(
    canvas: Canvas, area: pygame.Rect, entries: Sequence[HighScore], lit: int | None = None
) -> None:
    pitch, px = area.height // (TABLE_LENGTH + 1), canvas.px
    dated = area.width > px(420)
    shares = (0.08, 0.13, 0.58, 0.73, 0.98) if dated else (0.1, 0.16, 0.75, 0.97)
    rows = [("", _("Name"), _("Score"), _("Stage"), _("Date"))]
    rows += [
        (str(rank), entry.initials, number(entry.score), _short(entry.stage), entry.date)
        for rank, entry in enumerate(entries, 1)
    ]
    rows += [(str(rank), "---", "", "", "") for rank in range(len(rows), TABLE_LENGTH + 1)]
    for place, row in enumerate(rows, -1):
        line = pygame.Rect(area.left, area.top + (place + 1) * pitch, area.width, pitch)
        if place == lit:
            canvas.panel(line, theme.RAISED, theme.GOLD, 6)
        colour = theme.GOLD if place in (0, lit) else theme.TEXT
        colour = colour if 0 <= place < len(entries) else theme.MUTED
        for column, (text, share) in enumerate(zip(row, shares, strict=False)):
            at = (area.left + area.width * share, line.centery)
            anchor = "midleft" if column == 1 else "midright"
            room = round(area.width * (0.1, 0.2, 0.26, 0.14, 0.22)[column])
            if place < 0 or column == 4:
                canvas.text(text, at, 13, theme.MUTED, anchor, width=room)
            else:
                canvas.text(text, at, 17, colour, anchor, "title", room)


def _short(stage: int) -> str:
    return str(stage) if stage < 1000 else "999+"
