"""Whatever comes in, only our own error comes out; and limits are kept."""

import contextlib
import io
import struct
import tracemalloc
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from game.errors import LabirintoError
from game.formats import limits
from game.formats.reading import Hints
from game.formats.source import open_maze, read_bytes, read_text
from game.formats.writing import render
from game.maze.grid import WALL
from tests.boards import board
from tests.formats import forms

ROWS, GAPS = forms.carve(1, 4, 3), forms.carve(1, 4, 3, "gaps")
SAMPLES = [
    *(write(ROWS).encode() for write in forms.TEXTS.values()),
    *(write(GAPS).encode() for write in forms.TEXTS_WITH_GAPS.values()),
    *(
        forms.PICTURES[name](ROWS)
        for name in ("pixels", "pixels with a margin", "two pixels", "jpeg")
    ),
    *(
        render(board("I~#", "  D"), name)
        for name in ("text", "lesson", "deitel", "csv", "json", "png")
    ),
    forms.pyamaze(ROWS).encode(),
]
PLACES = st.none() | st.tuples(st.integers(-1, 9), st.integers(-1, 9))
HINTS = st.just(Hints()) | st.builds(
    Hints, PLACES, PLACES, st.none() | st.text("#01 -", max_size=2)
)


def check(data, hints=Hints()):  # noqa: B008
    with contextlib.suppress(LabirintoError):
        maze = read_bytes(data, "maze", hints).maze
        assert WALL not in (maze.tiles[maze.start], maze.tiles[maze.goal])


@settings(max_examples=400)
@given(sample=st.sampled_from(SAMPLES), chance=st.randoms(use_true_random=True), hints=HINTS)
def test_damaged_files(sample, chance, hints):
    data = bytearray(sample)
    for _ in range(chance.randint(1, 6)):
        at = chance.randrange(len(data) + 1)
        other = chance.choice([chance.choice(SAMPLES), b"\n \n", chance.randbytes(4)])
        start = chance.randrange(len(other))
        data[at : at + chance.choice([0, 1, 1, 5, 200])] = other[
            start : start + chance.randrange(9)
        ]
    check(bytes(data), hints)


@settings(max_examples=300)
@given(st.text("#  .\n\n\n,;\t|+-_01SEID[]{}\"'─│x", max_size=60), HINTS)
def test_any_scribble(text, hints):
    check(text.encode(), hints)


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (bytes(range(256)), "binary"),
        (b"PK\3\4 a spreadsheet", "as CSV"),
        (b"%PDF-1.4", "as a PNG"),
        (b"\x89PNG\r\n\x1a\n cut short", "damaged"),
        (b'{"format": "labirinto-level", "rows": [', "damaged on line 1"),
        (b"[" * 100_000, "nested"),
        (b'{"format": "labirinto-level", "rows": ' + b"[" * 100_000, "nested"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_files_that_hold_no_maze(data, complaint):
    with pytest.raises(LabirintoError, match=complaint):
        read_bytes(data)


def test_files_that_cannot_be_opened(tmp_path):
    for path, complaint in ((tmp_path / "gone.txt", "no such file"), (tmp_path, "a folder")):
        with pytest.raises(LabirintoError, match=complaint):
            open_maze(str(path))


def test_a_file_wins_over_a_code(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert open_maze("classic-12x12-7").maze.width == 12
    (tmp_path / "classic-12x12-7").write_text("#####\n#I D#\n#####\n")
    assert open_maze("classic-12x12-7").maze.width == 5


@pytest.mark.parametrize("form", ["plain", "commas", "python", "c strings", "narrow line art"])
def test_the_largest_size_is_read_and_the_next_refused(form):
    def corridor(width):
        return ["#" * width, "#S" + " " * (width - 4) + "E#", "# " * (width // 2) + "#",
                "#" + " " * (width - 2) + "#", "#" * width]  # fmt: skip

    assert read_text(forms.TEXTS[form](corridor(4001))).maze.width == 4001
    with pytest.raises(LabirintoError, match="4001x4001"):
        read_text(forms.TEXTS[form](corridor(4003)))


def test_a_huge_picture_is_refused_from_its_header():
    data = bytearray(forms.PICTURES["pixels"](ROWS))
    data[16:24] = struct.pack(">II", 9000, 9000)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    with pytest.raises(LabirintoError, match="million pixels"):
        read_bytes(bytes(data))


@pytest.mark.parametrize(("line", "most"), [(b"#" * 9 + b"\n", 5), (b"## #" * 1100 + b"\n", 1)])
def test_endless_input_is_refused_before_it_is_all_read(monkeypatch, line, most):
    monkeypatch.setattr(limits, "MAX_BYTES", 3_000_000)
    stream = io.BytesIO(line * (20_000_000 // len(line)))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(stream))
    with pytest.raises(LabirintoError, match="too large"):
        open_maze("-")
    assert stream.tell() <= most << 20


@pytest.mark.parametrize(
    ("head", "unit", "tail"),
    [
        ("", "#. #", ""),
        ("", "10;11;", ""),
        ("😀", "0 1 ", ""),
        ("#####\n#I D#\n#####\n", "10 -1 ", ""),
        ("[[1,0,1,0,1,1,0,0,1,0],[", "'a',", "0]]"),
        ("[", "'1',/**/", "]"),
        ('cell,E,W,N,S\n"(1, 1)",', "10;", ""),
    ],
)
def test_one_long_line_is_refused_in_little_memory(head, unit, tail):
    data = (head + unit * (3_000_000 // len(unit)) + tail).encode()
    tracemalloc.start()
    try:
        with pytest.raises(LabirintoError, match="250,000 characters"):
            read_bytes(data)
        assert tracemalloc.get_traced_memory()[1] < 6 * len(data)
    finally:
        tracemalloc.stop()


def test_a_whole_maze_may_stand_on_one_long_line():
    rows = [[1] * 1001, [1, 2, *[0] * 997, 3, 1], *[[1, 0] * 500 + [1]] * 997, [1] * 1001]
    assert read_text(str(rows)).maze.height == 1000


def test_a_level_holds_a_limited_number_of_values_besides_its_path(monkeypatch):
    monkeypatch.setattr("game.formats.level_json.MAX_VALUES", 100)
    level = render(board("I D"), "json").decode().removesuffix("}\n")
    assert read_text(f'{level}, "path": {[[0, 1]] * 100}}}').maze.width == 3
    assert read_text(f"{level}}}\n" * 100).maze.width == 3
    with pytest.raises(LabirintoError, match="million values"):
        read_text(f'{level}, "junk": {[[]] * 100}}}')


@pytest.mark.parametrize("line", ["#\n", "some words here\n", "# it's [a] note\n" * 5, "\n"])
def test_the_limit_on_lines_is_named(line):
    with pytest.raises(LabirintoError, match="too many lines: the limit is 50,000"):
        read_text("#####\n#I D#\n#####\n" + line * limits.MAX_LINES)


def test_the_most_lines_are_read():
    assert read_text("#####\n#I D#\n#####\n" + "\n" * (limits.MAX_LINES - 3)).maze.width == 5


@pytest.mark.parametrize("is_picture", [False, True])
def test_progress_is_reported_and_can_cancel(is_picture):
    data = forms.PICTURES["thin"](ROWS) if is_picture else forms.TEXTS["commas"](ROWS).encode()
    told = []
    read_bytes(data, progress=told.append)
    assert told == sorted(told)
    assert told[0] >= 0
    assert told[-1] == 1

    def cancel(_fraction):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        read_bytes(data, progress=cancel)


@pytest.mark.parametrize("size", [(9, 1), (1, 9), (1, 3)])
def test_a_picture_whose_maze_is_one_pixel_thin(size):
    """Found by fuzzing: a third colour beside a lattice with a single row."""
    image = Image.new("RGB", (13, 13), "black")
    image.paste("white", (2, 2, 2 + size[0], 2 + size[1]))
    image.putpixel((0, 12), (20, 170, 60))
    for hints in (Hints(), Hints(wall="light")):
        with pytest.raises(LabirintoError):
            read_bytes(forms.saved(image), hints=hints)
