"""Choosing what new levels are like, with a small sample beside the choices."""

from collections.abc import Callable

import pygame

from game import theme
from game.engine.events import Event, Press
from game.engine.scene import Pop, Push, Transition
from game.errors import LabirintoError
from game.generators.build import generate
from game.generators.level import Level, parse_code, parse_size
from game.generators.shapes import SHAPE_TITLES
from game.generators.silhouettes import MASKS
from game.generators.table import GENERATORS, generators_for
from game.i18n import _
from game.maze.grid import SHAPES
from game.play.maze_in_hand import chosen_level, suited_size
from game.puzzles import codes as puzzle_codes
from game.scenes import routes
from game.scenes.menus.dialog import MenuScreen
from game.scenes.menus.prompt import Prompt
from game.scenes.menus.settings import on_or_off
from game.scenes.shell import Shell
from game.ui.bars import draw_top_bar, middle_area
from game.ui.maze_view import MazeView
from game.ui.menu import Item, cycled
from game.ui.views import view_of

_SIZES = (None, (11, 11), (21, 15), (31, 21), (61, 41), (101, 67), (201, 133), (501, 501))
_HUGE_SIZES = ((1001, 1001), (2001, 2001), (4001, 4001))
_PERCENTS = (0, 5, 10, 20, 30, 50, 75, 100)
_LARGEST_SAMPLE, _LARGEST_MASKED_SAMPLE = (31, 27), (61, 61)


class LevelOptions(MenuScreen):
    opaque = True

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.settings = app.settings
        self._sample: MazeView | None = None

    def title(self) -> str:
        return _("New level")

    def subject(self) -> str:
        return ""

    def leave(self) -> None:
        self.app.profile.save_settings()

    def items(self) -> list[Item]:
        level = chosen_level(self.settings)
        generator = GENERATORS[level.generator]
        return [
            Item(_("Play"), self._play, _("These options are kept, and Auto-solve uses them too.")),
            Item(_("Watch it being carved"), self._carve, _(generator.about)),
            Item(
                _("Shape"),
                about=_(
                    "Any shape can be played, solved and printed. The arcade, the editor and "
                    "the lessons use squares."
                ),
                value=_(SHAPE_TITLES[level.shape]),
                adjust=self._cycler("shape", SHAPES),
            ),
            Item(
                _("Silhouette"),
                about=_("The maze fills this outline. It needs a size of at least 41x41."),
                value=_(MASKS[self.settings.mask].title) if level.mask else _("None"),
                adjust=self._cycler("mask", ("", *MASKS)),
            ),
            Item(
                _("Generator"), None, _(generator.about), _(generator.title), self._next_generator
            ),
            Item(
                _("Size"),
                self._type_size,
                self._about_size(),
                f"{level.width}x{level.height}",
                self._next_size,
            ),
            Item(
                _("Loops"),
                about=_("The share of dead ends that are opened, which gives more than one way."),
                value=f"{level.loops}%",
                adjust=self._cycler("loops", _PERCENTS),
            ),
            Item(
                _("Mud"),
                about=_("The share of the floor that is mud, which costs 3 to enter and not 1."),
                value=f"{level.mud}%",
                adjust=self._cycler("mud", _PERCENTS),
            ),
            Item(
                _("Allow no path"),
                about=_("Keep a scattered board even if it has no path, as the lesson does."),
                value=on_or_off(level.raw),
                adjust=self._cycler("allow_unsolvable", (False, True)),
            ),
            Item(_("Type a level code"), self._type_code, _("A code always gives the same maze.")),
        ]

    def animating(self) -> bool:
        return not (self._sample is None or self._sample.settled)

    def handle(self, event: Event) -> Transition:
        if isinstance(event, Press) and event.action == "back":
            return Pop()
        return self.menu.handle(event)

    def draw(self) -> None:
        canvas, px = self.canvas, self.canvas.px
        draw_top_bar(canvas, self.title(), "")
        area = middle_area(canvas).inflate(-px(40) - max(0, canvas.rect.width - px(960)), -px(48))
        left = pygame.Rect(area.left, area.centery - px(225), px(400), px(356))
        self.menu.draw(canvas, left, 18)
        about = pygame.Rect(left.left + px(12), left.bottom + px(14), px(376), px(90))
        canvas.paragraph(self.menu.selected.about, about, 15, theme.MUTED)
        right = pygame.Rect(left.right + px(20), area.top, area.width - px(420), area.height)
        self._sample_view().draw(canvas, right)

    def _sample_view(self) -> MazeView:
        level = chosen_level(self.settings)
        largest = _LARGEST_MASKED_SAMPLE if level.mask else _LARGEST_SAMPLE
        width, height = map(min, (level.width, level.height), largest)
        sample = level._replace(width=width, height=height, seed=1)
        if self._sample is None or self._sample.maze.name != sample.code:
            self._sample = view_of(generate(sample))
        return self._sample

    def _cycler(self, name: str, options: tuple[object, ...]) -> Callable[[int], None]:
        settings = self.settings
        return lambda step: setattr(settings, name, cycled(options, getattr(settings, name), step))

    def _next_generator(self, step: int) -> None:
        level = self._level()
        names = [generator.name for generator in generators_for(level.shape, bool(level.mask))]
        self.settings.generator = cycled(names, level.generator, step)

    def _next_size(self, step: int) -> None:
        sizes = [size for size in _SIZES + _HUGE_SIZES if size is None or self._suits(size)]
        self.settings.size = cycled(sizes, self.settings.size, step)

    def _suits(self, size: tuple[int, int]) -> bool:
        return suited_size(size, self.settings.shape, bool(self.settings.mask)) == size

    def _about_size(self) -> str:
        if self._suits(_HUGE_SIZES[-1]):
            return _("In tiles, border included. Select it to type any size up to 4001x4001.")
        return _("Two tiles each way make a cell. Select it to type a size, up to about 1001x1001.")

    def _level(self) -> Level:
        return chosen_level(self.settings)

    def _play(self) -> Transition:
        return routes.play_level(self.app, self._level())

    def _carve(self) -> Transition:
        return Push(routes.carving(self.app, self._level()))

    def _type_size(self) -> Transition:
        def accept(text: str) -> Transition:
            size, settings = parse_size(text), self.settings
            if not self._suits(size):
                message = _("That size does not suit this shape or silhouette. Try {size}.")
                width, height = suited_size(size, settings.shape, bool(settings.mask))
                raise LabirintoError(message.format(size=f"{width}x{height}"))
            settings.size = size
            return None

        return Push(Prompt(self.app, _("Size"), _("Width x height, such as 41x27."), accept))

    def _type_code(self) -> Transition:
        def accept(text: str) -> Transition:
            if puzzle_codes.looks_like_code(text):
                return routes.with_puzzle(
                    self.app,
                    puzzle_codes.parse_code(text),
                    lambda puzzle: Push(routes.puzzle_scene(self.app, puzzle)),
                )
            return routes.play_level(self.app, parse_code(text))

        hint = _("Such as classic-12x12-7. In a level, Ctrl+C copies its code.")
        return Push(Prompt(self.app, _("Level code"), hint, accept))
