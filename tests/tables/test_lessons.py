"""A lesson's table, through the API."""

from datetime import timedelta

import pytest

from kingdoms.engine.filling import fresh_texts, plain
from kingdoms.engine.registry import installed_games
from kingdoms.tables.keeping.deleting import clear_expired
from tests.support.api import Party, Remote, client_in

LESSONS = [(game.id, it.id) for game in installed_games().values() for it in game.lessons()]


def ask(client, game="kingdom", lesson="the-dike", token=None, **more):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    asked = {"game": game, "name": "Ann", "lesson": lesson} | more
    return client.post("/api/tables", json=asked, headers=headers)


def learner_at(client, *which, **more):
    made = ask(client, *which, **more).raise_for_status().json()
    return Remote(client, made["table"], made["token"], made["seat"])


def until_offered(learner, label):
    """Goes on until the guide offers this choice, and gives its move."""
    lesson = learner.view["lesson"]
    while not (found := [it["action"] for it in lesson["choices"] if it["label"] == label]):
        lesson = learner.act("lesson_next")["lesson"]
    return found[0]


def test_the_list_of_games_names_their_lessons(client):
    listed = {game["id"]: game["lessons"] for game in client.get("/api/games").json()}

    assert listed["kingdom"] == [{"id": "the-dike", "title": "Alone, in ten minutes"}]
    assert listed["masters"] == [{"id": "solo", "title": "Set out alone"}]


@pytest.mark.parametrize(("game", "lesson"), LESSONS)
def test_primary_offers_alone_lead_to_the_end(client, game, lesson):
    learner, texts = learner_at(client, game, lesson), fresh_texts()
    view, steps = learner.view, []
    while not view["lesson"]["done"]:
        steps.append(view["lesson"]["step"])
        assert view["lesson"]["text"]
        assert len(steps) < 200
        offer = next(it for it in view["actions"] + view["table_actions"] if it["primary"])
        view = learner.act(offer["type"], **plain(offer["schema"], texts))

    assert view["started"]
    assert steps == sorted(steps)
    assert view["lesson"]["step"] == view["lesson"]["steps"]
    assert client.get(f"/seat/{learner.token}").status_code == 200


@pytest.mark.parametrize(
    ("words", "answer"),
    [(None, "every door shuts"), ("I am only tired.", "the same in every kitchen")],
)
def test_companions_answer_what_the_learner_chose_within_the_same_move(client, words, answer):
    learner = learner_at(client)
    move = until_offered(learner, "Angry: why is it always us who drown?")

    learner.act(move.pop("type"), words=words or move["words"])

    assert answer in learner.journal[-1]["text"]


def test_only_the_learners_own_words_are_theirs_to_withdraw(client):
    learner = learner_at(client)
    move = until_offered(learner, "Ashamed: we eat while they starve")
    learner.act(move["type"], words="I am only tired.")

    assert [it["text"] for it in learner.get("words").json()["words"]] == ["I am only tired."]


def test_a_learner_may_have_a_companions_name(client):
    players = learner_at(client, name="trijn").view["players"]

    assert [each["name"] for each in players] == ["trijn", "Trijn II", "Gerrit"]


def test_an_ordinary_table_is_no_lesson(lobby):
    ann = lobby.players[0]

    assert ann.view["lesson"] is None
    assert ann.send("lesson_next").status_code == 409


@pytest.mark.parametrize(
    ("asked", "status", "field"),
    [({"lesson": "chess"}, 404, "lesson"), ({"options": {"pace": "voice"}}, 422, "options")],
)
def test_a_wrong_request_names_its_field(client, asked, status, field):
    response = ask(client, **asked)

    assert (response.status_code, response.json()["error"]["field"]) == (status, field)


def test_a_seat_takes_a_lesson_without_the_key_and_cannot_turn_it_into_a_table(tmp_path):
    with client_in(tmp_path, create_key="the key!") as client:
        table = ask(client, lesson=None, token="the key!").json()
        may = [ask(client, token=table[link]).status_code for link in ("watch", "invite", "token")]
        made = ask(client, token=table["token"]).json()
        learner = Remote(client, made["table"], made["token"])

        assert [ask(client).status_code, *may] == [401, 401, 401, 201]
        assert ask(client, lesson=None, token=table["token"]).status_code == 401
        assert learner.post("seats", {"invite": made["invite"], "name": "Bo"}).status_code == 409
        assert learner.post("links", {"link": "s2"}).status_code == 409
        assert learner.send("open_table").status_code == 409


def test_a_learner_exports_without_asking_the_companions(client):
    learner = learner_at(client)
    until_offered(learner, "Stand")

    assert learner.post("export", None).status_code == 200


def test_only_a_lesson_that_has_been_left_for_a_week_is_cleared_away(client):
    tables = client.app.state.site.tables
    left, resumed = learner_at(client), learner_at(client)
    solo, host = learner_at(client, "masters", "solo"), Party(client, "kingdom", "Ann").players[0]
    began = tables.clock()
    tables.clock = lambda: began + timedelta(days=6)
    clear_expired(tables)
    resumed.act("lesson_next")
    tables.clock = lambda: began + timedelta(days=7)
    clear_expired(tables)

    found = [each.get("view").status_code for each in (left, resumed, solo, host)]
    assert found == [404, 200, 200, 200]
    assert resumed.view["lesson"]["step"] == 2


def test_a_claim_is_made_only_where_the_learner_plays_on_and_can_be_refused_there(client):
    [solo] = installed_games()["masters"].lessons()
    scripted, playing = learner_at(client), learner_at(client, "masters", solo.id)

    made = [client.post(f"{it.route}/claims", json={"name": "Ann"}) for it in (scripted, playing)]
    playing.act("refuse_request", request=playing.view["requests"][0]["id"])

    assert ([each.status_code for each in made], playing.view["requests"]) == ([409, 201], [])
