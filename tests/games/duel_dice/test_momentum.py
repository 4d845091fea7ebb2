"""D5: Momentum, and the evenings of a chronicle."""

import pytest

from kingdoms.engine.refusals import Stale
from kingdoms.engine.saving import save
from tests.games.duel_dice.playing import (
    challenge,
    character,
    court_disaster,
    frame,
    holding,
    learn,
    ranks,
    roll,
    sheet,
    trait,
    wear,
)
from tests.support.sitting import refused


@pytest.mark.rule("D5.1")
def test_one_reroll_of_all_the_dice_and_it_stands(sitting, ann):
    holding(ann, momentum=2)
    roll(ann, 6, 5)
    sitting.script(1, 4)
    ann.reroll()

    seen = challenge(ann)
    assert (seen.roll.favored, seen.roll.opposed, character(ann).momentum) == (1, [4], 1)
    with refused("D5.1", saying="only once"):
        ann.reroll()
    with refused():
        ann.rely(die="favored")


@pytest.mark.rule("D5.1")
def test_a_reroll_takes_momentum_in_hand_and_comes_before_relying(ann):
    roll(ann, 6, 6)
    with refused("D5.1", saying="you have none"):
        ann.reroll()
    ann.rely(die="favored")
    with refused("D5.1"):
        ann.reroll()


@pytest.mark.rule("D5.1")
def test_a_reckless_roll_stays_reckless(sitting, ann):
    holding(ann, momentum=1)
    roll(ann, 1, 6, 1)
    sitting.script(1, 1, 5)
    ann.reroll()
    seen = challenge(ann)
    assert (seen.roll.opposed, seen.outcome.relied_on) == ([1, 5], "opposed")


@pytest.mark.rule("D5.1")
def test_a_choice_meant_for_the_first_roll_is_refused(sitting, ann):
    holding(ann, momentum=1)
    roll(ann, 6, 6)
    seen = ann.offers["rely"].occasion
    sitting.script(1, 5)
    ann.reroll()
    with pytest.raises(Stale):
        ann.rely(die="opposed", occasion=seen)


@pytest.mark.rule("D5.2")
def test_a_bought_maneuver_is_one_advantage_and_then_gone(sitting, ann):
    holding(ann, momentum=1)
    with refused("D5.2"):
        ann.buy_maneuver()
    frame(ann)
    ann.buy_maneuver(name="Feint")
    assert (challenge(ann).target, character(ann).momentum) == (3, 0)
    with refused("D5.2", saying="you have none"):
        ann.buy_maneuver()

    sitting.script(3, 1)
    ann.roll()
    frame(ann)
    assert (challenge(ann).target, sheet(ann).traits) == (4, ())


@pytest.mark.rule("D5.3")
def test_momentum_refreshes_one_spent_rank_and_never_an_exhausted_one(ann):
    learn(ann, "Lore 3")
    lore = trait(ann, "Lore").id
    for rank, to in enumerate(["spent", "spent", "exhausted"], 1):
        wear(ann, "Lore", to, rank)
    with refused("D5.3", saying="you have none"):
        ann.refresh(trait=lore)

    holding(ann, momentum=3)
    ann.refresh(trait=lore)
    assert (ranks(ann, "Lore"), character(ann).momentum) == (["ready", "spent", "exhausted"], 2)
    ann.refresh(trait=lore)
    with refused("D5.3", saying="never an Exhausted"):
        ann.refresh(trait=lore)


@pytest.mark.rule("D5.3")
@pytest.mark.parametrize(
    ("kind", "suits", "situation", "qualifies"),
    [
        ("profession", "other", "social", True),
        ("technique", "social", "social", True),
        ("technique", "combat", "social", False),
        ("maneuver", "combat", "social", False),
        ("maneuver", "social", "social", False),
        ("maneuver", "combat", "combat", True),
        ("profession", "other", "combat", False),
        ("other", "social", "combat", False),
    ],
)
def test_a_refreshed_trait_must_suit_the_situation(sam, ann, kind, suits, situation, qualifies):
    learn(ann, "Gift 1")
    ann.revise_trait(trait=trait(ann, "Gift").id, kind=kind, suits=[suits])
    wear(ann, "Gift")
    holding(ann, momentum=1)
    sam.set_scene(situation=situation)
    assert ("refresh" in ann.offers) == qualifies


@pytest.fixture
def feint(sam, ann):
    """A Maneuver with both ranks Spent, in a social situation."""
    learn(ann, "Feint (Maneuver) 2")
    wear(ann, "Feint", rank=1)
    wear(ann, "Feint", rank=2)
    holding(ann, momentum=2)
    sam.set_scene(situation="social")
    return trait(ann, "Feint").id


@pytest.mark.rule("D5.3")
def test_the_storyguide_may_allow_one_exception(sam, ann, feint):
    with refused(saying="Only the Storyguide"):
        ann.allow_refresh(trait=feint)
    sam.allow_refresh(trait=feint)
    ann.refresh(trait=feint)
    with refused("D5.3", saying="a social situation"):
        ann.refresh(trait=feint)
    holding(ann, momentum=0)
    with refused("D5.3", saying="a player with Momentum"):
        sam.allow_refresh(trait=feint)


@pytest.mark.rule("D5.3")
def test_an_exception_lapses_with_the_situation(sam, ann, feint):
    sam.allow_refresh(trait=feint)
    sam.set_scene(situation="other")
    with refused("D5.3"):
        ann.refresh(trait=feint)


@pytest.mark.rule("D5.3")
def test_a_players_situation_is_that_of_their_own_challenge(ann, bo, feint):
    frame(ann, situation="combat")
    frame(bo, situation="social")
    ann.refresh(trait=feint)
    assert ranks(ann, "Feint") == ["ready", "spent"]


@pytest.mark.rule("D5.4")
def test_between_evenings_momentum_goes_and_tokens_and_disasters_stay(sam, ann):
    learn(ann, "Lore 2, Song 2, Flight 1")
    for name in ("Lore", "Song"):
        wear(ann, name, "spent", 1)
        wear(ann, name, "exhausted", 2)
    wear(ann, "Flight")
    court_disaster(ann)
    holding(ann, momentum=2, drama=1)
    with refused("D5.4"):
        ann.end_evening()
    sam.end_evening(spent=[trait(ann, "Lore").id], exhausted=[trait(ann, "Song").id])
    with refused():
        frame(ann)
    sam.begin_evening()

    mara = character(ann)
    assert (ann.view.evening, sheet(ann).drama) == (2, 1)
    assert (mara.momentum, mara.tokens, ann.view.pool) == (0, 0, 3)
    assert mara.stricken
    assert [list(t.ranks) for t in sheet(ann).traits] == [
        ["ready", "exhausted"],
        ["spent", "ready"],
        ["spent"],
    ]


@pytest.mark.rule("D5.5")
def test_the_storyguide_ends_the_chronicle(sitting, sam, ann, bo):
    frame(ann)
    with refused("D5.5"):
        bo.end_chronicle()
    assert not sam.offers["end_chronicle"].primary
    sam.end_chronicle(words="The gates close")

    assert ann.sight.finished
    assert [chair.offers for chair in sitting.players] == [{}, {}, {}]
    ann.leave()
    assert [each.name for each in bo.view.characters] == ["Mara", "Azrel"]


def test_the_state_keeps_only_the_present_scene_of_the_story(sitting, sam, bo):
    sam.name_chronicle(title="Ash Wednesday")
    sam.set_scene(situation="other", words="Rain at the docks.")
    sam.set_scene(situation="other", words="Snow falls on the cathedral.")
    sam.set_scene(situation="combat")

    assert "Rain" not in save(sitting.match)
    assert bo.view.scene.words == "Snow falls on the cathedral."
    assert bo.journal[-2]["words"] == "Snow falls on the cathedral."
    assert sitting.match.game.name(sitting.match.state) == "Ash Wednesday"


@pytest.mark.rule("D5.3", "D5.4")
def test_an_exception_lapses_with_the_evening(sam, ann, feint):
    sam.allow_refresh(trait=feint)
    sam.end_evening(spent=[])
    sam.begin_evening()
    holding(ann, momentum=1)
    assert ranks(ann, "Feint") == ["spent", "spent"]
    with refused("D5.3", saying="a social situation"):
        ann.refresh(trait=feint)


@pytest.mark.rule("D5.3")
@pytest.mark.parametrize(("situation", "lasts"), [("social", True), ("other", False)])
def test_a_challenge_ends_an_exception_only_by_changing_the_situation(
    sam, ann, bo, feint, situation, lasts
):
    sam.allow_refresh(trait=feint)
    frame(bo, situation=situation)
    assert ("refresh" in ann.offers) == lasts


@pytest.mark.rule("D5.2", "D5.4")
def test_no_momentum_outlasts_the_evening_in_a_maneuver_or_with_an_absent_player(sam, ann, bo):
    holding(ann, momentum=1)
    holding(bo, momentum=2)
    frame(ann)
    ann.buy_maneuver()
    bo.go_away()
    sam.end_evening()
    assert [each.momentum for each in sam.view.characters] == [0, 0]


@pytest.mark.rule("D5.1")
def test_a_reroll_keeps_the_target_and_the_next_challenge_has_its_own(sitting, ann):
    holding(ann, momentum=2)
    for left in (1, 0):
        roll(ann, 1, 1, advantages=1)
        sitting.script(3, 2)
        ann.reroll()
        assert (challenge(ann).outcome.success, character(ann).momentum) == (True, left)


@pytest.mark.rule("D5.4", "D4.2", "D1.3")
def test_between_evenings_sheets_are_kept_but_nothing_is_played(sam, ann):
    learn(ann, "Lore 1")
    court_disaster(ann)
    sam.end_evening()
    wear(ann, "Lore")
    holding(ann, momentum=1)

    assert sam.offers.keys() >= {"write_disaster", "close_disaster", "end_chronicle"}
    assert not sam.offers.keys() & {"spend_token", "set_scene", "frame_challenge", "end_evening"}
    assert "refresh" not in ann.offers


@pytest.mark.rule("D5.3")
def test_an_exception_needs_one_momentum_and_a_spent_rank_that_does_not_suit(sam, ann):
    learn(ann, "Feint (Maneuver) 1, Lunge (Maneuver) 1, Lore 1")
    wear(ann, "Feint")
    wear(ann, "Lore")
    assert "allow_refresh" not in sam.offers

    holding(ann, momentum=1)
    assert list(sam.choices("allow_refresh", "trait").values()) == ["Mara: Feint"]
    with refused(saying="Only the Storyguide"):
        ann.allow_refresh(trait=trait(ann, "Feint").id)


@pytest.mark.rule("D5.4")
def test_the_story_says_which_traits_recovered_between_two_evenings(sam, ann):
    learn(ann, "Swordplay 1, Lore 1, Song 1")
    wear(ann, "Swordplay")
    wear(ann, "Lore", to="exhausted")
    wear(ann, "Song")
    sam.end_evening(spent=[trait(ann, "Swordplay").id], exhausted=[trait(ann, "Lore").id])
    sam.begin_evening()

    assert ann.facts("evening_ended")[0]["recovered"] == ["Mara’s Swordplay", "Mara’s Lore"]
    assert [each["number"] for each in ann.facts("evening_began")] == [1, 2]


@pytest.mark.rule("D5.3", "D5.4")
def test_a_refresh_is_told_and_no_result_lies_on_the_table_between_evenings(sam, ann):
    learn(ann, "Lore 1")
    wear(ann, "Lore")
    holding(ann, momentum=1)
    ann.refresh(trait=trait(ann, "Lore").id)
    assert sam.facts("refreshed") == [{"who": "Mara", "trait": "Lore"}]

    roll(ann, 6, 1)
    sam.end_evening()
    assert challenge(ann) is None


@pytest.mark.rule("D5.3")
def test_an_exception_outlasts_a_change_of_situation_outside_the_players_challenge(
    sam, ann, bo, feint
):
    frame(ann, situation="social")
    sam.allow_refresh(trait=feint)
    frame(bo, situation="other")

    assert "refresh" in ann.offers


@pytest.mark.rule("D5.3")
@pytest.mark.parametrize("decided", [True, False])
def test_an_exception_lapses_when_a_challenge_ends_in_another_situation(sam, ann, feint, decided):
    roll(ann, 6, 1, situation="social")
    sam.set_scene(situation="other")
    sam.allow_refresh(trait=feint)
    if decided:
        ann.rely(die="favored")
    else:
        sam.call_off_challenge(challenge=challenge(ann).id)

    assert "refresh" not in ann.offers


@pytest.mark.rule("D1.5", "D5.3")
def test_a_players_own_challenge_changes_the_situation_for_them_alone(sam, ann, bo, feint):
    sam.allow_refresh(trait=feint)
    sam.go_away()
    bo.frame_challenge(players=[bo], situation="combat")
    assert (challenge(bo).situation, ann.view.situation) == ("combat", "social")
    assert "refresh" in ann.offers

    ann.frame_challenge(players=[ann], situation="other")
    assert "refresh" not in ann.offers
