"""The kinds of page that lessons are made of. Their texts are translated when they are shown."""

from dataclasses import dataclass

from game.formats.source import read_text
from game.maze.grid import Maze, Position

END = 10_000  # a step that no search on a lesson's board gets to


@dataclass(frozen=True)
class Page:
    board: tuple[str, ...]
    text: str
    praise: str  # what there was to learn, said when the page is done
    solver: str = "backtracking"
    step: int = 0  # how far the search has got when the page opens
    shows_stack: bool = False
    shows_code: bool = False

    def maze(self) -> Maze:
        return read_text("\n".join(self.board)).maze


@dataclass(frozen=True, kw_only=True)
class WalkPage(Page):
    """Walk to the goal."""

    most_moves: int | None = None
    in_the_dark: bool = False


@dataclass(frozen=True, kw_only=True)
class PointPage(Page):
    """Point at a tile."""

    at: Position


@dataclass(frozen=True, kw_only=True)
class StepPage(Page):
    """Take a search forwards and backwards, a step at a time."""

    until: int = END


@dataclass(frozen=True, kw_only=True)
class GuessPage(Page):
    """Predict a search's steps."""

    count: int = END


@dataclass(frozen=True, kw_only=True)
class QuestionPage(Page):
    """Choose an answer. Each comes with the reason why it is wrong; the right one has none."""

    answers: tuple[tuple[str, str], ...]


@dataclass(frozen=True, kw_only=True)
class ChangePage(Page):
    """Turn one tile into `terrain`, so that the solver finds the goal."""

    terrain: int
    hint: str


@dataclass(frozen=True)
class Lesson:
    name: str  # saved in the player's progress, so it never changes
    title: str
    about: str
    pages: tuple[Page, ...]

    @property
    def key(self) -> str:
        return f"lesson:{self.name}"
