"""Every recorded game still plays as it was written down. recorder.py says how to add one."""

import pytest

from kingdoms.engine.registry import installed_games
from tests.conformance.toy import Pennies
from tests.playthroughs.recorder import PLAYTHROUGHS, Recorder


def test_there_are_playthroughs():
    assert PLAYTHROUGHS


@pytest.mark.parametrize("path", PLAYTHROUGHS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_recorded_game_plays_the_same_to_its_end(path):
    recorded, recorder = path.read_text("utf-8"), Recorder(installed_games())

    assert recorder.record(recorded) == recorded, (
        "If the change is meant, run: python -m tests.playthroughs.recorder"
    )
    assert recorder.sitting.match.finished


def test_the_recorder_writes_what_changed_in_any_game():
    script = [
        "quiet",
        'table pennies Ann Bo {"pot": 1}',
        "Ann: start",
        "Cy joins",
        "Cy goes away",
        "wait 1440",
        "dice 2",
        'Ann: call {"face": "tails"}',
        "record",
        "    Stale news is thrown away.",
        'Bo: call {"face": "heads"}',
    ]
    written = Recorder({"pennies": Pennies()}).record("\n".join(script)).splitlines()

    assert written[written.index(script[-1]) + 1 :] == [
        "    | The coin shows tails.",
        "    Ann reads: Call.",
        "    Ann may: *call give",
    ]
    assert script[-2] not in written
