"""A maze of objects: where each one lies, by its fields or its links, and what they show."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, pairwise
from typing import NamedTuple

from game.maze.grid import Position
from game.students.tracing.closer.passages import Passage, homes_by_number, picture_of
from game.students.tracing.closer.pictures import LARGEST, Picture
from game.students.tracing.closer.trails import SHORTEST
from game.students.tracing.geometry import king_moves, rook_steps
from game.students.tracing.heap import Fields, Heap, links_in
from game.students.tracing.records import HOME
from game.students.tracing.thin_walls import WALL_CELL
from game.students.tracing.trace import COMPARE, SAME, USE, Episode, Event

Homes = dict[int, Position]
Links = dict[str, set[tuple[int, int]]]  # by the field that holds them
MOST_CLASSES = 2


class Placed(NamedTuple):
    episode: Episode  # with positions, or ranks, where it told of objects
    pictures: list[Picture]  # what the objects hold
    graph: Picture | None  # how they are linked
    marked: list[Position]  # where a field sets one apart


def placings(episode: Episode, heap: Heap) -> Iterator[Placed]:
    """One for each class whose objects it goes through."""
    used = dict.fromkeys(int(x) for one in episode.events if one.kind == USE for x in _objects(one))
    counts = Counter(heap.classes[number] for number in used if number in heap.classes)
    began = episode.events[0].time
    for kind, count in counts.most_common(MOST_CLASSES):
        if count < SHORTEST:
            return
        members = [number for number, its in heap.classes.items() if its == kind]
        members = [x for x in members if x in used or heap.born[x] < began][-LARGEST:]
        fields = {number: _opened(heap, began, number) for number in members}
        # In C a class is known only by its size, which another may share.
        usual = Counter(name for x in used for name in fields.get(x, ())).most_common(1)
        fields = {x: its for x, its in fields.items() if all(name in its for name, _n in usual)}
        members, links = list(fields), _links(fields)
        homes = _homes(fields, links, [number for number in used if number in fields])
        names = {number: f"{r},{c}" for number, (r, c) in homes.items()}
        names = names or {number: str(rank) for rank, number in enumerate(members)}
        events, before = (list(_named(x, names)) for x in (episode.events, episode.before))
        older = {x: fields[x] for x in homes or members if heap.born[x] < began}
        marked = [homes[number] for number in _rare(older)] if homes else []
        passages = homes and (_passages(links, homes) or _numbered_passages(older, homes))
        graph = picture_of(passages, marked) if passages else None
        pictures = [_picture(older, homes)] if len(older) > 8 else []
        yield Placed(replace(episode, events=events, before=before), pictures, graph, marked)


def _objects(event: Event) -> list[str]:
    return event.value.split("\t")[event.kind == USE :]


def _named(events: Sequence[Event], names: dict[int, str]) -> Iterator[Event]:
    of_objects = {event.place for event in events if event.kind == SAME}
    for event in events:
        found = [names.get(int(x)) for x in _objects(event)] if event.kind in (USE, SAME) else []
        if event.kind == SAME and all(found):
            yield event._replace(kind=COMPARE, value="\t".join(filter(None, found)))
        elif event.kind == USE:
            label = event.value.partition("\t")[0]
            for n, name in enumerate(found):
                if name:
                    yield event._replace(value=f"{label}.{n}\t{name}", grid=1)
        elif event.kind == COMPARE and event.place not in of_objects:
            yield event


def _opened(heap: Heap, time: int, number: int) -> Fields:
    """With the fields of its parts, such as a `Point`; and its edges as the vertices beyond."""
    fields, kind = {}, heap.classes[number]
    for name, value in heap.at(time, number).items():
        parts = [x for x in links_in(value) if heap.classes.get(x, kind) != kind]
        if not parts:
            fields[name] = value
        elif value[0] == "@":
            fields |= {f"{name}.{inner}": x for inner, x in heap.at(time, parts[0]).items()}
        else:
            ends = (x for part in parts for x in heap.at(time, part).values() if x[:1] == "@")
            fields[name] = "[" + "".join(ends)
    return fields


def _links(fields: dict[int, Fields]) -> Links:
    links: Links = defaultdict(set)
    for number, its in fields.items():
        for name, value in its.items():
            others = (x for x in links_in(value) if x in fields and x != number)
            links[name + "[" * (value[:1] == "[")].update((number, other) for other in others)
    return {name: pairs for name, pairs in links.items() if pairs}


def _homes(fields: dict[int, Fields], links: Links, used: list[int]) -> Homes:
    """By a grid that holds them, by two fields, or else by a number or the order of their birth."""
    names = [x for x in fields[used[0]] if all(fields[n].get(x, "").isdigit() for n in used)]
    numbers = {
        x: {n: int(f[x]) for n, f in fields.items() if f.get(x, "").isdigit()} for x in names
    }
    names.sort(key=lambda name: not name.startswith(HOME))
    for one, other in combinations(names[:6], 2):
        homes = {n: (x, numbers[other][n]) for n, x in numbers[one].items() if n in numbers[other]}
        if _is_a_plan(homes, used):
            steps = [(a[0] != b[0]) - (a[1] != b[1]) for a, b in pairwise(homes.values())]
            is_turned = sum(steps) > len(steps) / 2 and not one.startswith(HOME)
            return _latest({n: at[::-1] for n, at in homes.items()} if is_turned else homes, used)
    pairs = [pair for some in links.values() for pair in some]
    for ranks in (*numbers.values(), {number: rank for rank, number in enumerate(fields)}):
        edges = {(ranks[a], ranks[b]) for a, b in pairs if a in ranks and b in ranks}
        if max(ranks.values()) < LARGEST and (by_rank := homes_by_number(edges)):
            return _latest({n: by_rank[x] for n, x in ranks.items() if x in by_rank}, used)
    return {}


def _is_a_plan(homes: Homes, used: list[int]) -> bool:
    """Those that it used lie apart, yet together, in more than one row and column."""
    places = {homes[number] for number in used}
    rows, columns = (max(at[axis] for at in homes.values()) + 1 for axis in (0, 1))
    joined = sum((r + 1, c) in places or (r, c + 1) in places for r, c in places)
    is_wide = all(len({at[axis] for at in places}) > 1 for axis in (0, 1))
    is_apart = len(places) >= max(SHORTEST, len(used) / 5)
    return is_wide and is_apart and joined >= len(places) / 2 and rows * columns <= LARGEST


def _latest(homes: Homes, used: list[int]) -> Homes:
    """Of several mazes, the one in use."""
    chosen = {*used}
    owners = {homes[number]: number for number in sorted(homes, key=chosen.__contains__)}
    return {n: at for n, at in homes.items() if n in chosen or owners[at] == n}


def _passages(links: Links, homes: Homes) -> set[Passage]:
    """A field that holds one link must always point the same way, which a `parent` does not."""
    passages: set[Passage] = set()
    for name, pairs in links.items():
        ends = {(homes[a], homes[b]) for a, b in pairs if a in homes and b in homes}
        ways = {(b[0] - a[0], b[1] - a[1]) for a, b in ends}
        if all(king_moves(*pair) == 1 for pair in ends) and (len(ways) == 1 or name[-1] == "["):
            passages |= {pair for pair in ends if rook_steps(*pair) == 1}
    return passages


def _numbered_passages(fields: dict[int, Fields], homes: Homes) -> set[Passage]:
    """Each may keep a short array of its neighbours, as `row * width + column`."""
    width = max(column for _row, column in homes.values()) + 1
    arrays: dict[str, set[Passage]] = defaultdict(set)
    for number, its in fields.items():
        for name, value in its.items():
            if name[-1].isdigit() and value.isdigit():
                arrays[name[:-1]].add((homes[number], divmod(int(value), width)))
    return next((x for x in arrays.values() if all(rook_steps(*pair) == 1 for pair in x)), set())


def _columns(fields: dict[int, Fields]) -> list[dict[int, str]]:
    """Each field that is no link, by object."""
    names = dict.fromkeys(name for its in fields.values() for name in its)
    columns = ({number: its.get(name, "0") for number, its in fields.items()} for name in names)
    return [x for x in columns if not any(value[:1] in "@[" for value in x.values())]


def _rare(fields: dict[int, Fields]) -> set[int]:
    """Those that a field sets apart, as `is_exit` does."""
    rare = set()
    for values in _columns(fields):
        counts = Counter(values.values())
        if len(counts) <= 5 and counts.total() > 8:
            rare |= {number for number, value in values.items() if counts[value] == 1}
    return rare


def _picture(fields: dict[int, Fields], homes: Homes) -> Picture:
    """With no homes, it is one long row. A place with no object is a wall."""
    columns = [x for x in _columns(fields) if 1 < len(set(x.values())) <= 30]
    cells = {number: "|".join(["wcell", *(x[number] for x in columns)]) for number in fields}
    if not homes:
        return Picture([list(cells.values())], True, is_flat=True)
    height, width = (max(homes[number][axis] for number in fields) + 1 for axis in (0, 1))
    by_place = {homes[number]: cell for number, cell in cells.items()}
    gap = "|".join(["wcell", *[WALL_CELL] * len(columns)])
    return Picture([[by_place.get((r, c), gap) for c in range(width)] for r in range(height)], True)
