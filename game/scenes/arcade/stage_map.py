"""The five worlds and their stages, with stars and best scores."""

from functools import partial

import pygame

from game import theme
from game.arcade.cards import WORLDS
from game.arcade.first.stages import stage
from game.arcade.records import best_of_stage, furthest_stage
from game.arcade.setup import stage_setup
from game.arcade.stage import LAST_STAGE, STAGES_PER_WORLD
from game.engine.events import STEP_OF, Event, Pointer, Press
from game.engine.scene import Pop, Push, Transition
from game.i18n import _, number
from game.scenes.arcade.choices import play_instead, rematch
from game.scenes.arcade.play import ArcadePlay
from game.scenes.shell import Screen, Shell
from game.theme import mix
from game.ui.arcade.palettes import WORLD_PALETTES
from game.ui.arcade.sprites import draw_item
from game.ui.bars import Command, draw_top_bar, middle_area
from game.ui.menu import Item

ENDLESS = LAST_STAGE + 1  # the place on the map that stands for every later stage


class StageMap(Screen):
    def __init__(self, app: Shell, players: int = 1) -> None:
        super().__init__(app)
        self.players, self.progress = players, app.profile.progress
        self.place = min(furthest_stage(self.progress), ENDLESS)
        self.areas: dict[int, pygame.Rect] = {}

    def title(self) -> str:
        return _("Stage map")

    def commands(self) -> list[Command]:
        choose = "select" if self.app.input.using_gamepad else "confirm"
        return [
            Command("back", _("Back")),
            Command("left up down right", _("Choose")),
            Command(choose, _("Select")),
        ]

    def enter(self) -> None:
        self.app.audio.music("menu")

    def handle(self, event: Event) -> Transition:
        if isinstance(event, Pointer):
            for place, area in self.areas.items():
                if area.collidepoint(event.position):
                    self._select(place)
                    return self._open() if (event.kind, event.button) == ("down", 1) else None
        elif isinstance(event, Press):
            if event.action in STEP_OF:
                down, right = STEP_OF[event.action]
                if (place := self.place + right + down * STAGES_PER_WORLD) >= 1:
                    self._select(min(place, ENDLESS))
            elif event.action in ("select", "confirm"):
                return self._open()
            elif event.action == "back":
                self.app.audio.play("back")
                return Pop()
        return None

    def _select(self, place: int) -> None:
        if place != self.place:
            self.place = place
            self.app.audio.play("move")

    def _stage_at(self, place: int) -> int:
        return max(place, furthest_stage(self.progress)) if place == ENDLESS else place

    def _open(self) -> Transition:
        app, chosen = self.app, self._stage_at(self.place)
        if chosen > furthest_stage(self.progress):
            app.notify(_("Win stage {number} to open this one.").format(number=chosen - 1), True)
            return None
        app.audio.play("select")
        fresh, best = (
            stage_setup(chosen, players=self.players),
            best_of_stage(self.progress, chosen),
        )
        if best is None or self.players > 1:
            return Push(ArcadePlay(app, fresh))
        title = _("Stage {number}").format(number=chosen)
        new = Item(_("New maze"), partial(play_instead, app, fresh))
        return rematch(app, title, stage_setup(chosen, best.setup.seed), best, [new])

    def draw(self) -> None:
        canvas, px = self.canvas, self.canvas.px
        page = pygame.Rect(0, 0, min(canvas.rect.width - px(32), px(940)), px(492))
        page.center = middle_area(canvas).center
        pitch = (page.width - px(180)) // STAGES_PER_WORLD
        for row, world in enumerate(WORLDS):
            top, colour = page.top + px(86 * row), WORLD_PALETTES[row].outline
            title, at = _(world.title), (page.left, top + px(20))
            canvas.text(title, at, 17, mix(colour, theme.WHITE, 0.3), face="title", width=px(170))
            news = pygame.Rect(page.left, top + px(35), px(170), px(40))
            canvas.paragraph(_(world.news), news, 13, theme.MUTED)
            for column in range(STAGES_PER_WORLD):
                left = page.left + px(188) + column * pitch
                place = row * STAGES_PER_WORLD + column + 1
                self._draw_stage(place, pygame.Rect(left, top, pitch - px(8), px(76)))
        last = self.areas[LAST_STAGE]
        left, top = self.areas[1].left, last.bottom + px(10)
        self._draw_endless(pygame.Rect(left, top, last.right - left, px(56)))
        for slot, kind in enumerate(stage(self._stage_at(self.place)).hunters):
            draw_item(canvas, kind, (page.left + px(13 + 29 * slot), top + px(38)), px(20))
        canvas.text(_("Hunters here"), (page.left, top + px(10)), 13, theme.MUTED)
        records = filter(None, map(self.progress.stage, range(1, ENDLESS)))
        stars = f"{sum(record.stars for record in records)} / {3 * LAST_STAGE}"
        draw_top_bar(canvas, self.title(), "", [(_("Stars"), stars)])

    def _draw_frame(self, place: int, area: pygame.Rect) -> bool:
        """True if that stage is open."""
        self.areas[place] = area
        is_open = place <= furthest_stage(self.progress)
        _floor, wall, outline = WORLD_PALETTES[stage(place).world]
        if place == self.place:
            halo = area.inflate(self.canvas.px(7), self.canvas.px(7))
            self.canvas.panel(halo, theme.GOLD, None, 13)
        edge = outline if is_open else mix(theme.GROUND, outline, 0.25)
        self.canvas.panel(area, wall if is_open else theme.GROUND, edge)
        return is_open

    def _draw_stage(self, place: int, area: pygame.Rect) -> None:
        canvas, px, (x, top) = self.canvas, self.canvas.px, area.midtop
        if not self._draw_frame(place, area):
            canvas.text(str(place), area.center, 22, theme.LINE, "center", "title")
            return
        record = self.progress.stage(place)
        canvas.text(str(place), (x, top + px(18)), 22, anchor="center", face="title")
        for star in range(3):
            colour = theme.GOLD if record and star < record.stars else theme.LINE
            canvas.icon("star", (x + px(20) * (star - 1), top + px(42)), px(18), colour)
        if record and record.score:
            at, room = (x, top + px(63)), area.width - px(8)
            canvas.text(number(record.score), at, 13, anchor="center", width=room)

    def _draw_endless(self, area: pygame.Rect) -> None:
        colour = theme.TEXT if self._draw_frame(ENDLESS, area) else theme.LINE
        text = _("Without end: stage {number}").format(number=self._stage_at(ENDLESS))
        self.canvas.text(text, area.center, 18, colour, "center", "title", area.width * 9 // 10)
