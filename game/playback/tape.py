"""A recording of changes to an array of tiles, which plays forwards and backwards.

A step is stored as one number: its tile, what kind of event it was, and `old ^ new` of the tile's
byte. Applying that XOR makes the change, and applying it again undoes it. To seek far, the tape
starts from the nearest snapshot.
"""

from array import array
from bisect import bisect_left
from time import perf_counter

TILE_SHIFT, CHANGE = 8, 0b00111111  # the two bits between them are for subclasses
MOST_STEPS = 8_000_000  # some searches never seem to end, so the oldest steps are forgotten
MOST_SNAPSHOT_BYTES = 192_000_000
_PAGE = 8192

Snapshot = list[bytes]  # in pages, so that those which did not change are shared with the last
LONG_WORK = 2.0  # seconds of recording, after which the window says that it may take a while


class Tape:
    """Subclasses fill `entries` and `sizes` in `_record`, changing `layer` as they go."""

    def __init__(self, layer: bytearray, first_size: int) -> None:
        self.layer = layer  # as it is at `position`
        self.position = 0
        self.first = 0  # the earliest step that is still remembered
        self.finished = False
        self._seconds_worked = 0.0
        self.peak = first_size
        self.entries = array("I")
        self.sizes = array("I", [first_size])  # the stack or frontier, before and after each step
        # Further changes made by a step that touches several tiles, and the steps that made them.
        self.extras, self.extra_steps = array("I"), array("Q")
        self._interval = min(max(len(layer) // 16, 16_384), 98_304)
        self._snapshots: dict[int, Snapshot] = {}
        self._snapshot_bytes: dict[int, int] = {}
        self._take_snapshot()

    @property
    def end(self) -> int:
        """How many steps have been recorded."""
        return self.first + len(self.entries)

    @property
    def at_end(self) -> bool:
        return self.finished and self.position == self.end

    @property
    def is_dragging_on(self) -> bool:
        return not self.finished and self._seconds_worked > LONG_WORK

    @property
    def size(self) -> int:
        return self.sizes[self.position - self.first]

    def entry(self, step: int) -> tuple[int, int]:
        """The event and the tile of a step, counting from 1; zeros if it is not on the tape."""
        if not self.first < step <= self.end:
            return 0, 0
        return self.unpack(self.entries[step - self.first - 1])

    def unpack(self, entry: int) -> tuple[int, int]:
        return 0, entry >> TILE_SHIFT

    def forward(self, count: int) -> int:
        """Go on by up to `count` steps, and say how many. Fewer if the algorithm has to think."""
        before = self.position
        if self.position < self.end:
            self.seek(self.position + count)
        elif not self.finished:
            began = perf_counter()
            self._record(min(count, self._interval - self.end % self._interval))
            self._seconds_worked += perf_counter() - began
            self.position = self.end
            self.peak = max(self.peak, max(self.sizes[before - self.first :]))
            if self.end > before and self.end % self._interval == 0:
                self._take_snapshot()
                self._forget_oldest()
        return self.position - before

    def seek(self, step: int) -> None:
        step = min(max(step, self.first), self.end)
        if self.position == self.end and self.end - step > self._interval // 8:
            self._take_snapshot()  # so that coming back here is as quick as any other seek
        nearest = min(self._snapshots, key=lambda at: abs(at - step))
        if abs(nearest - step) + self._interval // 16 < abs(self.position - step):
            self._restore(nearest)
        low, high = sorted((self.position, step))
        layer = self.layer
        for entry in self.changes(low, high):
            layer[entry >> TILE_SHIFT] ^= entry & CHANGE
        self.position = step

    def changes(self, low: int, high: int) -> "array[int]":
        """The entries between two positions, in no particular order."""
        extras = slice(bisect_left(self.extra_steps, low), bisect_left(self.extra_steps, high))
        return self.entries[low - self.first : high - self.first] + self.extras[extras]

    def close(self) -> None:
        """Stop whatever is feeding the tape."""

    def _record(self, count: int) -> None:
        raise NotImplementedError

    def _take_snapshot(self) -> None:
        if self.position in self._snapshots:
            return
        latest = max(self._snapshots, default=None)
        pages: Snapshot = []
        new_bytes = 0
        for number, start in enumerate(range(0, len(self.layer), _PAGE)):
            page = b"" if latest is None else self._snapshots[latest][number]
            if not (page and self.layer.startswith(page, start)):
                page = bytes(self.layer[start : start + _PAGE])
                if pages and page == pages[-1]:
                    page = pages[-1]
                else:
                    new_bytes += len(page)
            pages.append(page)
        if latest is not None and latest % self._interval:
            del self._snapshots[latest], self._snapshot_bytes[latest]  # it marked a former end
        self._snapshots[self.position], self._snapshot_bytes[self.position] = pages, new_bytes

    def _restore(self, step: int) -> None:
        with memoryview(self.layer) as layer:
            for number, page in enumerate(self._snapshots[step]):
                layer[number * _PAGE : (number + 1) * _PAGE] = page
        self.position = step

    def _forget_oldest(self) -> None:
        too_large = sum(self._snapshot_bytes.values()) > MOST_SNAPSHOT_BYTES
        if len(self.entries) <= MOST_STEPS and not too_large:
            return
        steps = sorted(self._snapshots)
        keep_from = steps[max(1, len(steps) // 8)]
        for step in steps[: steps.index(keep_from)]:
            del self._snapshots[step], self._snapshot_bytes[step]
        del self.entries[: keep_from - self.first], self.sizes[: keep_from - self.first]
        old_extras = bisect_left(self.extra_steps, keep_from)
        del self.extras[:old_extras], self.extra_steps[:old_extras]
        self.first = keep_from
