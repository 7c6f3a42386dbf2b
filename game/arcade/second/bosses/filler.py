"""The Filler cuts a corridor, and dead-end filling swallows what is left of it.

A seed lies at the last cut. Dive in, take it and get out. Each phase it spits the maze out again.
"""

from typing import TYPE_CHECKING

from game.arcade.events import Happened
from game.arcade.second.bosses.boss import FOR_GOOD, Blast, Boss
from game.arcade.second.terrain import nearby
from game.arcade.units import SECOND, TILE
from game.maze.grid import WALL, Maze
from game.maze.steps import DEAD, WAIT
from game.solvers.dead_end_filling import dead_end_filling

if TYPE_CHECKING:
    from game.arcade.second.game import SecondGame

# By phase:
BITE_TICKS = (13, 11, 10)  # between two tiles; a hero runs one in under 9
CUTS = (2, 3, 3)  # for each seed
SLACK = (100, 80, 65)  # ticks to spare, for a hero who runs straight to the seed
CHOKE_TICKS = SECOND
FIRST_BITE = SECOND  # after the warning
NEAREST, FARTHEST = 7, 18  # moves from the hero to a cut
LONGEST_CORRIDOR = 16
CUTS_TRIED = 12


class Filler(Boss):
    name = "filler"

    def __init__(self, game: "SecondGame") -> None:
        super().__init__(game)
        self.swallowed: tuple[int, ...] = ()  # wall on the board, but still floor in the maze

    def calm_down(self, game: "SecondGame") -> None:
        super().calm_down(game)
        self._spit_out(game)

    def recoil(self, game: "SecondGame") -> None:
        """It chokes for a moment, so that whoever took the seed can get out."""
        self.exposed, self.spots = False, ()
        self.blasts = tuple(b._replace(strikes=b.strikes + CHOKE_TICKS) for b in self.blasts)
        self.wait(self.timer + CHOKE_TICKS)

    def act(self, game: "SecondGame") -> None:
        hero, rest, tick = game.heroes[0], game.board.copy(), game.tick + FIRST_BITE
        moves_to, corridors = nearby(game.board, hero.tile, FARTHEST), []
        for _ in range(CUTS[self.phase]):
            if corridor := self._cut(game, rest, moves_to):
                corridors.append(corridor)
                for tile in corridor:
                    rest.tiles[tile] = WALL
        if not corridors:
            self.calm_down(game)
            return
        seed, blasts = corridors[-1][0], []
        for corridor in corridors:
            if corridor[0] == seed:
                run = moves_to[seed] * TILE // game.stage.speed
                tick = max(tick, game.tick + run + SLACK[self.phase])
            for tile in corridor:
                blasts.append(Blast(frozenset([tile]), game.tick, tick, tick + FOR_GOOD))
                tick += BITE_TICKS[self.phase]
        self.blasts, self.places = tuple(blasts), (corridors[0][0],)
        game.tell(Happened.BOSS_WARNS, seed, name=self.name)
        self.expose(game, seed)
        self.wait(tick - game.tick)

    def _cut(self, game: "SecondGame", rest: Maze, moves_to: dict[int, int]) -> list[int]:
        """A tile to cut, then the dead ends that the cut leaves, in the solver's order."""
        spared = {game.maze.start, game.maze.goal, *(hunter.home for hunter in game.hunters)}
        cuts = [
            tile
            for tile, moves in moves_to.items()
            if moves >= NEAREST and rest.tiles[tile] != WALL and len(rest.exits(tile)) == 2
        ]
        game.dice().shuffle(cuts)
        for cut in cuts[:CUTS_TRIED]:
            trial = rest.copy()
            one, other = trial.exits(cut)
            trial.tiles[cut] = WALL
            if other not in nearby(trial, one, len(trial.tiles)):
                continue  # it never cuts the maze in two
            corridor = [cut]
            for kind, tile in dead_end_filling(trial):
                if kind == DEAD:
                    corridor.append(tile)
                elif kind != WAIT:
                    break
            if 3 <= len(corridor) <= LONGEST_CORRIDOR and spared.isdisjoint(corridor):
                return corridor
        return []

    def _strike(self, game: "SecondGame") -> None:
        if not self.blasts or self.blasts[0].strikes > game.tick:
            return
        (tile,), self.blasts = self.blasts[0].tiles, self.blasts[1:]
        self.swallowed, self.places = (*self.swallowed, tile), (tile,)
        game.board = game.board.copy()
        game.board.tiles[tile] = WALL
        game.tell(Happened.BOSS_STRIKES, tile, name=self.name)
        if tile in self.spots:
            self.exposed, self.spots = False, ()
        for hunter in game.hunters:
            if hunter.covers(tile):
                hunter.send_home(game.rules.caught_ticks)
        for hero in game.heroes:
            if hero.tile != tile and hero.covers(tile):
                hero.place(hero.tile)
        if caught := [hero for hero in game.heroes if hero.tile == tile]:
            game.lose_life(caught, self.name)

    def _spit_out(self, game: "SecondGame") -> None:
        game.board = game.board.copy()
        for tile in self.swallowed:
            game.board.tiles[tile] = game.maze.tiles[tile]
        self.swallowed = ()
