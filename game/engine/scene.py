"""A scene, and the stack that holds the scenes."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.events import Event


class Push(NamedTuple):
    scene: "Scene"


class Pop(NamedTuple):
    """Close the top scene, then hand `then` to the one below as if the player had done it."""

    then: Event | None = None


class PopThen(NamedTuple):
    """Close the top scene, and only then ask `then` what comes next: it sees the stack as it is."""

    then: "Callable[[], Transition]"


class Replace(NamedTuple):
    """Close the top `depth` scenes and open `scenes`, the last on top."""

    scenes: "tuple[Scene, ...]"
    depth: int = 1


class Home(NamedTuple):
    """Close all but the bottom scene, then open `scenes`."""

    scenes: "tuple[Scene, ...]" = ()


class Quit(NamedTuple):
    """End the game."""


Transition = Push | Pop | PopThen | Replace | Home | Quit | None


class Scene:
    """Handles an event, updates and draws. It never loops or sleeps; it returns what it wants."""

    opaque = True  # if not, the scene below is drawn first
    typing = False  # if so, letters arrive as Typed and not as actions

    def title(self) -> str:
        return ""

    def subject(self) -> str:
        """The level code or file name, if there is one."""
        return ""

    def handle(self, event: Event) -> Transition:
        return None

    def update(self, seconds: float) -> Transition:
        return None

    def draw(self) -> None:
        """Draw the whole frame."""

    def animating(self) -> bool:
        """Whether to update and draw even with no input. If not, the loop sleeps."""
        return False

    def look(self) -> object:
        """All that time alone can change on screen. While it stays equal, no frame is drawn."""
        return object()  # equal to nothing else

    def enter(self) -> None:
        """Called each time that the scene comes to the top."""

    def leave(self) -> None:
        """Called each time that it stops being the top."""

    def close(self) -> None:
        """Called once, when it is taken off the stack or the game ends, however it ends."""


class SceneStack:
    def __init__(self) -> None:
        self.scenes: list[Scene] = []

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def visible(self) -> list[Scene]:
        lowest = max((n for n, scene in enumerate(self.scenes) if scene.opaque), default=0)
        return self.scenes[lowest:]

    def apply(self, transition: Transition) -> None:
        if isinstance(transition, Push):
            self._swap(0, (transition.scene,))
        elif isinstance(transition, Pop | PopThen):
            self._swap(1, ())
        elif isinstance(transition, Replace):
            self._swap(transition.depth, transition.scenes)
        elif isinstance(transition, Home):
            self._swap(len(self.scenes) - 1, transition.scenes)
        elif isinstance(transition, Quit):
            self._swap(len(self.scenes), ())

    def _swap(self, depth: int, scenes: tuple[Scene, ...]) -> None:
        if self.scenes:
            self.top.leave()
        for _ in range(min(depth, len(self.scenes))):
            self.scenes.pop().close()
        self.scenes += scenes
        if self.scenes:
            self.top.enter()
