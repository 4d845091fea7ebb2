"""Undo and rewind, at a table of Kingdom whose first scene is Ann's."""

from tests.support.api import Party


def offered(player):
    return {offer["type"] for offer in player.view["table_actions"]}


def orders(player):
    return [item["text"] for item in player.view["state"]["crossroad"]["yes"]]


def order(player, text):
    player.act("give_order", side="yes", text=text)


def refusal(response):
    assert response.status_code == 409, response.text
    return response.json()["error"]["message"]


def rewind(party, to_before):
    proposer, *others = party.players
    offer = next(o for o in proposer.view["table_actions"] if o["type"] == "propose_rewind")
    points = offer["schema"]["properties"]["moves"]["oneOf"]
    proposer.act(
        "propose_rewind", moves=next(p["const"] for p in points if to_before in p["title"])
    )
    for each in others:
        each.act("agree_to_rewind")


def reach_the_crisis_vote(party):
    ann = party.players[0]
    party.play_until(lambda view: view["state"]["play"]["step"] == "checking")
    ann.act("correct_boxes", card="crisis", checks=3)
    ann.act("check_card", card="crisis")
    party.play_until(lambda view: view["state"]["play"]["step"] == "verdict")


def test_a_player_takes_back_their_last_move_and_the_journal_says_so(party):
    ann, bo, _ = party.players
    before = ann.view["state"]
    order(ann, "Burn the bridge")
    told = bo.journal[-1]
    bo.act("chat", text="Talk does not build on it")

    assert ann.act("undo")["state"] == before

    journal = bo.journal
    assert journal[told["n"] - 1] == told | {"undone": True}
    assert [entry["undone"] for entry in journal if entry.get("amends") == told["n"]] == [True]


def test_undo_is_closed_by_anothers_move_and_opens_again_when_that_is_undone(party):
    ann, bo, _ = party.players
    order(ann, "First")
    order(bo, "Second")

    assert "not yours" in refusal(ann.send("undo"))
    bo.act("undo")
    ann.act("undo")

    assert orders(ann) == []


def test_a_reveal_closes_undo(party):
    reach_the_crisis_vote(party)
    for player in party.players:
        player.act("vote_on_crisis", vote="stand")

    assert "secret" in refusal(party.players[2].send("undo"))


def test_chance_closes_undo_and_a_rewind_throws_anew(client):
    party = Party(client, "kingdom", "Ann", "Bo")
    party.play_until(lambda view: view["started"] and view["state"]["show_of_hands"])
    thrown = client.app.state.site.tables.load(party.table).match.chance.thrown
    [mover] = [each for each in party.players if "not yours" not in refusal(each.send("undo"))]
    assert "Chance" in refusal(mover.send("undo"))

    rewind(party, "Continue")
    assert mover.view["state"]["show_of_hands"] is None
    mover.act("continue")

    assert client.app.state.site.tables.load(party.table).match.chance.thrown == {
        "fingers": 2 * thrown["fingers"]
    }


def test_an_answer_ahead_neither_closes_undo_nor_is_lost_by_it(party):
    ann, bo, _ = party.players
    order(ann, "Burn the bridge")
    before = ann.view

    bo.act("plan_check", card="crisis")
    assert ann.view == before
    ann.act("undo")

    assert (len(bo.view["state"]["plans"]), ann.view["state"]["plans"]) == (1, {})


def test_a_rewind_needs_everyone_who_is_here(party):
    ann, bo, cy = party.players
    order(ann, "First")
    order(bo, "Second")
    order(ann, "Third")

    ann.act("propose_rewind", moves=2)
    bo.act("agree_to_rewind")
    assert orders(ann) == ["First", "Second", "Third"]
    cy.act("away")

    assert orders(ann) == ["First"]
    assert [player["presence"] for player in ann.view["players"]] == ["here", "here", "away"]
    assert any("The group rewinds" in entry["text"] for entry in cy.journal)


def test_a_proposed_rewind_ends_when_a_seat_is_handed_on(party):
    ann, bo, cy = party.players
    order(ann, "First")
    ann.act("propose_rewind", moves=1)
    for player in (ann, bo, cy):
        player.act("away")
    token = ann.post("links", {"link": ann.seat, "name": "Di"}).json()["token"]
    ann.headers = {"Authorization": f"Bearer {token}"}

    ann.act("chat", text="Hello")

    assert (orders(bo), bo.journal[-1]["words"]) == (["First"], "Hello")


def test_one_no_or_a_further_move_ends_a_proposed_rewind(party):
    ann, bo, cy = party.players
    ann.act("propose_rewind", moves=1)
    bo.act("refuse_rewind")
    assert "agree_to_rewind" not in offered(cy)

    ann.act("propose_rewind", moves=1)
    order(bo, "Carry on")

    assert "agree_to_rewind" not in offered(cy)


def test_a_rewind_into_a_vote_shows_nobody_anothers_vote(party):
    reach_the_crisis_vote(party)
    for player, vote in zip(party.players, ("stand", "fall", "stand"), strict=True):
        player.act("vote_on_crisis", vote=vote)

    rewind(party, "Cy: Seal")

    ballots = [each.view["state"]["play"]["ballot"]["mine"] for each in party.players]
    assert ballots == ["stand", "fall", None]


def test_nothing_goes_back_past_a_change_of_seats(party):
    order(party.players[0], "First")

    party.join("Di")

    assert not {"undo", "propose_rewind"} & offered(party.players[0])


def test_only_the_latest_moves_are_kept(party, client):
    for n in range(40):
        order(party.players[0], str(n))

    with client.app.state.site.tables.store.database.reading() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM checkpoints").scalar() == 30


def test_a_late_agreement_does_not_accept_another_rewind(party):
    ann, bo, _ = party.players
    ann.act("propose_rewind", moves=1)
    [first] = [o["occasion"] for o in bo.view["table_actions"] if o["type"] == "agree_to_rewind"]
    ann.act("refuse_rewind")
    ann.act("propose_rewind", moves=5)

    late = bo.post("actions", {"action": {"type": "agree_to_rewind"}, "occasion": first})

    assert late.json()["error"]["code"] == "stale"


def test_a_rewind_strikes_what_someones_going_away_set_off(party):
    ann, bo, _ = party.players
    party.play_until(lambda view: view["state"]["play"]["step"] == "checking")
    ann.act("away")
    ann.act("back")

    rewind(party, "Continue")

    checks = [e for e in bo.journal if e["kind"] == "box_checked" and "amends" not in e]
    assert [entry.get("undone") for entry in checks] == [True]


def test_an_undo_keeps_anothers_changed_vote(party):
    ann, bo, _ = party.players
    reach_the_crisis_vote(party)
    bo.act("vote_on_crisis", vote="stand")
    ann.act("vote_on_crisis", vote="stand")
    bo.act("vote_on_crisis", vote="fall")

    ann.act("undo")

    assert [each.view["state"]["play"]["ballot"]["mine"] for each in (ann, bo)] == [None, "fall"]


def test_a_rewind_gives_back_an_answer_ahead_that_was_played_but_not_one_taken_back(party):
    ann, bo, _ = party.players
    ann.act("plan_check", card="crisis")
    bo.act("plan_check", card="crisis")
    ann.act("end_scene")
    ann.act("continue")
    bo.act("drop_plan", plan="check_card")

    rewind(party, "End the scene")

    assert [len(each.view["state"]["plans"]) for each in (ann, bo)] == [1, 0]


def test_the_rewind_form_tells_moves_apart_by_what_they_told_until_that_is_withdrawn(party, client):
    ann = party.players[0]
    form = client.get(f"/seat/{ann.token}").url.path + "/moves/propose_rewind"
    order(ann, "Bar the gate")
    barred = ann.journal[-1]
    ann.act("chat", text="Or shall we?")
    order(ann, "Ring the bell")

    listed = client.get(form).text
    assert (
        0 < listed.index("Ring the bell (Ann: Give an order)") < listed.index("Bar the gate (Ann")
    )
    assert "Or shall we?" not in listed

    ann.act("withdraw_words", entry=barred["n"])
    assert "Bar the gate" not in client.get(form).text
