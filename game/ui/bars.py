"""The bar of numbers at the top, and the bar of keys at the bottom."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game import theme
from game.engine.events import DIRECTIONS, Press
from game.engine.input import Input
from game.i18n import N_, _
from game.ui.canvas import Canvas

TOP_HEIGHT, BOTTOM_HEIGHT = 48, 36
_ZEROS = str.maketrans("123456789", "0" * 9)
_KEY_NAMES = {"space": N_("Space"), "return": "Enter", "escape": "Esc", "delete": "Del"}


class Command(NamedTuple):
    """Something that the player can do right now. With several actions it is only a reminder."""

    actions: str  # one action, or several with spaces between them
    label: str
    on_bar: bool = True  # if not, it is listed only by F1


def relabelled(commands: Sequence[Command], **labels: str) -> list[Command]:
    """With other labels for the actions that are named."""
    return [each._replace(label=labels.get(each.actions, each.label)) for each in commands]


def middle_area(canvas: Canvas) -> pygame.Rect:
    """What the two bars leave free."""
    top, bottom = canvas.px(TOP_HEIGHT), canvas.px(BOTTOM_HEIGHT)
    return pygame.Rect(0, top, canvas.rect.width, canvas.rect.height - top - bottom)


def draw_top_bar(
    canvas: Canvas, title: str, subtitle: str, figures: Sequence[tuple[str, str]] = ()
) -> None:
    """`figures` are pairs of a label and a value, shown at the right."""
    px = canvas.px
    bar = pygame.Rect(0, 0, canvas.rect.width, px(TOP_HEIGHT))
    right, columns = bar.right - px(16), []
    for label, value in reversed(figures):
        columns.append((label, right))
        # Room by count of digits, so that the columns do not jitter as the numbers change.
        digits = value.translate(_ZEROS)
        width = max(canvas.width_of(label, 12), canvas.width_of(digits, 19, "bold"), px(44))
        right -= width + px(22)
    room = right - px(16)

    def draw_all_but_the_values() -> None:
        canvas.fill(theme.PANEL, bar)
        canvas.fill(theme.LINE, (0, bar.bottom - 1, bar.width, 1))
        for label, x in columns:
            canvas.text(label, (x, px(12)), 12, theme.MUTED, "midright")
        at = (px(16), px(16 if subtitle else 23))
        canvas.text(title, at, 19, theme.ACCENT, face="title", width=room)
        canvas.text(subtitle, (px(16), px(36)), 13, theme.MUTED, width=room)

    canvas.keep("top bar", bar, (title, subtitle, columns, room), draw_all_but_the_values)
    for (_label, x), (_label, value) in zip(columns, reversed(figures), strict=True):
        canvas.text(value, (x, px(31)), 19, theme.TEXT, "midright", "bold")


def key_caps(actions: str, source: Input) -> list[str]:
    """What is printed on the keys or buttons for `actions`; an arrow is a direction's name."""
    if source.using_gamepad:
        printed = source.gamepads.printed()
        return [printed[action] for action in actions.split() if action in printed]
    caps = []
    for action in actions.split():
        key = source.keymap.key_for(action)
        caps.append(action if action in DIRECTIONS else key_name(key))
    return caps


def key_name(key: str) -> str:
    return _(_KEY_NAMES[key]) if key in _KEY_NAMES else key.title()


def caps_width(canvas: Canvas, caps: Sequence[str]) -> int:
    return sum(_cap_width(canvas, cap) + canvas.px(2) for cap in caps)


def _cap_width(canvas: Canvas, cap: str) -> int:
    letters = 0 if cap in DIRECTIONS else canvas.width_of(cap, 12, "bold")
    return max(canvas.px(19), letters + canvas.px(10))


def draw_caps(canvas: Canvas, caps: Sequence[str], left: int, middle: int) -> int:
    """Little keys. Returns the x where they end."""
    for cap in caps:
        area = pygame.Rect(left, middle - canvas.px(10), _cap_width(canvas, cap), canvas.px(20))
        canvas.panel(area, theme.RAISED, theme.LINE, 4)
        if cap in DIRECTIONS:
            canvas.icon(cap, area.center, canvas.px(10))
        else:
            canvas.text(cap, area.center, 12, anchor="center", face="bold")
        left = area.right + canvas.px(2)
    return left


def draw_key_bar(canvas: Canvas, commands: Sequence[Command], source: Input) -> None:
    """As many commands as fit. The last, which leads to the rest, always shows."""
    height = canvas.px(BOTTOM_HEIGHT)
    bar = pygame.Rect(0, canvas.rect.height - height, canvas.rect.width, height)
    shown, last = [command for command in commands[:-1] if command.on_bar], commands[-1]

    def draw() -> None:
        canvas.fill(theme.PANEL, bar)
        canvas.fill(theme.LINE, (0, bar.top, bar.width, 1))
        area = bar.inflate(-canvas.px(12), -canvas.px(7))
        area.width -= draw_commands(canvas, [last], source, area, at_right=True)
        draw_commands(canvas, [c for c in shown if key_caps(c.actions, source)], source, area)

    canvas.keep("key bar", bar, (shown, last, input_look(source, bar)), draw)


def input_look(source: Input, area: pygame.Rect) -> object:
    """All that the look of commands in `area` takes from the keyboard, gamepad and mouse."""
    caps = dict(source.gamepads.printed() if source.using_gamepad else source.keymap.chosen)
    return source.using_gamepad, caps, area.collidepoint(source.pointer) and source.pointer


def draw_commands(
    canvas: Canvas,
    commands: Sequence[Command],
    source: Input,
    area: pygame.Rect,
    at_right: bool = False,
) -> int:
    """A row of the commands that fit in `area`, each also a button. Returns its width."""
    px, placed, used = canvas.px, [], 0
    for actions, label, _on_bar in commands:
        caps = key_caps(actions, source)
        width = caps_width(canvas, caps) + canvas.width_of(label, 13) + px(14)
        if used + width <= area.width:
            button = pygame.Rect(area.left + used, area.top, width, area.height)
            placed.append((button, actions, caps, label))
            used += width
    for button, actions, caps, label in placed:
        button.x += area.width - used if at_right else 0
        if " " not in actions:
            canvas.button(button, Press(actions))
            if button.collidepoint(source.pointer):
                canvas.panel(button, theme.RAISED, None, 6)
        end = draw_caps(canvas, caps, button.left + px(4), button.centery)
        canvas.text(label, (end + px(3), button.centery), 13, theme.MUTED)
    return used


def clock_text(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"
