"""The numbers above the maze, and the strip of powers and tools below it."""

import math

import pygame

from game import theme
from game.arcade.cards import WORLDS
from game.arcade.game import HURRY_TICKS, POWER_WARNING, Game
from game.arcade.hunter import Mode
from game.arcade.setup import CUSTOM, DAILY, RACE
from game.arcade.stage import OIL
from game.arcade.units import SECOND
from game.i18n import _, number
from game.maze.items import CHARGE, FREEZE, GEM, KEY, PICKAXE
from game.theme import Colour, mix
from game.ui.actors import draw_goal, draw_hero
from game.ui.arcade.palettes import PLAYER_COLOURS, WORLD_PALETTES
from game.ui.arcade.sprites import COLOURS, draw_item
from game.ui.bars import TOP_HEIGHT, clock_text, middle_area
from game.ui.canvas import Canvas

_STRIP_HEIGHT = 26
_HEART = (255, 96, 128)


def board_area(canvas: Canvas) -> pygame.Rect:
    area = middle_area(canvas)
    area.height -= canvas.px(_STRIP_HEIGHT)
    return area


def level_title(game: Game) -> tuple[str, str]:
    """What is being played, in two lines."""
    setup, world = game.setup, _(WORLDS[game.stage.world].title)
    if setup.mode == RACE and game.rival:
        return _("Race"), _(game.rival.solver.title)
    if setup.mode == CUSTOM:
        return _("Arcade"), _("Custom level")
    if setup.mode == DAILY:
        return _("Daily level"), world
    return _("Stage {number}").format(number=setup.stage), world


def draw_hud(canvas: Canvas, game: Game, best: int = 0, note: str = "") -> None:
    """`best` is the score to beat, and `note` a few words on who is playing."""
    _draw_bar(canvas, game, best)
    _draw_strip(canvas, game, note)


def _draw_bar(canvas: Canvas, game: Game, best: int) -> None:
    px, accent = canvas.px, WORLD_PALETTES[game.stage.world].outline
    bar = pygame.Rect(0, 0, canvas.rect.width, px(TOP_HEIGHT))
    canvas.surface.fill(theme.PANEL, bar)
    x, y, side = bar.centerx, px(22), bar.centerx - px(200)
    title, subtitle = level_title(game)
    canvas.text(
        title, (px(14), px(15)), 19, mix(accent, theme.WHITE, 0.3), face="title", width=side
    )
    canvas.text(subtitle, (px(14), px(34)), 13, theme.MUTED, width=side)

    if game.exit_open:
        draw_goal(canvas, (x - px(156), y), px(17))
        canvas.text(_("Exit!"), (x - px(140), y), 18, theme.GOAL, face="title", width=px(88))
    else:
        draw_item(canvas, GEM, (x - px(156), y), px(32))
        canvas.text(str(game.gems_left), (x - px(138), y), 22, COLOURS[GEM], face="title")

    hurry = game.clock <= HURRY_TICKS
    clock = clock_text(math.ceil(game.clock / SECOND))
    canvas.text(clock, (x - px(42), y), 28, theme.BAD if hurry else theme.TEXT, face="title")
    share = min(1, game.clock / (game.stage.seconds * SECOND))
    line = pygame.Rect(0, bar.bottom - px(3), bar.width, px(3))
    canvas.surface.fill(theme.RAISED, line)
    canvas.surface.fill(theme.BAD if hurry else accent, (line.topleft, (line.w * share, line.h)))

    hearts = game.lives if game.lives <= 4 else 1
    for heart in range(max(hearts, 3 if game.lives <= 4 and not game.rival else 1)):
        colour = _HEART if heart < hearts else theme.RAISED
        canvas.icon("heart", (x + px(92 + 24 * heart), y), px(20), colour)
    if hearts < game.lives:
        canvas.text(f"×{game.lives}", (x + px(108), y), 20, _HEART, face="bold")

    right = bar.right - px(14)
    canvas.text(number(game.score), (right, px(15)), 22, theme.GOLD, "midright", "title", side)
    beneath = _("Best {score}").format(score=number(best)) if best else _("Score")
    canvas.text(beneath, (right, px(35)), 12, theme.MUTED, "midright", width=side)


def _draw_strip(canvas: Canvas, game: Game, note: str) -> None:
    px = canvas.px
    strip = (0, board_area(canvas).bottom, canvas.rect.width, px(_STRIP_HEIGHT))
    canvas.surface.fill(theme.GROUND, strip)
    x, y = px(14), board_area(canvas).bottom + px(_STRIP_HEIGHT / 2 - 1)

    def count(name: str, amount: int) -> int:
        draw_item(canvas, name, (x + px(9), y), px(17))
        return canvas.text(f"×{amount}", (x + px(21), y), 14, face="bold").right + px(12)

    for hero in game.heroes:
        if len(game.heroes) > 1:
            draw_hero(canvas, (x + px(8), y), px(14), colour=PLAYER_COLOURS[hero.player])
            canvas.text(number(hero.points), (x + px(20), y), 14, face="bold", width=px(44))
            x += px(68)
        if hero.pickaxes:
            x = count(PICKAXE, hero.pickaxes)
    if game.keys:
        x = count(KEY, game.keys)
    full = game.stage.power_seconds * SECOND
    for name, left, most in (
        (CHARGE, game.charge, full),
        (FREEZE, game.freeze, full),
        (OIL, game.oil, game.rules.oil_ticks),
    ):
        if left:
            draw_item(canvas, name, (x + px(9), y), px(17))
            colour = theme.BAD if left <= POWER_WARNING else COLOURS[name]
            x = _draw_meter(canvas, x + px(22), y, left / most, colour)
    right = canvas.rect.right - px(14)
    if game.multiplier > 1:
        colour = mix(COLOURS[GEM], theme.GOLD, game.multiplier / 6)
        _draw_meter(canvas, right - px(48), y, game.quick / game.rules.multiplier_ticks, colour)
        canvas.text(f"×{game.multiplier}", (right - px(54), y), 18, colour, "midright", "bold")
    if not note and any(hunter.mode is Mode.SCATTER and hunter.target for hunter in game.hunters):
        note = _("The hunters scatter")
    room = right - px(90) - x
    if canvas.width_of(note, 11) <= room:  # powers matter more
        middle = max(canvas.rect.centerx, x + min(room, canvas.width_of(note, 14)) // 2)
        canvas.text(note, (middle, y), 14, theme.MUTED, "center", width=room)


def _draw_meter(canvas: Canvas, left: int, middle: int, share: float, colour: Colour) -> int:
    """Returns the x for whatever comes next."""
    meter = pygame.Rect(left, middle - canvas.px(4), canvas.px(48), canvas.px(8))
    canvas.panel(meter, theme.RAISED, None, 4)
    canvas.panel(pygame.Rect(meter.topleft, (meter.width * share, meter.height)), colour, None, 4)
    return meter.right + canvas.px(12)
