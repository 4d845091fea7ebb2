"""D4: tokens and Disasters."""

from random import Random

import pytest

from kingdoms.engine import Refusal
from kingdoms.engine.filling import varied
from tests.games.duel_dice.playing import (
    character,
    chronicle,
    court_disaster,
    frame,
    holding,
    roll,
    sheet,
)
from tests.support.sitting import refused


def tokens(sam):
    return [each.tokens for each in sam.view.characters], sam.view.pool


@pytest.mark.rule("D4.2")
def test_only_the_storyguide_spends_a_token_and_only_one_that_they_hold(sam, ann, bo):
    with refused("D4.2", saying="You hold no token"):
        sam.spend_token(hits=ann, words="The door locks")
    roll(ann, 1, 6)
    ann.rely(die="opposed")
    with refused("D4.2", saying="Only the Storyguide"):
        bo.spend_token(hits=ann, words="The door locks")

    sam.spend_token(hits=ann, use="automatic_success", words="The hound finds her scent")
    assert "simply succeeds against Mara" in bo.story
    assert "The hound finds her scent" in bo.story
    assert "spend_token" not in sam.offers
    assert bo.view.complication.gist == "The hound finds her scent"
    frame(bo)
    assert bo.view.complication is None


@pytest.mark.rule("D4.3")
def test_a_token_goes_back_to_whoever_it_hit_unless_the_storyguide_chooses(sam, ann, bo):
    holding(ann, tokens=1)
    holding(bo, tokens=1)
    sam.spend_token(hits=bo, words="Rain")
    assert tokens(sam) == ([1, 2], 3)
    sam.spend_token(hits=bo, back_to=ann, words="Thunder")
    assert tokens(sam) == ([2, 2], 2)


@pytest.mark.rule("D4.3")
def test_a_token_never_goes_to_a_player_who_holds_three(sitting, sam, ann, bo):
    cy = sitting.join("Cy")
    cy.make_character(name="Ithiel", morality="moral")
    holding(ann, tokens=2)
    holding(bo, tokens=2)
    with refused("D4.3", field="back_to"):
        sam.spend_token(hits=cy, back_to=cy, words="Rain")
    with refused("D4.3", saying="Mara or Azrel"):
        sam.spend_token(hits=cy, words="Rain")

    sam.spend_token(hits=cy, back_to=bo, words="Rain")
    sam.spend_token(hits=cy, words="Thunder")
    assert tokens(sam) == ([3, 3, 3], 0)


@pytest.mark.rule("D4.3")
def test_a_player_who_leaves_takes_three_tokens_out_of_play(sam, ann, bo):
    holding(ann, tokens=1)
    holding(bo, tokens=2)
    ann.leave()
    assert tokens(sam) == ([2], 1)


@pytest.mark.rule("D4.3")
@pytest.mark.parametrize("dice", ["table", "real"])
def test_tokens_total_three_a_player_throughout_random_play(dice):
    sitting, rng, pools = chronicle(dice=dice), Random(4), set()
    for _ in range(400):
        offers = [(chair, offer) for chair in sitting.players for offer in chair.offers.values()]
        spending = rng.random() < 0.05
        chair, offer = rng.choice(
            [(c, o) for c, o in offers if o.primary or (spending and o.type == "spend_token")]
        )
        chair.act(offer.type, **varied(offer.schema, rng))
        held, pool = tokens(chair)
        assert (sum(held) + pool, max(held) <= 3, min(held) >= 0) == (6, True, True)
        pools.add(pool)
    assert pools == set(range(7))


@pytest.mark.rule("D4.1", "D4.4")
def test_a_disaster_is_never_taken_by_accident_or_in_place_of_a_token(ann):
    roll(ann, 6, 6)
    with refused("D4.1"):
        ann.accept_disaster()
    holding(ann, tokens=0)
    with refused("D4.4", saying="You could accept a Disaster"):
        ann.rely(die="opposed")
    ann.accept_disaster()
    assert (character(ann).momentum, character(ann).tokens, ann.view.pool) == (2, 0, 3)


@pytest.mark.rule("D4.4")
def test_a_disaster_buys_nothing_from_a_die_that_failed(ann):
    holding(ann, tokens=0, momentum=1)
    roll(ann, 1, 1)
    with refused("D2.3"):
        ann.accept_disaster()


@pytest.mark.rule("D4.4")
def test_the_storyguide_writes_a_disaster_and_it_stays_until_closed(sam, ann):
    with refused("D4.4"):
        sam.write_disaster(player=ann, text="Unasked")
    court_disaster(ann)
    assert sam.offers["write_disaster"].primary
    assert ann.waiting_on == [sam]
    sam.write_disaster(player=ann, text="Her sister knows what she is")
    shown = ann.view.complication
    assert (shown.disaster, shown.hits) == (True, "Mara")
    sam.spend_token(hits=ann, words="Rain")
    assert sheet(ann).disaster == "Her sister knows what she is"

    with refused(saying="Only the Storyguide"):
        ann.close_disaster(player=ann)
    sam.close_disaster(player=ann)
    assert sheet(ann).disaster is None


@pytest.mark.rule("D4.1", "D4.5")
def test_one_disaster_at_a_time(sam, ann):
    court_disaster(ann)
    holding(ann, momentum=1)
    roll(ann, 1, 6)
    with refused("D4.5", saying="still open"):
        ann.accept_disaster()
    with refused("D4.1"):
        ann.rely(die="opposed")
    sam.close_disaster(player=ann)
    ann.accept_disaster()
    assert sheet(ann).disasters_taken == 2


@pytest.mark.rule("D4.5")
def test_one_disaster_in_a_chronicle():
    sam, ann, _ = chronicle(disasters="once").players
    court_disaster(ann)
    sam.close_disaster(player=ann)
    holding(ann, momentum=1)
    roll(ann, 1, 6)
    with refused("D4.5", saying="your one Disaster"):
        ann.accept_disaster()


@pytest.mark.rule("D4.1")
def test_a_reckless_player_who_has_lost_the_means_to_pay_is_not_stuck(ann):
    court_disaster(ann)
    holding(ann, tokens=1, momentum=1)
    roll(ann, 1, 6, 6)
    holding(ann, tokens=0)
    assert [name for name, offer in ann.offers.items() if offer.primary] == ["accept_failure"]


@pytest.mark.rule("D4.6")
def test_in_the_finale_the_table_warns_that_a_disaster_is_fatal(sitting, sam, ann):
    holding(ann, tokens=0)
    with refused("D4.6"):
        ann.declare_finale()
    sam.declare_finale()
    frame(ann)
    assert "fatal" in ann.offers["go_reckless"].label
    sitting.script(1, 6)
    ann.roll()
    assert "fatal" in ann.offers["accept_disaster"].label
    assert "fatal" in ann.sight.prompt

    sam.put_off_finale()
    assert "fatal" not in ann.offers["accept_disaster"].label


@pytest.mark.rule("D4.4", "D4.5")
def test_a_rewritten_disaster_is_still_the_one_disaster():
    sam, ann, _ = chronicle(disasters="once").players
    court_disaster(ann)
    with refused(saying="Only the Storyguide"):
        ann.write_disaster(player=ann, text="A stubbed toe")
    for text in ("Her sister knows", "Her brother knows"):
        sam.write_disaster(player=ann, text=text)
    assert (sheet(ann).disaster, sheet(ann).disasters_taken) == ("Her brother knows", 1)


@pytest.mark.rule("D4.4", "D4.5")
def test_a_disaster_is_its_own_characters_and_moves_no_token(sam, ann, bo):
    court_disaster(ann)
    with refused():
        sam.close_disaster(player=bo)
    court_disaster(bo)
    sam.close_disaster(player=ann)
    assert [each.stricken for each in sam.view.characters] == [False, True]
    assert tokens(sam) == ([0, 0], 6)


@pytest.mark.rule("D4.2")
def test_the_storyguide_must_say_what_a_token_is_spent_on(sam, ann):
    holding(ann, tokens=2)
    with pytest.raises(Refusal, match="words"):
        sam.spend_token(hits=ann, words="")
    sam.spend_token(hits=ann, words="Rain")
    assert "The story turns on Mara, who gets the token back." in ann.story


@pytest.mark.rule("D2.11", "D4.4")
def test_even_a_disaster_that_cannot_be_avoided_waits_for_its_player(ann):
    holding(ann, tokens=0)
    roll(ann, 1, 1, 6)
    assert (character(ann).stricken, ann.waiting_on) == (False, [ann])


@pytest.mark.rule("D4.6")
def test_only_the_storyguide_puts_off_a_finale_and_only_one_that_was_declared(sam, ann):
    assert "put_off_finale" not in sam.offers
    sam.declare_finale()
    assert "declare_finale" not in sam.offers
    with refused(saying="Only the Storyguide"):
        ann.put_off_finale()


@pytest.mark.rule("D4.4")
def test_a_disaster_is_told_from_its_taking_to_its_close(sam, ann, bo):
    court_disaster(ann)
    with refused(saying="Only the Storyguide"):
        ann.write_disaster(player=ann, text="A stubbed toe")
    sam.write_disaster(player=ann, text="Her sister knows")
    sam.close_disaster(player=ann, words="Her sister forgives her")

    assert len(bo.facts("disaster_accepted")) == 1
    assert "Her sister knows" in bo.story
    assert "Her sister forgives her" in bo.story
    assert bo.view.complication is None


@pytest.mark.rule("D4.4")
def test_nobody_waits_for_a_disaster_once_it_is_written(sam, ann):
    assert not {"write_disaster", "close_disaster"} & set(sam.offers)
    court_disaster(ann)
    sam.write_disaster(player=ann, text="Her sister knows")
    assert not sam.offers["write_disaster"].primary


@pytest.mark.rule("D4.4")
@pytest.mark.parametrize("trouble", ["a Disaster", "a Complication"])
def test_closing_a_disaster_leaves_other_trouble_on_view(sam, ann, bo, trouble):
    court_disaster(ann)
    if trouble == "a Disaster":
        court_disaster(bo)
        sam.write_disaster(player=bo, text="The hound comes")
    else:
        sam.spend_token(hits=ann, words="The hound comes")

    sam.close_disaster(player=ann)

    assert bo.view.complication.gist == "The hound comes"
