"""Preparing by hand, and bringing it to the table."""

import pytest

from tests.evenings.running import FIRST, a_character, both_games, pages, prepare, seated
from tests.support.hosting import set_limit
from tests.support.sitting import refused

pytestmark = both_games


def set_scene(game, gm, **fields):
    gm.set_scene(**fields, **({"situation": "other"} if game == "duel-dice" else {}))


@pytest.mark.rule("C8.1", "D6.1")
def test_what_the_host_prepares_in_the_lobby_comes_into_the_game(game):
    gm, ann, _ = seated(game, start=False).players
    gm.prepare_opening(name="The Wolf Hunt", words="The king is missing.", notes="He is hiding.")
    prepare(gm, "scene", name="The stable")
    with refused():
        ann.prepare_handout(name="A forgery")
    with refused(saying="not started"):
        gm.open_scene(scene=2)

    gm.start()

    assert (ann.view.title, ann.view.premise) == ("The Wolf Hunt", "The king is missing.")
    assert ann.view.binder is None
    assert [page.name for page in pages(gm)] == ["The Wolf Hunt", "The stable"]


@pytest.mark.rule("C8.3", "C8.4", "D6.3")
def test_a_scene_lies_on_the_table_with_its_people_and_keeps_their_secrets(game):
    sitting = seated(game)
    gm, ann, _ = sitting.players
    wat = prepare(gm, "person", name="Wat", words="Nervous", wants="To flee", hides="He was paid")
    yard = prepare(gm, "scene", name="The yard", place="The lodge", words="Rain.", who=[wat])
    gm.open_scene(scene=yard)
    gm.open_scene(scene=yard)

    for reader in (ann, sitting.spectator):
        scene = reader.view.scene
        assert (scene.name, scene.place, scene.words) == ("The yard", "The lodge", "Rain.")
        assert [(one.name, one.about) for one in scene.who] == [("Wat", "Nervous")]
        assert "To flee" not in reader.view.model_dump_json() + reader.story
        assert "He was paid" not in reader.view.model_dump_json() + reader.story
    assert ann.story.count("Enter Wat") == 1


@pytest.mark.rule("C8.3", "D6.3")
def test_people_leave_a_scene_and_come_back(game):
    gm, ann, _ = seated(game).players
    wat = prepare(gm, "person", name="Wat")
    set_scene(game, gm, place="The road")
    gm.bring_in(person=wat)
    [face] = ann.view.scene.who

    gm.change_company(who=face.id)
    assert ann.view.scene.who == []
    gm.bring_in(person=wat)
    assert ann.view.scene.who == [face]
    set_scene(game, gm, place="The inn")
    assert ann.view.scene.who == []


@pytest.mark.rule("C8.5", "D6.5")
def test_a_handout_stays_with_those_who_were_shown_it_as_it_was(game):
    sitting = seated(game)
    gm, ann, bo = sitting.players
    letter = prepare(gm, "handout", name="A letter", words="Come at once")

    def held(reader):
        return [each.words for each in reader.view.handouts]

    gm.show_handout(handout=letter, to=[ann])
    gm.prepare_handout(page=letter, name="A letter", words="Stay away")
    gm.show_handout(handout=letter, to=[bo])
    assert (held(ann), held(bo), held(sitting.spectator)) == (["Come at once"], ["Stay away"], [])

    gm.show_handout(handout=letter, to=["everyone"])
    gm.remove_page(page=letter)
    assert held(ann) == held(sitting.join("Cy")) == ["Stay away"]


@pytest.mark.rule("C8.2", "D6.2")
def test_a_character_made_during_play_waits_to_be_laid_out_and_is_taken_once(game):
    gm, ann, bo = seated(game).players
    gm.remove_page(page=prepare(gm, "character", **a_character(game, "A first try")))
    prepare(gm, "character", **a_character(game))
    assert "take_character" not in ann.offers

    gm.introduce()
    assert ann.choices("take_character", "character") == {1: "Wenna"}
    ann.take_character(character=1)

    assert "Ann plays Wenna" in bo.story
    assert "take_character" not in bo.offers


def test_a_ready_evening_is_edited_page_by_page(game):
    gm = seated(game, scenario=FIRST[game]).players[0]
    first, second, *rest = pages(gm, "scene")

    gm.prepare_scene(page=first.id, name="Before", place="Elsewhere")
    gm.remove_page(page=second.id)

    edited = first.model_copy(update={"name": "Before", "place": "Elsewhere"})
    assert pages(gm, "scene") == [edited, *rest]
    assert pages(seated(game, scenario=FIRST[game]).players[0], "scene")[:2] == [first, second]


@pytest.mark.rule("C8.6", "D6.3")
def test_an_evening_ends_with_a_recap_that_opens_the_next(game):
    gm, ann, _ = seated(game).players
    set_scene(game, gm, place="The road")
    gm.end_evening(words="The king is still missing.")
    assert "set_scene" not in gm.offers

    gm.begin_evening()

    assert (ann.view.evening, ann.view.recap) == (2, "The king is still missing.")
    assert not ann.view.scene.place
    chapters = [entry["headline"] for entry in ann.journal if entry["tone"] == "chapter"]
    assert chapters == ["Evening 1", "Evening 2"]


def test_a_scene_that_is_opened_twice_is_played_once(game):
    gm = seated(game).players[0]
    scene = prepare(gm, "scene", name="The stable")

    gm.open_scene(scene=scene)
    gm.open_scene(scene=scene)

    assert gm.view.binder.played == [scene]
    assert "bring_in" not in gm.offers


def test_the_players_meet_no_more_people_than_a_binder_holds(game, monkeypatch):
    set_limit(monkeypatch, "prepared_pages", 2)
    gm = seated(game).players[0]
    for name in ("Wat", "Hob"):
        gm.bring_in(person=(page := prepare(gm, "person", name=name)))
        gm.remove_page(page=page)

    with refused(saying="have met 2"):
        gm.bring_in(person=prepare(gm, "person", name="Nan"))


def test_an_evening_ends_only_once(game):
    gm = seated(game).players[0]

    gm.end_evening()

    assert "end_evening" not in gm.offers


@pytest.mark.rule("C8.5", "D6.5")
def test_a_player_holds_only_the_copy_that_they_were_last_shown(game):
    gm, ann, bo = seated(game).players
    letter = prepare(gm, "handout", name="A letter", words="Come at once")
    gm.show_handout(handout=letter, to=["everyone"])

    gm.prepare_handout(page=letter, name="A letter", words="Stay away")
    gm.show_handout(handout=letter, to=[ann])

    assert [each.words for each in ann.view.handouts] == ["Stay away"]
    assert [each.words for each in bo.view.handouts] == ["Come at once"]


@pytest.mark.rule("C8.1", "D6.1")
@pytest.mark.parametrize("edit", ["by hand", "in a file"])
@pytest.mark.parametrize("show", ["open_scene", "bring_in"])
def test_an_edited_person_changes_when_they_are_shown_again(game, edit, show):
    gm, ann, _ = seated(game).players
    wat = prepare(gm, "person", name="Wat", role="Groom", words="Nervous")
    yard = prepare(gm, "scene", name="The yard", who=[wat])
    gm.open_scene(scene=yard)
    before = ann.view.scene.who

    if edit == "by hand":
        gm.prepare_person(page=wat, name="Wat", role="Spy", words="Calm")
    else:
        gm.load_evening(text="## Person: Wat\nRole: Spy\n> Calm")
    assert ann.view.scene.who == before
    gm.act(show, **({"scene": yard} if show == "open_scene" else {"person": wat}))

    assert [(one.name, one.role, one.about) for one in ann.view.scene.who] == [
        ("Wat", "Spy", "Calm")
    ]
    assert ann.story.count("Enter Wat") == 1
    assert "bring_in" not in gm.offers
