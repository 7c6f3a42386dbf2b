"""Building a program in a temporary folder, as it is or as its caller rewrites it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from game.errors import LabirintoError
from game.i18n import _
from game.students.programs.compilers import BuildError, Changes, Compiled, compile_in
from game.students.programs.copying import copy_data
from game.students.programs.finding import Program
from game.students.programs.layout import Desk, Layout, layout_of
from game.students.programs.locating import less_those_made, listing
from game.students.programs.process import Limits, Outcome, run_bounded
from game.students.programs.scratch import saved_since, scratch_folder, stamps_in
from game.students.programs.waits import has_waits


class CannotRewrite(LabirintoError):
    """The program builds as it is, but not with the caller's changes. The fault is ours."""


@dataclass(frozen=True)
class Built:
    program: Program
    command: Sequence[str]
    scratch: str  # the whole temporary folder, where a caller may keep files too
    folder: str  # where it runs
    names: Mapping[str, str]  # the student's name for each source, by the path of its copy
    environment: Mapping[str, str] = field(default_factory=dict)
    keeps_saved: bool = False  # some programs write their answer in a file

    def run(
        self,
        given: bytes = b"",
        limits: Limits | None = None,
        environment: Mapping[str, str] | None = None,
        should_stop: Callable[[], bool] = bool,
    ) -> Outcome:
        names = {**self.environment, **(environment or {})}
        before = stamps_in(self.scratch) if self.keeps_saved else None
        outcome = run_bounded(self.command, self.folder, given, limits, names, should_stop)
        saved = b"" if before is None else saved_since(before, self.scratch)
        return outcome._replace(errors=less_those_made(outcome.errors, self.folder), saved=saved)


@contextmanager
def build(
    program: Program,
    changes: Changes | None = None,
    arguments: Sequence[str] = (),
    desk: Desk | None = None,
) -> Iterator[Built]:
    """Raises `MissingTool`, `BuildError` or `CannotRewrite`. All is removed on the way out."""
    layout = layout_of(program, arguments, desk)
    with scratch_folder() as scratch:
        place, made = _first_that_builds(scratch, program, layout, changes)
        copies = copy_data(program, layout, place)
        folder = str(layout.copy_of(layout.home, place))
        command = [*made.command, *arguments]
        environment = {**made.environment, **listing(copies, tells_missing=bool(desk))}
        yield Built(program, command, str(scratch), folder, made.names, environment, bool(desk))


def _first_that_builds(
    scratch: Path, program: Program, layout: Layout, changes: Changes | None
) -> tuple[Path, Compiled]:
    """No change of ours may be what stops it, so each is taken back before an error is told."""
    errors: list[BuildError] = []
    for tried in (changes, None) if changes else (None,):
        for skips_waits in (True, False):
            place = scratch / str(len(errors))
            try:
                made = compile_in(place, program, layout, tried or Changes(), skips_waits)
            except BuildError as error:
                errors.append(error)
                if not has_waits(program):
                    break
                continue
            if tried is changes:
                return place, made
            message = _("The program builds, but I could not prepare it to be watched: {why}")
            raise CannotRewrite(message.format(why=errors[0].complaint))
    raise errors[len(errors) // 2 if changes else 0]
