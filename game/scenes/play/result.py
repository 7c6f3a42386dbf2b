"""Level complete: your route beside the shortest, and beside what backtracking did."""

import pygame

from game import theme
from game.engine.events import Event, Press
from game.engine.scene import Pop, Replace, Transition
from game.i18n import _, ngettext, number
from game.play.maze_in_hand import MazeInHand
from game.play.par import Par
from game.play.stars import most_for, stars_for, stars_left_by_help
from game.play.walk import Walk
from game.play.wrong_turns import sort_walk
from game.playback.marks import DEAD_END, FOOTPRINT, PATH, STATE
from game.scenes import routes
from game.scenes.buttons import draw_button
from game.scenes.shell import Screen, Shell
from game.ui.bars import BOTTOM_HEIGHT, Command, clock_text
from game.ui.maze_view import MazeView
from game.ui.particles import Particles
from game.ui.route_panel import RoutePanel, draw_length

_STAR_INTERVAL, _RACE = 0.35, 1.2  # seconds
_WIDE = 1.55  # a window this much wider than tall has room for backtracking's picture too
_AS_DEAD_ENDS = bytes(DEAD_END if mark & STATE == FOOTPRINT else mark for mark in range(256))


class LevelComplete(Screen):
    def __init__(self, app: Shell, in_hand: MazeInHand, walk: Walk, thread: bytearray) -> None:
        super().__init__(app)
        self.in_hand, self.walk = in_hand, walk
        maze = in_hand.maze
        self.par, self.cost = Par(maze, in_hand.key), maze.cost(walk.route)
        self.panels = self.yours, self.shortest, self.backtracking = (
            RoutePanel(maze, thread.translate(_AS_DEAD_ENDS), in_hand.key),
            RoutePanel(maze, bytearray(len(maze.tiles)), in_hand.key),
            RoutePanel(maze, self.par.backtracking_dead_ends, in_hand.key),
        )
        sorted_walk = sort_walk(walk.route, in_hand.key)
        self.yours.show_walk(sorted_walk)
        self._kept_costs = [maze.cost(sorted_walk.kept), 0, 0]  # without the wrong turns
        self.particles = Particles()
        self.stars_shown = 0
        self._measured = False
        self._until_star = self._raced = 0.0
        app.audio.play("win")

    @property
    def stars(self) -> int:
        """Nought until par is known."""
        if self.par.cost is None:
            return 0
        earned = stars_for(self.cost, self.par.cost, self.in_hand.limits)
        return min(earned, self._stars_left_by_help())

    @property
    def is_perfect(self) -> bool:
        return self.stars == 3 and self.cost == self.par.cost

    def _stars_left_by_help(self) -> int:
        return stars_left_by_help(self.walk)

    def title(self) -> str:
        return _("Level complete")

    def subject(self) -> str:
        return self.in_hand.maze.name

    def level_code(self) -> str:
        return self.in_hand.code

    def commands(self) -> list[Command]:
        return [
            Command("select" if self.app.input.using_gamepad else "confirm", _("Next level")),
            Command("restart", _("Try again")),
            Command("new", _("New level")),
            Command("back", _("Leave")),
        ]

    def animating(self) -> bool:
        counting = self._raced < _RACE or self.stars_shown < self.stars
        drawing = not all(view.settled for view in self.views)
        return counting or drawing or bool(self.particles)

    def handle(self, event: Event) -> Transition:
        for view in self.views:
            view.handle_among_others(event)
        match event.action if isinstance(event, Press) else None:
            case "confirm" | "select":
                return self._next_level()
            case "restart" | "new":
                return Pop(event)
            case "back":
                return Replace((), depth=2)
        return None

    def _next_level(self) -> Transition:
        harder = self.in_hand.harder(self.app.settings)
        return routes.play_level(self.app, harder, 2, self.in_hand.number + 1)

    def update(self, seconds: float) -> Transition:
        if self._measured:
            self._raced += _RACE if self.app.settings.reduced_motion else seconds
        else:
            self._measure()
        self._until_star -= seconds
        if self.stars_shown < self.stars and self._until_star <= 0:
            self.app.audio.play("star")
            if not self.app.settings.reduced_motion:
                colours = (theme.GOLD, theme.GOAL, theme.ACCENT, theme.WHITE)
                self.particles.burst(
                    self._star_place(self.stars_shown), colours, 70, self.canvas.px(700)
                )
            self.stars_shown, self._until_star = self.stars_shown + 1, _STAR_INTERVAL
        self.particles.update(seconds)
        return None

    def _measure(self) -> None:
        par = self.par
        self._measured = par.work()
        if par.route and not self.shortest.revision:
            self.shortest.add(par.route, PATH)
        if self._measured:
            self.backtracking.add(par.backtracking_route, PATH)
            self._kept_costs[1:] = par.cost or 0, par.maze.cost(par.backtracking_route)

    def draw(self) -> None:
        canvas, px, x = self.canvas, self.canvas.px, self.canvas.rect.centerx
        canvas.heading(self._heading(), (x, px(30)), 30, theme.GOOD, width=px(760))
        for star in range(3):
            earned, at = star < self.stars_shown, self._star_place(star)
            if earned:
                canvas.glow(at, px(100), theme.mix((0, 0, 0), theme.GOLD, 0.5))
            canvas.icon("star", at, px(46), theme.GOLD if earned else theme.RAISED)
        if self.is_perfect and self.stars_shown == 3:
            canvas.heading(_("Perfect!"), (x + px(190), px(80)), 24, theme.GOLD, width=px(190))
        summary = " ".join(filter(None, (self._summary(), self._for_more_stars())))
        canvas.text(summary, (x, px(119)), 16, theme.TEXT, "center", width=px(770))
        bottom = canvas.rect.height - px(BOTTOM_HEIGHT)
        self._draw_routes(pygame.Rect(px(14), px(138), 2 * x - px(28), bottom - px(138 + 172)))
        self._draw_race(pygame.Rect(x - px(350), bottom - px(166), px(700), px(63)))
        legend = _(
            "Red is wrong turns. Backtracking is a computer's method: try a way, and back out of "
            "each dead end."
        )
        canvas.text(legend, (x, bottom - px(90)), 14, theme.MUTED, "center", width=px(770))
        canvas.text(
            self._verdict(), (x, bottom - px(64)), 16, theme.GOLD, "center", "bold", px(770)
        )
        button = pygame.Rect(x - px(190), bottom - px(46), px(380), px(38))
        draw_button(self.app, button, "confirm", self._next_label(), chosen=True)
        self.particles.draw(canvas)

    def _heading(self) -> str:
        return self.title()

    def _next_label(self) -> str:
        return _("Next level")

    def _star_place(self, star: int) -> tuple[int, int]:
        return self.canvas.rect.centerx + self.canvas.px(58) * (star - 1), self.canvas.px(78)

    def _summary(self) -> str:
        walk = self.walk
        if walk.solver_used:
            helped = _("with help from the computer")
        elif walk.hints:
            helped = ngettext("with {count} hint", "with {count} hints", walk.hints)
        else:
            helped = _("with no help")
        summary = _("Done in {time}, {help}") + "."
        return summary.format(time=clock_text(walk.seconds), help=helped.format(count=walk.hints))

    def _for_more_stars(self) -> str:
        if self.is_perfect:
            return _("No route is cheaper.") if self.par.muddy else _("No route is shorter.")
        if self.par.cost is None or self.stars == 3:
            return ""
        if self._stars_left_by_help() < 3:
            return _("Three stars are for finding the way alone.")
        most = number(most_for(3, self.par.cost, self.in_hand.limits))
        if self.par.muddy:
            return _("Three stars allow a cost of {most}.").format(most=most)
        return _("Three stars allow {most} moves.").format(most=most)

    def _verdict(self) -> str:
        theirs = self.par.backtracking_cost
        if theirs is None:
            return ""
        if self.walk.solver_used:
            return _("The computer helped, so this was no race against backtracking.")
        if theirs == self.cost:
            return _("A tie with backtracking.")
        gap, won = abs(theirs - self.cost), self.cost < theirs
        if self.par.muddy:
            verdict = (
                _("You beat backtracking, which paid {gap} more!")
                if won
                else _("Backtracking won: you paid {gap} more.")
            )
            return verdict.format(gap=number(gap))
        verdict = (
            _("You beat backtracking by {margin}!") if won else _("Backtracking won by {margin}.")
        )
        return verdict.format(margin=self._amount(gap))

    def _shown_panels(self) -> tuple[RoutePanel, ...]:
        width, height = self.canvas.rect.size
        return self.panels if width > _WIDE * height else self.panels[:2]

    @property
    def views(self) -> list[MazeView]:
        return [panel.view for panel in self._shown_panels()]

    def _labels(self) -> tuple[str, str, str]:
        best = _("The cheapest") if self.par.muddy else _("The shortest")
        yours = _("You and the computer") if self.walk.solver_used else _("Your route")
        return yours, best, _("Backtracking")

    def _draw_routes(self, area: pygame.Rect) -> None:
        panels, gap = self._shown_panels(), self.canvas.px(12)
        width = (area.width + gap) // len(panels)
        for place, (panel, label) in enumerate(zip(panels, self._labels(), strict=False)):
            left = area.left + place * width
            panel.draw(self.canvas, pygame.Rect(left, area.top, width - gap, area.height), label)

    def _draw_race(self, area: pygame.Rect) -> None:
        """Three bars that grow at one pace, so the shortest stops first."""
        costs = (self.cost, self.par.cost, self.par.backtracking_cost)
        longest = max(1, *(cost or 0 for cost in costs))
        reached = longest * min(1, self._raced / _RACE)
        row = pygame.Rect(area.topleft, (area.width, area.height // 3))
        for label, cost, kept in zip(self._labels(), costs, self._kept_costs, strict=True):
            share = min(cost or 0, reached) / longest
            draw_length(self.canvas, row, label, share, kept / longest, self._amount(cost))
            row.top = row.bottom

    def _amount(self, cost: int | None) -> str:
        if cost is None:
            return "…"
        if self.par.muddy:
            return _("cost {cost}").format(cost=number(cost))
        return ngettext("{moves} move", "{moves} moves", cost).format(moves=number(cost))
