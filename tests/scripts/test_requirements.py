from pathlib import Path

import pytest
from packaging.requirements import Requirement

LINES = (Path(__file__).parents[2] / "requirements.txt").read_text().splitlines()


@pytest.mark.parametrize(
    ("python", "machine", "fork"),
    [
        ("3.11", "AMD64", "pygame"),
        ("3.13", "ARM64", "pygame-ce"),  # Windows
        ("3.13", "arm64", "pygame"),  # macOS
        ("3.14", "x86_64", "pygame-ce"),
        ("3.14", "ARM64", "pygame-ce"),
    ],
)
def test_each_computer_gets_one_fork_of_pygame(python, machine, fork):
    computer = {"python_version": python, "platform_machine": machine}
    forks = [Requirement(line) for line in LINES if line.startswith("pygame")]
    assert [each.name for each in forks if each.marker.evaluate(computer)] == [fork]
