import pytest

from kingdoms.games.masters import GAME
from tests.games.masters.adventure import (
    BY_ORE,
    CASTLE,
    CRITICAL,
    HIT,
    HOME,
    MEADOW,
    NORMAL,
    STORE,
    STRONG,
    WEAK,
    WEAK_BLOW,
    coins,
    fight,
    finish_off,
    form_clan,
    give,
    meet_foe,
    might,
    party,
    saved,
    sheet,
    wounds,
)
from tests.support.api import Party, client_in
from tests.support.sitting import Sitting, refused


def latest(player):
    return player.view.deals[-1].id


@pytest.mark.rule("M9.1")
def test_a_table_seats_32_heroes_each_with_a_home_of_their_choosing():
    sitting = party(*(f"Hero {n}" for n in range(31)))[0].sitting
    last = sitting.join("Last")
    for taken in (STORE, BY_ORE):
        with refused("M9.1", field="home"):
            last.make_hero(name="Last", home=taken)
    with refused(field="home", saying="no such square"):
        last.make_hero(name="Last", home="1:I9")
    last.make_hero(name="Last", home="1:H2")

    assert (len(last.view.figures), last.view.place, "sleep" in last.offers) == (32, "1:H2", True)
    with refused(saying="full"):
        sitting.join("One too many")


@pytest.mark.rule("M9.2")
def test_a_clans_charisma_adds_to_each_attack_while_members_are_together(trio):
    ann, bo, cy = trio
    give(ann, charisma=30), give(bo, charisma=25), give(cy, charisma=24)
    assert sheet(ann).attack.total == 6
    ann.invite(hero=bo, clan="The Magpies")
    bo.accept(deal=latest(bo))
    form_clan(bo, cy)
    assert [(sheet(each).clan, sheet(each).attack.total) for each in trio] == [
        ("The Magpies", 9)
    ] * 3

    cy.go_away()
    assert sheet(ann).attack.total == 6 + 2
    give(bo, at=BY_ORE)
    assert sheet(ann).attack.total == 6


@pytest.mark.rule("M9.2")
def test_a_hero_has_one_clan_and_a_clan_needs_two(trio):
    ann, bo, cy = trio
    cy.invite(hero=bo)
    from_cy = latest(bo)
    form_clan(ann, bo)
    with refused("M9.2", saying="already"):
        bo.accept(deal=from_cy)
    bo.leave_clan()
    assert sheet(ann).clan is None


@pytest.mark.rule("M9.3")
def test_clanmates_share_a_fight_in_rotation_and_split_the_gold(trio):
    ann, bo, cy = trio
    form_clan(ann, bo)
    fight(meet_foe(ann), WEAK_BLOW)
    battle = ann.view.scene.battle.id
    for outsider in (bo, give(cy, at="1:D4")):
        with refused("M9.3"):
            outsider.join_battle(battle=battle)
    give(bo, at="1:D4", level=8).join_battle(battle=battle)
    assert might(ann) == (7, 30 - 5, 10)

    with refused("M9.3", saying="Ann’s round"):
        bo.fight()
    fight(ann, HIT)
    assert ann.waiting_on == [bo]
    finish_off(bo, "00")
    assert [(sheet(each).gold, sheet(each).experience) for each in (ann, bo)] == [(2, 10), (3, 10)]


@pytest.mark.rule("M9.3")
def test_a_clanmates_horseshoe_doubles_gold_once(trio):
    ann, bo, cy = trio
    form_clan(ann, give(bo, pack={"lucky_horseshoe": 1}), give(cy, pack={"lucky_horseshoe": 1}))
    finish_off(meet_foe(ann), "10")
    assert sheet(ann).gold == 40


@pytest.fixture
def side_by_side(trio):
    ann, bo, _ = trio
    form_clan(ann, bo)
    meet_foe(ann, STRONG)
    give(bo, at="1:D4").join_battle(battle=ann.view.scene.battle.id)
    return ann, bo


@pytest.mark.rule("M9.3", "M0.6")
def test_a_shared_fight_passes_over_the_absent_and_outlasts_the_fallen(side_by_side):
    ann, bo = side_by_side
    ann.go_away()
    fight(bo, WEAK_BLOW)
    fight(give(bo, health=1), HIT)
    ann.come_back()
    assert (bo.view.place, wounds(ann), "fight" in ann.offers) == (HOME, 5, True)


@pytest.mark.rule("M9.3", "M0.7")
def test_a_hero_who_fights_on_has_their_rounds_flipped_as_they_come(side_by_side):
    ann, bo = side_by_side
    bo.fight_on()
    fight(ann, WEAK_BLOW, CRITICAL)
    assert (wounds(ann), ann.waiting_on) == (5 + 10, [ann])


@pytest.mark.rule("M9.4")
@pytest.mark.parametrize("reach", ["same", "adjacent"])
def test_a_duel_needs_reach(reach):
    ann, bo = party("Ann", "Bo", pvp_reach=reach)
    with refused("M9.4"):
        give(ann, at="1:B2" if reach == "adjacent" else "1:B1").challenge(hero=bo)
    give(ann, at="1:B1" if reach == "adjacent" else HOME).challenge(hero=bo)
    give(ann, at=MEADOW)
    with refused("M9.4", saying="must be on your square"):
        bo.accept(deal=latest(bo))


@pytest.fixture
def duellists(trio):
    ann, bo, _ = trio
    give(ann, strength=100, pack={"gold": 50}), give(bo, health=25, pack={"jade": 1, "gold": 9})
    ann.challenge(hero=bo, gives={"gold": 50}, wants={"jade": 1})
    assert (ann.view.scene.battle, ann.waiting_on) == (None, [bo])
    bo.accept(deal=latest(bo))
    return ann, bo


@pytest.mark.rule("M9.4")
def test_duellists_flip_in_turn_and_the_loser_is_left_with_one_health(duellists):
    ann, bo = duellists
    with refused("M9.4"):
        ann.fight()
    fight(bo, HIT)
    assert sheet(bo).health == 25 - 15
    fight(ann, HIT)
    fight(bo, CRITICAL)
    fight(ann, NORMAL)

    assert (sheet(ann).health, sheet(ann).pack) == (70 - 6 - 10, {"gold": 50, "jade": 1})
    assert (sheet(bo).health, sheet(bo).pack, bo.view.scene.battle) == (1, {"gold": 9}, None)


@pytest.mark.rule("M9.4", "M0.6")
def test_the_table_flips_for_an_absent_duellist_and_one_who_leaves_forfeits(duellists):
    ann, bo = duellists
    coins(bo, WEAK_BLOW).go_away()
    assert (sheet(ann).health, "fight" in ann.offers) == (65, True)
    bo.leave()
    assert (sheet(ann).pack, len(ann.view.figures)) == ({"gold": 50, "jade": 1}, 2)


@pytest.mark.rule("M9.4")
def test_a_duel_that_nobody_can_win_is_drawn(duellists):
    pieces = ("helmet", "leggings", "gauntlets", "chest_plate")
    for each in duellists:
        give(each, strength=0, worn={piece: f"wood_{piece}+diamond" for piece in pieces})
        give(each, worn={"off_hand": "small_shield+diamond"}).fight_on()
    assert [sheet(each).pack for each in duellists] == [{"gold": 50}, {"gold": 9, "jade": 1}]
    assert duellists[0].journal[-1]["facts"]["flips"] == 500 * 2


@pytest.mark.rule("M9.5")
def test_the_world_has_a_mine_a_castle_and_three_rooms_for_players_to_name(trio):
    ann, bo, _ = trio
    squares = "".join(ann.view.board.rows)
    assert [squares.count(kind) for kind in "CKR"] == [1, 1, 3]
    with refused("M9.5"):
        ann.name_room(name="The Mill")
    give(ann, at="1:F2").name_room(name="The Mill", about="It grinds by itself.")
    assert bo.view.board.sights["F2"].about == "It grinds by itself."
    with refused("M9.5", saying="already"):
        give(bo, at="1:F2").name_room(name="My Mill")


def clear_rooms(player, rooms):
    for _ in range(rooms):
        coins(player, WEAK).open_door()
        finish_off(player, "00")


@pytest.mark.rule("M9.5", "M9.6")
@pytest.mark.parametrize(("flips", "gold"), [("11", 100), ("10", 150), ("01", 200), ("00", 300)])
def test_four_rooms_lead_to_a_boss_and_a_chest_once_a_day(ann, flips, gold):
    with refused("M9.5"):
        ann.enter_castle()
    give(ann, at=CASTLE).enter_castle()
    clear_rooms(ann, 4)
    ann.open_door()
    assert might(ann) == (11, 77, 35)
    finish_off(ann, "00", flips)
    assert sheet(ann).gold == 4 * 5 + 10 + gold

    with refused("M9.5", saying="tomorrow"):
        ann.enter_castle()
    ann.wait(minutes=720)
    assert "enter_castle" in ann.offers


@pytest.mark.rule("M9.5")
def test_the_castle_fills_again_behind_a_hero_who_leaves(ann):
    give(ann, at=CASTLE).enter_castle()
    clear_rooms(ann, 2)
    assert ann.view.scene.rooms_cleared == 2
    ann.leave_castle()
    ann.enter_castle()
    assert ann.view.scene.rooms_cleared == 0


@pytest.mark.rule("M9.7", "M8.5")
def test_a_trade_happens_when_both_accept(trio):
    ann, bo, cy = trio
    give(ann, pack={"lucky_horseshoe": 1}), give(bo, at=BY_ORE, pack={"gold": 100, "jade": 2})
    ann.offer_trade(to=bo, gives={"lucky_horseshoe": 1, "rope": 0}, wants={"gold": 60, "jade": 2})
    deal = latest(bo)
    for other in (ann, cy):
        with refused("M9.7"):
            other.accept(deal=deal)
    bo.accept(deal=deal)
    assert sheet(ann).pack == {"gold": 60, "jade": 2}
    assert sheet(bo).pack == {"gold": 40, "lucky_horseshoe": 1}


@pytest.mark.rule("M9.7")
@pytest.mark.parametrize("open_to_all", [True, False])
def test_two_heroes_cannot_both_have_the_same_goods(trio, open_to_all):
    ann, bo, cy = trio
    give(ann, pack={"ruby": 1})
    for to in [None] if open_to_all else [bo, cy]:
        ann.offer_trade(**({"to": to} if to else {}), gives={"ruby": 1}, wants={})
    for_bo, for_cy = latest(bo), latest(cy)

    bo.accept(deal=for_bo, occasion="any")
    with refused("M9.7", saying="no longer"):
        cy.accept(deal=for_cy, occasion="any")
    assert [sheet(each).pack for each in trio] == [{}, {"ruby": 1}, {}]


@pytest.mark.rule("M9.7", "M1.9")
def test_a_trade_is_whole_or_not_at_all(trio):
    ann, bo, _ = trio
    give(ann, pack={"ruby": 2, "gold": 5}).offer_trade(
        to=bo, gives={"gold": 5, "ruby": 2}, wants={"jade": 1}
    )
    with refused("M9.7", saying="lack Jade"):
        bo.accept(deal=latest(bo))
    with refused("M1.9"):
        give(bo, pack={"jade": 8}).accept(deal=latest(bo))
    give(bo, pack={"jade": 7}).accept(deal=latest(bo))
    assert sheet(bo).pack == {"jade": 6, "ruby": 2, "gold": 5}


@pytest.mark.rule("M9.7", "M2.11")
def test_old_gear_is_sold_from_the_house_and_put_on_if_it_is_better(trio):
    ann, bo, _ = trio
    old = {"iron_sword": 1, "wood_axe": 1, "wood_helmet": 1, "steel_leggings": 1}
    worn = {"main_hand": "stone_axe", "helmet": "iron_helmet", "leggings": "wood_leggings+jade"}
    give(ann, at=BY_ORE, house=old).offer_trade(to=bo, gives=old, wants={"gold": 90})
    give(bo, worn=worn, pack={"gold": 50}, house={"gold": 50}).accept(deal=latest(bo))

    assert (sheet(ann).pack, sheet(ann).house) == ({"gold": 90}, {})
    assert sheet(bo).worn == worn | {"main_hand": "iron_sword"}
    assert sheet(bo).pack == {"wood_helmet": 1, "steel_leggings": 1}
    assert sheet(bo).house == {"gold": 10, "stone_axe": 1, "wood_axe": 1}


@pytest.mark.rule("M9.4")
def test_a_stake_must_be_carried(trio):
    ann, bo, _ = trio
    with refused(saying="pack lacks 5 gold"):
        give(ann, house={"gold": 5}).challenge(hero=bo, gives={"gold": 5})


@pytest.mark.rule("M9.1", "M10.1")
def test_a_newcomer_cannot_settle_on_a_kingdom_except_in_its_house():
    ann, bo, cy = Sitting(GAME, "Ann", "Bo", "Cy").players
    ann.make_hero(name="Ann", home="1:B2")
    give(ann, pack={"gold": 150}).claim_land(at="1:A1", name="Alder")

    with refused("M9.1", saying="Alder"):
        bo.make_hero(name="Bo", home="1:A1")
    bo.make_hero(name="Bo")
    cy.make_hero(name="Cy", home="1:B2")
    assert (bo.view.place, cy.view.place) == ("1:C1", "1:B2")


@pytest.mark.rule("M9.7", "M5.7")
@pytest.mark.parametrize(
    ("gives", "wants", "rule"),
    [
        ({"wood_axe+jade": 1}, {}, "M5.7"),
        ({}, {"gold_ring+ruby": 1}, "M5.7"),
        ({"gold": 1}, {}, "M9.7"),
        ({}, {"the moon": 1}, "M9.7"),
        ({}, {"forge": 1}, "M9.7"),
        ({}, {"gold": 0}, "M9.7"),
    ],
)
def test_what_cannot_be_offered(trio, gives, wants, rule):
    with refused(rule):
        give(trio[0], pack={"wood_axe+jade": 1}).offer_trade(gives=gives, wants=wants)


@pytest.mark.rule("M9.7")
def test_offers_are_limited_and_can_be_withdrawn_or_declined(trio):
    ann, bo, cy = trio
    for _ in range(10):
        ann.offer_trade(to=bo, wants={"gold": 1})
    with refused(saying="10 offers"):
        ann.offer_trade(to=bo, wants={"gold": 1})
    with refused():
        cy.decline(deal=latest(bo))
    ann.decline(deal=latest(ann))
    bo.decline(deal=latest(bo))
    assert len(bo.view.deals) == 8


def test_only_a_lone_hero_may_rewind(ann, trio):
    games = [player.sitting.match for player in (ann, trio[0])]
    assert [match.game.may_rewind(match.state) for match in games] == [True, False]


def test_the_chronicle_portrays_each_hero(trio):
    match = give(trio[0], level=50, people="Mongol", worn={"main_hand": "iron_axe"}).sitting.match
    ann, bo, _ = match.game.cast(match.state, None)
    assert (ann.calling, ann.facts["Gear"], bo.calling) == (
        "Hero, Mongol, level 50",
        "Iron axe",
        "level 0",
    )


@pytest.mark.rule("M0.7")
def test_a_duel_that_plays_itself_out_is_folded_like_an_order(duellists):
    ann, bo = (give(each, vigour=500, health=500) for each in duellists)
    ann.fight_on()
    bo.go_away()
    entry = ann.journal[-1]
    assert entry["facts"]["folded"]
    assert entry["text"].endswith("Ann beats Bo in a duel, and takes 50 gold and Jade.")


def test_a_wait_can_be_undone_but_not_a_flip(tmp_path):
    with client_in(tmp_path) as client:
        [ann] = Party(client, "masters", "Ann").players
        ann.act("start")
        ann.act("make_hero", name="Ann")
        ann.act("wait", minutes=60)
        assert ann.act("undo")["state"]["scene"]["time"] == "8:00"
        ann.act("flip_to_move")
        assert ann.send("undo").status_code == 409


@pytest.mark.rule("M9.2")
def test_two_clans_cannot_share_a_name():
    ann, bo, cy, di = party("Ann", "Bo", "Cy", "Di")
    cy.invite(hero=di, clan="Owls")
    ann.invite(hero=bo, clan="Owls")
    bo.accept(deal=latest(bo))

    with refused("M9.2", saying="no longer speak"):
        di.accept(deal=latest(di))
    with refused(field="clan"):
        di.invite(hero=cy, clan="Owls")


@pytest.mark.rule("M9.2")
def test_an_invitation_lapses_when_its_maker_joins_another_clan(trio):
    ann, bo, cy = trio
    ann.invite(hero=cy, clan="Owls")
    invitation = latest(cy)
    form_clan(bo, ann)
    with refused("M9.2", saying="no longer speak"):
        cy.accept(deal=invitation)


@pytest.mark.rule("M9.7")
def test_a_side_of_a_trade_holds_twelve_kinds_of_goods(trio):
    ann, *_ = trio
    metals, pieces = ("wood", "chain", "iron", "steel"), ("helmet", "leggings", "gauntlets")
    twelve = {f"{metal}_{piece}": 1 for metal in metals for piece in pieces}
    with refused(field="wants", saying="12 kinds"):
        ann.offer_trade(wants=twelve | {"gold": 1})
    ann.offer_trade(wants=twelve)


@pytest.mark.rule("M9.7")
def test_nothing_is_traded_with_a_hero_in_battle(trio):
    ann, bo, _ = trio
    give(ann, pack={"jade": 1}).offer_trade(to=bo, gives={"jade": 1}, wants={})
    meet_foe(ann)
    with refused("M9.7", saying="in a battle"):
        bo.accept(deal=latest(bo))


@pytest.mark.rule("M9.4")
@pytest.mark.parametrize("busy", ["challenger moves", "challenged moves", "challenger is away"])
def test_a_duel_starts_only_with_both_here_and_between_turns(trio, busy):
    ann, bo, _ = trio
    ann.challenge(hero=bo)
    {
        "challenger moves": ann.flip_to_move,
        "challenged moves": bo.flip_to_move,
        "challenger is away": ann.go_away,
    }[busy]()
    with refused("M9.4", saying="between turns"):
        bo.accept(deal=latest(bo))


@pytest.mark.rule("M7.3", "M9.4")
def test_no_rune_teleports_out_of_a_duel_and_no_monster_takes_a_surrender(trio):
    ann, bo, cy = trio
    ann.challenge(hero=bo)
    give(bo, pack={"teleport_rune_1": 1}).accept(deal=latest(bo))
    with refused("M9.4"):
        bo.teleport(to="house")
    assert "concede" not in meet_foe(cy).offers


@pytest.mark.rule("M9.4")
def test_the_duellist_who_flips_their_own_last_hit_loses(duellists):
    ann, bo = duellists
    fight(give(bo, health=1), HIT)
    assert (bo.view.scene.battle, sheet(ann).pack) == (None, {"gold": 50, "jade": 1})


@pytest.mark.rule("M0.6")
def test_the_offers_of_and_to_a_hero_who_leaves_go_with_them(trio):
    ann, bo, cy = trio
    ann.offer_trade(to=bo, wants={"gold": 1})
    bo.offer_trade(to=cy, wants={"gold": 2})
    ann.offer_trade(to=cy, wants={"gold": 3})
    bo.leave()
    assert [(deal.by, deal.to) for deal in ann.view.deals] == [(ann.seat, cy.seat)]


@pytest.mark.rule("M2.9", "M9.3")
def test_no_tent_is_pitched_once_a_clanmate_has_joined_the_battle(side_by_side):
    for each in side_by_side:
        assert "pitch_tent" not in give(each, pack={"tent": 1}).offers


@pytest.mark.rule("M9.7", "M1.9")
@pytest.mark.parametrize("side", ["gives", "wants"])
def test_all_that_a_trade_brings_must_fit_the_pack_together_on_either_side(trio, side):
    ann, bo, _ = trio
    giver, taker = (ann, bo) if side == "gives" else (bo, ann)
    gems = {"jade": 1, "topaz": 1}
    give(giver, pack=gems), give(taker, pack={"diamond": 7})
    ann.offer_trade(to=bo, **{"wants": {}, side: gems})
    with refused("M1.9"):
        bo.accept(deal=latest(bo))

    taker.throw_away(item="diamond")
    bo.accept(deal=latest(bo))
    assert sheet(taker).pack == {"diamond": 6, **gems}


@pytest.mark.rule("M9.7")
@pytest.mark.parametrize(
    ("held", "given", "then"),
    [
        ("wood_sword", "iron_axe", "iron_axe"),
        ("iron_sword", "iron_axe", "iron_sword"),
        ("wood_sword", "hatchet", "wood_sword"),
        ("wood_sword", "yew_bow", "wood_sword"),
        ("wood_sword+jade", "iron_axe", "wood_sword+jade"),
    ],
)
def test_a_traded_weapon_is_taken_up_only_if_it_is_better_and_of_the_same_kind(
    trio, held, given, then
):
    ann, bo, _ = trio
    give(ann, house={given: 1}).offer_trade(to=bo, gives={given: 1}, wants={})
    give(bo, strength=200, worn={"main_hand": held}).accept(deal=latest(bo))
    assert list(saved(bo).worn.values()) == [then]


@pytest.mark.rule("M9.2", "M9.4", "M9.7")
def test_a_lone_hero_is_offered_no_deal(ann):
    assert not {"offer_trade", "invite", "challenge", "propose_treaty"} & set(ann.offers)


@pytest.mark.rule("M9.7")
def test_an_open_offer_is_for_anyone_but_its_maker(trio):
    ann, *others = trio
    give(ann, pack={"jade": 1}).offer_trade(gives={"jade": 1}, wants={})
    assert "accept" not in ann.offers
    assert all("accept" in other.offers for other in others)


@pytest.mark.rule("M4.8", "M9.4")
def test_an_axe_maims_a_rival_in_a_duel(duellists):
    _, bo = duellists
    coins(give(bo, level=10, worn={"main_hand": "wood_axe"}), "1").use_skill(weapon="axe")
    fight(bo, HIT)
    assert sheet(bo).health == 25 - 8  # Half of 5 + 100 / 10, rounded up.


@pytest.mark.rule("M9.2")
def test_only_another_hero_without_a_clan_is_invited_and_only_a_member_leaves(trio):
    ann, bo, cy = trio
    assert "leave_clan" not in ann.offers
    assert list(ann.choices("invite", "hero")) == [bo.seat, cy.seat]
    form_clan(ann, bo)
    assert list(ann.choices("invite", "hero")) == [cy.seat]


@pytest.mark.rule("M5.7", "M9.4")
def test_no_jewelled_item_is_asked_as_a_stake(trio):
    ann, bo, _ = trio
    with refused("M5.7"):
        ann.challenge(hero=bo, wants={"silver_ring+jade": 1})


@pytest.mark.rule("M0.7")
def test_an_order_to_fight_on_is_given_once(side_by_side):
    _, bo = side_by_side
    bo.fight_on()
    assert "fight_on" not in bo.offers


@pytest.mark.rule("M6.6", "M1.3")
def test_health_falls_with_the_maximum_on_leaving_the_group(trio):
    ann, bo, _ = trio
    form_clan(give(ann, worn={"helmet": "wood_helmet+ruby"}), bo)
    bo.sleep()
    assert sheet(bo).health == 70 + 20
    give(bo, at="1:G7").go_through()
    assert sheet(bo).health == 70


@pytest.mark.rule("M9.3")
def test_odd_gold_goes_to_whoever_struck_last(side_by_side):
    ann, bo = side_by_side
    finish_off(ann, "00")
    assert (sheet(ann).gold, sheet(bo).gold) == (3, 2)


@pytest.mark.rule("M9.5")
def test_a_door_takes_a_turn_and_help_in_one_room_clears_no_other(trio):
    ann, bo, _ = trio
    form_clan(ann, bo)
    for each in (ann, bo):
        give(each, at=CASTLE).enter_castle()
    coins(ann, WEAK).open_door()
    finish_off(ann, "00")
    coins(ann, WEAK).open_door()
    bo.join_battle(battle=ann.view.scene.battle.id)
    finish_off(ann, "00")

    assert (ann.view.scene.rooms_cleared, bo.view.scene.rooms_cleared) == (2, 0)
    assert saved(ann).turns == 2


@pytest.mark.rule("M9.7", "M1.9")
def test_nobody_asks_for_a_pack_upgrade(trio):
    with refused(field="wants"):
        trio[0].offer_trade(wants={"pack_upgrade": 1})


@pytest.mark.rule("M9.3")
def test_only_a_clanmate_joins_a_battle():
    ann, bo, cy, di = party("Ann", "Bo", "Cy", "Di")
    form_clan(ann, bo)
    form_clan(cy, di)
    meet_foe(ann)
    assert "join_battle" not in bo.offers
    assert "join_battle" not in give(cy, at="1:D4").offers


@pytest.mark.rule("M9.3")
def test_a_wounded_foe_is_not_healed_when_a_clanmate_joins(trio):
    ann, bo, _ = trio
    form_clan(ann, bo)
    fight(meet_foe(ann), WEAK_BLOW)
    give(bo, at="1:D4").join_battle(battle=ann.view.scene.battle.id)
    assert might(bo) == (3, 20 - 5, 5)


@pytest.mark.rule("M9.7")
def test_traded_armour_is_put_on_by_one_who_had_none(trio):
    ann, bo, _ = trio
    give(ann, house={"wood_helmet": 1}).offer_trade(to=bo, gives={"wood_helmet": 1}, wants={})
    bo.accept(deal=latest(bo))
    assert saved(bo).worn == {"helmet": "wood_helmet"}


@pytest.mark.rule("M9.3")
def test_a_shared_foe_is_scaled_to_the_highest_level(trio):
    ann, bo, _ = trio
    form_clan(ann, bo)
    meet_foe(ann)
    give(bo, at="1:D4", level=8).join_battle(battle=ann.view.scene.battle.id)
    assert might(ann) == (3 + 4, 20 + 10, 5 + 5)


@pytest.mark.rule("M9.4")
def test_nobody_duels_themselves_or_joins_a_clanmates_duel(trio):
    ann, bo, cy = trio
    form_clan(ann, cy)
    assert list(ann.choices("challenge", "hero")) == [bo.seat, cy.seat]
    ann.challenge(hero=bo)
    bo.accept(deal=latest(bo))
    assert "join_battle" not in cy.offers


@pytest.mark.rule("M9.7")
def test_ten_open_offers_leave_room_for_no_invitation_or_challenge(trio):
    ann, *_ = trio
    for _ in range(10):
        ann.offer_trade(wants={"gold": 1})
    assert not {"invite", "challenge"} & set(ann.offers)


@pytest.mark.rule("M7.3", "M9.5")
def test_a_teleport_ends_a_raid_on_the_castle(ann):
    give(ann, at=CASTLE, pack={"teleport_rune_1": 1}).enter_castle()
    ann.teleport(to="house")
    assert (ann.view.place, ann.view.scene.step) == (HOME, "roaming")
