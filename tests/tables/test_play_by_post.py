import pytest

from tests.support.api import Party


@pytest.mark.rule("K0.7")
def test_a_turn_by_post_takes_each_player_two_visits_at_most(client):
    party = Party(client, "kingdom", "Ann", "Bo", "Cy", pace="text")
    party.play_until(lambda view: view["started"] and view["state"]["play"]["step"] == "framing")
    ann, bo, cy = party.players

    # Ann's first visit.
    ann.act("frame_scene", words="The council meets", where="The hall", others=["s2", "s3"])
    ann.act("plan_check", card="crossroad")
    # One visit each from Bo and Cy.
    bo.act("speak", words="I say we wait.")
    cy.act("speak", words="I say we go.")
    cy.act("plan_pass")
    bo.act("plan_pass")
    # Ann's second.
    ann.act("end_scene")
    view = ann.act("pass")

    assert (view["state"]["turn"], view["state"]["crossroad"]["checks"]) == (2, 1)
    assert view["waiting_on"] == [bo.seat]
