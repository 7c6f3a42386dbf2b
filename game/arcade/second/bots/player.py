"""One player for every use. Its kinds differ only in what they see, and in what they want."""

from collections import deque
from typing import NamedTuple

from game.arcade.driving import commands_for, must_choose
from game.arcade.game import Game
from game.arcade.hero import Hero
from game.arcade.second.bosses.boss import Boss
from game.arcade.second.bosses.filler import Filler
from game.arcade.second.bosses.micromouse import Micromouse
from game.arcade.second.bots.chances import chances, decoy_pays, lurking_places
from game.arcade.second.bots.routing import FAR, Router
from game.arcade.second.bots.sight import Forecast, View, look
from game.arcade.second.bots.tiles import Tiles, terrain_of, tiles_of
from game.arcade.second.game import SecondGame
from game.arcade.second.hunters.planner import Phase
from game.arcade.second.tricks import DOUBLE_BACK, PILE_UP, TRICKS
from game.arcade.structure import holding
from game.arcade.units import SECOND, TILE, USE, command
from game.maze.chance import Chance
from game.maze.grid import FLOOR, MUD, Maze
from game.maze.items import CHARGE, DOOR, FREEZE

REACTION = SECOND // 4
WRONG_TURNS = 4  # percent of junctions
TURNING_BACK = 2  # what it costs, in moves, when ways are compared
FURTHEST_AHEAD = 24  # moves, when a boss's blow is on its way
HURRY = 25 * SECOND  # on the clock, from which it takes no more detours


class Nature(NamedTuple):
    sees_bodies: bool = True
    reads_routes: bool = True
    wants_tricks: bool = False
    foresight: int = 8  # moves
    margin: int = 2  # ticks to keep in hand
    sight: int = 7  # tiles that it allows a hunter whose route it cannot read
    shows_off: bool = False  # it will not leave before it has landed a trick


class Player:
    def __init__(self, nature: Nature) -> None:
        self.nature = nature
        self._board: Maze | None = None
        self._floor = self._mud = 0

    def commands(self, game: Game, hero: Hero) -> list[str]:
        assert isinstance(game, SecondGame)
        return self.decide(game, hero, look(game))

    def decide(self, game: SecondGame, hero: Hero, view: View) -> list[str]:
        nature, floor = self.nature, self._open_tiles(game)
        forecast = self._forecast(game, floor, view)
        router = Router(game.maze.stride, floor, self._mud, forecast.danger, _refuges(game))
        ways = [way for way in hero.ways if floor >> hero.tile + way & 1]
        safe = [way for way in ways if router.is_safe(hero.tile + way)]
        if not safe:
            way = max(ways, key=lambda way: router.lasts(hero.tile + way), default=0)
            return commands_for(hero, way)

        def best(wanted: Tiles, timed: list[Tiles]) -> int:
            costs = {way: router.moves_to(hero.tile + way, wanted, timed) for way in safe}
            way = min(safe, key=lambda way: costs[way] + TURNING_BACK * (way == -hero.heading))
            return way if costs[way] < FAR else 0

        needed = game.goal.tricks_wanted()
        if needed is None and nature.shows_off and not game.tricks and game.clock > HURRY:
            needed = ()
        keen = nature.wants_tricks and game.clock > HURRY and not game.exit_open
        tricks = TRICKS if keen or needed == () else needed or ()
        marks = [seen for seen in view.hunters if seen.hunter.trick in tricks]
        way = 0
        if marks:
            fooled = any(s.hunter.trick == DOUBLE_BACK and hero.tile in s.bait for s in marks)
            if fooled and -hero.heading in safe and game.tick - hero.reversed_at > REACTION:
                return commands_for(hero, -hero.heading)
            way = best(0, chances(forecast, marks, nature.reads_routes))
        idle = needed is not None and not game.goal.needs_gems and (marks or hero.decoys)
        if not way and idle:
            way = best(lurking_places(game, floor, marks or view.hunters), [])
        way = way or best(self._prizes(game), []) or max(safe, key=lambda w: w != -hero.heading)
        lures = PILE_UP in tricks and decoy_pays(game, hero, view.hunters, tricks)
        if isinstance(game.goal, Micromouse):
            lures |= hero.tile in game.goal.set_traps
        use = hero.decoys and not game.decoy and lures
        return [command(USE, hero.player)] * bool(use) + commands_for(hero, way)

    def _open_tiles(self, game: SecondGame) -> Tiles:
        """It keeps out of portals, which it does not plan through."""
        if self._board is not game.board:
            self._board, self._mud = game.board, terrain_of(game.board, MUD)
            self._floor = terrain_of(game.board, FLOOR, MUD) & ~tiles_of(game.portals)
        return self._floor | (tiles_of(holding(game.maze, DOOR)) if game.keys else 0)

    def _forecast(self, game: SecondGame, floor: Tiles, view: View) -> Forecast:
        nature, moves = self.nature, self.nature.foresight
        if view.blasts:
            blow = (view.blasts[-1].strikes - game.tick) * game.stage.speed // TILE + 3
            moves = max(moves, min(blow, FURTHEST_AHEAD))
        forecast = Forecast(game, floor, moves, game.tick - view.tick, nature.margin)
        for blast in view.blasts:
            forecast.add_blast(blast, view.tick)
        for seen in view.hunters if nature.sees_bodies else ():
            if nature.reads_routes and seen.phase in (Phase.COMMITTED, Phase.RUNNING):
                forecast.add_route(seen)
            else:
                forecast.add_body(seen, nature.sight)
        return forecast

    def _prizes(self, game: SecondGame) -> Tiles:
        goal = game.goal
        if isinstance(goal, Micromouse) and goal.set_traps and not game.exit_open:
            return tiles_of((*goal.set_traps, *goal.spots)[:1] if not game.decoy else goal.spots)
        return tiles_of(game.prizes())


def _refuges(game: SecondGame) -> Tiles:
    """The tiles that end the danger for whoever reaches them."""
    refuges = holding(game.maze, CHARGE, FREEZE)
    if game.exit_open:
        refuges.append(game.maze.goal)
    elif isinstance(game.goal, Boss) and game.goal.exposed and not isinstance(game.goal, Filler):
        refuges += game.goal.spots
    return tiles_of(refuges)


def autopilots_player(chance: Chance | None) -> Player:
    nature = Nature(wants_tricks=True, foresight=10, shows_off=True)
    if chance:
        nature = nature._replace(foresight=chance.between(6, 14), margin=chance.between(0, 6))
    return Player(nature)


def play_like_a_person(game: SecondGame, nature: Nature, seed: int) -> deque[View]:
    """Play to the end, acting on what was seen 250 ms ago, with a wrong turn now and then."""
    player, chance, hero = Player(nature), Chance(seed), game.heroes[0]
    views = deque([look(game)], maxlen=REACTION + 1)
    while not game.over:
        commands = []
        if must_choose(game, hero):
            commands = player.decide(game, hero, views[0])
            onward = [tile - hero.tile for tile in game.board.exits(hero.tile)]
            if len(onward) > 2 and chance.percent(WRONG_TURNS):
                slip = chance.choice([way for way in onward if way != -hero.heading])
                commands = commands_for(hero, slip)
        game.step(commands)
        views.append(look(game))
    return views
