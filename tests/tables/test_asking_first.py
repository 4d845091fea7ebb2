"""Nothing that one player can do shows them the secret of another who is there to refuse."""

import pytest

from tests.support.api import Party, Remote
from tests.support.keeping import table_offers
from tests.support.requests import answer, claim, let_pass, requests


@pytest.fixture
def court(client):
    """Ann is the host and only a player. Bo is the Game Master."""
    party = Party(client, "court", "Bo", "Ann", "Cy", "Dee")
    party.players[0].act("start")
    party.players[0].act("pass_host", player="s2")
    party.players[:2] = party.players[1::-1]
    return party


def refusal(response):
    assert response.status_code == 409, response.text
    assert response.json()["error"]["code"] == "consent_needed"
    return response.json()["error"]["message"]


def gm_of(party):
    return party.spectator.view["state"]["gm"]


@pytest.mark.parametrize("more", [{}, {"name": "Eve"}], ids=["new link", "hand-over"])
@pytest.mark.parametrize("whose", [1, 2], ids=["the GM", "a rival"])
def test_the_host_gets_no_link_to_a_seat_until_its_player_agrees(court, whose, more):
    ann, owner = court.players[0], court.players[whose]
    asked = {"link": owner.seat, **more}
    ann.act("mark_away", player=owner.seat)
    assert f"a yes from {['Bo', 'Cy'][whose - 1]}, or else" in refusal(ann.post("links", asked))
    ann.act("ask_for_seat", player=owner.seat)
    refusal(ann.post("links", asked))

    answer(owner, "agree")

    assert ann.post("links", asked).status_code == 201
    refusal(ann.post("links", asked))


def test_all_the_others_can_agree_for_someone_who_is_silent(court):
    ann, bo, cy, dee = court.players
    ann.act("ask_for_seat", player=cy.seat)
    answer(bo, "agree")
    assert "Cy, or else from Dee." in refusal(ann.post("links", {"link": cy.seat}))

    answer(dee, "agree")

    assert ann.post("links", {"link": cy.seat}).status_code == 201


def test_one_other_player_is_not_enough(client):
    ann, bo = Party(client, "court", "Ann", "Bo").players
    ann.act("start")

    returning = claim(bo, "Bo")
    answer(ann, "agree")

    assert (returning.get("view").status_code, bo.get("view").status_code) == (401, 200)


@pytest.mark.parametrize("doubt", ["refusal", "removal"])
def test_the_others_cannot_agree_within_a_week_of_a_refusal_or_a_removal(court, doubt):
    ann, bo, cy, dee = court.players
    if doubt == "refusal":
        ann.act("ask_for_seat", player=cy.seat)
        answer(cy, "refuse")
    else:
        ann.act("remove_player", player=dee.seat)
    let_pass(ann, days=7, seconds=-1)
    ann.act("ask_for_seat", player=cy.seat)
    for each in (bo, dee)[: 2 if doubt == "refusal" else 1]:
        answer(each, "agree")
    assert "a yes from Cy." in refusal(ann.post("links", {"link": cy.seat}))

    let_pass(ann, seconds=1)

    assert ann.post("links", {"link": cy.seat}).status_code == 201


@pytest.mark.parametrize("stage", ["lobby", "party"])
def test_a_host_cannot_outvote_a_player_with_seats_taken_on_their_word(client, request, stage):
    party = request.getfixturevalue(stage)
    ann, bo, cy = party.players
    bo.act("write_note", text="Mine", private=True)
    taken = Remote(client, party.table, ann.post("links", {"link": cy.seat}).json()["token"])

    ann.act("ask_for_seat", player=bo.seat)
    answer(taken, "agree")

    refusal(ann.post("links", {"link": bo.seat}))


@pytest.mark.parametrize("refuses", [False, True])
def test_one_yes_is_enough_after_a_week_without_a_refusal(court, refuses):
    ann, _, cy, dee = court.players
    returning = claim(cy, "Cy")
    let_pass(ann, days=30)
    answer(dee, "agree")
    let_pass(ann, days=7, seconds=-1)
    assert returning.get("view").status_code == 401
    if refuses:
        answer(cy, "refuse")

    let_pass(ann, seconds=1)

    opened = returning.get("view").is_success, cy.get("view").is_success
    assert opened == (not refuses, refuses)


def test_the_owner_is_reminded_when_the_week_starts(court, client):
    ann, _, cy, _ = court.players
    ann.act("set_discord", webhook="https://discord.com/api/webhooks/1/a")

    ann.act("ask_for_seat", player=cy.seat)

    [pending] = client.app.state.site.tables.store.outbox.pending()
    reminded = [notice.seat for notice in pending.notices if "in a week" in notice.text]
    assert reminded == [cy.seat]


def test_marking_everyone_away_is_no_consent_to_an_export(court):
    ann, *others = court.players
    ann.act("ask_to_export")
    others[0].act("refuse_export")

    for each in others:
        ann.act("mark_away", player=each.seat)

    assert "Bo, Cy and Dee" in refusal(ann.post("export", None))


def test_removing_everyone_is_no_consent_to_an_export(court):
    ann, *others = court.players

    for each in others:
        ann.act("remove_player", player=each.seat)

    assert "who was removed" in refusal(ann.post("export", None))


def test_an_export_that_time_granted_says_whose_notes_it_leaves_out(court, client):
    ann, bo, cy, dee = court.players
    for each in (bo, cy):
        each.act("write_note", text=f"Note of {each.seat}", private=True)
    ann.act("ask_to_export")
    for each in (bo, dee):
        each.act("consent_to_export")
    let_pass(ann, days=7)
    client.get(f"/seat/{ann.token}")

    sheet = client.get(f"/tables/{court.table}/{ann.seat}/keep").text

    assert "leaves out any private notes of Cy, who has not agreed" in sheet
    assert "Any private notes of Cy go too" in sheet
    assert list(ann.post("export", None).json()["record"]["private_notes"]) == [bo.seat]


def test_a_newcomer_has_a_week_to_refuse_an_export_too(court):
    ann = court.players[0]
    ann.act("ask_to_export")
    let_pass(ann, days=7)

    court.join("Eve")

    assert "Eve" in refusal(ann.post("export", None))


@pytest.mark.rule("C1.1")
def test_removing_the_game_master_does_not_win_their_place(court):
    ann, bo, cy, dee = court.players
    ann.act("remove_player", player=bo.seat)

    ann.act("take_over")
    for each in (cy, dee):
        answer(each, "agree")
    assert gm_of(court) == bo.seat

    let_pass(ann, days=7)
    assert gm_of(court) == ann.seat


@pytest.mark.rule("C1.1")
def test_the_place_of_a_game_master_who_left_is_taken_once_the_players_agree(court):
    ann, bo, cy, dee = court.players
    bo.act("leave")
    cy.act("take_over")
    answer(ann, "agree")
    assert gm_of(court) == bo.seat

    answer(dee, "agree")

    assert (gm_of(court), requests(cy)) == (cy.seat, [])


def test_a_storyguide_with_a_secret_is_not_removed_in_the_hosts_favour(client):
    bo, ann, _ = Party(client, "duel-dice", "Bo", "Ann", "Cy").players
    bo.act("start")
    bo.act("pass_host", player=ann.seat)
    bo.act("write_note", text="The abbot did it", private=True)
    refusal(ann.send("remove_player", player=bo.seat))

    ann.act("ask_for_seat", player=bo.seat)
    answer(bo, "agree")

    assert ann.act("remove_player", player=bo.seat)["state"]["storyguide"] == ann.seat


@pytest.mark.parametrize("secret", ["private note", "answer given ahead"])
def test_in_an_open_game_the_hosts_word_is_enough_unless_a_secret_is_at_stake(party, secret):
    ann, bo, cy = party.players
    if secret == "private note":
        bo.act("write_note", text="Mine", private=True)
    else:
        bo.act("plan_pass")

    refusal(ann.post("links", {"link": bo.seat}))
    assert ann.post("links", {"link": cy.seat}).status_code == 201
    assert [each.view["private"] for each in (ann, bo, party.spectator)] == [False, True, False]


def test_a_request_lapses_with_its_host(court):
    ann, bo, cy, _ = court.players
    ann.act("ask_for_seat", player=cy.seat)
    answer(cy, "agree")

    ann.act("pass_host", player=bo.seat)

    assert requests(cy) == []
    refusal(bo.post("links", {"link": cy.seat}))


def test_the_operator_grants_a_request_and_the_table_is_told(court, command, tmp_path):
    cy, database = court.players[2], ("--database", f"sqlite:///{tmp_path / 'kingdoms.db'}")
    returning = claim(cy, "Cy")
    code = returning.get("claims").json()["code"]
    assert (
        f"1: Someone asks for Cy’s seat, and says that it is theirs. Their screen shows {code}"
        in (command("grant", court.table, *database)[1])
    )
    assert command("grant", court.table, "2", *database)[0] == 1

    assert command("grant", court.table, "1", *database)[0] == 0

    assert returning.view["seat"] == cy.seat
    assert "whoever runs this server" in court.spectator.journal[-1]["text"]


def test_a_refused_request_is_told_but_a_strangers_refused_claim_is_not(court):
    ann, _, cy, _ = court.players
    before = cy.journal
    claim(ann, "Cy")
    answer(cy, "refuse")
    assert cy.journal == before

    ann.act("ask_for_seat", player=cy.seat)
    answer(cy, "refuse")
    assert cy.journal[-1]["text"] == "Cy refuses the request for Cy’s seat."


def test_the_host_neither_agrees_to_their_own_export_nor_asks_twice_for_a_seat(court):
    ann, *others = court.players
    for other in others:
        ann.act("ask_for_seat", player=other.seat)

    assert {"consent_to_export", "ask_for_seat"}.isdisjoint(table_offers(ann))


@pytest.mark.parametrize("game", ["court", "duel-dice"])
def test_what_is_prepared_in_the_lobby_goes_behind_a_shared_devices_curtain(client, game):
    ann, bo = Party(client, game, "Ann", "Bo").players
    ann.act("set_options", options={"scenario": "none"})
    assert not ann.view["private"]

    ann.act("prepare_handout", name="The will", words="It is forged.")

    assert [ann.view["private"], bo.view["private"]] == [True, False]
