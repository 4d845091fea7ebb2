"""Run by test_example.py, in a process in which the example is installed."""

import pytest

from kingdoms.simulation.findings import Findings
from kingdoms.simulation.trial import Totals, Trial
from tests.support.api import Party, client_in


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with client_in(tmp_path_factory.mktemp("server")) as made:
        yield made


def test_it_is_on_the_front_page_with_its_rules(client):
    assert "too many sheep" in client.get("/").text
    assert "F1.3" in client.get("/rules/ferry").text


def test_its_table_shows_a_load_only_to_its_shepherd(client):
    ann, bo = Party(client, "ferry", "Ann", "Bo").players
    ann.act("start")
    ann.act("load", sheep=2)

    own, other = (client.get(f"/seat/{player.token}").text for player in (ann, bo))

    assert "You have loaded 2." in own
    assert "You have loaded" not in other
    assert "Load 3" in other


def test_its_simulation_agrees_with_the_exact_chance():
    """Between two shepherds, 3 sheep cross with the other's n if the die shows 1 + n or more."""
    trial = Trial.asked("ferry", 2, 200, "1", [])
    findings = Findings.of(trial, sum(map(trial.play, range(trial.games)), Totals()))

    low, high = findings.measures["crosses"].figures[-1].interval

    assert low < (5 + 4 + 3) / 18 < high < low + 0.1
