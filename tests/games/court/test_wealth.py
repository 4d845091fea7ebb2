"""Gear and money (C5)."""

import pytest

from tests.games.court.court_table import (
    add_npc,
    carried,
    character,
    equip,
    exchange,
    fight,
    hurt,
    id_of,
    named,
    note_from,
    wealth,
    wounds,
)
from tests.support.sitting import refused

PRICES = {
    "greatsword": 1200,
    "longsword": 900,
    "bastard_sword": 600,
    "plate": 1200,
    "chainmail": 800,
    "shield": 600,
    "minor_poison": 600,
    "major_poison": 900,
    "mortal_poison": 1200,
    "bow": 600,
    "lance": 600,
}


def readied(player):
    return [gear.id for gear in character(player).readied]


@pytest.mark.rule("C5.1", "C5.2", "C5.3", "C5.4", "C5.6")
def test_the_market_has_the_books_prices_and_marks_our_additions(ann):
    assert {ware.id: ware.price for ware in ann.view.market} == PRICES
    assert {ware.id for ware in ann.view.market if ware.ours} == {"bow", "lance"}


@pytest.mark.rule("C5.2")
def test_one_suit_is_worn_at_a_time(ann):
    equip(ann, "plate", "chainmail")

    assert (readied(ann), carried(ann)) == (["chainmail"], {"plate": 1})


@pytest.mark.rule("C5.1", "C5.3", "C5.6")
@pytest.mark.parametrize("weapon", ["greatsword", "bow"])
def test_a_two_handed_weapon_leaves_no_hand_for_a_shield(ann, weapon):
    equip(ann, "shield", weapon)
    assert readied(ann) == [weapon]
    with refused("C5.3"):
        ann.ready(item="shield")
    ann.stow(item=weapon)
    ann.ready(item="shield")

    assert readied(ann) == ["shield"]


@pytest.mark.rule("C5.4")
@pytest.mark.parametrize("strength", ["minor", "major", "mortal"])
def test_a_dose_is_used_once_and_ignores_armour_and_wounds(gm, ann, bo, strength):
    hurt(ann, 3)
    equip(ann, "plate")
    gm.buy(who=id_of(bo), item=f"{strength}_poison")
    [dose] = gm.choices("poison", "dose")
    gm.poison(dose=dose, victim=id_of(ann))

    assert (wounds(ann), carried(bo)) == (["major", strength], {})
    assert character(ann).wounds[1].sickness
    with refused("C5.4"):
        gm.poison(dose=dose, victim=id_of(ann))


@pytest.mark.rule("C5.5")
@pytest.mark.parametrize(
    ("grade", "price", "attribute", "rank"),
    [("common", 800, 2, 1), ("skilled", 1200, 3, 2), ("masterful", 1600, 5, 3)],
)
def test_hiring_gives_the_gm_an_unseen_assassin(gm, ann, bo, grade, price, attribute, rank):
    gm.set_market(open=True)
    bo.hire_assassin(grade=grade, target=id_of(ann))

    assassin = gm.view.characters[-1]
    attributes = assassin.sheet.attributes
    assert (attributes["martial"], attributes["intrigue"]) == (attribute, attribute)
    assert assassin.sheet.ranks == {"stealth": rank, "swordsmanship": rank}
    assert [gear.id for gear in assassin.readied] == ["bastard_sword"]
    assert "to kill Aldith" in assassin.sheet.errand
    assert (wealth(bo), len(ann.view.characters)) == (2000 - price, 3)


@pytest.mark.rule("C5.5", "C6.3")
def test_an_assassin_strikes_without_naming_the_hirer(gm, ann, bo):
    gm.hire_assassin(who=id_of(bo), grade="common", target=id_of(ann), note=note_from(bo))
    before = ann.story
    gm.start_fight(combatants=[gm.view.characters[-1].id, id_of(ann)])

    assert order_of(ann) == {"Hooded stranger", "Aldith"}
    assert "Bertran" not in ann.story.removeprefix(before)
    assert ann.view.characters[-1].sheet is None


def order_of(reader):
    return {named(reader, each.character).name for each in reader.view.fight.order}


@pytest.mark.rule("C5.6")
@pytest.mark.parametrize(("weapon", "damage"), [("bow", 2), ("lance", 3), ("ware-1", 7)])
def test_our_weapons_and_the_gms_deal_their_damage(gm, ann, bo, weapon, damage):
    gm.add_ware(name="Maul", price=50, kind="weapon", skill="brawling", damage=7)
    equip(ann, weapon)
    fight(ann, bo)

    assert exchange(ann, "KH", bo, "2H").blow.working == f"{damage} damage"


@pytest.mark.rule("C5.7")
def test_buying_needs_an_open_market_and_the_money(gm, ann):
    with refused("C5.7", saying="closed"):
        ann.buy(item="plate")
    gm.set_market(open=True)
    ann.buy(item="plate")
    with refused("C5.7", saying="£800"):
        ann.buy(item="longsword")
    with refused("C5.7"):
        gm.buy(who=id_of(ann), item="longsword")
    with refused(field="who"):
        ann.buy(item="bow", who="s3-1")
    ann.buy(item="chainmail")

    assert (wealth(ann), carried(ann)) == (0, {"plate": 1, "chainmail": 1})


@pytest.mark.rule("C5.7")
def test_a_gift_moves_only_what_the_giver_has_to_spare(ann, bo):
    equip(ann, "bow", ready=False)
    equip(ann, "plate")
    for too_much in (
        {"pounds": 2001},
        {"pounds": -1},
        {"pounds": 1, "item": "plate"},
        {"pounds": 0},
    ):
        with refused("C5.7"):
            ann.give(to=id_of(bo), **too_much)
    ann.give(to=id_of(bo), pounds=300, item="bow", words="For your silence")

    assert (wealth(ann), wealth(bo), carried(ann), carried(bo)) == (1700, 2300, {}, {"bow": 1})


@pytest.mark.rule("C5.7")
def test_a_trade_needs_the_other_sides_agreement(ann, bo, cy):
    equip(bo, "bow", ready=False)
    ann.offer_trade(to=id_of(bo), pounds=500, for_item="bow")
    [trade] = bo.view.trades
    for other in (ann, cy):
        with refused("C5.7"):
            other.accept_trade(trade=trade.id)
    bo.accept_trade(trade=trade.id)

    assert (wealth(ann), wealth(bo), carried(ann), carried(bo)) == (1500, 2500, {"bow": 1}, {})


@pytest.mark.rule("C5.7")
def test_asking_for_what_the_other_lacks_tells_the_asker_nothing(ann, bo):
    ann.offer_trade(to=id_of(bo), pounds=500, for_item="mortal_poison", for_pounds=9000)
    [trade] = bo.view.trades
    with refused("C5.7", saying="only £2,000"):
        bo.accept_trade(trade=trade.id)
    assert wealth(ann) == 1500
    bo.drop_trade(trade=trade.id)

    assert wealth(ann) == 2000


@pytest.mark.rule("C5.7", "C6.3")
def test_a_theft_tells_the_victim_what_is_gone_and_not_who_took_it(gm, ann, bo):
    equip(ann, "longsword")
    theft = {"thief": id_of(bo), "victim": id_of(ann)}
    with refused("C5.7"):
        gm.steal(**theft, pounds=2001)
    with refused(field="item"):
        gm.steal(**theft, pounds=0, item="plate")
    before = ann.story
    gm.steal(**theft, pounds=150, item="longsword", note=note_from(bo))

    news = ann.story.removeprefix(before).strip()
    assert news == "In secret, Aldith finds something missing: £150 and Longsword."
    assert (wealth(ann), readied(ann), wealth(bo), carried(bo)) == (
        1850,
        [],
        2150,
        {"longsword": 1},
    )


@pytest.mark.rule("C5.6")
def test_the_gms_armour_protects_and_slows_as_written(gm, ann, bo):
    gm.add_ware(name="Brigandine", price=50, kind="armour", armour=4, penalty=1)
    equip(ann, "ware-1")
    hurt(ann, 5)
    gm.start_fight(combatants=[id_of(ann), id_of(bo)])

    assert (wounds(ann), ann.view.asks[0].ways[0].modifier) == (["minor"], 4 - 1)


@pytest.mark.rule("C5.7")
def test_the_market_closes_again(gm, ann):
    gm.set_market(open=True), gm.set_market(open=False)

    with refused("C5.7", saying="closed"):
        ann.buy(item="bow")


@pytest.mark.rule("C5.7")
def test_a_thief_takes_no_more_than_this_victim_has(gm, ann, bo):
    ann.give(to=id_of(bo), pounds=1900)

    with refused("C5.7", saying="only £100"):
        gm.steal(thief=id_of(bo), victim=id_of(ann), pounds=101)


@pytest.mark.rule("C5.7")
@pytest.mark.parametrize(("held", "pounds"), [(None, 0), ("in hand", 0), ("carried", 2001)])
def test_a_trade_is_accepted_only_with_all_that_it_asks_to_spare(ann, bo, held, pounds):
    if held:
        equip(bo, "bow", ready=held == "in hand")
    ann.offer_trade(to=id_of(bo), pounds=300, for_item="bow", for_pounds=pounds)
    with refused("C5.7"):
        bo.accept_trade(trade=bo.view.trades[0].id)

    assert (wealth(ann), wealth(bo)) == (1700, 2000)


@pytest.mark.rule("C5.7")
def test_one_piece_of_gear_answers_only_one_offer(ann, bo, cy):
    equip(bo, "bow", ready=False)
    for bidder, pounds in ((ann, 300), (cy, 400)):
        bidder.offer_trade(to=id_of(bo), pounds=pounds, for_item="bow")
    low, high = (trade.id for trade in bo.view.trades)
    bo.accept_trade(trade=high)
    with refused("C5.7"):
        bo.accept_trade(trade=low)
    bo.drop_trade(trade=low)

    assert [wealth(each) for each in (ann, bo, cy)] == [2000, 2400, 1600]
    assert [carried(each) for each in (ann, bo, cy)] == [{}, {}, {"bow": 1}]


@pytest.mark.rule("C5.7")
def test_only_whoever_is_offered_a_trade_accepts_it(gm, ann, bo, cy):
    ann.offer_trade(to=id_of(bo), pounds=1, for_pounds=500)
    for other in (gm, ann, cy):
        with refused():
            other.accept_trade(trade=bo.view.trades[0].id)


@pytest.mark.rule("C5.7")
def test_a_thief_takes_the_spare_before_the_one_in_hand(gm, ann, bo):
    equip(ann, "longsword")
    equip(ann, "longsword", ready=False)
    gm.steal(thief=id_of(bo), victim=id_of(ann), item="longsword")
    assert (carried(ann), [gear.id for gear in character(ann).readied]) == ({}, ["longsword"])


@pytest.mark.rule("C5.5")
def test_a_character_hires_ten_assassins_at_most(gm, ann, bo):
    gm.correct_sheet(character=id_of(ann), wealth=10_000)
    gm.set_market(open=True)
    for _ in range(10):
        ann.hire_assassin(grade="common", target=id_of(bo))
    with refused(saying="at most 10"):
        ann.hire_assassin(grade="common", target=id_of(bo))


@pytest.mark.rule("C5.3", "C5.6")
def test_a_weapon_of_the_gms_leaves_a_hand_for_a_shield_unless_it_takes_both(gm, ann):
    gm.add_ware(name="Mace", price=100, kind="weapon", damage=2)
    gm.add_ware(name="Maul", price=100, kind="weapon", damage=4, two_handed=True)
    mace, maul = gm.view.market[-2:]
    assert mace.ours

    equip(ann, "shield", mace.id)
    assert {gear.id for gear in character(ann).readied} == {"shield", mace.id}
    equip(ann, maul.id)
    assert {gear.id for gear in character(ann).readied} == {maul.id}


@pytest.mark.rule("C5.7")
def test_gear_is_given_and_stolen_though_nobody_has_a_penny(gm, ann, bo, cy):
    for player in (bo, cy):
        gm.correct_sheet(character=id_of(player), wealth=0)
    equip(ann, "shield", ready=False)
    ann.give(to=id_of(bo), pounds=2000)
    ann.give(to=id_of(cy), item="shield")
    gm.correct_sheet(character=id_of(bo), wealth=0)

    with refused():
        gm.steal(thief=id_of(bo), victim=id_of(cy))
    gm.steal(thief=id_of(bo), victim=id_of(cy), item="shield")
    assert carried(bo) == {"shield": 1}


@pytest.mark.rule("C5.7")
def test_the_gm_gives_only_what_the_giver_has(gm, ann):
    poor, _ = add_npc(gm, "servant"), add_npc(gm, "monarch", "Rex")
    with refused(saying="has only £5"):
        gm.give(who=poor, to=id_of(ann), pounds=6)
    with refused(field="to"):
        gm.give(who=poor, to=poor, pounds=1)


@pytest.mark.rule("C5.7")
def test_a_character_has_five_offers_out_at_most(ann, bo):
    for _ in range(5):
        ann.offer_trade(to=id_of(bo), pounds=1)
    with refused(saying="5 offers"):
        ann.offer_trade(to=id_of(bo), pounds=1)


@pytest.mark.rule("C5.5")
def test_nobody_hires_their_own_assassin(gm, ann):
    with refused(field="target"):
        gm.hire_assassin(who=id_of(ann), grade="common", target=id_of(ann))


@pytest.mark.rule("C5.6", "C5.3")
def test_a_lance_leaves_a_hand_for_a_shield(ann):
    equip(ann, "shield", "lance")
    assert {gear.id for gear in character(ann).readied} == {"shield", "lance"}


@pytest.mark.rule("C5.7")
def test_nobody_robs_themselves_or_is_offered_as_their_own_receiver(gm, ann):
    with refused(field="victim"):
        gm.steal(thief=id_of(ann), victim=id_of(ann), pounds=1)
    assert id_of(ann) not in ann.choices("give", "to")


@pytest.mark.rule("C5.6")
def test_the_gm_adds_forty_wares_at_most(gm):
    for number in range(40):
        gm.add_ware(name=f"Trinket {number}", price=0, kind="other", damage=0)
    assert "add_ware" not in gm.offers
