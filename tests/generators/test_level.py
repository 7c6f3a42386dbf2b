import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import LabirintoError
from game.generators.level import (
    MAX_SEED,
    Level,
    looks_like_code,
    make_level,
    parse_code,
    parse_size,
)
from game.generators.table import GENERATORS


def make_square(*fields):
    return Level(*fields)


sides, percents = st.integers(5, 4001), st.integers(0, 100)
names, seeds = st.sampled_from(list(GENERATORS)), st.integers(0, MAX_SEED)


@given(st.builds(make_square, names, sides, sides, seeds, percents, percents, st.booleans()))
def test_a_code_gives_its_level_back(level):
    assert looks_like_code(level.code)
    assert parse_code(level.code) == parse_code(f" {level.code.upper()}\n") == level


def test_options_come_in_any_order_and_go_out_in_one():
    level = parse_code("hunt-and-kill-41×31-902-raw-mud10-loops30")
    assert level.code == "hunt-and-kill-41x31-902-loops30-mud10-raw"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("clasic-12x12-7", "Did you mean “classic”"),
        ("classic-12x12", "not a level code"),
        ("classic-12-7", "not a level code"),
        ("classic", "not a level code"),
        ("classic-12x12-7-lops3", "not a level code"),
        ("classic-12x12-7-mud1-mud2", "not a level code"),
        ("classic-12x12-٧", "not a level code"),
        ("classic-4x12-7", "cannot be 4x12"),
        ("classic-12x4002-7", "cannot be 12x4002"),
        ("classic-12x12-7-mud101", "0 to 100"),
        (f"classic-12x12-{MAX_SEED + 1}", "seed must be"),
    ],
)
def test_a_mistyped_code_is_explained(text, complaint):
    assert looks_like_code(text)
    with pytest.raises(LabirintoError, match=complaint):
        parse_code(text)


@pytest.mark.parametrize("text", ["", "-", "maze", "maze-10x10.txt", "a/prim-9x9-1", "###\n#I#"])
def test_files_and_mazes_are_not_taken_for_codes(text):
    assert not looks_like_code(text)


@pytest.mark.parametrize("text", ["", "12", "0x0", "1x1", "99999x99999", "-5x5", "9" * 5000 + "x5"])
def test_bad_sizes_are_refused(text):
    with pytest.raises(LabirintoError):
        parse_size(text)


def test_a_size_is_width_then_height():
    assert parse_size("40 X 25") == (40, 25)


def test_no_seed_means_a_new_one():
    assert len({make_level("prim").seed for _ in range(20)}) > 15


def test_seeds_wrap_around():
    assert make_level("prim", seed=MAX_SEED).following(2).seed == 1
