from collections import Counter
from importlib.resources import files

import pytest

from kingdoms.games.kingdom.settings.reading import read
from kingdoms.games.kingdom.settings.shelf import shelf

pytestmark = pytest.mark.rule("K12.1")


def test_there_are_two_settings_in_each_genre():
    assert Counter(setting.genre for setting in shelf().values()) == dict.fromkeys(
        ["real world", "historical", "science fiction", "fantasy"], 2
    )


@pytest.mark.parametrize("key", shelf())
def test_each_reads_without_a_doubt_and_has_enough_for_five(key):
    reading = read((files("kingdoms.games.kingdom.settings.shelf") / f"{key}.txt").read_bytes())
    least = {"questions": 3, "threats": 3, "locations": 10, "wishes": 3, "fears": 3}
    least |= dict.fromkeys(["characters", "names", "issues", "bonds", "crossroads"], 5)

    assert reading.doubts == []
    assert [kind for kind in least if len(getattr(reading.setting, kind)) < least[kind]] == []
    assert " The Kingdom is " in reading.setting.concept
