"""The rules of docs/puzzles.md written again, on drawings, with no code of the game's."""

import random
from collections import deque
from functools import cache

STEP = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1), "W": (0, 0)}
CLOCK = "URDL"
CAUGHT, WON = "caught", "won"


def go(place, move):
    return place[0] + STEP[move][0], place[1] + STEP[move][1]


def apart(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def move_between(one, other):
    return next(move for move in CLOCK if go(one, move) == other)


def around(floor, place, order="UDLR"):
    return [go(place, move) for move in order if go(place, move) in floor]


def greedy(floor, path, hero):
    for _ in range(2):
        near = [
            p for p in around(floor, path[-1], "ULRD") if apart(p, hero) < apart(path[-1], hero)
        ]
        path += near[:1]
    return path


def wall_follower(floor, path, facing):
    def turned(quarters):
        return CLOCK[(CLOCK.index(facing) + quarters) % 4]

    if facing and {go(path[0], turned(1)), go(go(path[0], turned(1)), turned(2))} <= floor:
        facing = ""
    while len(path) < 4 and around(floor, path[0]):
        here = path[-1]
        away = [
            ahead for ahead, back in zip("RLDU", "LRUD", strict=True) if go(here, back) not in floor
        ]
        facing = facing or "".join(away[:1])
        if facing:
            facing = next(turned(q) for q in (1, 0, 3, 2) if go(here, turned(q)) in floor)
        path.append(go(here, facing or "U"))
    return path[:3] if path[2:] == path[:2] and len(around(floor, path[0])) == 1 else path


def breadth_first(floor, path, target):
    paths = [path]
    for way in paths:
        known = [other[-1] for other in paths]
        paths += [[*way, p] for p in around(floor, way[-1]) if p not in known]
    for way in paths[1:13]:
        if way[-1] == target:
            onward = move_between(*way[-2:])
            while go(way[-1], onward) in floor:
                way.append(go(way[-1], onward))
            return way
    return path


def backtracker(floor, path, hero):
    stack, seen = list(path), set(path)
    for _ in range(13):
        fresh = [p for p in around(floor, stack[-1]) if p not in seen][:1]
        stack = stack + fresh if fresh else stack[:-1]
        seen.update(fresh)
        if not stack or fresh == [hero]:
            return stack[:3] or path
    return path


def a_star(floor, path, target, mud):
    waiting, done = {path[0]: (0, path)}, set()
    while waiting:
        here = min(waiting, key=lambda p: (waiting[p][0] + apart(p, target), apart(p, target), p))
        cost, way = waiting.pop(here)
        done.add(here)
        if here == target:
            return way[:2]
        for p in around(floor - done, here):
            more = cost + (3 if p in mud else 1)
            if p not in waiting or more < waiting[p][0]:
                waiting[p] = more, [*way, p]
    return path


class Puzzle:
    """A state is (hero, hunters, locks), and a hunter is (letter, place, facing, stuck)."""

    def __init__(self, drawing):
        rows = [row.strip() for row in drawing.strip().splitlines()]
        self.rows = rows
        self.at = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row) if x != "#"}
        hunters = tuple((x, p, "", False) for x in "gwbta" for p in self.where(x))
        self.start = self.where("I")[0], hunters, frozenset(self.where("ko"))
        self.open, self.shut = set(self.at), set(self.at) - set(self.where("+"))
        self.after = cache(self.after)

    def where(self, letters):
        return [place for place, letter in self.at.items() if letter in letters]

    def without(self, place, symbol=" "):
        rows = [list(row) for row in self.rows]
        rows[place[0]][place[1]] = symbol
        return Puzzle("\n".join("".join(row) for row in rows))

    def route(self, letter, place, facing, floor, was, hero):
        if letter == "a":
            guess = hero
            for _ in range(2 if was != hero and apart(place, hero) > 1 else 0):
                ahead = go(guess, move_between(was, hero))
                guess = ahead if ahead in floor else guess
            return a_star(floor, [place], guess, self.where("~"))
        think = {"g": greedy, "w": wall_follower, "b": breadth_first, "t": backtracker}[letter]
        return think(floor, [place], {"w": facing, "b": was}.get(letter, hero))

    def after(self, state, move):
        was, hunters, locks = state[0], list(state[1]), state[2]
        hero = go(was, move)
        if hero not in (self.shut if locks else self.open):
            return None
        if hero in [hunter[1] for hunter in hunters]:
            return CAUGHT
        if self.at[hero] == "D":
            return WON
        locks -= {hero} if self.at[hero] == "k" else set()
        for before in [was, hero] if self.at[hero] == "~" and move != "W" else [was]:
            for index, (letter, place, facing, stuck) in enumerate(hunters):
                floor = self.shut if locks else self.open
                route = [] if stuck else self.route(letter, place, facing, floor, before, hero)[1:]
                others, stuck = [h[1] for i, h in enumerate(hunters) if i != index], False
                for tile in route:
                    if stuck or tile in others:
                        break
                    if tile == hero:
                        return CAUGHT
                    facing = move_between(place, tile) if letter == "w" else ""
                    place, stuck = tile, self.at[tile] == "~"
                hunters[index] = letter, place, facing, stuck
                locks -= {place} if self.at[place] == "o" else set()
        return hero, tuple(hunters), locks

    def par(self):
        """By trying everything, a move deeper at a time. None if it cannot be won."""
        seen, layer, depth = {None, CAUGHT}, {self.start}, 0
        while layer and WON not in layer:
            seen |= layer
            layer = {self.after(state, move) for state in layer for move in STEP} - seen
            depth += 1
        return depth if layer else None

    def distances(self, origin):
        found, queue = {origin: 0}, deque([origin])
        while queue:
            here = queue.popleft()
            for place in around(self.open, here):
                if place not in found:
                    found[place] = found[here] + 1
                    queue.append(place)
        return found

    def plain_route(self):
        """Its length with no hunters, as if the plates were pressed. No route is shorter."""
        unhunted = "\n".join(self.rows).translate(str.maketrans("gwbtao", "      "))
        return Puzzle(unhunted).par()

    def bot_wins(self, wander, tries=300, patience=120):
        """The share of wins of a bot that heads for key and exit, and looks one move ahead."""
        maps = {place: self.distances(place) for place in self.where("kD")}
        chance, wins = random.Random(1), 0
        for _ in range(tries):
            state = self.start
            for _ in range(patience):
                options = [self.after(state, move) for move in STEP]
                safe = [option for option in options if option not in (None, CAUGHT)]
                wins += WON in safe
                if WON in safe or not safe:
                    break
                if chance.random() >= wander:
                    far = maps[next((p for p in state[2] if p in maps), self.where("D")[0])]
                    least = min(far[option[0]] for option in safe)
                    safe = [option for option in safe if far[option[0]] == least]
                state = chance.choice(safe)
        return wins / tries
