"""Cards and tests (C2)."""

import pytest

from tests.games.court.court_table import (
    add_npc,
    at_court,
    call,
    deal,
    equip,
    fight,
    id_of,
    play,
    seated,
)
from tests.support.sitting import refused


def contest(gm, one, other):
    gm.call_contest(character=one, skill="charm", opponent=other, opposing_skill="logic")


def piles(player):
    return next(each for each in player.view.piles if each.seat == player.seat)


@pytest.mark.rule("C2.1")
@pytest.mark.parametrize(
    ("options", "hand", "deck"), [({}, 5, 49), ({"hand_size": 7, "jokers": 0}, 7, 45)]
)
def test_the_deal(options, hand, deck):
    ann = seated(**options).players[1]

    assert (len(ann.view.hand), piles(ann).deck, piles(ann).discards) == (hand, deck, [])


@pytest.mark.rule("C2.1")
def test_piles_are_seen_by_their_owner_and_the_gm(court, gm, ann):
    assert [each.seat for each in ann.view.piles] == [ann.seat]
    assert len(gm.view.piles) == 4
    assert court.spectator.view.piles == court.spectator.view.hand == []


@pytest.mark.rule("C2.2")
@pytest.mark.parametrize(
    ("card", "pips"), [("2C", 2), ("10D", 10), ("JH", 11), ("QS", 12), ("KH", 13)]
)
def test_a_value_is_card_attribute_ranks_and_bonus(ann, card, pips):
    call(ann, "swordsmanship", bonus=1)
    play(ann, card)

    assert ann.view.results[0].plays[0].value == pips + 4 + 3 * 2 + 1


@pytest.mark.rule("C2.2")
def test_each_card_in_the_hand_shows_what_it_would_make(ann):
    deal(ann, "joker1", "6H", "7H", "KS", "AD")
    call(ann, "charm", 12)

    [way] = ann.view.asks[0].ways
    assert [(each.total, each.succeeds) for each in way.prospects] == [
        (5, False),
        (11, False),
        (12, True),
        (18, True),
        (19, True),
    ]


@pytest.mark.rule("C2.2")
def test_the_gm_grants_a_bonus_to_a_waiting_test(gm, ann):
    call(ann, "charm", 12)
    gm.grant_bonus(side=gm.view.tests[0].sides[0].id, bonus=2)
    play(ann, "5H")

    assert ann.view.results[0].success


@pytest.mark.rule("C2.2")
def test_several_cards_add_up_and_a_joker_outweighs_an_ace():
    ann = at_court(cards_per_test=2, rank_bonus=3).players[1]
    call(ann, "charm", 15)
    with refused("C2.4", saying="at most 2"):
        play(ann, "4H", "5H", "6H")
    play(ann, "4H", "5H")
    call(ann, "charm", 6)
    play(ann, "AH", "joker1")

    spoiled, summed = ann.view.results
    assert (summed.plays[0].value, summed.success, spoiled.success) == (15, True, False)


@pytest.mark.rule("C2.3")
@pytest.mark.parametrize(("card", "success"), [("6H", False), ("7H", True), ("8H", True)])
def test_a_value_at_the_difficulty_succeeds(ann, card, success):
    call(ann, "charm", 12)
    play(ann, card)

    assert ann.view.results[0].success is success


@pytest.mark.rule("C2.3")
def test_difficulties_are_named(ann):
    names = ["Simple 6", "Easy 9", "Average 12", "Challenging 15", "Hard 18", "Difficult 21"]
    for name in [*names, "Legendary 24", "difficulty 13"]:
        call(ann, "charm", int(name.split()[1]))
        assert ann.story.endswith(f"Charm, {name}.")


@pytest.mark.rule("C2.3")
def test_several_are_tested_at_once(court, gm, ann, bo):
    gm.call_test(characters=[id_of(ann), id_of(bo)], skill="charm", difficulty=9)
    assert court.spectator.waiting_on == [ann, bo]
    play(bo, "2H")

    assert court.spectator.waiting_on == [ann]


@pytest.mark.rule("C2.4")
def test_a_card_leaves_the_hand_only_by_being_played(ann):
    with refused("C2.4"):
        ann.play_card(cards=ann.view.hand[:1])
    call(ann)
    absent = next(f"{pips}C" for pips in range(2, 10) if f"{pips}C" not in ann.view.hand)
    with refused("C2.4", field="cards", saying="not in your hand"):
        ann.play_card(cards=[absent])
    with refused("C2.4"):
        ann.play_card(cards=ann.view.hand[:2])


@pytest.mark.rule("C2.4")
def test_the_discards_are_shuffled_only_when_the_deck_is_empty(ann):
    played = []
    for _ in range(49):
        call(ann)
        played += ann.view.hand[:1]
        ann.play_card(cards=played[-1:])
    assert (piles(ann).deck, piles(ann).discards) == (0, played)
    assert len({*played, *ann.view.hand}) == 54

    call(ann)
    ann.play_card(cards=ann.view.hand[:1])
    assert (len(ann.view.hand), piles(ann).deck, piles(ann).discards) == (5, 49, [])


def test_a_late_tap_does_not_answer_the_next_test(ann):
    call(ann)
    call(ann)
    first = ann.offers["play_card"].occasion
    play(ann, "2H", occasion=first)
    with refused(saying="moment has passed"):
        play(ann, "3H", occasion=first)


@pytest.mark.rule("C2.5")
def test_an_ace_succeeds_and_its_aspect_stays_until_cleared(gm, ann, bo):
    call(ann, difficulty=99)
    play(ann, "AH")
    [ace] = ann.view.owed
    with refused("C2.5"):
        bo.name_effect(ace=ace.id, text="Mine")
    ann.name_effect(ace=ace.id, text="The queen is amused", aspect=True)

    assert ann.view.results[0].success
    [aspect] = bo.view.aspects
    assert aspect.text == "The queen is amused"
    gm.clear_aspect(aspect=aspect.id)
    assert bo.view.aspects == ann.view.owed == []


@pytest.mark.rule("C2.6")
def test_a_joker_fails_and_the_gm_names_the_mishap(gm, ann):
    call(ann, "swordsmanship", difficulty=1)
    play(ann, "joker2")
    [joker] = gm.view.owed
    with refused():
        ann.said_aloud(twist=joker.id)
    gm.name_mishap(joker=joker.id, text="The blade snaps")

    assert not ann.view.results[0].success
    assert ann.story.endswith("The blade snaps")
    assert gm.view.owed == []


@pytest.mark.rule("C2.7")
@pytest.mark.parametrize(("card", "success"), [("2H", False), ("3H", True)])
def test_a_contest_with_any_skills_goes_to_the_first_on_a_tie(gm, ann, bo, card, success):
    gm.call_contest(
        character=id_of(bo), skill="stealth", opponent=id_of(ann), opposing_skill="logic"
    )
    play(bo, card)
    play(ann, "10H")

    result = gm.view.results[0]
    assert (result.success, result.plays[1].value, result.blow) == (success, 14, None)


@pytest.mark.rule("C2.7")
def test_nobody_contests_themselves(gm, ann):
    with refused("C2.7", field="opponent"):
        gm.call_contest(
            character=id_of(ann), skill="charm", opponent=id_of(ann), opposing_skill="logic"
        )


@pytest.mark.rule("C2.8")
def test_calling_off_returns_a_laid_card_unseen(gm, ann, bo):
    gm.call_contest(character=id_of(ann), skill="charm", opponent=id_of(bo), opposing_skill="logic")
    deal(ann, "AH")
    hand = ann.view.hand
    play(ann, "AH")
    gm.call_off_test(test=gm.view.tests[0].id)

    assert (ann.view.hand, piles(ann).discards, bo.view.asks) == (hand, [], [])


@pytest.mark.rule("C2.8")
def test_the_top_card_is_played_only_for_the_absent(court, gm, ann):
    call(ann)
    hand, ask = ann.view.hand, ann.view.asks[0].id
    top = court.match.state.decks[ann.seat].pile[-1]
    with refused("C2.8"):
        gm.play_top_card(ask=ask)
    ann.go_away()
    assert gm.waiting_on == [gm]
    gm.play_top_card(ask=ask)

    assert (gm.view.results[0].plays[0].cards, ann.view.hand) == ([top], hand)


@pytest.mark.rule("C2.8")
def test_a_hand_that_is_all_face_down_plays_from_the_deck():
    gm = at_court(hand_size=1).players[0]
    hob, wat = add_npc(gm), add_npc(gm, name="Wat")
    gm.call_contest(character=hob, skill="charm", opponent=wat, opposing_skill="logic")
    gm.play_card(cards=gm.view.hand)
    gm.play_top_card(ask=gm.view.asks[0].id)

    assert (len(gm.view.results), len(gm.view.hand)) == (1, 1)


@pytest.mark.rule("C2.8")
def test_an_absent_defender_uses_their_strongest_skill(gm, ann, bo):
    equip(ann, "longsword")
    fight(bo, ann)
    bo.attack(target=id_of(ann))
    play(bo, "2H")
    ann.go_away()
    gm.play_top_card(ask=ann.view.asks[0].id)

    assert gm.view.results[0].plays[1].skill == "swordsmanship"


@pytest.mark.rule("C2.8")
def test_a_top_card_that_is_called_off_goes_back_to_the_deck(gm, ann, bo):
    gm.call_contest(character=id_of(ann), skill="charm", opponent=id_of(bo), opposing_skill="logic")
    hand = ann.view.hand
    ann.go_away()
    gm.play_top_card(ask=ann.view.asks[0].id)
    assert [side.cards for each in (gm, ann) for side in each.view.tests[0].sides] == [[]] * 4
    gm.call_off_test(test=gm.view.tests[0].id)

    assert (ann.view.hand, piles(ann).deck) == (hand, 49)


@pytest.mark.rule("C2.4")
def test_a_card_laid_face_down_is_replaced_once_it_is_turned_over(gm, ann, bo):
    gm.call_contest(character=id_of(ann), skill="charm", opponent=id_of(bo), opposing_skill="logic")
    play(ann, "5H")
    assert len(ann.view.hand) == 4
    play(bo, "5H")

    assert (len(ann.view.hand), piles(ann).discards) == (5, ["5H"])


@pytest.mark.rule("C2.5")
def test_an_effect_that_is_no_aspect_is_told_and_not_kept(ann, bo):
    call(ann)
    play(ann, "AH")
    ann.name_effect(ace=ann.view.owed[0].id, text="The queen laughs")

    assert (bo.story.endswith("The queen laughs"), bo.view.aspects) == (True, [])


@pytest.mark.rule("C2.6")
def test_a_joker_is_discarded_and_play_does_not_wait_for_its_mishap(gm, ann):
    call(ann)
    play(ann, "joker1")
    call(ann)
    assert (piles(ann).discards, gm.waiting_on) == (["joker1"], [ann])
    gm.said_aloud(twist=gm.view.owed[0].id)

    assert gm.view.owed == []


@pytest.mark.rule("C2.7", "C3.5")
@pytest.mark.parametrize(
    ("tried", "resisted", "success"),
    [("AH", "KH", True), ("2H", "joker1", True), ("KH", "AH", False)],
)
def test_aces_and_jokers_decide_a_contest_whatever_the_sums(gm, ann, bo, tried, resisted, success):
    # Bertran has +2 at Command and Aldith +10, so the loser here has the higher total.
    trier, resister = (bo, ann) if success else (ann, bo)
    gm.call_contest(
        character=id_of(trier), skill="command", opponent=id_of(resister), opposing_skill="command"
    )
    play(trier, tried), play(resister, resisted)

    assert gm.view.results[0].success is success


@pytest.mark.rule("C2.4")
def test_the_discards_come_back_in_a_new_order(ann):
    deck = ann.sitting.match.state.decks[ann.seat]
    deck.pile, deck.discards = [], deck.pile
    discarded = list(deck.discards)
    call(ann)
    ann.play_card(cards=[deck.hand[0]])

    pile = ann.sitting.match.state.decks[ann.seat].pile
    assert len(pile) == len(discarded)
    assert pile != discarded


@pytest.mark.rule("C2.5")
def test_the_latest_thirty_aspects_stay_on_view_and_secret_ones_are_counted_apart(gm, ann):
    def ace(action, text):
        gm.act(action, characters=[id_of(ann)], skill="charm", difficulty=12)
        deal(ann, "AS")
        ann.act("play_card" if action == "call_test" else "play_in_secret", cards=["AS"])
        ann.name_effect(ace=ann.view.owed[0].id, text=text, aspect=True)

    ace("call_secret_test", "secret")
    for number in range(1, 32):
        ace("call_test", str(number))
    assert [aspect.text for aspect in ann.view.aspects] == ["secret", *map(str, range(2, 32))]


@pytest.mark.rule("C2.4")
def test_a_card_face_down_keeps_only_its_own_hand_short(gm, ann, bo, cy):
    gm.call_contest(character=id_of(ann), skill="charm", opponent=id_of(bo), opposing_skill="logic")
    play(ann, "5H")
    call(cy)
    play(cy, "5H")
    assert [len(player.view.hand) for player in (ann, bo, cy)] == [4, 5, 5]


@pytest.mark.rule("C2.2")
def test_the_skill_of_a_test_is_the_gms_to_name(ann):
    call(ann, "charm")
    with refused(field="skill"):
        play(ann, "5H", skill="command")


@pytest.mark.rule("C2.8")
def test_thirty_tests_wait_at_most(gm, ann, bo):
    for _ in range(29):
        call(ann)
    with refused(field="characters"):
        gm.call_test(characters=[id_of(ann), id_of(bo)], skill="charm", difficulty=12)
    call(bo)
    with refused("C2.8"):
        call(bo)


@pytest.mark.rule("C2.8")
def test_a_game_master_whose_hand_lies_face_down_is_asked_for_the_top_card():
    gm = at_court(hand_size=1).players[0]
    contest(gm, add_npc(gm), add_npc(gm, name="Wat"))

    gm.play_card(cards=gm.view.hand)

    assert gm.sight.prompt.startswith("Play the top card for Wat")


@pytest.mark.rule("C2.8")
def test_the_game_master_is_told_of_a_player_whose_hand_lies_face_down():
    gm, ann, bo, _ = at_court(hand_size=1).players
    contest(gm, id_of(ann), id_of(bo))
    call(ann)

    ann.play_card(cards=ann.view.hand)

    assert ann.sight.prompt.startswith("Your whole hand lies face down")
    assert gm.sight.prompt.startswith("Play the top card for Aldith")
    assert gm in gm.waiting_on
