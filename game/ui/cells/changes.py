"""Which bytes of an array have changed since it was last looked at."""

_SHORT = 16  # bytes; a stretch that is quicker to go through than to halve


class Watch:
    def __init__(self) -> None:
        self._seen = bytearray()

    def changes(self, array: bytearray, length: int, most: int = 64) -> list[int] | None:
        """Among the first `length`. None at the first look, and if there are more than `most`."""
        found = self._differences(array, most) if len(self._seen) == length else None
        if found is None:
            self._seen = array[:length]
        for index in found or ():
            self._seen[index] = array[index]
        return found

    def _differences(self, array: bytearray, most: int) -> list[int] | None:
        seen, waiting = memoryview(self._seen), [(0, len(self._seen))]
        found: list[int] = []
        while waiting and len(found) <= most:
            first, end = waiting.pop()
            if array.startswith(seen[first:end], first):
                continue
            if end - first > _SHORT:
                waiting += [(first, (first + end) // 2), ((first + end) // 2, end)]
            else:
                found += [index for index in range(first, end) if seen[index] != array[index]]
        return found if len(found) <= most else None
