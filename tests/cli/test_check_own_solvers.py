"""What `solve` prints is a right run, so `check` must pass it."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.solvers.table import SOLVERS

GENERATORS = ("classic", "scatter", "backtracker", "prim", "caves", "division")


@pytest.mark.parametrize("name", SOLVERS)
@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    generator=st.sampled_from(GENERATORS),
    size=st.builds("{}x{}".format, st.integers(5, 10), st.integers(5, 9)),
    seed=st.integers(0, 999),
    extras=st.sampled_from(["", "--loops=50", "--loops=50 --mud=20", "--allow-unsolvable"]),
    style=st.sampled_from(["text", "lesson", "deitel"]),
    order=st.permutations("UDLR").map("".join),
    language=st.sampled_from(["en", "pt"]),
)
def test_an_animation_passes(cli, name, generator, size, seed, extras, style, order, language):
    level = ["--generator", generator, "--size", size, "--seed", str(seed), *extras.split()]
    maze = cli("generate", *level, "--format", style).out
    options = ["--solver", name, "--order", order]
    animation = cli(
        "solve", "-", "--animate", "--delay", "0", "--lang", language, *options, stdin=maze
    )
    for given_options in ([], options):
        status, out, err = cli("check", "-", *given_options, stdin=animation.out)
        assert status == 0, out + err
