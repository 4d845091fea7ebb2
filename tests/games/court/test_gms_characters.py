"""The Game Master's characters, and corrections to sheets."""

import pytest

from tests.games.court.court_table import (
    KNIGHT,
    add_npc,
    carried,
    character,
    equip,
    id_of,
    named,
    play,
    wealth,
)
from tests.support.sitting import refused


@pytest.mark.rule("C1.9")
def test_non_player_characters_share_the_gms_hand(gm):
    guards = [add_npc(gm, name="Hob"), add_npc(gm, name="Wat")]
    gm.call_test(characters=guards, skill="awareness", difficulty=12)
    play(gm, "9H")
    play(gm, "8H")

    assert [(r.plays[0].who, r.success) for r in gm.view.results] == [("Wat", False), ("Hob", True)]
    assert gm.view.piles[0].discards == ["9H", "8H"]


@pytest.mark.rule("C1.9")
def test_an_unseen_character_appears_under_a_number_that_counts_only_the_seen(gm, ann):
    add_npc(gm, unseen=True)
    second = add_npc(gm, unseen=True)
    assert len(ann.view.characters) == 3
    assert "Hob" not in ann.story
    gm.bring_on(character=second)

    hob = ann.view.characters[-1]
    assert (hob.id, hob.name, hob.sheet) == ("npc-1", "Hob", None)


@pytest.mark.rule("C1.9")
def test_dismissing_someone_clears_what_waited_for_them(gm, ann):
    hob = add_npc(gm)
    ann.record_relationship(other=hob, text="Owes me")
    ann.offer_trade(to=hob, pounds=50)
    gm.start_fight(combatants=[id_of(ann), hob])
    gm.dismiss_npc(character=hob)

    assert (ann.view.fight, ann.view.trades, wealth(ann)) == (None, [], 2000)
    with refused():
        gm.dismiss_npc(character=id_of(ann))


@pytest.mark.rule("C1.9")
def test_a_correction_is_recorded_for_those_who_may_see_it(gm, ann, bo):
    gm.correct_sheet(character=id_of(ann), role="Marshal", wealth=5, attributes={"martial": 5})

    assert "Martial from 4 to 5; wealth from £2,000 to £5" in ann.story
    assert bo.facts("sheet_corrected") == [{"who": "Aldith", "changes": ["now Marshal"]}]
    with refused(field="remove"):
        gm.correct_sheet(character=id_of(ann), remove="plate")


@pytest.mark.rule("C1.9")
@pytest.mark.parametrize("how", ["test", "contest", "fight", "reinforcement"])
def test_an_unseen_character_appears_when_called_on_in_the_open(gm, ann, bo, how):
    hob = add_npc(gm, unseen=True)
    gm.call_secret_test(characters=[hob], skill="stealth", difficulty=9)
    assert "Hob" not in ann.story
    if how == "test":
        gm.call_test(characters=[hob], skill="stealth", difficulty=9)
    elif how == "contest":
        gm.call_contest(character=hob, skill="charm", opponent=id_of(bo), opposing_skill="logic")
    elif how == "fight":
        gm.start_fight(combatants=[hob, id_of(bo)])
    else:
        gm.start_fight(combatants=[id_of(ann), id_of(bo)])
        gm.add_combatant(character=hob)

    assert ann.view.characters[-1].name == "Hob"


@pytest.mark.rule("C1.9")
def test_only_the_gm_speaks_as_someone_else(gm, ann, bo):
    hob = add_npc(gm)
    gm.speak(text="Night falls"), gm.speak(text="Halt!", who=hob), ann.speak(text="Make way")
    with refused():
        ann.speak(text="Pass, friend", who=hob)

    assert bo.story.endswith("The Game Master:\nNight falls\nHob:\nHalt!\nAldith:\nMake way")


@pytest.mark.rule("C1.9")
def test_the_gm_corrects_every_part_of_a_sheet(gm, ann):
    gm.correct_sheet(
        character=id_of(ann),
        name="Alys",
        role="Marshal",
        house="hearts",
        wealth=1234,
        attributes={"martial": 7},
        ranks={"medicine": 1},
    )
    me = character(ann)
    assert (me.name, me.role, me.house, wealth(ann)) == ("Alys", "Marshal", "hearts", 1234)
    assert (me.sheet.attributes["martial"], me.sheet.ranks["medicine"]) == (7, 1)
    assert [len(each["changes"]) for each in ann.facts("sheet_corrected")] == [3, 3]


@pytest.mark.rule("C1.9")
def test_a_correction_that_changes_nothing_is_not_recorded(gm, ann):
    same = {key: KNIGHT[key] for key in ("house", "attributes", "ranks")}
    gm.correct_sheet(character=id_of(ann), wealth=2000, **same)
    assert ann.facts("sheet_corrected") == []


@pytest.mark.rule("C1.9")
def test_one_who_is_dismissed_is_gone(gm):
    first, *_ = [add_npc(gm, name=name) for name in ("Hob", "Wat", "Hob")]
    gm.dismiss_npc(character=first)
    assert [each.name for each in gm.view.characters[3:]] == ["Wat", "Hob"]


@pytest.mark.rule("C1.9")
def test_the_gm_takes_gear_off_a_sheet_even_from_the_hand(gm, ann):
    equip(ann, "longsword")
    gm.correct_sheet(character=id_of(ann), remove="longsword")
    assert (carried(ann), list(character(ann).readied)) == ({}, [])
    with refused(field="remove"):
        gm.correct_sheet(character=id_of(ann), remove="longsword")


@pytest.mark.rule("C8.1", "C8.4")
def test_what_the_gms_character_hides_is_opened_at_the_end_but_not_the_binder(gm, ann):
    hob = add_npc(gm)
    gm.describe_npc(character=hob, about="Stout", wants="His supper", hides="He slept")
    gm.prepare_handout(name="Never shown")
    assert (named(ann, hob).traits, named(ann, hob).sheet) == ("Stout", None)

    gm.end_game()
    gm.open_every_secret()

    assert (named(ann, hob).sheet.wants, named(ann, hob).sheet.hides) == ("His supper", "He slept")
    assert "Never shown" not in ann.view.model_dump_json() + ann.story


@pytest.mark.rule("C8.4")
def test_showing_an_edited_person_keeps_what_else_was_written_on_their_sheet(gm, ann):
    gm.prepare_person(name="Wat", words="Nervous")
    gm.bring_in(person=1)
    gm.describe_npc(character=ann.view.scene.who[0].id, about="Bleeding")

    gm.prepare_person(page=1, name="Wat", words="Nervous", role="Spy")
    gm.bring_in(person=1)

    assert [(one.role, one.about) for one in ann.view.scene.who] == [("Spy", "Bleeding")]


@pytest.mark.rule("C1.9", "C6.3")
def test_a_theft_from_someone_unseen_does_not_name_them(gm, ann):
    lurker = add_npc(gm, "courtier", "Osric", unseen=True)
    gm.steal(thief=id_of(ann), victim=lurker, pounds=1)

    assert "Stolen from" in ann.story
    assert "Osric" not in ann.story
    assert "Osric finds something missing" in gm.story
