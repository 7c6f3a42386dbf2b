"""Which way to run: to the nearest prize that no hunter can cut off, or else away from them.

The autopilot and the bots that measure difficulty all steer with this. It reads only what the
screen shows, and acts only through commands.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.arcade.game import Game
from game.arcade.hero import Hero
from game.arcade.hunters import Hunter
from game.arcade.units import DIRECTIONS, SECOND, TILE, command
from game.maze.grid import COST, WALL
from game.maze.items import CHARGE, DOOR, FREEZE, GEM, KEY

_PRIZES = (GEM, KEY, CHARGE, FREEZE)
_ELBOW_ROOM = 7  # moves that must be free beyond a prize for it to be worth taking
_NEVER = 1 << 30


class Threat(NamedTuple):
    tile: int
    heading: int
    ticks_per_tile: int
    delay: int  # ticks until it can do harm
    route: tuple[int, ...]  # the start of the path that it shows


def threats(game: Game, hunters: Iterable[Hunter]) -> list[Threat]:
    found = []
    for hunter in hunters:
        delay = max(hunter.sleep, game.freeze, game.charge if hunter.is_prey else 0)
        if delay < SECOND:
            ticks = TILE // hunter.speed(game)
            route = (hunter.next_centre, *hunter.plan[:8])
            found.append(Threat(hunter.tile, hunter.heading, ticks, delay, route))
    return found


def must_choose(game: Game, hero: Hero) -> bool:
    """Whether the hero is standing, or comes to the centre of its tile in this tick."""
    if hero.down:
        return False
    if not hero.moving:
        return game.tick % 3 == 0
    return hero.along <= 0 < hero.along + game.stage.speed // COST[game.board.tiles[hero.tile]]


def commands_for(hero: Hero, way: int) -> list[str]:
    if not way or (hero.moving and way == hero.heading):
        return []
    return [command(DIRECTIONS[hero.ways.index(way)], hero.player)]


def open_ways(game: Game, hero: Hero) -> list[int]:
    return [ahead - hero.tile for ahead in game.board.exits(hero.tile)]


def best_way(game: Game, hero: Hero, seen: list[Threat], margin: int, sight: int) -> int:
    """`margin` is the ticks to keep in hand, and `sight` how many moves a threat is followed."""
    danger = _danger(game, hero, seen, sight)
    items, ticks = game.maze.items, TILE // game.stage.speed
    tiles = (game.maze if game.keys else game.board).tiles
    goal = game.maze.goal if game.exit_open else 0

    # A wave from the hero that stops wherever a hunter could be first.
    first_way, reach = {hero.tile: 0}, dict.fromkeys(hero.ways, 0)
    prizes: list[tuple[int, int]] = []
    ways = sorted(hero.ways, key=lambda way: way != hero.heading)
    ring, moves, enough = [(hero.tile, 0)], 0, _NEVER
    while ring and moves < enough:
        moves, last, ring = moves + 1, ring, []
        for tile, time in last:
            for way in ways:
                ahead = tile + way
                if tiles[ahead] == WALL or ahead in first_way:
                    continue
                arrival = time + ticks * COST[tiles[ahead]]
                if arrival > hero.safe and arrival + margin > danger.get(ahead, _NEVER):
                    continue
                first = first_way[ahead] = first_way[tile] or way
                reach[first] = moves
                item = items.get(ahead)
                if ahead == goal or (item in (CHARGE, FREEZE) and not prizes):
                    return first
                if item in _PRIZES:
                    if not danger:
                        return first
                    prizes.append((moves, first))
                    enough = min(enough, moves + _ELBOW_ROOM)
                if twin := game.portals.get(ahead):
                    ahead, first_way[twin] = twin, first
                ring.append((ahead, arrival))
    for far, way in prizes:
        if reach[way] >= min(far + _ELBOW_ROOM, moves - 1):
            return way
    if any(reach.values()):
        return max(ways, key=lambda way: reach[way] * (items.get(hero.tile + way) != DOOR))
    return max(open_ways(game, hero), key=lambda way: danger.get(hero.tile + way, 0), default=0)


def _danger(game: Game, hero: Hero, seen: list[Threat], sight: int) -> dict[int, int]:
    """For the tiles around each hunter that is near, the soonest that it could be there."""
    tiles, ways = game.board.tiles, hero.ways
    danger: dict[int, int] = {}
    for start, heading, ticks, delay, _route in seen:
        if game.board.distance(start, hero.tile) > 2 * sight:
            continue
        soonest, ring = {start: delay}, [start]
        for _ in range(sight):
            last, ring = ring, []
            for tile in last:
                for way in ways:
                    ahead = tile + way
                    if tiles[ahead] != WALL and ahead not in soonest:
                        turning_back = tile == start and way == -heading
                        soonest[ahead] = soonest[tile] + ticks * (COST[tiles[tile]] + turning_back)
                        if ahead != hero.tile:
                            ring.append(ahead)
        for tile, time in soonest.items():
            danger[tile] = min(time, danger.get(tile, time))
    return danger
