"""What a player's page shows."""

import re

import pytest

from tests.games.kingdom import playing
from tests.games.kingdom.playing import Table, carry
from tests.support.keeping import stored


@pytest.fixture
def table():
    return playing.second_scene(pace="text")


@pytest.fixture
def page(client):
    """A player's page, or the form for one of their moves."""

    def page(player, move=None):
        [remote] = [each for each in stored(client, player.sitting) if each.seat == player.seat]
        whole = client.get(f"/seat/{remote.token}").raise_for_status()
        form = move and client.get(f"{whole.url.path}/moves/{move}").raise_for_status()
        return (form or whole).text

    return page


def stage(html):
    return re.search(r'<section class="paper stage".*?</section>', html, re.DOTALL)[0]


@pytest.mark.rule("K6.5", "K6.8")
def test_what_follows_a_restored_challenge_takes_the_stage(table, page):
    ann, bo, cy = table
    bo.predict(text="Famine")
    ann.challenge(targets=["Famine"])
    cy.challenge()
    ann.say_yes()
    ann.challenge(targets=[table.latest("challenge", cy)])
    cy.say_yes()
    bo.say_no()
    assert "Accept it" in stage(page(ann))
    assert table.view.play.disputes == []

    ann.escalate()
    assert "Yes, it works" in stage(page(bo))
    bo.say_yes()
    assert "What does the Overthrow undo?" in stage(page(ann))
    ann.cancel_items()
    assert "role-cards" in stage(page(bo))


@pytest.mark.rule("K0.11")
def test_a_held_back_reaction_is_not_shown_as_one_that_the_table_plays(table, page):
    ann, _, cy = table
    cy.listen()
    cy.finish_visit(reaction="I go fishing")
    assert "You can go" in stage(page(cy))

    ann.use_authority(on=cy)

    shown = stage(page(cy))
    assert "You can go" not in shown
    assert re.search("held back.*I go fishing", shown, re.DOTALL)


@pytest.mark.rule("K0.7")
def test_the_form_for_a_character_leaves_out_what_is_on_the_sheet(page):
    ann, *_ = table = playing.founded(pace="text")
    table.finish_step()
    ann.name_character()

    asked = set(re.findall(r'data-name="(\w+)"', page(ann, "plan_character")))
    assert asked == {"locations", "outlook", "wish_or_fear", "issue", "bond"}


@pytest.mark.rule("K12.1")
@pytest.mark.parametrize(
    ("card", "step"), [("crossroad", "reflection"), ("time_passes", "good_and_bad")]
)
def test_replacing_a_wish_or_fear_shows_the_settings_ideas(page, card, step):
    ann, _ = table = Table("Ann", "Bo")
    ann.choose_setting(setting="the-reply")
    carry(ann, "quick_start", first=ann)
    table.frame()
    if ann.sheet.role != playing.POWER:
        ann.correct_role(who=ann, role=playing.POWER)
    table.fill(card)
    table.play_until(step)

    form = page(ann, "replace_wish_or_fear")
    assert ("<i>Wish:</i>" in form, "<i>Fear:</i>" in form) == (True, True)


@pytest.mark.rule("K8.4")
def test_by_post_the_decision_shows_the_votes_and_how_they_stand(page):
    ann, bo, cy = table = playing.second_scene(*[playing.POWER] * 2, "touchstone", pace="text")
    table.fill("crossroad")

    for votes, (voter, side, stands) in enumerate([(ann, "no", "No"), (bo, "yes", "a stalemate")]):
        voter.vote(side=side)
        shown = stage(page(cy))
        assert f"As it stands: <strong>{stands}<" in shown
        # One more line of the story would be the question again.
        assert f'class="lately" data-most="{votes + 1}"' in shown


@pytest.mark.rule("K11.8")
def test_a_game_that_ends_over_a_half_made_character_shows_its_end(table, page):
    _, _, cy = table
    table.end_turn()
    cy.retire_now()
    table.play_until("naming")
    carry(cy, "end_game")

    shown = stage(page(cy))
    assert ("Corin" in shown, "blanks" in shown) == (True, False)


@pytest.mark.rule("K0.6", "K8.4")
def test_the_vote_of_a_power_who_has_left_is_shown_not_to_count(table, page):
    ann, bo, _ = table
    table.fill("crossroad")
    ann.vote(side="yes")
    ann.leave()

    shown = stage(page(bo))
    assert "As it stands: <strong>a stalemate<" in shown
    assert ("It does not count" in shown, "It happens" in shown) == (True, False)


@pytest.mark.rule("K0.5", "K1.7")
def test_someone_who_was_away_only_for_the_locations_is_shown_the_blank(page):
    _, _, cy = table = playing.founded(pace="text")
    table.play_until("placing")
    cy.go_away()
    table.finish_step()
    cy.come_back()
    table.play_until("framing")

    assert "Your sheet has blanks" in stage(page(cy))


@pytest.mark.rule("K0.2")
def test_a_raised_hand_can_pass_without_giving_a_check_ahead(table, page):
    _, bo, _ = table
    bo.end_scene()
    bo.react()
    bo.raise_hand()

    assert 'data-does="pass"' in stage(page(bo))
