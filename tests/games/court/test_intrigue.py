"""Notes, secret tests and whispers (C6). test_same_bytes.py shows that outsiders learn nothing."""

import pytest

from tests.games.court.court_table import (
    add_npc,
    call,
    carried,
    character,
    deal,
    equip,
    fight,
    hurt,
    id_of,
    kill,
    note_from,
    play,
    seated,
    wealth,
)
from tests.support.sitting import refused


@pytest.mark.rule("C6.1")
def test_a_note_is_listed_until_it_is_answered_in_private(gm, ann, bo):
    fight(ann, bo)
    note = note_from(bo, "I pick the lock")
    assert [(each.signed, each.text) for each in gm.view.notes] == [("Bertran", "I pick the lock")]
    gm.answer_note(note=note, text="It gives")

    assert bo.view.notes[0].answer == "It gives"
    assert "answer_note" not in gm.offers
    assert "lock" not in ann.story


@pytest.mark.rule("C6.1")
def test_a_full_tray_refuses_only_the_player_who_filled_it(ann, bo):
    for _ in range(20):
        bo.pass_note(text="Again")
    with refused("C6.1"):
        bo.pass_note(text="Again")

    assert note_from(ann).endswith("-1")


@pytest.mark.rule("C6.2")
def test_a_secret_test_for_several_tells_none_of_the_others(gm, ann, bo):
    gm.call_secret_test(characters=[id_of(ann), id_of(bo)], skill="awareness", difficulty=9)

    assert ann.facts("test_called")[0]["who"] == ["Aldith"]
    assert (len(ann.view.tests), ann.waiting_on, gm.waiting_on) == (1, [ann], [ann, bo])


@pytest.mark.rule("C6.2")
def test_a_secret_test_does_not_hold_up_an_open_one(gm, ann, bo):
    gm.call_secret_test(characters=[id_of(ann)], skill="awareness", difficulty=9)
    call(ann, "charm")
    play(ann, "KH")

    assert bo.view.results[0].verdict == "Aldith succeeds at Charm."
    assert [ask.secret for ask in ann.view.asks] == [True]


@pytest.mark.rule("C6.2")
def test_the_aspect_of_a_secret_ace_stays_secret(gm, ann, bo):
    gm.call_secret_test(characters=[id_of(bo)], skill="stealth", difficulty=30)
    deal(bo, "AS")
    bo.play_in_secret(cards=["AS"])
    bo.name_effect(ace=bo.view.owed[0].id, text="A door unbarred", aspect=True)

    assert [len(reader.view.aspects) for reader in (gm, bo, ann)] == [1, 1, 0]


@pytest.mark.rule("C6.2")
def test_an_unseen_character_stays_nameless_in_a_secret_contest(gm, ann):
    hob = add_npc(gm, unseen=True)
    gm.call_secret_contest(
        character=hob, skill="stealth", opponent=id_of(ann), opposing_skill="awareness"
    )
    assert "Hob" not in str(ann.sight.as_json())
    for player in (gm, ann):
        player.play_in_secret(cards=player.view.hand[:1])

    assert ann.view.results[0].plays[0].who == "Someone unseen"
    assert "Hob" not in ann.story


@pytest.mark.rule("C6.3")
def test_a_note_buys_poison_and_uses_it_without_naming_its_author(gm, ann, bo, cy):
    note, before = note_from(bo), ann.story
    with refused(field="note"):
        gm.buy(who=id_of(cy), item="major_poison", note=note)
    gm.buy(who=id_of(bo), item="major_poison", note=note)
    gm.poison(dose=f"{id_of(bo)}:major_poison", victim=id_of(ann), note=note)

    assert ann.story == f"{before}\nAldith sickens with poison, and takes a major wound."
    assert bo.view.notes[0].deeds == [
        "Bought: Strong poison.",
        "Aldith is poisoned, with a major wound.",
    ]


@pytest.mark.rule("C6.4")
def test_exposing_a_plot_publishes_its_notes_and_no_others(court, gm, ann, bo):
    plot, _ = note_from(bo, "I loosen the stair"), note_from(bo, "I visit my mother")
    gm.deal_damage(victim=id_of(ann), damage=1, note=plot)
    gm.answer_note(note=plot, text="She falls")
    with refused("C6.4"):
        gm.expose_plot(notes=[plot, note_from(ann)])
    gm.expose_plot(notes=[plot], cost=2)

    story = court.spectator.story
    assert "Bertran wrote:\nI loosen the stair\nA blow to Aldith: a minor wound." in story
    assert "She falls" in story
    assert "mother" not in story
    assert character(bo).prestige == -2
    with refused("C6.4"):
        gm.expose_plot(notes=[plot])


@pytest.mark.rule("C6.5")
def test_a_whisper_reaches_one_player_and_the_gm(court, gm, ann, bo, cy):
    ann.whisper(to=bo, text="Midnight")

    heard = ["Midnight" in reader.story for reader in (ann, bo, gm, cy, court.spectator)]
    assert heard == [True, True, True, False, False]


@pytest.mark.rule("C6.5")
def test_rivals_see_what_is_worn_and_not_what_is_carried(gm, ann, bo):
    equip(ann, "plate", "longsword")
    equip(ann, "mortal_poison", ready=False)
    hurt(ann, 4)
    seen = character(ann, seen_by=bo)

    assert ([gear.id for gear in seen.readied], len(seen.wounds)) == (["longsword", "plate"], 1)
    assert seen.sheet is None
    assert character(ann, seen_by=gm).sheet == character(ann).sheet
    with refused():
        ann.ready(item="mortal_poison")


@pytest.mark.rule("C6.4")
@pytest.mark.parametrize("cost", [0, 3])
def test_a_plot_of_several_notes_is_paid_for_once_and_closed(gm, ann, bo, cost):
    notes = [note_from(bo, "I copy the key"), note_from(bo, "I open the vault")]
    gm.expose_plot(notes=notes, cost=cost)

    assert ["copy the key" in ann.story, "open the vault" in ann.story] == [True, True]
    assert (character(bo).prestige, character(ann).prestige) == (-cost, 0)
    assert "answer_note" not in gm.offers


@pytest.mark.rule("C6.1")
def test_an_answer_reaches_only_the_notes_author(court, gm, ann, bo):
    note = note_from(bo)
    gm.answer_note(note=note, text="The cook saw you")

    read = ["cook saw" in reader.story for reader in (bo, gm, ann, court.spectator)]
    assert (read, ann.view.notes) == ([True, True, False, False], [])


@pytest.mark.rule("C6.2")
def test_a_secret_contest_is_seen_by_its_two_players_and_the_gm(gm, ann, bo, cy):
    gm.call_secret_contest(
        character=id_of(bo), skill="stealth", opponent=id_of(ann), opposing_skill="awareness"
    )
    for player in (ann, bo):
        player.play_in_secret(cards=player.view.hand[:1])

    assert [len(reader.view.results) for reader in (ann, bo, gm, cy)] == [1, 1, 1, 0]
    assert cy.facts("contest_called") == cy.facts("cards_shown") == []


@pytest.mark.rule("C6.3")
def test_a_wound_from_a_note_tells_its_victim_nothing_of_the_author(gm, ann, bo):
    before = ann.story
    gm.deal_damage(victim=id_of(ann), damage=2, note=note_from(bo))

    assert ann.story == f"{before}\nAldith takes a minor wound: 2 damage."
    assert bo.view.notes[0].deeds == ["A blow to Aldith: a minor wound."]


@pytest.mark.rule("C6.3", "C5.5")
def test_only_the_gm_is_reminded_that_an_assassin_waits(gm, ann, bo):
    gm.hire_assassin(who=id_of(bo), grade="common", target=id_of(ann))

    assert ["assassin" in reader.sight.prompt for reader in (gm, ann)] == [True, False]
    names = gm.choices("start_fight", "combatants").values()
    assert "Hooded stranger (unseen assassin, hired by Bertran to kill Aldith)" in names


@pytest.mark.rule("C5.7", "C6.3")
def test_the_dead_can_be_robbed_but_rob_nobody(gm, ann, bo):
    equip(ann, "plate")
    kill(ann)
    with refused(field="thief"):
        gm.steal(thief=id_of(ann), victim=id_of(bo), pounds=1)
    gm.steal(thief=id_of(bo), victim=id_of(ann), pounds=2000, item="plate")

    assert (wealth(bo), carried(bo)) == (4000, {"plate": 1})
    assert (wealth(ann), character(ann).readied) == (0, [])


@pytest.mark.rule("C6.3")
@pytest.mark.parametrize("deed", ["poison", "steal"])
def test_a_deed_without_a_note_is_told_to_its_doer_and_names_them_to_no_rival(
    gm, ann, bo, cy, deed
):
    equip(bo, "minor_poison", ready=False)
    if deed == "poison":
        gm.poison(dose=f"{id_of(bo)}:minor_poison", victim=id_of(ann))
    else:
        gm.steal(thief=id_of(bo), victim=id_of(ann), pounds=5)

    assert ["Bertran’s hand" in each.story for each in (gm, ann, bo, cy)] == [1, 0, 1, 0]


@pytest.mark.rule("C6.3")
def test_a_deed_is_put_only_on_a_note_of_its_doer(gm, ann, bo, cy):
    note = note_from(cy)
    equip(ann, "minor_poison", ready=False)
    for deed in (
        lambda: gm.poison(dose=f"{id_of(ann)}:minor_poison", victim=id_of(bo), note=note),
        lambda: gm.steal(thief=id_of(ann), victim=id_of(bo), pounds=1, note=note),
        lambda: gm.buy(who=id_of(ann), item="shield", note=note),
        lambda: gm.hire_assassin(who=id_of(ann), grade="common", target=id_of(bo), note=note),
    ):
        with refused(field="note"):
            deed()


@pytest.mark.rule("C6.3", "C6.4")
def test_an_exposed_note_shows_what_came_of_it_though_it_was_never_answered(gm, ann, bo):
    note = note_from(ann)
    gm.hire_assassin(who=id_of(ann), grade="common", target=id_of(bo), note=note)
    assert "to kill Bertran" not in bo.story
    gm.expose_plot(notes=[note])
    assert "hired by Aldith to kill Bertran" in bo.story


@pytest.mark.rule("C6.4")
def test_a_players_latest_fifty_answered_notes_can_still_be_exposed(gm, ann, bo):
    waiting, anothers = note_from(ann), note_from(bo)
    gm.answer_note(note=anothers)
    answered = []
    for _ in range(51):
        answered.append(note_from(ann))
        gm.answer_note(note=answered[-1])
    assert set(gm.choices("expose_plot", "notes")) == {waiting, anothers, *answered[1:]}


@pytest.mark.rule("C6.4")
def test_a_note_that_no_character_wrote_is_exposed_at_no_cost():
    gm, ann, bo, _ = seated().players
    note = note_from(ann, "I have a plan already")
    with refused(field="cost"):
        gm.expose_plot(notes=[note], cost=1)
    gm.expose_plot(notes=[note])
    assert "I have a plan already" in bo.story


@pytest.mark.rule("C6.4")
def test_an_exposed_note_shows_its_answer_and_need_cost_nothing(gm, ann, bo):
    note = note_from(ann)
    gm.answer_note(note=note, text="The cook is asleep")
    gm.expose_plot(notes=[note])
    assert "The cook is asleep" in bo.story
    assert bo.facts("prestige_changed") == []
    assert "expose_plot" not in gm.offers


@pytest.mark.rule("C1.9", "C2.5")
def test_someone_unseen_keeps_their_ace_when_they_are_brought_on(gm):
    hob = add_npc(gm, unseen=True)
    gm.call_secret_test(characters=[hob], skill="stealth", difficulty=12)
    deal(gm, "AS")
    gm.play_in_secret(cards=["AS"])
    gm.bring_on(character=hob)
    gm.name_effect(ace=gm.view.owed[0].id, text="He knows the back stairs")
    assert gm.facts("effect_named")[0]["who"] == "Hob"


@pytest.mark.rule("C6.1")
def test_the_three_notes_that_were_last_answered_stay_on_view(gm, ann):
    first, *others = [note_from(ann, text) for text in "abcd"]

    for note in others:
        gm.answer_note(note=note, text="No")
    gm.answer_note(note=first, text="Yes")

    assert [note.text for note in ann.view.notes] == ["a", "c", "d"]
