import json
import shutil
from pathlib import Path

import pytest

from game.storage.journey import Bookmark, Totals
from game.storage.profile import Profile

MARK = Bookmark(2, 7, "wilson-27x17-7", "1122", 3, 0, False, False)


def test_an_old_save_gains_a_section_and_loses_nothing(home):
    shutil.copytree(Path(__file__).parent / "version-1", home)
    before = json.loads((home / "progress.json").read_text())
    profile = Profile()
    assert profile.progress.journey.where_left() == 1
    profile.progress.journey.record_win(1, 3, 9, Totals(1, 30, 1))
    after = json.loads((home / "progress.json").read_text())
    assert after.pop("journey") and after == before and not profile.notices


def test_two_copies_keep_the_best_of_each_and_add_their_totals():
    one, other = Profile().progress.journey, Profile().progress.journey
    one.record_win(1, 3, 20, Totals(1, 30, 1))
    other.record_win(1, 1, 2, Totals())
    other.record_win(1, 3, 12, Totals(1, 40, 0))
    one.keep_bookmark(MARK)
    book = Profile().progress.journey
    assert (book.levels(), book.totals(), book.bookmark()) == ({1: (3, 12)}, (2, 70, 1), MARK)


@pytest.mark.parametrize(
    "damage",
    [
        {"totals": {"mazes": "many"}},
        {"bookmark": []},
        {"bookmark": MARK._replace(route="1x2")._asdict()},
        {"bookmark": MARK._replace(number=0)._asdict()},
        {"levels": {"1": {"stars": 2}, "2": {"stars": 9}, "x": {"stars": 1}, "3": None}},
    ],
)
def test_damage_costs_only_the_damaged_part(home, damage):
    home.mkdir()
    section = {"levels": {"1": {"stars": 2}}} | damage
    (home / "progress.json").write_text(json.dumps({"version": 1, "journey": section}))
    profile = Profile()
    book = profile.progress.journey
    assert (book.levels(), book.where_left(), book.totals()) == ({1: (2, None)}, 2, Totals())
    assert profile.notices
