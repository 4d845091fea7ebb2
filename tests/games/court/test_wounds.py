"""Damage, wounds and death (C4)."""

import pytest

from tests.games.court.court_table import (
    add_npc,
    at_court,
    call,
    character,
    equip,
    exchange,
    fight,
    hurt,
    id_of,
    kill,
    named,
    play,
    wounds,
)
from tests.support.sitting import refused


@pytest.mark.rule("C4.2", "C4.5")
@pytest.mark.parametrize(
    ("damage", "after"),
    [(0, []), (1, ["minor"]), (2, ["minor"]), (3, ["major"]), (4, ["major"]), (5, ["mortal"])],
)
def test_the_wound_table(ann, damage, after):
    hurt(ann, damage)

    assert wounds(ann) == after


@pytest.mark.rule("C4.1", "C4.2", "C5.2")
@pytest.mark.parametrize(
    ("armour", "damage", "told"),
    [
        ("plate", 2, "The blow to Aldith is deflected: 2 damage − 3 armour = −1."),
        ("plate", 3, "Aldith takes a major wound: 3 damage − 3 armour + 3 for wounds = 3."),
        ("chainmail", 4, "Aldith takes a mortal wound: 4 damage − 2 armour + 3 for wounds = 5."),
    ],
)
def test_armour_comes_off_before_wounds_are_added(ann, armour, damage, told):
    hurt(ann, 1, 2)
    assert wounds(ann) == ["minor", "major"]
    equip(ann, armour)
    hurt(ann, damage)

    assert told in ann.story


@pytest.mark.rule("C4.3")
def test_a_major_wound_asks_the_gm_for_its_effect_and_a_minor_one_allows_it(gm, ann, bo):
    hurt(ann, 1)
    assert not gm.offers["name_wound"].primary
    hurt(bo, 3)
    assert gm.sight.prompt == "Name the effect of Bertran’s major wound."
    gm.name_wound(wound=character(bo).wounds[0].id, effect="A broken arm")

    assert character(bo, seen_by=ann).wounds[0].effect == "A broken arm"
    assert not gm.offers["name_wound"].primary


@pytest.mark.rule("C4.4")
@pytest.mark.parametrize("turns", [1, 3])
def test_the_dying_have_a_few_more_turns_of_their_own(turns):
    _, ann, bo, _ = at_court(adrenaline_turns=turns).players
    fight(ann, bo)
    hurt(ann, 5)
    ann.manoeuvre()
    for left in range(turns, 0, -1):
        hurt(ann, 5)
        bo.manoeuvre()
        assert (character(ann).dying, character(ann).turns_left) == (True, left)
        ann.manoeuvre()

    assert character(ann).dead
    assert bo.view.fight is None


@pytest.mark.rule("C4.4")
def test_a_last_blow_lands_before_its_striker_dies():
    _, ann, bo, _ = at_court(adrenaline_turns=1).players
    hurt(ann, 5)
    fight(ann, bo)
    exchange(ann, "AH", bo, "2H")

    assert (character(ann).dead, wounds(bo)) == (True, ["minor"])


@pytest.mark.rule("C4.4")
def test_the_gm_rules_only_the_dying_dead_or_saved(gm, ann, bo):
    with refused("C4.4"):
        gm.rule_dead(character=id_of(ann))
    hurt(ann, 5), hurt(bo, 5)
    assert ann.sight.prompt.startswith("Aldith is dying")
    call(bo)
    gm.rule_saved(character=id_of(ann))
    gm.rule_dead(character=id_of(bo))

    assert (wounds(ann), character(ann).dying) == (["major"], False)
    assert (character(bo).dead, gm.view.tests) == (True, [])


@pytest.mark.rule("C4.4")
def test_a_death_can_be_taken_back_until_there_is_a_successor(gm, ann):
    aldith = id_of(ann)
    kill(ann)
    gm.rule_saved(character=aldith)
    assert not character(ann).dead
    kill(ann)
    ann.make_one_for_me()
    with refused("C4.4"):
        gm.rule_saved(character=aldith)


@pytest.mark.rule("C4.5")
def test_a_healed_wound_no_longer_adds_to_damage(gm, ann):
    hurt(ann, 3)
    gm.heal_wound(wound=character(ann).wounds[0].id)
    hurt(ann, 2)

    assert wounds(ann) == ["minor"]


@pytest.mark.rule("C4.1")
def test_only_minor_and_major_wounds_worsen_a_blow(ann):
    hurt(ann, 5, 1)

    assert wounds(ann) == ["mortal", "minor"]


@pytest.mark.rule("C4.1")
def test_armour_that_is_only_carried_stops_nothing(ann):
    equip(ann, "plate", ready=False)
    hurt(ann, 3)

    assert wounds(ann) == ["major"]


@pytest.mark.rule("C4.4", "C5.4")
def test_someone_saved_from_poison_is_still_sick(gm, ann, bo):
    equip(bo, "mortal_poison", ready=False)
    gm.poison(dose=f"{id_of(bo)}:mortal_poison", victim=id_of(ann))
    gm.rule_saved(character=id_of(ann))

    assert [(each.severity, each.sickness) for each in character(ann).wounds] == [("major", True)]


@pytest.mark.rule("C4.4")
def test_someone_saved_during_their_turn_spends_no_adrenaline_on_it():
    gm, ann, bo, _ = at_court(adrenaline_turns=1).players
    hurt(ann, 5)
    fight(ann, bo)
    gm.rule_saved(character=id_of(ann))
    hurt(ann, 5)
    ann.manoeuvre()

    assert (character(ann).dead, character(ann).turns_left) == (False, 1)


@pytest.mark.rule("C4.4", "C4.5")
def test_healing_takes_one_wound_and_never_the_mortal_one(gm, ann):
    hurt(ann, 1, 1, 5)
    first, _, mortal = character(ann).wounds
    with refused(field="wound"):
        gm.heal_wound(wound=mortal.id)
    gm.heal_wound(wound=first.id)

    assert (wounds(ann), character(ann).dying) == (["minor", "mortal"], True)


@pytest.mark.rule("C4.4")
def test_saving_one_of_the_dying_gives_another_no_more_time():
    gm, ann, bo, _ = at_court(adrenaline_turns=1).players
    hurt(ann, 5)
    hurt(bo, 5)
    fight(ann, bo)
    gm.rule_saved(character=id_of(bo))
    ann.manoeuvre()
    assert character(ann).dead


@pytest.mark.rule("C4.2")
def test_a_sheet_holds_twenty_wounds_besides_a_mortal_one(gm, ann):
    hurt(ann, 5)
    for _ in range(21):
        gm.correct_sheet(character=id_of(ann), add="minor_poison")
        gm.poison(dose=f"{id_of(ann)}:minor_poison", victim=id_of(ann))
    assert wounds(ann) == ["mortal"] + ["minor"] * 20


@pytest.mark.rule("C4.4")
def test_only_the_dying_and_the_dead_are_saved_and_the_gms_own_dead_too(gm):
    hob = add_npc(gm, "servant")
    assert "rule_saved" not in gm.offers
    gm.deal_damage(victim=hob, damage=5)
    gm.rule_dead(character=hob)
    gm.rule_saved(character=hob)
    assert not named(gm, hob).dead


@pytest.mark.rule("C4.4", "C2.5")
def test_a_death_outside_a_fight_disturbs_neither_the_fight_nor_anothers_ace(gm, ann, bo, cy):
    for player in (ann, cy):
        call(player)
        play(player, "AH")
    fight(ann, bo)
    kill(cy)

    assert (character(cy).dead, character(cy).dying) == (True, False)
    assert (len(ann.view.owed), len(cy.view.owed)) == (1, 0)
    assert len(gm.view.fight.order) == 2


@pytest.mark.rule("C4.4")
@pytest.mark.parametrize("way", ["leaving", "becoming the Game Master"])
def test_a_death_stands_once_its_player_has_made_someone_new(gm, ann, way):
    kill(ann)
    ann.make_one_for_me()
    kill(ann)
    latest = id_of(ann)

    if way == "leaving":
        ann.leave()
    else:
        gm.hand_over(to=ann)
        gm = ann

    assert list(gm.choices("rule_saved", "character")) == [latest]
