"""D2: a challenge before its roll."""

import re
from html import unescape

import pytest

from kingdoms.engine.refusals import Stale
from tests.games.duel_dice.playing import (
    challenge,
    character,
    chronicle,
    frame,
    holding,
    learn,
    ranks,
    roll,
    trait,
    wear,
)
from tests.support.keeping import stored
from tests.support.sitting import refused


@pytest.mark.rule("D2.1")
def test_only_players_roll_even_when_the_other_side_has_the_advantage(sam, ann):
    with refused("D2.1"):
        sam.frame_challenge(players=[sam])
    frame(ann, opponent="the Inquisitor", against=3)
    with refused():
        sam.roll()
    assert sam.waiting_on == [ann]


@pytest.mark.rule("D2.1")
def test_between_two_players_the_one_who_acts_rolls(ann, bo):
    frame(ann, opponent="Azrel")
    with refused():
        bo.roll()
    assert ann.offers["roll"].primary
    assert "Mara faces Azrel, needing 4 or more." in bo.story


@pytest.mark.rule("D2.2")
@pytest.mark.parametrize(
    ("even", "advantages", "against", "target"),
    [
        (4, 0, 0, 4),
        (4, 1, 0, 3),
        (4, 3, 1, 2),
        (4, 5, 0, 2),
        (4, 1, 2, 5),
        (4, 0, 5, 6),
        (2, 0, 1, 3),
        (6, 0, 0, 6),
    ],
)
def test_each_net_advantage_moves_the_target_by_one(even, advantages, against, target):
    _, ann, _ = chronicle(even_target=even).players
    frame(ann, advantages=advantages, against=against)
    assert challenge(ann).target == target


@pytest.mark.rule("D2.2")
def test_the_storyguide_may_set_another_target_from_two_to_six(ann):
    for target in (1, 7):
        with refused("D2.2", field="target"):
            frame(ann, target=target)
    frame(ann, stakes="The gate holds", situation="combat", advantages=2, target=5)
    seen = challenge(ann)
    assert (seen.stakes, seen.situation, seen.target) == ("The gate holds", "combat", 5)


@pytest.mark.rule("D2.2")
def test_everyone_sees_the_odds_before_the_roll(sitting, ann):
    frame(ann)
    seen = sitting.spectator.view.challenges[ann.seat]
    assert (seen.odds.success.exactly, seen.odds.free_success.exactly) == ("3/4", "1/2")
    assert (seen.reckless_odds.success.percent, seen.reckless_odds.free_success.percent) == (
        87.5,
        12.5,
    )


@pytest.mark.rule("D2.2", "D2.10")
def test_a_ready_rank_is_spent_for_one_advantage(ann, bo):
    learn(ann, "Swordplay 2, Lore 1")
    learn(bo, "Guile 1")
    wear(ann, "Lore", "exhausted")
    frame(ann, target=6)
    ann.spend_rank(trait=trait(ann, "Swordplay").id)
    assert (challenge(ann).target, ranks(ann, "Swordplay")) == (5, ["ready", "spent"])

    for not_ready in (trait(ann, "Lore"), trait(bo, "Guile")):
        with refused("D2.2"):
            ann.spend_rank(trait=not_ready.id)
    ann.roll()
    with refused():
        ann.spend_rank(trait=trait(ann, "Swordplay").id)


@pytest.mark.rule("D2.10")
def test_nothing_is_wasted_on_a_target_of_two(ann):
    learn(ann, "Swordplay 2")
    holding(ann, momentum=1)
    frame(ann, advantages=2)
    with refused("D2.10"):
        ann.spend_rank(trait=trait(ann, "Swordplay").id)
    with refused("D2.10"):
        ann.buy_maneuver()


@pytest.fixture
def paid_up(ann):
    """Mara has spent her one rank and her one Momentum on a challenge."""
    learn(ann, "Swordplay 1")
    holding(ann, momentum=1)
    frame(ann)
    ann.spend_rank(trait=trait(ann, "Swordplay").id)
    ann.buy_maneuver()
    return ann


def means(player):
    return ranks(player, "Swordplay"), character(player).momentum


@pytest.mark.rule("D2.10")
def test_an_advantage_can_be_taken_back_until_the_roll(paid_up):
    for advantage in challenge(paid_up).bought:
        paid_up.take_back(advantage=advantage.id)
    assert (challenge(paid_up).target, means(paid_up)) == (4, (["ready"], 1))


@pytest.mark.rule("D2.9")
@pytest.mark.parametrize(("rolled", "left"), [(False, (["ready"], 1)), (True, (["spent"], 0))])
def test_calling_off_returns_what_was_spent_only_before_the_roll(sam, paid_up, rolled, left):
    if rolled:
        sam.sitting.script(1, 6)
        paid_up.roll()
    sam.call_off_challenge(challenge=challenge(paid_up).id)
    assert (challenge(paid_up), means(paid_up)) == (None, left)


@pytest.mark.rule("D2.9")
def test_a_roll_meant_for_the_old_target_is_refused(sam, ann):
    frame(ann)
    seen = ann.offers["roll"].occasion
    sam.adjust_challenge(challenge=challenge(ann).id, against=2)
    with pytest.raises(Stale):
        ann.roll(occasion=seen)

    assert challenge(ann).target == 6
    ann.roll()
    with refused("D2.9"):
        sam.adjust_challenge(challenge=challenge(ann).id, target=2)


@pytest.mark.rule("D2.9")
def test_several_players_each_face_a_challenge_of_their_own(sitting, sam, ann, bo):
    sam.frame_challenge(players=[ann, bo])
    seen = bo.offers["roll"].occasion
    sitting.script(6, 6, 1, 6)
    ann.roll()
    bo.roll(occasion=seen)
    bo.accept_failure()
    with refused("D2.1"):
        frame(ann)
    ann.rely(die="favored")
    assert [challenge(p).outcome.success for p in (ann, bo)] == [True, False]


@pytest.mark.rule("D2.9")
def test_an_evening_cannot_end_over_dice_that_wait_for_a_choice(sam, ann, bo):
    roll(ann, 1, 6)
    frame(bo)
    for ending in (sam.end_evening, sam.end_chronicle):
        with refused("D2.9", saying="Mara"):
            ending()
    ann.go_away()
    sam.end_evening()
    assert (challenge(ann), challenge(bo)) == (None, None)


@pytest.mark.rule("D2.9")
@pytest.mark.parametrize(
    ("change", "target"),
    [({"target": 2}, 2), ({}, 5), ({"advantages": 3}, 3), ({"against": 0}, 3)],
)
def test_adjusting_keeps_the_advantages_that_it_does_not_name(sam, ann, change, target):
    frame(ann, advantages=1, against=2, target=6)
    sam.adjust_challenge(challenge=challenge(ann).id, **change)
    assert (challenge(ann).target, challenge(ann).overruled) == (target, "target" in change)


@pytest.mark.rule("D2.9", "D2.10")
def test_what_a_player_paid_for_outlasts_an_adjustment(sam, paid_up):
    sam.adjust_challenge(challenge=challenge(paid_up).id, against=3)
    assert challenge(paid_up).target == 5


@pytest.mark.rule("D2.9")
def test_only_the_storyguide_overrules_a_challenge_and_not_a_decided_one(sitting, sam, ann):
    frame(ann)
    id = challenge(ann).id
    for overrule in (ann.adjust_challenge, ann.call_off_challenge):
        with refused():
            overrule(challenge=id)
    sitting.script(1, 1)
    ann.roll()
    with refused("D2.9"):
        sam.call_off_challenge(challenge=id)


@pytest.mark.rule("D2.9")
def test_an_evening_waits_for_real_dice_that_are_in_the_air():
    sam, ann, _ = chronicle(dice="real").players
    frame(ann)
    ann.go_reckless()
    with refused("D2.9", saying="Mara"):
        sam.end_evening()


@pytest.mark.rule("D2.10")
def test_any_trait_gives_an_advantage_and_the_roll_keeps_it_spent(sitting, ann):
    learn(ann, "Feint (Maneuver) 1")
    frame(ann, situation="social")
    ann.spend_rank(trait=trait(ann, "Feint").id)
    [advantage] = challenge(ann).bought
    sitting.script(3, 3)
    ann.roll()
    with refused("D2.10"):
        ann.take_back(advantage=advantage.id)
    ann.rely(die="favored")
    assert ranks(ann, "Feint") == ["spent"]


@pytest.mark.rule("D2.10")
@pytest.mark.parametrize("side", ["advantages", "against"])
def test_a_side_has_up_to_nine_advantages(ann, side):
    with refused(field=side):
        frame(ann, **{side: 10})
    frame(ann, **{side: 9})
    assert getattr(challenge(ann), side) == 9


@pytest.mark.rule("D2.9")
def test_no_challenge_begins_for_a_player_who_is_away_but_one_begun_keeps(sam, ann, bo):
    frame(ann, against=1)
    ann.go_away(), bo.go_away()
    with refused():
        frame(bo)
    assert sam.waiting_on == [sam]
    ann.come_back(), bo.come_back()
    frame(bo)

    assert [challenge(each).target for each in (ann, bo)] == [5, 4]


@pytest.mark.rule("D2.9", "D2.10")
@pytest.mark.parametrize("how", ["take_back", "call_off_challenge"])
@pytest.mark.parametrize(
    ("meanwhile", "left"), [("exhausted", ["exhausted"]), ("ready", ["ready"])]
)
def test_only_a_rank_that_is_still_spent_is_given_back(sam, paid_up, how, meanwhile, left):
    wear(paid_up, "Swordplay", meanwhile)
    if how == "take_back":
        paid_up.take_back(advantage=challenge(paid_up).bought[0].id)
    else:
        sam.call_off_challenge(challenge=challenge(paid_up).id)

    assert ranks(paid_up, "Swordplay") == left


@pytest.mark.rule("D2.9", "D5.4")
def test_ending_the_evening_gives_back_the_rank_of_a_challenge_that_it_calls_off(sam, paid_up):
    sam.end_evening(spent=[])

    assert (challenge(paid_up), means(paid_up)) == (None, (["ready"], 0))


@pytest.mark.rule("D2.2", "D2.10")
def test_advantages_beyond_the_hardest_target_must_be_made_up_first(ann):
    learn(ann, "Swordplay 3")
    frame(ann, against=4)
    for target in (6, 6, 5):
        ann.spend_rank(trait=trait(ann, "Swordplay").id)
        assert challenge(ann).target == target


@pytest.mark.rule("D2.9")
def test_the_storyguide_adjusts_and_calls_off_the_challenge_that_they_name(sam, ann, bo):
    sam.frame_challenge(players=[ann, bo])
    sam.adjust_challenge(challenge=challenge(bo).id, against=1)
    assert (challenge(ann).target, challenge(bo).target) == (4, 5)

    sam.call_off_challenge(challenge=challenge(bo).id)
    assert list(sam.view.challenges) == [ann.seat]
    assert ann.facts("challenge_adjusted") == [{"who": "Azrel", "target": 5}]
    assert ann.facts("challenge_called_off") == [{"who": "Azrel"}]


@pytest.mark.rule("D2.9")
def test_a_challenge_cannot_be_adjusted_once_its_dice_are_thrown(sam, ann):
    roll(ann, 4, 4)
    assert "adjust_challenge" not in sam.offers
    with refused(saying="before its dice are thrown"):
        sam.adjust_challenge(challenge=challenge(ann).id, against=1)


@pytest.mark.rule("D2.9")
def test_one_player_cannot_overrule_anothers_challenge(ann, bo):
    frame(ann)
    for action in ("adjust_challenge", "call_off_challenge"):
        with refused(saying="Only the Storyguide"):
            bo.act(action, challenge=challenge(ann).id)


@pytest.mark.rule("D2.10", "D5.2")
def test_the_story_tells_each_advantage_with_the_target_that_it_leaves(ann, bo):
    learn(ann, "Swordplay 1")
    holding(ann, momentum=1)
    frame(ann, against=1)
    ann.spend_rank(trait=trait(ann, "Swordplay").id)
    assert "spend_rank" not in ann.offers
    ann.buy_maneuver(name="Feint")
    ann.take_back(advantage=challenge(ann).bought[0].id)

    told = [bo.facts(kind) for kind in ("rank_spent", "maneuver_bought", "taken_back")]
    assert [(each["name"], each["target"]) for [each] in told] == [
        ("Swordplay", 4),
        ("Feint", 3),
        ("Swordplay", 4),
    ]


@pytest.mark.rule("D2.10")
def test_a_player_is_shown_the_target_that_one_more_advantage_would_give(ann):
    frame(ann)
    assert (challenge(ann).target, challenge(ann).target_with_one_more) == (4, 3)


@pytest.mark.rule("D2.1", "D2.9")
def test_a_challenge_needs_a_player_and_may_be_the_last_players_alone(sam, bo):
    with refused(field="players"):
        sam.frame_challenge(players=[])
    frame(bo)
    assert "take_back" not in bo.offers
    sam.call_off_challenge(challenge=challenge(bo).id)
    assert challenge(bo) is None


@pytest.mark.rule("D2.10")
def test_a_spent_rank_lowers_a_target_that_is_set_afterwards(client, sitting, sam, ann):
    learn(ann, "Swordplay 1")
    frame(ann)
    ann.spend_rank(trait=trait(ann, "Swordplay").id)

    sam.adjust_challenge(challenge=challenge(ann).id, target=5)
    assert challenge(ann).target == 4
    page = client.get(f"/seat/{stored(client, sitting)[0].token}").text
    assert re.search(r'data-opens="adjust_challenge"[^>]*"target": ?5', unescape(page))

    ann.take_back(advantage=challenge(ann).bought[0].id)
    assert challenge(ann).target == 5
