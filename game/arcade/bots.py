"""Two imperfect players, whose win rates measure how hard the stages are."""

from collections import deque

from game.arcade.game import Game
from game.arcade.steering import Threat, best_way, commands_for, must_choose, open_ways, threats
from game.arcade.units import SECOND
from game.maze.chance import Chance

REACTION = SECOND // 4
WRONG_TURNS = 4  # percent of junctions
MARGIN, SIGHT = 20, 5


def play_like_a_person(game: Game, seed: int) -> Game:
    """Sees the hunters as they were 250 ms ago, if at all, and now and then takes a wrong turn."""
    chance, hero = Chance(seed), game.heroes[0]
    seen: deque[list[Threat]] = deque([[]], maxlen=REACTION + 1)
    while not game.over:
        visible = [hunter for hunter in game.hunters if hunter.heard or not game.light]
        seen.append(threats(game, visible))
        way = 0
        if must_choose(game, hero):
            way, ways = best_way(game, hero, seen[0], MARGIN, SIGHT), open_ways(game, hero)
            if len(ways) > 2 and chance.percent(WRONG_TURNS):
                way = chance.choice([other for other in ways if other not in (way, -hero.heading)])
        game.step(commands_for(hero, way))
    return game


def play_blind_to_hunters(game: Game) -> Game:
    """Runs for the nearest prize without a slip, whatever is in the way."""
    hero = game.heroes[0]
    while not game.over:
        way = best_way(game, hero, [], 0, 0) if must_choose(game, hero) else 0
        game.step(commands_for(hero, way))
    return game
