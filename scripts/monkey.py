"""Press keys, click, resize and switch windows at random, looking for crashes and stuck scenes.

    python scripts/monkey.py [--events 1000000] [--seed 1]

The seed decides the events and the mazes. How much work fits in a frame still varies, so two runs
can drift apart, and a failure prints the window's title, which holds the level code. The monkey is
kept to a scratch folder: any other file that it finds in the Open and Save screens is refused.
"""

import argparse
import gc
import json
import os
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
sys.dont_write_bytecode = True

import pygame

from game.arcade.autopilot import winning_replay
from game.arcade.second.hacks import GENERAL_HACKS
from game.arcade.setup import stage_setup, with_hacks
from game.arcade.stage import LAST_STAGE
from game.engine.gamepads import BUTTONS
from game.engine.scene import Push
from game.formats.level_json import to_json
from game.generators.build import generate
from game.generators.level import parse_code
from game.maze.grid import SHAPES, SQUARE
from game.maze.items import GEM, HUNTERS
from game.play.maze_in_hand import MazeInHand
from game.puzzles.playing import Puzzle
from game.puzzles.rooms import ROOMS
from game.puzzles.solving import finish, shortest
from game.scenes import routes
from game.scenes.arcade.guide import Guide
from game.scenes.arcade.menu import ArcadeMenu
from game.scenes.arcade.play import ArcadePlay
from game.scenes.arcade.replay import ReplayViewer
from game.scenes.arcade.rivals import Ladder
from game.scenes.arcade.scores import HighScores
from game.scenes.arcade.stage_map import StageMap
from game.scenes.arcade.starts import new_run
from game.scenes.editor.scene import open_editor
from game.scenes.lab.carving import Carving
from game.scenes.lab.printed_run import AwaitingRun
from game.scenes.menus.main import MainMenu
from game.scenes.play.scene import Play
from game.scenes.puzzles.chooser import RoomChooser
from game.scenes.puzzles.play import PuzzlePlay
from game.scenes.shell import Screen, Shell
from game.storage.profile import Profile
from game.students.runs.live import LiveRun
from game.students.tracing.watching import Request

ARROWS = ["up", "down", "left", "right"]
RARE_KEYS = [*"abcdefghijklmnopqrstuvwxyz0123456789+-[]", "f1", "f11", "home", "delete"]
KEYS = [*ARROWS * 14, *["return", "space"] * 10, *["escape", "tab", "end"] * 3, *RARE_KEYS]
KEYS += [".", "backspace"] * 2
MODIFIERS = [*[0] * 12, pygame.KMOD_SHIFT, pygame.KMOD_CTRL]
SIZES = [
    (800, 600),
    (800, 600),
    (1024, 600),
    (640, 480),
    (600, 900),
    (1280, 720),
    (200, 40),
    (1, 1),
]
TEXTS = ["a", "7", "x", "é", "9x9", "prim-9x9-1", "%s{0}", "\U0001f600", "maze.txt", "\0"]
TEXTS += ["puzzle-1-0", "puzzle-7", "prim-9x9-1-round", "prim-9x9-1-star"]
PROGRAM = """
maze = [list(row) for row in ("#####", "#I  #", "# # #", "# #D#", "#####")]
def search(r, c):
    if maze[r][c] in "#.D":
        return maze[r][c] == "D"
    maze[r][c] = "."
    print(r, c)
    return search(r + 1, c) or search(r, c + 1)
print("found" if search(1, 1) else "no path")
"""
FILES = {
    "tiny.txt": "#####\n#I D#\n#####\n",
    "no path.txt": "#####\n#I#D#\n#####\n",
    "unclear.txt": "0 1 0 0\n0 0 0 1\n1 1 0 0\n0 0 0 0\n",
    "run.txt": "".join(f"######\n#I{row}D#\n######\n\n" for row in ("  ", ". ", "..")),
    "puzzle.json": json.dumps(to_json(ROOMS[5].room().maze)),
    "solver.py": PROGRAM,
    "broken.py": "def search(:\n",
    "hex.json": json.dumps(to_json(generate(parse_code("prim-9x9-1-hex")))),
    "prose.txt": "Nothing like a maze.\n",
}
EVENTS_A_TRIP, MOST_TRIES_TO_LEAVE = 600, 400
MOST_GROWTH = 1.15  # of live objects, from the first third of the run to the last


def keep_to(folder: str) -> None:
    """Refuse every listing and every change outside `folder`."""
    changes = ("os.rename", "os.remove", "os.mkdir", "os.rmdir", "os.scandir", "os.chmod")

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        in_folder_fd = event in ("os.remove", "os.rmdir") and arguments[1] not in (None, -1)
        if in_folder_fd:
            return  # shutil clearing up, inside a folder that it was allowed to list
        if (writes or event in changes) and isinstance(arguments[0], str | os.PathLike):
            path = os.path.realpath(arguments[0])
            if path != os.devnull and os.path.commonpath([path, folder]) != folder:
                raise PermissionError(13, "outside the monkey's folder")

    sys.addaudithook(audit)


class Monkey:
    def __init__(self, seed: int) -> None:
        self.chance = random.Random(seed)
        vars(os)["urandom"] = random.Random(seed).randbytes  # where new levels get their seeds
        self.app = Shell(Profile())
        vars(self.app.window)["paste"] = lambda: self.chance.choice([*TEXTS, *FILES.values(), ""])
        self.events = 0
        self.scenes: Counter[str] = Counter()
        self.cut_short: set[str] = set()
        self._held: list[int] = []
        level = generate(parse_code("kruskal-15x11-1-loops50"))
        floor = [tile for tile, terrain in enumerate(level.tiles) if not terrain]
        level.items = {floor[20]: GEM, floor[40]: HUNTERS[3]}
        self.app.profile.levels.save("with a hunter", level)
        win = winning_replay(stage_setup(1, 1))
        assert win
        self._win, self._trips = win, 0
        self._shapes = cycle(reversed(SHAPES))
        self._arcade_visits = cycle(self._ways_into_the_arcade())

    def trip(self) -> None:
        """Enter the menu somewhere, play about, and find the way back."""
        app, chance = self.app, self.chance
        app.settings.size = chance.choice([None, (5, 5), (7, 6), (9, 9)])  # some can be won by luck
        app.settings.shape, app.settings.mask = chance.choice([SQUARE, *SHAPES]), ""
        app.settings.keys.clear()
        self.frame()
        self._trips += 1
        if self._trips % 3 == 0:
            next(self._arcade_visits)()
            self.frame()
        elif self._trips % 6 == 1:
            self.enter_a_puzzle()
        elif self._trips % 12 == 2:
            self.run_a_program()
        elif self._trips % 6 == 2:
            self.enter_a_shape()
        elif chance.random() < 0.25:
            chance.choice([self.edit, self.watch_run])()
        else:
            for _ in range(2):
                self.tap(*["down"] * chance.randrange(8), "return")
        moves: list[Callable[[], None]] = [self.key, self.mouse, self.pad, self.rare]
        weights = chance.choice([(30, 8, 4, 1), (4, 30, 1, 1), (2, 1, 30, 1)])
        until = self.events + EVENTS_A_TRIP
        while self.events < until:
            chance.choices(moves, weights)[0]()
            if chance.random() < 0.25:
                self.frame()
        self.go_home()

    def _ways_into_the_arcade(self) -> list[Callable[[], None]]:
        """Taken in turn, so that even a short run sees what random keys would seldom reach."""
        app, full_hand = self.app, with_hacks(stage_setup(12, 1), GENERAL_HACKS[:3])
        pages: list[Callable[[], Screen]] = [
            lambda: new_run(app, full_hand),
            lambda: StageMap(app),
            lambda: Ladder(app, self.chance.choice([1, 2])),
            lambda: Guide(app, 2),
            lambda: HighScores(app, 2),
            lambda: ArcadeMenu(app),
            lambda: ReplayViewer(app, self._win),
            lambda: ArcadeMenu(app, rules=1),
        ]
        return [
            partial(self.finish_a_stage, won=True),
            partial(self.finish_a_stage, won=False),
            self.finish_the_run,
            *(partial(self.open, page) for page in pages),
        ]

    def open(self, page: Callable[[], Screen]) -> None:
        self.app.apply(Push(page()))

    def finish_a_stage(self, won: bool) -> None:
        scene = ArcadePlay(self.app, self._win.setup._replace(lives=1, score=self.events))
        self.app.apply(Push(scene))
        inputs = self._win.inputs if won else []
        while not scene.game.over:
            scene.game.step([action for tick, action in inputs if tick == scene.game.tick])
        scene.run.finish_stage()
        self.app.apply(scene.update(2))

    def finish_the_run(self) -> None:
        """The last stage is declared won, as playing it out would take seconds."""
        scene = ArcadePlay(self.app, stage_setup(LAST_STAGE, 1, score=self.events))
        self.app.apply(Push(scene))
        scene.game.over = scene.game.won = True
        scene.run.finish_stage()
        self.app.apply(scene.update(2))

    def enter_a_puzzle(self) -> None:
        """Any room: as it begins, a move from its end, won, or in the editor."""
        entry = self.chance.choice(ROOMS)
        room, way = entry.room(), self.chance.randrange(4)
        if way == 3:
            self.app.apply(open_editor(self.app, room.maze))
            return
        self.open(lambda: RoomChooser(self.app))
        self.app.apply(Push(scene := PuzzlePlay(self.app, Puzzle(room, entry))))
        moves = finish(shortest(room, room.start)).moves
        scene.go_on_with(("", moves[:-1], moves)[way])

    def enter_a_shape(self) -> None:
        """Each shape in turn, whole or in a silhouette: played, solved, edited or carved."""
        app, chance, shape = self.app, self.chance, next(self._shapes)
        recipe = chance.choice(["9x9-{}-loops50-mud20", "15x11-{}", "41x41-{}-heart"])
        level = parse_code(f"prim-{recipe.format(self._trips)}-{shape}")
        if (way := chance.randrange(4)) == 3:
            self.open(lambda: Carving(app, level))
            return
        self.open(lambda: Play(app, MazeInHand(generate(level), level)))
        self.tap(*("space", "e")[:way])

    def watch_run(self) -> None:
        """What `watch --run` opens, which no menu leads to."""
        name = self.chance.choice(["run.txt", "run.txt", "prose.txt"])
        Path(name).write_text(FILES[name])  # the monkey may have saved over it
        self.app.apply(Push(AwaitingRun(self.app, LiveRun(name), name, None, False)))

    def run_a_program(self) -> None:
        """What `run` opens, once it has been built."""
        name = "broken.py" if self._trips % 36 == 14 else "solver.py"
        Path(name).write_text(FILES[name])
        self.app.apply(Push(building := routes.program_run(self.app, Request([name]))))
        while self.app.stack.top is building:
            self.frame()

    def edit(self) -> None:
        self.app.apply(open_editor(self.app))

    def go_home(self) -> None:
        """Esc, and the last entries of any menu that it opens, must lead back from anywhere."""
        self.post(pygame.WINDOWFOCUSGAINED)
        for _ in range(MOST_TRIES_TO_LEAVE):
            self.frame()
            if len(self.app.stack.scenes) == 1:
                return
            depth = len(self.app.stack.scenes)
            self.tap("escape")
            for _ in range(2):  # a menu, then perhaps a question about unsaved work
                if len(self.app.stack.scenes) > depth:
                    self.tap("end", *["up"] * self.chance.choice([0, 0, 1, 2]), "return")
        raise RuntimeError("stuck: " + " > ".join(type(s).__name__ for s in self.app.stack.scenes))

    def frame(self) -> None:
        if self.app.stack.scenes:
            self.app.frame(self.chance.choice([1 / 60, 1 / 60, 0.1]))
        if not self.app.stack.scenes:  # it chose Quit
            self.app.apply(Push(MainMenu(self.app)))
        self.scenes[type(self.app.stack.top).__name__] += 1
        self.cut_short.update(self.app.canvas.cut_short)

    def post(self, kind: int, **fields: object) -> None:
        pygame.event.post(pygame.event.Event(kind, fields))
        self.events += 1

    def tap(self, *names: str) -> None:
        for name in names:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                self.post(kind, key=pygame.key.key_code(name), mod=0)
        self.frame()

    def key(self) -> None:
        self._held.append(pygame.key.key_code(self.chance.choice(KEYS)))
        self.post(pygame.KEYDOWN, key=self._held[-1], mod=self.chance.choice(MODIFIERS))
        while self._held and self.chance.random() < 0.8:
            self.post(pygame.KEYUP, key=self._held.pop(0))

    def mouse(self) -> None:
        chance, canvas = self.chance, self.app.canvas
        at = (chance.randint(-5, canvas.rect.width), chance.randint(-5, canvas.rect.height))
        if canvas.buttons and chance.random() < 0.15:
            at = chance.choice(canvas.buttons)[0].center
        kinds = [
            pygame.MOUSEMOTION,
            pygame.MOUSEBUTTONDOWN,
            pygame.MOUSEBUTTONUP,
            pygame.MOUSEWHEEL,
        ]
        kind = chance.choices(kinds, (8, 4, 4, 1))[0]
        self.post(kind, pos=at, button=chance.choice([1, 1, 1, 2, 3]), y=chance.randint(-3, 3))

    def pad(self) -> None:
        chance, pad = self.chance, self.chance.randrange(2)
        if chance.random() < 0.4:
            axis, value = chance.randrange(4), chance.randint(-32768, 32767)
            self.post(pygame.CONTROLLERAXISMOTION, axis=axis, value=value, instance_id=pad)
            return
        button = chance.choice(list(BUTTONS))
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self.post(kind, button=button, instance_id=pad)

    def rare(self) -> None:
        chance, roll = self.chance, self.chance.random()
        if roll < 0.08:
            pygame.display.set_mode(chance.choice(SIZES), pygame.RESIZABLE)
            self.post(pygame.WINDOWSIZECHANGED)
        elif roll < 0.12:
            self.post(pygame.DROPFILE, file=chance.choice([*FILES, "missing", "."]))
        elif roll < 0.14:
            self.post(pygame.QUIT)
        elif roll < 0.5:
            kinds = [
                pygame.WINDOWFOCUSLOST,
                pygame.WINDOWFOCUSGAINED,
                pygame.CONTROLLERDEVICEREMOVED,
            ]
            self.post(chance.choices(kinds, (2, 5, 1))[0], instance_id=0)
        else:
            self.post(pygame.TEXTINPUT, text=chance.choice(TEXTS))


def run(events: int, seed: int) -> int:
    monkey = Monkey(seed)
    objects: list[int] = []
    try:
        while monkey.events < events:
            monkey.trip()
            if monkey.events >= events * len(objects) / 30:
                gc.collect()
                objects.append(len(gc.get_objects()))
    except BaseException:
        print(f"after {monkey.events} events, in {pygame.display.get_caption()}", file=sys.stderr)
        raise
    finally:
        monkey.app.shut_down()
    third = max(1, len(objects) // 3)
    early, late = max(objects[:third]), min(objects[-third:])
    print(f"{monkey.events} events, {monkey.scenes.total()} frames, {len(monkey.scenes)} scenes")
    print(" ".join(f"{name}:{count}" for name, count in monkey.scenes.most_common()))
    print(f"live objects: {early} early, {late} late; text cut short: {sorted(monkey.cut_short)}")
    return late > early * MOST_GROWTH


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder, before = os.path.realpath(scratch), os.getcwd()
        os.environ.update(HOME=folder, USERPROFILE=folder, LABIRINTO_HOME=f"{folder}/saves")
        os.chdir(folder)
        tempfile.tempdir = f"{folder}/.temporary"  # where programs are built
        os.mkdir(tempfile.tempdir)
        for name, text in FILES.items():
            Path(name).write_text(text)
        keep_to(folder)
        try:
            return run(args.events, args.seed)
        finally:
            os.chdir(before)


if __name__ == "__main__":
    raise SystemExit(main())
