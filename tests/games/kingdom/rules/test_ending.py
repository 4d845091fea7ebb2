"""Ending the game, and coming back to it."""

import pytest

from tests.games.kingdom.playing import carry, founded
from tests.support.sitting import refused


def end(table):
    table.players[0].end_game()
    table.agree()


@pytest.mark.rule("K11.8")
def test_between_turns_the_group_ends_it_at_once_and_may_reopen_it_as_it_was(table):
    ann, bo, cy = table
    bo.predict()
    table.end_turn()
    before = table.view
    end(table)
    assert table.finished
    assert table.waiting_on == []
    with refused():
        cy.frame_scene()

    ann.reopen(words="A century on")
    table.agree()
    assert not table.finished
    assert table.view == before


@pytest.mark.rule("K11.8")
def test_it_cannot_be_ended_before_it_begins():
    with refused("K11.8"):
        founded().players[0].end_game()


@pytest.mark.rule("K11.8")
def test_a_game_put_down_in_mid_challenge_is_picked_up_there(table):
    ann, bo, _ = table
    ann.challenge_spoken(who=[bo])
    resumed = table.fork()

    assert resumed.received_by_all_but() == table.received_by_all_but()
    resumed.players[1].say_yes()
    assert resumed.step == "scene"


@pytest.mark.rule("K8.2")
def test_an_ending_waits_until_every_full_card_has_resolved(table):
    table.set_checks(time_passes=2)
    table.fill("crossroad")
    end(table)
    table.play_until("how_long")
    assert not table.finished

    table.play_until("good_and_bad")
    table.finish_step()
    assert table.finished


@pytest.mark.rule("K8.2")
def test_the_group_may_think_better_of_it(table):
    ann, *_ = table
    end(table)
    ann.play_on()
    table.agree()
    table.end_turn()

    assert table.step == "framing"


@pytest.mark.rule("K0.6", "K11.8")
def test_someone_who_arrives_after_the_end_is_told_so(table):
    end(table)
    table.end_turn()

    assert "over. Saltmarsh endures" in table.join("Di").sight.prompt


@pytest.mark.rule("K11.9")
def test_a_last_crossroad_is_played_out_and_then_ends_the_game(table):
    ann, *_ = table
    carry(ann, "make_last_crossroad")
    table.next_scene()
    assert table.view.crossroad.last

    table.fill("crossroad")
    table.play_out_the_turn()
    assert table.finished
    assert len(table.facts("crossroad_resolved")) == 1


@pytest.mark.rule("K11.9")
def test_a_stalemate_only_puts_off_the_end_of_a_last_crossroad(table):
    ann, *_ = table
    carry(ann, "make_last_crossroad")
    table.fill("crossroad")
    ann.abstain()
    table.play_out_the_turn()
    assert not table.finished

    table.fill("crossroad")
    table.play_out_the_turn()
    assert table.finished


@pytest.mark.rule("K11.9")
def test_a_last_crossroad_can_be_taken_back_and_is_not_agreed_once_it_is_full(table):
    ann, *_ = table
    carry(ann, "make_last_crossroad")
    carry(ann, "play_on")
    table.fill("crossroad")
    with refused("K11.9"):
        ann.make_last_crossroad()

    table.play_out_the_turn()
    assert not table.finished


@pytest.mark.rule("K11.8", "K11.9")
def test_an_ending_is_agreed_once_and_only_an_agreed_one_is_taken_back(table):
    ann, *_ = table
    assert "play_on" not in ann.offers
    for ending in ("end_game", "make_last_crossroad"):
        carry(ann, ending)
        assert not {ending, "make_last_crossroad"} & set(ann.offers)
        carry(ann, "play_on")

    assert [each["ending"] for each in table.facts("ending_changed")] == [True, False]
    assert [each["last"] for each in table.facts("finale_changed")] == [True, False]


def destroy(table, fugitive=None):
    table.fill("crisis")
    table.play_until("deeds")
    if fugitive:
        fugitive.escape()
    table.play_until("verdict")
    for player in table.waiting_on:
        player.vote_on_crisis(vote="fall")
    table.play_until("epilogues")


@pytest.mark.rule("K11.10")
@pytest.mark.parametrize("card", [None, "crossroad", "crisis", "time_passes"])
def test_every_ending_offers_each_player_one_epilogue_and_waits_for_none(table, card):
    end(table)
    if card:
        table.fill(card)
    table.play_until("finished")
    assert (table.finished, table.waiting_on) == (True, [])

    for player in table:
        player.tell(words="They keep bees")
        with refused("K11.10"):
            player.tell(words="Or goats")

    assert table.story.endswith(
        "\n".join(f"{who}’s epilogue:\nThey keep bees" for who in ("Aldous", "Brigid", "Corin"))
    )


@pytest.mark.rule("K11.10", "K10.4")
def test_continue_does_not_cut_off_an_epilogue_even_a_fugitives(second_scene):
    ann, bo, cy = table = second_scene(pace="voice")
    destroy(table, fugitive=ann)
    cy.tell(words="He goes down with the bell tower")
    begun = ann.offers["tell"].occasion

    bo.continue_()
    ann.tell(occasion=begun, words="He never speaks of it")

    assert table.finished
    assert table.story.endswith("Aldous’s epilogue:\nHe never speaks of it")
    assert "tell" not in cy.offers


@pytest.mark.rule("K11.8", "K11.10")
@pytest.mark.parametrize("step", ["choosing_roles", "naming", "bonding"])
def test_while_a_character_is_made_between_turns_it_ends_at_once_and_says_so(table, step):
    ann, _, cy = table
    table.end_turn()
    cy.retire_now()
    table.play_until(step)
    last = cy.sheet.name if step == "bonding" else "Corin"
    assert ann.offers["end_game"].label == "End the game now"

    end(table)
    assert table.finished
    assert cy.offers["tell"].label == f"Tell {last}’s epilogue"

    carry(ann, "reopen")
    assert table.step == step
    table.frame()
    assert (table.step, table.current) == ("scene", cy)
