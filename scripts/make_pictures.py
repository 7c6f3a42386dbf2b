"""Make the README's picture of the shapes, and its animations from the game's own frames.

python scripts/make_pictures.py
"""

import os
import sys
import tempfile
from itertools import pairwise
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame
from PIL import Image, ImageFilter

from game.engine.events import DIRECTIONS, Press, Release
from game.engine.scene import Home, Push
from game.formats.export.figure import Figure
from game.formats.export.raster import Raster
from game.generators.build import generate
from game.generators.level import parse_code
from game.i18n import LANGUAGES, use_language
from game.play.maze_in_hand import MazeInHand
from game.scenes.arcade.entry import autopilot_game
from game.scenes.menus.main import MainMenu
from game.scenes.play.journey.map import JourneyMap
from game.scenes.play.scene import Play
from game.scenes.shell import Shell
from game.solvers.solution import solve
from game.solvers.table import SOLVERS
from game.storage.journey import Totals
from game.storage.profile import Profile
from game.theme import GOAL, GOLD, GROUND, TEXT, mix

SIZE, FRAMES_A_PICTURE = (960, 600), 4
LEVEL, STAGE, SEED, TRICKS_SKIPPED = "growing-tree-27x19-12-loops15", 8, 3, 0
SHAPED_LEVELS = {
    "growing-tree-25x29-1-hex": (62, 150, 255),
    "growing-tree-29x29-1-triangle": (72, 214, 160),
    "growing-tree-29x29-3-round": (170, 130, 255),
    "backtracker-23x23-7-weave": (84, 206, 255),
    "growing-tree-45x45-1-hex-heart": (255, 104, 150),
    "growing-tree-51x51-1-triangle-star": (255, 150, 84),
    "growing-tree-55x55-1-round-butterfly": (84, 206, 255),
    "growing-tree-53x53-1-rocket": (170, 130, 255),
}


class Studio:
    def __init__(self, home: str) -> None:
        profile = Profile(home)
        profile.settings.window_size, profile.settings.panel = SIZE, True
        self.app = Shell(profile)
        self.app.apply(Push(MainMenu(self.app)))
        self.pictures: list[Image.Image] = []
        self._frames = 0

    def film(self, frames: int, keep: bool = True) -> None:
        for _ in range(frames):
            self.app.frame(1 / 60)
            self._frames += 1
            if keep and self._frames % FRAMES_A_PICTURE == 0:
                pixels = pygame.image.tobytes(self.app.window.surface(), "RGB")
                self.pictures.append(Image.frombytes("RGB", SIZE, pixels))

    def press(self, *actions: str) -> None:
        for action in actions:
            self.app.dispatch(Press(action))
            self.app.dispatch(Release(action))

    def save(self, path: Path) -> None:
        # One palette for all, with no dithering, so that only what moves is stored again.
        samples = self.pictures[:: len(self.pictures) // 8]
        strip = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
        for place, sample in enumerate(samples):
            strip.paste(sample, (0, SIZE[1] * place))
        palette = strip.quantize(255, Image.Quantize.MEDIANCUT, kmeans=2)
        first, *rest = (
            p.quantize(palette=palette, dither=Image.Dither.NONE) for p in self.pictures
        )
        first.save(path, save_all=True, append_images=rest, duration=70, loop=0)


def film_a_trick(studio: Studio) -> None:
    """The arcade, from the moment that a trick lands, so that even a still shows one."""
    scene = autopilot_game(studio.app, STAGE, SEED)
    studio.app.apply(Push(scene))
    while len(scene.game.tricks) < TRICKS_SKIPPED + 1:
        studio.film(1, keep=False)
    studio.film(10, keep=False)
    studio.film(400)


def film_the_lab(studio: Studio) -> None:
    app, level = studio.app, parse_code(LEVEL)
    maze = generate(level)
    app.apply(Home((Play(app, MazeInHand(maze, level)),)))
    path = solve(maze, SOLVERS["bfs"]).path or []
    for tile, ahead in pairwise(path[:21]):
        studio.press(DIRECTIONS[maze.offsets.index(ahead - tile)])
        studio.film(7)
    studio.press("select")
    studio.film(200)
    studio.press("c", "confirm", "up")
    studio.film(180)


def draw_the_shapes(path: Path) -> None:
    """Each shape solved, then each in a silhouette."""
    side = 320
    sheet = Image.new("RGB", (4 * side, 2 * side), GROUND)
    for place, (code, colour) in enumerate(SHAPED_LEVELS.items()):
        maze = generate(parse_code(code))
        figure = Figure(maze)
        raster = Raster(figure, 0.94 * side / (max(maze.extent) + 2 * figure.margin))
        walls = raster.strokes(figure.walls, figure.wall_width)
        route = figure.route(solve(maze, SOLVERS["bfs"]).path or [])
        picture = Image.new("RGB", raster.size, GROUND)
        if figure.ground:
            picture.paste(mix(GROUND, colour, 0.25), mask=raster.polygons(figure.ground[-1][0]))
        picture.paste(colour, mask=walls.filter(ImageFilter.GaussianBlur(2)))
        picture.paste(colour, mask=walls)
        picture.paste(GOLD, mask=raster.strokes(route, figure.path_width))
        picture.paste(TEXT, mask=raster.end_mark(maze.start))
        picture.paste(GOAL, mask=raster.end_mark(maze.goal))
        row, column = divmod(place, 4)
        left, top = (side - picture.width) // 2, (side - picture.height) // 2
        sheet.paste(picture, (column * side + left, row * side + top))
    sheet.quantize(255, dither=Image.Dither.NONE).save(path, optimize=True)


def picture_the_map(path: Path) -> None:
    use_language("en")
    with tempfile.TemporaryDirectory() as home:
        app = Studio(home).app
        for number in range(1, 23):
            app.profile.progress.journey.record_win(number, 3 - number % 4 // 3, 30, Totals())
        app.apply(Push(JourneyMap(app)))
        app.frame(0)
        pygame.image.save(app.window.surface(), path)
        app.shut_down()


def main() -> None:
    folder = ROOT / "docs" / "pictures"
    folder.mkdir(exist_ok=True)
    picture_the_map(folder / "journey.png")
    draw_the_shapes(folder / "shapes.png")
    for language in LANGUAGES:
        use_language(language)
        with tempfile.TemporaryDirectory() as home:
            studio = Studio(home)
            film_a_trick(studio)
            film_the_lab(studio)
            studio.app.shut_down()
        studio.save(folder / f"labirinto-{language}.gif")


if __name__ == "__main__":
    main()
