"""Preparation at a real table: what others are sent, and whose words they are."""

import json
from base64 import b64encode

import pytest

from tests.evenings.running import (
    FIRST,
    a_character,
    binder_of,
    both_games,
    every_scenario,
    id_of,
    pages,
    seated,
)
from tests.support.api import Party
from tests.support.keeping import Arrived, exported
from tests.support.pictures import fetched, uploaded

FILE = (
    "# The Wolf Hunt\n\n## Scene: The yard\n> The girth is cut.\n\n## Handout: A map\n> Go north."
)


def all_sent_to(client, reader):
    client.cookies.clear()
    page = client.get(f"/{'seat' if reader.seat else 'watch'}/{reader.token}")
    answers = (page, *map(reader.get, ("view", "journal", "chronicle.html")))
    return [answer.raise_for_status().text for answer in answers]


@pytest.mark.rule("C8.1", "C8.5", "D6.1", "D6.5")
@both_games
@pytest.mark.parametrize("started", [False, True])
def test_preparing_and_showing_to_another_change_no_byte(client, game, started):
    party = Party(client, game, "Gil", "Ann", "Bo")
    gm, ann, bo = party.players
    if started:
        gm.act("start")
    before = [all_sent_to(client, reader) for reader in (ann, party.spectator)]

    gm.act("load_evening", text=FILE)
    for kind in ("opening", "scene", "person", "handout", "idea"):
        gm.act(f"prepare_{kind}", name="Mine", words="Not yet")
    gm.act("prepare_character", **a_character(game))
    gm.act("remove_page", page=id_of(gm, "The yard"))
    if started:
        gm.act("show_handout", handout=id_of(gm, "A map"), to=[bo.seat])
        assert "Go north" in all_sent_to(client, bo)[0]

    assert [all_sent_to(client, reader) for reader in (ann, party.spectator)] == before


@pytest.mark.rule("C8.1", "D6.1")
@every_scenario
def test_what_is_shown_tells_nothing_of_the_rest(game, scenario):
    """At the twin table, all that will not be shown is taken out or written over."""
    whole = seated(game, start=False, scenario=scenario)
    twin, gm = whole.fork(), whole.players[0]
    twin.texts.is_traced = lambda text: False  # The names that it sends back were not typed.
    scene, handout, character = (pages(gm, kind)[0] for kind in ("scene", "handout", "character"))
    for page in pages(gm):
        if page.id in scene.who:
            twin.players[0].prepare_person(
                page=page.id, name=page.name, wants="", hides="", notes=""
            )
        elif page.kind not in {"opening", "character"} and page not in (scene, handout):
            twin.players[0].remove_page(page=page.id)
    twin.players[0].prepare_scene(page=scene.id, name=scene.name, notes="Other", tests=[])

    for gm, ann, _ in (whole.players, twin.players):
        gm.start()
        ann.take_character(character=1)
        gm.open_scene(scene=scene.id)
        gm.show_handout(handout=handout.id, to=[ann])

    assert character.name in whole.spectator.story
    for readers in zip(
        *([*each.players[1:], each.spectator] for each in (whole, twin)), strict=True
    ):
        ours, theirs = (
            json.dumps([r.sitting.match.view(r.seat).as_json(), r.journal]) for r in readers
        )
        assert ours == theirs


@both_games
def test_the_option_and_a_file_take_each_others_place_in_the_lobby(client, game):
    [gm] = Party(client, game, "Gil").players
    gm.act("prepare_handout", name="Mine")
    gm.act("set_options", options={"scenario": FIRST[game]})
    assert len(binder_of(gm)) > 20

    gm.act("load_evening", text=FILE)

    assert gm.view["options"]["scenario"] == "none"
    assert [page["name"] for page in binder_of(gm)] == [
        "The Wolf Hunt",
        "The yard",
        "A map",
        "Mine",
    ]


@pytest.mark.rule("D6.1", "D6.5")
def test_going_back_loses_no_preparation_and_no_private_handout(client):
    gm, ann = Party(client, "duel-dice", "Gil", "Ann").players
    gm.act("start")
    ann.act("make_character", name="Mara", morality="moral")
    gm.act("load_evening", text=FILE)
    gm.act("show_handout", handout=id_of(gm, "A map"), to=[ann.seat])

    state = ann.act("undo")["state"]

    assert (state["characters"], len(state["handouts"]), len(binder_of(gm))) == ([], 1, 3)


@both_games
def test_a_prepared_text_is_withdrawn_from_the_page_and_from_the_table(client, game):
    party = Party(client, game, "Gil", "Ann")
    gm, ann = party.players
    gm.act("prepare_scene", name="The yard", words="A regretted remark")
    gm.act("start")
    gm.act("prepare_scene", page=1, name="The yard", words="A regretted remark", place="The lodge")
    gm.act("open_scene", scene=1)

    gm.act("withdraw_words", entry=gm.journal[-1]["n"])

    assert ann.view["state"]["scene"]["words"] == "[withdrawn]"
    assert b"regretted" not in exported(party)


@both_games
def test_a_file_and_what_was_shown_from_it_are_each_withdrawn(client, game):
    party = Party(client, game, "Gil", "Ann")
    gm = party.players[0]
    gm.act("start")
    gm.act("load_evening", text=FILE)
    gm.act("open_scene", scene=id_of(gm, "The yard"))

    gm.act("withdraw_words", entry=gm.journal[-1]["n"])
    gm.act("withdraw_words", which=[1])

    assert binder_of(gm) == []
    assert b"girth" not in exported(party)


@both_games
def test_a_ready_evenings_words_are_nobodys(client, game):
    gm, ann = Party(client, game, "Gil", "Ann", scenario=FIRST[game]).players
    gm.act("start")
    ann.act("take_character", character=1)
    gm.act("open_scene", scene=binder_of(gm)[1]["id"])

    assert [each.send("withdraw_words").status_code for each in (gm, ann)] == [409, 409]


@both_games
def test_a_picture_reaches_whoever_is_shown_its_page_and_outlasts_a_reloading(client, game):
    party = Party(client, game, "Gil", "Ann", "Bo")
    gm, ann, bo = party.players
    chart, view, face = (uploaded(gm) for _ in range(3))
    gm.act("prepare_handout", name="A map", picture=f"{chart} The north road")
    gm.act("prepare_person", name="Wat", picture=face)
    gm.act("prepare_scene", name="The stable", picture=view, who=[id_of(gm, "Wat")])
    gm.act("start")
    gm.act("load_evening", text=FILE)

    def can_fetch(reader):
        return [fetched(reader, each).status_code == 200 for each in (chart, view, face)]

    assert can_fetch(ann) == [False, False, False]
    gm.act("show_handout", handout=id_of(gm, "A map"), to=[ann.seat])
    gm.act("open_scene", scene=id_of(gm, "The stable"))

    assert (can_fetch(ann), can_fetch(bo)) == ([True, True, True], [False, True, True])
    assert ann.view["state"]["handouts"][0]["words"] == "Go north."


@both_games
@pytest.mark.parametrize("started", [False, True])
def test_preparation_travels_in_an_export(client, game, started):
    party = Party(client, game, "Gil", "Ann")
    gm = party.players[0]
    long = FILE + f"\n\n## Handout: A ledger\n> {'Oats. ' * 2000}" * 3
    gm.act("load_evening", text="", file=b64encode(long.encode()).decode())
    gm.act("prepare_person", name="Wat", hides="He was paid")
    if started:
        gm.act("start")

    assert binder_of(Arrived(client, exported(party)).players[0]) == binder_of(gm)


@both_games
def test_all_that_is_prepared_stays_text(client, game):
    hostile = "<i x='\"'>"
    gm, ann, bo = Party(client, game, "Gil", "Ann", "Bo").players
    texts = {"name": hostile, "words": hostile, "notes": hostile}
    gm.act("prepare_person", **texts, role=hostile, wants=hostile, hides=hostile)
    test = {"stakes": hostile, **({"skill": "charm"} if game == "court" else {"foe": 1})}
    gm.act("prepare_scene", **texts, place=hostile, who=[1], tests=[test])
    for kind in ("handout", "opening", "idea"):
        gm.act(f"prepare_{kind}", **texts)
    for _ in range(2):
        gm.act("prepare_character", **a_character(game, **texts))
    gm.act("start")
    ann.act("take_character", character=1)
    gm.act("open_scene", scene=2)
    gm.act("show_handout", handout=3, to=["everyone"])

    for reader in (gm, bo):
        page = client.get(f"/seat/{reader.token}").raise_for_status()
        forms = [client.get(f"{page.url}/moves/{each['type']}") for each in reader.view["actions"]]
        assert "&lt;i x=" in page.text
        assert not any("<i x" in each.raise_for_status().text for each in (page, *forms))


@pytest.mark.rule("D6.5")
@pytest.mark.parametrize("steps", [1, 2])
def test_taking_back_a_showing_to_everyone_leaves_a_private_copy(client, steps):
    gm, ann, bo = Party(client, "duel-dice", "Gil", "Ann", "Bo").players
    gm.act("start")
    gm.act("load_evening", text=FILE)
    gm.act("name_chronicle", title="The Hunt")
    for to in (ann.seat, "everyone"):
        gm.act("show_handout", handout=id_of(gm, "A map"), to=[to])

    gm.act("propose_rewind", moves=steps)
    for player in (ann, bo):
        player.act("agree_to_rewind")

    assert [len(each.view["state"]["handouts"]) for each in (ann, bo)] == [1, 0]


@both_games
def test_someone_who_was_met_gets_a_portrait_and_a_new_name(client, game):
    gm, ann = Party(client, game, "Gil", "Ann").players
    gm.act("start")
    gm.act("prepare_person", name="A stranger")
    gm.act("bring_in", person=1)

    gm.act("prepare_person", page=1, name="Wat", picture=(face := uploaded(gm)))
    gm.act("bring_in", person=1)

    assert [(one["name"], one["picture"]) for one in ann.view["state"]["scene"]["who"]] == [
        ("Wat", face)
    ]
