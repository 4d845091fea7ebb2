"""Fights (C3)."""

import pytest

from tests.games.court.court_table import (
    KNIGHT,
    add_npc,
    at_court,
    call,
    equip,
    exchange,
    fight,
    hurt,
    id_of,
    named,
    play,
    seated,
    wounds,
)
from tests.support.sitting import refused


def order(reader):
    return [named(reader, each.character).name for each in reader.view.fight.order]


@pytest.mark.rule("C3.1", "C5.2")
@pytest.mark.parametrize(
    ("armour", "card", "initiative"),
    [((), "7H", 11), (("plate",), "7H", 8), (("chainmail",), "AH", 16), ((), "joker1", 4)],
)
def test_initiative_is_a_card_and_martial_less_armour(gm, ann, bo, armour, card, initiative):
    equip(ann, *armour)
    gm.start_fight(combatants=[id_of(ann), id_of(bo)])
    play(ann, card)

    assert ann.view.fight.order[0].initiative == [initiative]
    assert ann.view.owed == gm.view.owed == []


@pytest.mark.rule("C3.1", "C3.3")
def test_turns_go_from_highest_to_lowest_round_after_round(ann, bo, cy):
    fight(bo, ann, cy)
    for number in (1, 2):
        for player in (bo, ann, cy):
            assert (ann.view.fight.round, ann.waiting_on) == (number, [player])
            player.manoeuvre()
    with refused("C3.1", saying="Bertran’s turn"):
        ann.manoeuvre()


@pytest.mark.rule("C3.2")
def test_ties_are_played_again_and_settle_only_their_own_order(gm, ann, bo, cy):
    gm.start_fight(combatants=[id_of(ann), id_of(bo), id_of(cy)])
    play(ann, "3H"), play(bo, "5H"), play(cy, "6H")
    assert gm.waiting_on == [ann, bo]
    with refused("C3.1"):
        cy.manoeuvre()
    play(ann, "9H"), play(bo, "JH")
    assert gm.waiting_on == [ann, bo]
    play(ann, "10H"), play(bo, "KH")

    assert (order(gm), gm.waiting_on) == (["Cecily", "Bertran", "Aldith"], [cy])


@pytest.mark.rule("C3.3", "C5.2")
def test_drawing_a_weapon_takes_the_turn_and_armour_cannot_be_changed(ann, bo):
    equip(ann, "longsword", "plate", ready=False)
    fight(bo, ann)
    with refused("C3.3"):
        ann.ready(item="longsword")
    bo.manoeuvre()
    with refused("C5.2"):
        ann.ready(item="plate")
    ann.ready(item="longsword")

    assert ann.waiting_on == [bo]


@pytest.mark.rule("C3.3")
def test_the_gm_adds_removes_skips_and_ends(gm, ann, bo, cy):
    fight(ann, bo)
    gm.add_combatant(character=id_of(cy))
    play(cy, "KH")
    assert order(gm) == ["Aldith", "Cecily", "Bertran"]
    ann.attack(target=id_of(bo))
    gm.remove_combatant(character=id_of(ann))
    assert (gm.view.tests, gm.waiting_on) == ([], [cy])
    gm.skip_turn()
    bo.attack(target=id_of(cy))
    gm.stop_fight()

    assert (gm.view.fight, gm.view.tests) == (None, [])


@pytest.mark.rule("C3.4")
@pytest.mark.parametrize(("card", "after"), [("2H", []), ("3H", ["major"]), ("4H", ["major"])])
def test_an_attack_hits_at_or_above_the_defence(ann, bo, card, after):
    equip(ann, "longsword")
    fight(ann, bo)
    result = exchange(ann, card, bo, "9C")

    assert result.plays[1].value == 13
    assert (wounds(bo), ann.waiting_on) == (after, [bo])


@pytest.mark.rule("C3.4")
def test_a_committed_card_and_skill_are_unseen_until_both_are_in(court, gm, ann, bo):
    fight(ann, bo)
    ann.attack(target=id_of(bo))
    discards = gm.view.piles
    play(bo, "QD", skill="brawling")

    for reader in (gm, ann, court.spectator):
        defence = reader.view.tests[0].sides[1]
        assert (defence.laid, defence.cards, defence.skill) == (True, [], None)
    assert gm.view.piles == discards
    assert bo.view.tests[0].sides[1].cards == ["QD"]


@pytest.mark.rule("C3.4")
@pytest.mark.parametrize(
    ("gear", "attacks", "defences"),
    [
        ((), set(), set()),
        (("longsword", "shield"), {"swordsmanship"}, {"swordsmanship", "shieldbearing"}),
        (("bow",), {"archery"}, set()),
        (("lance",), {"jousting"}, {"jousting"}),
    ],
)
def test_skills_need_their_gear_in_hand(ann, bo, gear, attacks, defences):
    for player in (ann, bo):
        equip(player, "greatsword", ready=False)
        equip(player, *gear)
    fight(ann, bo)
    assert set(ann.choices("attack", "skill")) == attacks | {"brawling"}
    with refused("C3.4"):
        ann.attack(target=id_of(bo), skill="charm")
    ann.attack(target=id_of(bo))

    assert set(bo.choices("play_card", "skill")) == defences | {"brawling", "evade"}
    with refused("C3.4"):
        play(bo, "2H", skill="archery")


@pytest.mark.rule("C3.5")
@pytest.mark.parametrize(
    ("knight_attacks", "attack", "defence", "hit", "effects", "mishaps"),
    [
        (False, "AH", "KH", True, (1, 0), 0),
        (True, "KH", "AH", False, (0, 1), 0),
        (True, "AH", "AH", True, (0, 0), 0),
        (False, "AH", "AH", False, (0, 0), 0),
        (True, "joker2", "2H", False, (0, 0), 1),
        (False, "2H", "joker2", True, (0, 0), 1),
        (True, "joker2", "joker2", False, (0, 0), 2),
        (False, "AH", "joker2", True, (1, 0), 1),
    ],
)
def test_aces_and_jokers(gm, ann, bo, knight_attacks, attack, defence, hit, effects, mishaps):
    # The knight's +10 would beat the spy's +2 or +4 in each of these on the numbers alone.
    equip(ann, "greatsword")
    attacker, defender = (ann, bo) if knight_attacks else (bo, ann)
    fight(attacker, defender)
    result = exchange(
        attacker, attack, defender, defence, "evade" if knight_attacks else "swordsmanship"
    )

    assert result.success is hit
    assert (len(attacker.view.owed), len(defender.view.owed)) == effects
    assert len(gm.view.owed) == mishaps


@pytest.mark.rule("C3.6", "C5.1")
@pytest.mark.parametrize(
    ("sword", "damage", "parry"),
    [("greatsword", 4, 0), ("longsword", 3, 1), ("bastard_sword", 2, 2)],
)
def test_a_sword_adds_its_parry_only_in_defence(ann, bo, sword, damage, parry):
    equip(ann, sword), equip(bo, sword)
    fight(ann, bo)
    result = exchange(ann, "9H", bo, "2H", "swordsmanship")

    assert [each.value for each in result.plays] == [9 + 4 + 6, 2 + 2 + 2 + parry]
    assert result.blow.working == f"{damage} damage"


@pytest.mark.rule("C3.4", "C5.6")
def test_a_punch_deals_one_even_with_a_sword_in_hand(ann, bo):
    equip(ann, "greatsword")
    fight(ann, bo)
    ann.attack(target=id_of(bo), skill="brawling")
    play(ann, "KH"), play(bo, "2H")

    assert ann.view.results[0].blow.working == "1 damage"


@pytest.mark.rule("C5.3")
@pytest.mark.parametrize(
    ("shield", "attack", "defence", "skill", "working"),
    [
        ("on_hit", "KH", "2H", "shieldbearing", "3 damage − 2 shield = 1"),
        ("on_hit", "KH", "joker2", "shieldbearing", "3 damage"),
        ("on_hit", "KH", "2H", "evade", "3 damage"),
        ("on_hit", "2H", "KH", "shieldbearing", None),
        ("on_block", "2H", "KH", "shieldbearing", "3 damage − 2 shield = 1"),
        ("on_block", "KH", "2H", "shieldbearing", "3 damage"),
        ("on_block", "2H", "KH", "evade", None),
        ("on_block", "joker2", "KH", "shieldbearing", None),
    ],
)
def test_when_a_shield_counts(shield, attack, defence, skill, working):
    _, ann, bo, _ = at_court(shield=shield).players
    equip(ann, "longsword"), equip(bo, "shield")
    fight(ann, bo)
    blow = exchange(ann, attack, bo, defence, skill).blow

    assert (blow and blow.working) == working


@pytest.mark.rule("C3.6")
def test_only_a_swords_defence_against_an_attack_is_a_parry(gm, ann, bo):
    equip(bo, "bastard_sword")
    skill = "swordsmanship"
    gm.call_contest(character=id_of(ann), skill=skill, opponent=id_of(bo), opposing_skill=skill)
    assert bo.view.asks[0].ways[0].modifier == 2 + 2
    gm.call_off_test(test=gm.view.tests[0].id)
    fight(ann, bo)
    ann.attack(target=id_of(bo))

    modifiers = {way.skill: way.modifier for way in bo.view.asks[0].ways}
    assert modifiers == {"swordsmanship": 2 + 2 + 2, "evade": 2 + 2, "brawling": 2}


@pytest.mark.rule("C3.1")
def test_armour_that_is_only_carried_slows_nobody_and_all_see_the_card(court, gm, ann, bo):
    equip(ann, "plate", ready=False)
    gm.start_fight(combatants=[id_of(ann), id_of(bo)])
    play(ann, "7H")

    first = court.spectator.view.fight.order[0]
    assert (first.cards, first.initiative) == (["7H"], [7 + 4])


@pytest.mark.rule("C3.3")
def test_a_newcomer_who_is_quicker_than_all_still_acts_in_this_round(gm, ann, bo, cy):
    fight(bo, cy)
    bo.manoeuvre()
    gm.add_combatant(character=id_of(ann))
    play(ann, "AH")
    cy.manoeuvre()

    assert (gm.view.fight.round, gm.waiting_on) == (1, [ann])


@pytest.mark.rule("C3.3")
def test_a_fight_ends_when_one_is_left(gm, ann, bo):
    fight(ann, bo)
    gm.remove_combatant(character=id_of(bo))

    assert ann.view.fight is None


@pytest.mark.rule("C3.3")
def test_drawing_is_suggested_only_to_someone_who_carries_a_weapon(ann, bo):
    equip(bo, "longsword", ready=False)
    fight(ann, bo)
    assert ann.sight.prompt == "Your turn: attack or manoeuvre."
    ann.manoeuvre()

    assert bo.sight.prompt == "Your turn: attack, draw a weapon or manoeuvre."


@pytest.mark.rule("C3.5")
def test_someone_disarmed_keeps_their_turn_and_may_spend_it_to_draw_again(gm, ann, bo, cy):
    equip(bo, "longsword"), equip(cy, "longsword")
    fight(ann, bo)
    exchange(ann, "AH", bo, "2H")
    for unarmed_or_elsewhere in (ann, cy):
        with refused("C3.5"):
            gm.disarm(character=id_of(unarmed_or_elsewhere))
    gm.disarm(character=id_of(bo))
    assert set(bo.choices("attack", "skill")) == {"brawling"}
    bo.ready(item="longsword")

    assert gm.view.fight.turn == id_of(ann)


@pytest.mark.rule("C3.1", "C3.2", "C3.4", "C2.2")
def test_initiative_takes_one_card_where_a_blow_takes_several():
    gm, ann, bo, _ = at_court(cards_per_test=2).players
    gm.start_fight(combatants=[id_of(ann), id_of(bo)])
    for first, second in (("3H", "5H"), ("9H", "2H")):
        assert ann.view.asks[0].most_cards == 1
        with refused(field="cards"):
            play(ann, first, "KS")
        play(ann, first), play(bo, second)
    ann.attack(target=id_of(bo))
    play(ann, "2C", "3C"), play(bo, "4C", "5C", skill="evade")

    assert [each.value for each in gm.view.results[0].plays] == [2 + 3 + 4, 4 + 5 + 2 + 2]


@pytest.mark.rule("C3.3")
@pytest.mark.parametrize("item", ["longsword", "shield"])
@pytest.mark.parametrize("action", ["ready", "stow"])
def test_each_change_of_what_is_in_hand_is_a_whole_turn(ann, bo, action, item):
    equip(ann, item, ready=action == "stow")
    fight(bo, ann)
    with refused("C3.3"):
        ann.act(action, item=item)
    bo.manoeuvre()
    ann.act(action, item=item)

    assert (ann.view.fight.round, ann.waiting_on) == (2, [bo])


@pytest.mark.rule("C3.3", "C5.2")
def test_a_bystander_is_neither_a_target_nor_bound_by_turns(ann, bo, cy):
    fight(ann, bo)
    equip(cy, "plate", "longsword")
    with refused(field="target"):
        ann.attack(target=id_of(cy))

    assert (len(named(ann, id_of(cy)).readied), ann.waiting_on) == (2, [ann])


@pytest.mark.rule("C3.2")
def test_a_tie_is_broken_with_the_modifiers_that_made_it(gm, ann, bo):
    gm.start_fight(combatants=[id_of(ann), id_of(bo)])
    play(ann, "3H"), play(bo, "5H")
    gm.correct_sheet(character=id_of(ann), attributes={"martial": 0})
    assert ann.view.asks[0].ways[0].modifier == 4
    play(ann, "8H"), play(bo, "9H")

    assert [each.initiative for each in gm.view.fight.order] == [[7, 8 + 4], [7, 9 + 2]]


@pytest.mark.rule("C3.3", "C2.8")
def test_an_attack_that_is_called_off_leaves_the_turn_to_take(gm, ann, bo):
    fight(ann, bo)
    ann.attack(target=id_of(bo))
    gm.call_off_test(test=gm.view.tests[0].id)

    assert (gm.view.fight.round, gm.waiting_on) == (1, [ann])


@pytest.mark.rule("C3.4", "C2.2")
def test_a_bonus_counts_on_either_side_of_a_blow(gm, ann, bo):
    fight(ann, bo)
    ann.attack(target=id_of(bo))
    for side, bonus in zip(gm.view.tests[0].sides, (-1, 3), strict=True):
        gm.grant_bonus(side=side.id, bonus=bonus)
    play(ann, "9H"), play(bo, "7H", skill="evade")

    assert [each.value for each in gm.view.results[0].plays] == [9 + 4 - 1, 7 + 2 + 2 + 3]


@pytest.mark.rule("C3.1", "C2.4")
def test_a_card_played_for_initiative_is_discarded_and_replaced(gm, ann, bo):
    gm.start_fight(combatants=[id_of(ann), id_of(bo)])
    play(ann, "7H")

    assert (ann.view.piles[0].discards, len(ann.view.hand)) == (["7H"], 5)


@pytest.mark.rule("C3.3", "C1.9")
def test_someone_unseen_who_joins_a_fight_is_seen(gm, ann, bo):
    fight(ann, bo)
    gm.add_combatant(character=add_npc(gm, unseen=True))

    assert "Hob" in order(ann)


@pytest.mark.rule("C3.3", "C4.4")
def test_a_skipped_turn_is_one_of_the_last_of_the_dying(gm, ann, bo):
    hurt(ann, 5)
    fight(ann, bo)
    gm.skip_turn()

    assert named(gm, id_of(ann)).turns_left == 2


@pytest.mark.rule("C4.1", "C5.3")
def test_a_blow_that_a_shield_deflects_is_not_worsened_by_wounds(ann, bo):
    hurt(bo, 3)
    equip(bo, "shield")
    fight(ann, bo)
    result = exchange(ann, "KS", bo, "2S", skill="shieldbearing")
    assert (result.success, result.blow.verdict, wounds(bo)) == (True, "deflected", ["major"])


@pytest.mark.rule("C3.1", "C3.3")
def test_nobody_acts_until_a_newcomer_has_a_place_in_the_order(gm, ann, bo, cy):
    fight(ann, bo)
    gm.add_combatant(character=id_of(cy))
    with refused("C3.1"):
        ann.manoeuvre()
    play(cy, "2S")
    ann.manoeuvre()


@pytest.mark.rule("C3.3")
def test_someone_who_is_removed_takes_only_their_own_attack_with_them(gm, ann, bo, cy):
    fight(ann, bo, cy)
    ann.attack(target=id_of(bo))
    call(cy)
    gm.remove_combatant(character=id_of(cy))
    assert [test.attack for test in gm.view.tests] == [True, False]

    gm.remove_combatant(character=id_of(bo))
    assert [test.attack for test in gm.view.tests] == [False]


@pytest.mark.rule("C3.1")
def test_two_are_enough_for_a_fight():
    gm, ann, *_ = seated().players
    ann.create_character(**KNIGHT)
    assert not {"start_fight", "call_contest"} & set(gm.offers)
    add_npc(gm)
    assert {"start_fight", "call_contest"} <= set(gm.offers)


@pytest.mark.rule("C3.3", "C5.2")
def test_the_gm_changes_the_gear_only_of_whoever_has_it_and_has_the_time(gm, ann):
    hob, wat = add_npc(gm, "guard", "Hob"), add_npc(gm, "champion", "Wat")
    with refused(field="item"):
        gm.stow(who=hob, item="plate")

    gm.correct_sheet(character=wat, add="chainmail")
    gm.ready(who=wat, item="chainmail")
    gm.start_fight(combatants=[hob, id_of(ann)])
    play(gm, "KS")
    play(ann, "2S")
    with refused("C5.2"):
        gm.stow(who=hob, item="chainmail")


@pytest.mark.rule("C3.3")
def test_one_fight_goes_on_at_a_time(gm, ann, bo, cy):
    fight(ann, bo)
    with refused("C3.3"):
        gm.start_fight(combatants=[id_of(bo), id_of(cy)])


@pytest.mark.rule("C3.1")
def test_only_whoever_has_the_turn_is_offered_it_and_a_late_tap_takes_no_other(gm, ann, bo):
    fight(ann, bo)
    assert not {"attack", "manoeuvre"} & set(bo.offers)
    occasion = gm.offers["skip_turn"].occasion
    gm.skip_turn(occasion=occasion)
    with refused(saying="has passed"):
        gm.skip_turn(occasion=occasion)


@pytest.mark.rule("C3.3", "C3.4")
def test_an_attack_is_the_turns_one_action_even_while_its_cards_are_awaited(gm, ann, bo):
    fight(ann, bo)
    ann.attack(target=id_of(bo))
    assert not {"attack", "manoeuvre"} & set(ann.offers)
    assert "skip_turn" not in gm.offers


@pytest.mark.rule("C3.3")
def test_a_fight_holds_twenty(gm, ann):
    gm.start_fight(combatants=[add_npc(gm) for _ in range(20)])
    with refused(saying="holds 20"):
        gm.add_combatant(character=id_of(ann))
