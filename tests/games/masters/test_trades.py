"""Offers of goods between heroes."""

import pytest

from tests.games.masters.adventure import (
    BY_ORE,
    give,
    latest_deal,
    meet_foe,
    saved,
    sheet,
)
from tests.support.sitting import refused


@pytest.mark.rule("M9.7", "M8.5")
def test_a_trade_happens_when_both_accept(trio):
    ann, bo, cy = trio
    give(ann, pack={"lucky_horseshoe": 1}), give(bo, at=BY_ORE, pack={"gold": 100, "jade": 2})
    ann.offer_trade(to=bo, gives={"lucky_horseshoe": 1, "rope": 0}, wants={"gold": 60, "jade": 2})
    deal = latest_deal(bo)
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
    for_bo, for_cy = latest_deal(bo), latest_deal(cy)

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
        bo.accept(deal=latest_deal(bo))
    with refused("M1.9"):
        give(bo, pack={"jade": 8}).accept(deal=latest_deal(bo))
    give(bo, pack={"jade": 7}).accept(deal=latest_deal(bo))
    assert sheet(bo).pack == {"jade": 6, "ruby": 2, "gold": 5}


@pytest.mark.rule("M9.7", "M2.11")
def test_old_gear_is_sold_from_the_house_and_put_on_if_it_is_better(trio):
    ann, bo, _ = trio
    old = {"iron_sword": 1, "wood_axe": 1, "wood_helmet": 1, "steel_leggings": 1}
    worn = {"main_hand": "stone_axe", "helmet": "iron_helmet", "leggings": "wood_leggings+jade"}
    give(ann, at=BY_ORE, house=old).offer_trade(to=bo, gives=old, wants={"gold": 90})
    give(bo, worn=worn, pack={"gold": 50}, house={"gold": 50}).accept(deal=latest_deal(bo))

    assert (sheet(ann).pack, sheet(ann).house) == ({"gold": 90}, {})
    assert sheet(bo).worn == worn | {"main_hand": "iron_sword"}
    assert sheet(bo).pack == {"wood_helmet": 1, "steel_leggings": 1}
    assert sheet(bo).house == {"gold": 10, "stone_axe": 1, "wood_axe": 1}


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
        cy.decline(deal=latest_deal(bo))
    ann.decline(deal=latest_deal(ann))
    bo.decline(deal=latest_deal(bo))
    assert len(bo.view.deals) == 8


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
        bo.accept(deal=latest_deal(bo))


@pytest.mark.rule("M9.7", "M1.9")
@pytest.mark.parametrize("side", ["gives", "wants"])
def test_all_that_a_trade_brings_must_fit_the_pack_together_on_either_side(trio, side):
    ann, bo, _ = trio
    giver, taker = (ann, bo) if side == "gives" else (bo, ann)
    gems = {"jade": 1, "topaz": 1}
    give(giver, pack=gems), give(taker, pack={"diamond": 7})
    ann.offer_trade(to=bo, **{"wants": {}, side: gems})
    with refused("M1.9"):
        bo.accept(deal=latest_deal(bo))

    taker.throw_away(item="diamond")
    bo.accept(deal=latest_deal(bo))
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
    give(bo, strength=200, worn={"main_hand": held}).accept(deal=latest_deal(bo))
    assert list(saved(bo).worn.values()) == [then]


@pytest.mark.rule("M9.7")
def test_an_open_offer_is_for_anyone_but_its_maker(trio):
    ann, *others = trio
    give(ann, pack={"jade": 1}).offer_trade(gives={"jade": 1}, wants={})
    assert "accept" not in ann.offers
    assert all("accept" in other.offers for other in others)


@pytest.mark.rule("M9.7", "M1.9")
def test_nobody_asks_for_a_pack_upgrade(trio):
    with refused(field="wants"):
        trio[0].offer_trade(wants={"pack_upgrade": 1})


@pytest.mark.rule("M9.7")
def test_traded_armour_is_put_on_by_one_who_had_none(trio):
    ann, bo, _ = trio
    give(ann, house={"wood_helmet": 1}).offer_trade(to=bo, gives={"wood_helmet": 1}, wants={})
    bo.accept(deal=latest_deal(bo))
    assert saved(bo).worn == {"helmet": "wood_helmet"}


@pytest.mark.rule("M9.7")
def test_ten_open_offers_leave_room_for_no_invitation_or_challenge(trio):
    ann, *_ = trio
    for _ in range(10):
        ann.offer_trade(wants={"gold": 1})
    assert not {"invite", "challenge"} & set(ann.offers)
