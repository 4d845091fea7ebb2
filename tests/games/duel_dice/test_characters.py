"""D1: seats and sheets."""

import pytest
from rich.console import Console

from kingdoms.engine import Refusal
from kingdoms.games.duel_dice import GAME
from kingdoms.games.duel_dice.terminal import board
from tests.games.duel_dice.playing import (
    challenge,
    character,
    chronicle,
    frame,
    holding,
    learn,
    ranks,
    roll,
    sheet,
    trait,
    wear,
)
from tests.support.sitting import Sitting, refused


@pytest.mark.rule("D1.1")
def test_a_storyguide_needs_one_player_and_takes_eight():
    sitting = Sitting(GAME, "Sam", start=False)
    [sam] = sitting.players
    with refused(saying="1 more player"):
        sam.start()
    sitting.join("Player 1")
    sam.start()
    for number in range(2, 9):
        sitting.join(f"Player {number}").make_character(name=f"Angel {number}", morality="moral")

    assert len(sam.choices("frame_challenge", "players")) == 7
    assert sam.view.newcomers == ["Player 1"]
    with pytest.raises(Refusal, match="full"):
        sitting.join("Player 9")


@pytest.mark.rule("D1.1", "D1.5")
def test_the_host_is_the_storyguide_and_has_no_character(sam, ann):
    assert ann.view.storyguide == sam.seat
    with refused("D1.1"):
        sam.make_character(name="Uriel", morality="moral")
    with refused(saying="already"):
        ann.make_character(name="Uriel", morality="moral")


@pytest.mark.rule("D1.2")
def test_the_light_die_favors_the_moral_and_the_dark_one_the_immoral(ann, bo):
    assert (character(ann).favored, character(ann).opposed) == ("light", "dark")
    assert (character(bo).favored, character(bo).opposed) == ("dark", "light")

    ann.revise_character(player=ann, morality="immoral")
    assert (sheet(ann).name, character(ann).favored) == ("Mara", "dark")


@pytest.mark.rule("D1.4")
def test_a_player_starts_with_three_tokens_and_never_holds_more(sam, ann):
    assert (character(ann).tokens, character(ann).momentum, sam.view.pool) == (3, 0, 0)
    with refused("D1.4"):
        holding(ann, tokens=4)


@pytest.mark.rule("D1.3", "D1.6")
def test_pasted_traits_reach_the_sheet_only_once_confirmed(ann, bo):
    before = bo.sight.as_json(), bo.journal
    ann.paste_traits(text="Swordplay 3, Lore: 2, Flight")

    assert [(t.name, t.ranks) for t in ann.view.pasted.traits] == [("Swordplay", 3), ("Lore", 2)]
    assert [line.text for line in ann.view.pasted.set_aside] == ["Flight"]
    assert sheet(ann).traits == ()
    assert (bo.sight.as_json(), bo.journal) == before

    ann.confirm_traits(
        traits=[{"name": "Swordplay", "ranks": 3, "kind": "technique", "suits": ["combat"]}]
    )
    [swordplay] = sheet(ann).traits
    assert (swordplay.kind, list(swordplay.suits), list(swordplay.ranks)) == (
        "technique",
        ["combat"],
        ["ready"] * 3,
    )
    assert ann.view.pasted is None
    assert "Mara gains Swordplay 3." in bo.story


@pytest.mark.rule("D1.6")
def test_a_list_can_be_discarded_and_an_unreadable_one_cannot_be_confirmed(ann):
    ann.paste_traits(text="no ranks here")
    with refused("D1.6", saying="Swordplay 3"):
        ann.confirm_traits()
    ann.discard_traits()
    with refused(saying="Paste your Traits first"):
        ann.confirm_traits()


@pytest.mark.rule("D1.6")
def test_a_sheet_holds_sixty_traits_and_no_name_twice(ann):
    learn(ann, ", ".join(f"Gift {'i' * n} 1" for n in range(1, 60)))
    ann.paste_traits(text="Lore 1")
    with refused(saying="twice"):
        ann.confirm_traits(traits=[{"name": "GIFT I", "ranks": 1}])
    with refused(saying="60"):
        ann.confirm_traits(traits=[{"name": "Lore", "ranks": 1}, {"name": "Song", "ranks": 1}])
    with refused(saying="at least one"):
        ann.confirm_traits(traits=[])
    ann.confirm_traits()
    with refused(saying="full"):
        ann.paste_traits(text="Song 1")


@pytest.mark.rule("D1.6")
def test_a_waiting_list_follows_a_change_to_the_sheet(sam, ann):
    learn(ann, "Lore 1")
    ann.paste_traits(text="Song 2, Lore 3")
    sam.revise_trait(trait=trait(ann, "Lore").id, name="Song")
    ann.confirm_traits()
    assert [(t.name, len(t.ranks)) for t in sheet(ann).traits] == [("Song", 1), ("Lore", 3)]


@pytest.mark.rule("D1.3")
def test_the_storyguide_corrects_any_sheet_and_it_is_recorded(sam, ann, bo):
    learn(ann, "Swordplay 3, Lore 1")
    wear(ann, "Swordplay", "exhausted", rank=3)
    wear(ann, "Swordplay", "spent", rank=2)
    sam.revise_trait(trait=trait(ann, "Swordplay").id, ranks=4, kind="maneuver", suits=["combat"])
    sam.revise_trait(trait=trait(ann, "Lore").id, ranks=0)
    holding(ann, drama=2, momentum=1)
    sam.revise_character(player=ann, name="Maara")

    assert [list(t.ranks) for t in sheet(ann).traits] == [["ready", "spent", "exhausted", "ready"]]
    assert (sheet(ann).name, sheet(ann).drama, character(ann).momentum) == ("Maara", 2, 1)
    assert [facts["change"] for facts in bo.facts("sheet_corrected")] == [
        "a rank of Swordplay is Exhausted",
        "a rank of Swordplay is Spent",
        "Swordplay 3 is now Swordplay 4 (Maneuver, suits combat)",
        "Lore is removed",
        "Drama points from 0 to 2",
        "Momentum from 0 to 1",
    ]
    with refused(field="rank"):
        wear(ann, "Swordplay", rank=5)


@pytest.mark.rule("D1.3", "D1.6")
def test_a_player_writes_only_what_is_theirs_to_write(ann, bo):
    learn(ann, "Swordplay 2, Lore 1")
    wear(ann, "Swordplay")
    swordplay, lore = (t.id for t in sheet(ann).traits)
    ann.set_counter(player=ann, counter="drama", to=3)
    ann.revise_trait(trait=lore, ranks=2)
    assert (sheet(ann).drama, ranks(ann, "Lore")) == (3, ["ready", "ready"])

    for forbidden in (
        lambda: ann.set_counter(player=bo, counter="drama", to=1),
        lambda: ann.set_counter(player=ann, counter="momentum", to=1),
        lambda: ann.revise_character(player=bo, name="Fool"),
        lambda: ann.mark_rank(trait=swordplay, rank=1, to="ready"),
        lambda: ann.revise_trait(trait=swordplay, ranks=0),
        lambda: bo.revise_trait(trait=lore, ranks=0),
    ):
        with refused(saying="Storyguide"):
            forbidden()
    with refused(field="name"):
        ann.revise_trait(trait=lore, name="swordplay")


@pytest.mark.rule("D1.5")
def test_players_carry_on_while_the_storyguide_is_away(sam, ann, bo):
    with refused(saying="Only the Storyguide"):
        ann.frame_challenge(players=[ann])
    sam.go_away()

    assert ann.offers["frame_challenge"].primary
    with refused("D1.5"):
        ann.frame_challenge(players=[bo])
    with refused("D1.5"):
        ann.frame_challenge(players=[ann], target=2)
    ann.frame_challenge(players=[ann], against=1)
    assert challenge(ann).target == 5
    assert "end_evening" not in bo.offers


@pytest.mark.rule("D1.5")
def test_a_player_begins_the_evening_only_while_the_storyguide_is_away(sam, ann):
    sam.end_evening()
    with refused(saying="Only the Storyguide"):
        ann.begin_evening()
    sam.go_away()
    ann.begin_evening()
    assert ann.view.evening == 2


@pytest.mark.rule("D1.5", "D4.3")
def test_the_new_host_succeeds_a_storyguide_who_leaves(sam, ann, bo):
    holding(ann, tokens=1)
    roll(ann, 1, 6)
    sam.leave()

    assert bo.view.storyguide == ann.seat
    assert ([c.name for c in bo.view.characters], bo.view.pool) == (["Azrel"], 0)
    frame(bo)
    assert bo.waiting_on == [bo]


def test_a_challenge_keeps_for_a_player_who_is_away_and_holds_nobody_up(sam, ann, bo):
    roll(ann, 1, 6)
    ann.go_away()
    bo.go_away()
    assert sam.waiting_on == [sam]
    assert sam.offers["set_scene"].primary

    ann.come_back()
    ann.rely(die="opposed")
    assert challenge(ann).outcome.success


@pytest.mark.rule("D1.6")
@pytest.mark.parametrize("worn", ["spent", "exhausted"])
def test_only_the_storyguide_revises_a_trait_with_a_worn_rank(sam, ann, worn):
    learn(ann, "Lore 2")
    wear(ann, "Lore", worn)
    lore = trait(ann, "Lore").id
    for change in ({"ranks": 0}, {"ranks": 3}, {"kind": "profession"}):
        with refused("D1.6"):
            ann.revise_trait(trait=lore, **change)
    sam.revise_trait(trait=lore, ranks=1)
    assert ranks(ann, "Lore") == [worn]


@pytest.mark.rule("D1.6")
def test_a_trait_has_one_to_ten_ranks_and_everyone_can_read_it(sitting, ann):
    ann.paste_traits(text="Lore 10")
    for count in (0, 11):
        with pytest.raises(Refusal, match="ranks"):
            ann.confirm_traits(traits=[{"name": "Lore", "ranks": count}])
    ann.confirm_traits()
    with refused(field="ranks"):
        ann.revise_trait(trait=trait(ann, "Lore").id, ranks=11)
    assert len(sitting.spectator.view.sheets[0].traits[0].ranks) == 10


@pytest.mark.rule("D1.3")
def test_a_corrected_token_goes_to_the_storyguide_or_comes_from_them(sam, ann):
    holding(ann, tokens=1)
    assert sam.view.pool == 2
    holding(ann, tokens=2)
    assert sam.view.pool == 1


@pytest.mark.rule("D1.5")
def test_all_else_waits_for_a_storyguide_who_is_away(sam, ann, bo):
    holding(ann, tokens=2)
    frame(ann)
    usual = set(bo.offers)
    sam.go_away()
    assert set(bo.offers) - usual == {"frame_challenge"}


@pytest.mark.rule("D1.6")
def test_a_revised_character_keeps_what_is_not_named_and_the_change_is_recorded(ann, bo):
    ann.revise_character(player=ann, about="A night nurse")
    ann.revise_character(player=ann, name="Marah")

    assert (sheet(ann).name, sheet(ann).about) == ("Marah", "A night nurse")
    assert [(each["was"], each["who"]) for each in bo.facts("character_revised")] == [
        ("Mara", "Mara"),
        ("Mara", "Marah"),
    ]


@pytest.mark.rule("D1.3", "D1.4")
def test_only_tokens_stop_at_three(ann):
    holding(ann, drama=4, momentum=4)
    assert (sheet(ann).drama, character(ann).momentum) == (4, 4)


@pytest.mark.rule("D1.5", "D5.4", "D4.6", "D5.5")
@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("name_chronicle", {"title": "Ashes"}),
        ("set_scene", {"situation": "combat"}),
        ("declare_finale", {}),
        ("end_evening", {}),
        ("end_chronicle", {}),
    ],
)
def test_the_course_of_the_chronicle_is_the_storyguides_and_is_told_to_all(
    sam, ann, action, fields
):
    with refused(saying="Only the Storyguide"):
        ann.act(action, **fields)
    told = len(ann.journal)
    sam.act(action, **fields)
    assert len(ann.journal) > told


@pytest.mark.rule("D1.3", "D1.6")
def test_a_player_marks_no_rank_by_hand_even_of_a_fresh_trait(ann):
    learn(ann, "Lore 1")
    assert "discard_traits" not in ann.offers
    with refused(saying="Only the Storyguide"):
        ann.mark_rank(trait=trait(ann, "Lore").id, rank=1, to="spent")


@pytest.mark.rule("D6.2", "D6.3", "D6.4")
def test_a_ready_character_has_traits_and_a_foes_advantages_stay_with_the_storyguide():
    sitting = chronicle(scenario="last-orders")
    sam, cy = sitting.players[0], sitting.join("Cy")
    cy.take_character(character=2)
    sam.open_scene(scene=sam.view.binder.of("scene")[2].id)

    sword = trait(cy, "What Is Left of the Sword")
    assert (sword.kind, len(sword.ranks), cy.view.situation) == ("maneuver", 3, "combat")
    assert [one.name for one in cy.view.scene.who] == ["The Strays"]
    assert "There are always more" in sam.view.model_dump_json()
    assert "There are always more" not in cy.view.model_dump_json() + cy.story


@pytest.mark.rule("D1.6")
def test_the_terminal_says_why_a_trait_was_set_aside(ann):
    ann.paste_traits(text="Lore 2, Song")
    console = Console(width=200, record=True)

    console.print(*filter(None, board(ann.sight.as_json())))

    assert f"“Song” {ann.view.pasted.set_aside[0].why}" in console.export_text()
