from collections import Counter
from datetime import timedelta
from random import Random

import pytest

from kingdoms.engine import Refusal
from kingdoms.games.masters import GAME
from kingdoms.games.masters.lore.realm import Invention, Product
from kingdoms.games.masters.pieces.boards import Place
from kingdoms.games.masters.rules.karma import karma
from kingdoms.games.masters.rules.realm.stores import store
from tests.games.masters.adventure import give, party, saved
from tests.games.masters.celestial import enshrined, seated
from tests.games.masters.warring import (
    AGE,
    agree,
    arm,
    go_to_war,
    gold,
    grow_old,
    kingdom,
    last_treaty,
    lean,
    reign,
    rulers,
    sleep,
    world,
)
from tests.support.sitting import refused


@pytest.fixture
def pair():
    return rulers("Ann", "Bo")


@pytest.mark.rule("M13.6")
def test_a_treaty_is_a_signed_text_with_a_transfer(pair):
    ann, bo = pair
    give(bo, house={"jade": 3})
    ann.propose_treaty(to=bo, text="<b>One</b> empire.", gives={"gold": 400}, wants={"jade": 2})
    assert (gold(ann), ann.waiting_on) == (1000, [bo])
    bo.sign_treaty(treaty=last_treaty(bo).id)
    assert (gold(ann), gold(bo)) == (600, 1400)
    assert (saved(ann).pack["jade"], saved(bo).house["jade"]) == (2, 1)
    assert (last_treaty(ann).stage, last_treaty(ann).text) == ("in_force", "<b>One</b> empire.")
    assert "<b>One</b> empire." in ann.sitting.spectator.story


@pytest.mark.rule("M13.6")
def test_heroes_need_no_kingdom_to_sign_but_do_for_a_kingdoms_goods():
    ann, bo = party("Ann", "Bo")
    agree(give(ann, pack={"gold": 30}), bo, gives={"gold": 30})
    assert (gold(ann), gold(bo), bo.view.own_war) == (0, 30, None)
    with refused("M13.6", saying="Bo needs a kingdom"):
        arm(reign(ann), tanks=2).propose_treaty(to=bo, gives={"tanks": 2})
    grow_old(reign(bo), 29)
    with refused("M10.6", saying="1 more day"):
        ann.propose_treaty(to=bo, gives={"tanks": 2})


@pytest.mark.rule("M13.6")
@pytest.mark.parametrize(
    ("terms", "saying"),
    [
        ({"gives": {"gold": 1001}}, "Ann lacks 1 gold"),
        ({"gives": {"fsu": 2}}, "Ann lacks 2 FSUs"),
        ({"wants": {"moon": 1}}, "Only gold and goods"),
        ({"wants": {"iron_sword+topaz": 1}}, "serves only its maker"),
        ({"every": 3}, "Name something"),
    ],
)
def test_a_treaty_that_could_not_be_kept_is_refused(pair, terms, saying):
    with refused(saying=saying):
        pair[0].propose_treaty(to=pair[1], **terms)


@pytest.mark.rule("M13.6", "M0.6")
def test_a_transfer_repeats_on_days_that_both_have_lived(pair):
    ann, bo = pair
    agree(ann, bo, gives={"gold": 100}, every=2)
    sleep(ann, days=5)
    assert gold(bo) == 1100
    bo.sleep(days=4)
    assert (gold(ann), gold(bo), last_treaty(bo).days_to_transfer) == (700, 1300, 2)


@pytest.mark.rule("M13.6", "M0.3")
def test_by_the_wall_clock_a_month_of_transfers_is_made_until_three_are_missed():
    ann, bo = rulers("Ann", "Bo", clock="real")
    give(bo, house={"jade": 30})
    agree(ann, bo, gives={"gold": 300}, wants={"jade": 1}, every=5)
    bo.go_away()
    ann.sitting.wait(timedelta(days=24))
    assert (gold(ann), gold(bo), saved(bo).house["jade"]) == (100, 1900, 27)
    assert "Ann lacks 200 gold" in ann.story
    assert last_treaty(ann).days_to_transfer == 1
    ann.sitting.wait(timedelta(days=1))
    assert ann.view.own_war.treaties == []


@pytest.mark.rule("M13.6", "M13.5")
def test_stores_keep_their_quality_and_their_day_of_spoiling(pair):
    ann, bo = pair
    store(kingdom(ann), Product.FSU, 5, quality=80, days=3)
    agree(arm(ann, tanks=6), bo, gives={"fsu": 2, "tanks": 5})
    [batch] = kingdom(bo).stores
    assert (batch.count, batch.quality, batch.spoils) == (2, 80, AGE + 3)
    assert (kingdom(ann).army.arms, kingdom(bo).army.arms) == ({"tanks": 1}, {"tanks": 5})


@pytest.mark.rule("M12.8")
def test_knowledge_is_sold_as_graduates_and_a_second_adds_nothing(pair):
    ann, bo = pair
    before = karma(world(bo), kingdom(arm(bo, "doctor")))
    agree(arm(ann, "doctor"), bo, gives={"doctor": 1}, wants={"gold": 900})
    assert (kingdom(ann).graduates, kingdom(bo).graduates) == ({}, {"doctor": 2})
    assert (karma(world(bo), kingdom(bo)), gold(ann)) == (before, 1900)


@pytest.mark.rule("M12.8")
def test_a_genius_stays_with_their_invention(pair):
    ann, bo = pair
    arm(ann, "genius", "advanced_engineer").invent(invention=Invention.FERRY.value)
    with refused(saying="Ann lacks Genius"):
        ann.propose_treaty(to=bo, gives={"genius": 1})


@pytest.mark.rule("M10.1")
def test_the_deed_goes_to_a_hero_who_has_no_kingdom():
    ann, bo, cy = party("Ann", "Bo", "Cy")
    with refused("M10.1", saying="who has no kingdom"):
        reign(ann).propose_treaty(to=reign(cy), gives={"deed": 1})
    sleep(give(bo, pack={"gold": 5000}), days=2)
    agree(bo, ann, gives={"gold": 5000}, wants={"deed": 1})
    assert (kingdom(ann), gold(ann), gold(bo)) == (None, 6000, 0)
    assert (kingdom(bo).name, kingdom(bo).age, kingdom(bo).population) == (
        "Annland",
        AGE,
        100,
    )
    bo.propose_treaty(to=ann, gives={"deed": 1})
    go_to_war(bo, cy)
    with refused("M10.1", saying="at war"):
        ann.sign_treaty(treaty=last_treaty(ann).id)


@pytest.fixture
def estranged():
    ann, bo, cy = rulers("Ann", "Bo", "Cy")
    return lean(ann, "offensive"), bo, lean(cy, "neutral")


@pytest.mark.rule("M14.4", "M14.5")
def test_offensive_and_peaceful_rulers_do_not_trade_but_a_neutral_one_does(estranged):
    ann, bo, cy = estranged
    with refused("M14.4"):
        bo.offer_trade(to=ann, wants={"gold": 1})
    give(ann, pack={"jade": 1}).offer_trade(gives={"jade": 1}, wants={})
    with refused("M14.4"):
        bo.accept(deal=bo.view.deals[0].id)
    cy.accept(deal=cy.view.deals[0].id)
    agree(cy, bo, gives={"jade": 1})
    assert saved(bo).pack["jade"] == 1


@pytest.mark.rule("M14.5")
def test_a_neutral_kingdom_hosts_their_treaty_while_it_stays_neutral(estranged):
    ann, bo, cy = estranged
    agree(ann, bo, gives={"gold": 100}, every=1)
    treaty = last_treaty(cy)
    assert (treaty.stage, gold(bo)) == ("needs_host", 1000)
    with refused("M14.5"):
        lean(cy, "peaceful").host_treaty(treaty=treaty.id)
    lean(cy, "neutral").host_treaty(treaty=treaty.id)
    sleep(ann, bo)
    assert gold(bo) == 1200
    lean(cy, "offensive")
    sleep(ann, bo)
    assert gold(bo) == 1200
    assert "need a neutral host" in bo.story


def everything(player):
    game, found = world(player), Counter()
    for hero in game.heroes.values():
        found += Counter(hero.pack) + Counter(hero.house)
    for realm in game.realms.values():
        found += (
            Counter(realm.army.arms) + Counter(realm.graduates) + Counter(land=len(realm.blocks))
        )
    stakes = (side.stake for war in game.affairs.wars.values() for side in war.sides)
    return sum((Counter(stake) for stake in stakes), found)


@pytest.mark.rule("M13.6", "M11.7")
def test_no_run_of_treaties_and_wars_makes_or_loses_anything():
    players, rng, made = rulers("Ann", "Bo", "Cy"), Random(6), Counter()
    for player in players:
        arm(give(player, house={"jade": 20}), "writer", tanks=4)
    before = everything(players[0])
    for _ in range(250):
        player, other = rng.sample(players, 2)
        lots = {
            side: {rng.choice(("gold", "jade")): rng.randint(1, 9)} for side in ("gives", "wants")
        }
        arms = {"gives": {rng.choice(("tanks", "writer")): 1}}
        moves = {"sleep": {}, "march": {}, "surrender": {}, "declare_war": {"to": other, **lots}}
        moves["propose_treaty"] = (
            {"to": other, "every": rng.randint(0, 2)} | lots | rng.choice(({}, arms))
        )
        for move, field in (("sign_treaty", "treaty"), ("accept_war", "challenge")):
            if move in player.offers:
                moves[move] = {field: rng.choice(list(player.choices(move, field)))}
        move = rng.choice(list(moves))
        try:
            player.act(move, **moves[move])
        except Refusal:
            continue
        made[move] += 1
        assert everything(player) == before
    assert min(made[move] for move in ("sign_treaty", "accept_war", "surrender")) > 1


def test_a_stake_that_goes_astray_is_a_fault(pair):
    ann, bo = pair
    go_to_war(ann, bo, gives={"gold": 10})
    world(ann).affairs.war_of(ann.seat).sides[0].stake["gold"] += 1
    [fault] = GAME.faults(world(ann))
    assert "made or lost" in fault


@pytest.mark.rule("M10.1")
@pytest.mark.parametrize(
    "terms",
    [
        {"gives": {"deed": 2}},
        {"gives": {"deed": 1}, "every": 7},
        {"gives": {"deed": 1}, "alliance": True},
        {"gives": {"deed": 1, "land": 1}},
        {"wants": {"deed": 1}},
    ],
)
def test_a_deed_is_traded_once_by_its_holder_and_for_gold_and_goods_alone(terms):
    ann, bo = party("Ann", "Bo")
    with refused("M10.1"):
        reign(ann).propose_treaty(to=bo, **terms)


@pytest.mark.rule("M14.5", "M0.6")
def test_a_treaty_loses_its_host_when_the_host_leaves():
    ann, bo, cy = rulers("Ann", "Bo", "Cy")
    agree(lean(ann, "offensive"), bo, gives={"gold": 100}, every=1)
    lean(cy, "neutral").host_treaty(treaty=last_treaty(cy).id)
    cy.leave()
    sleep(ann, bo)
    assert gold(bo) == 1000 + 100


@pytest.mark.rule("M13.6")
def test_a_treaty_is_signed_once_and_only_by_whoever_it_is_offered_to():
    ann, bo, cy = rulers("Ann", "Bo", "Cy")
    ann.propose_treaty(to=bo, gives={"gold": 100}, every=7)
    assert not any("sign_treaty" in each.offers for each in (ann, cy))
    assert "host_treaty" not in lean(cy, "neutral").offers
    bo.sign_treaty(treaty=last_treaty(bo).id)
    assert "sign_treaty" not in bo.offers


@pytest.mark.rule("M10.1")
def test_all_but_the_last_block_can_change_hands(pair):
    ann, bo = pair
    ann.claim_land(at="1:A4")
    with refused(saying="never the last"):
        ann.propose_treaty(to=bo, gives={"land": 2})
    agree(ann, bo, gives={"land": 1})
    assert (len(kingdom(ann).blocks), len(kingdom(bo).blocks)) == (1, 2)


@pytest.mark.rule("M10.1", "M11.7")
def test_a_challenge_does_not_go_with_the_deed():
    ann, bo, cy = party("Ann", "Bo", "Cy")
    reign(ann).declare_war(to=reign(bo))
    agree(ann, cy, gives={"deed": 1})
    assert bo.view.own_war.challenges == []


@pytest.mark.rule("M12.8")
def test_a_kingdom_with_an_invention_still_sells_its_other_graduates(pair):
    ann, bo = pair
    kingdom(arm(ann, "genius", "doctor")).inventors = 1
    agree(ann, bo, gives={"doctor": 1})
    assert list(kingdom(bo).graduates) == ["doctor"]


@pytest.mark.rule("M13.6")
def test_only_misses_in_a_row_end_a_treaty(pair):
    ann, bo = pair
    agree(give(ann, house={"jade": 1}), bo, gives={"jade": 1}, every=1)
    sleep(ann, bo, days=2)
    sleep(give(ann, house={"jade": 1}), bo, days=3)
    assert last_treaty(ann).stage == "in_force"
    sleep(ann, bo)
    assert ann.view.own_war.treaties == []


@pytest.mark.rule("M13.6")
def test_a_treaty_with_nothing_to_hand_over_stands_until_it_is_ended(pair):
    ann, bo = pair
    agree(ann, bo)
    assert last_treaty(bo).stage == "in_force"


@pytest.mark.rule("M10.1")
def test_a_kingdom_of_the_hall_keeps_its_ruler():
    ann, bo = party("Ann", "Bo")
    with refused("M10.1", saying="keeps its ruler"):
        seated(ann).propose_treaty(to=bo, gives={"deed": 1})


@pytest.mark.rule("M13.6", "M11.7")
def test_only_a_signed_alliance_makes_allies(pair):
    ann, bo = pair
    agree(ann, bo, text="Good neighbours")
    ann.propose_treaty(to=bo, alliance=True)
    assert "declare_war" in ann.offers


@pytest.mark.rule("M13.6")
def test_a_repeating_transfer_counts_from_the_signing_and_may_run_either_way(pair):
    ann, bo = pair
    ann.propose_treaty(to=bo, wants={"gold": 100}, every=2)
    sleep(ann, bo)
    bo.sign_treaty(treaty=last_treaty(bo).id)
    sleep(ann, bo)
    assert gold(ann) == 1000 + 100
    sleep(ann, bo)
    assert gold(ann) == 1000 + 200


@pytest.mark.rule("M14.5")
def test_neither_party_hosts_its_own_treaty(pair):
    ann, bo = pair
    agree(lean(ann, "offensive"), bo, gives={"gold": 100})
    assert "host_treaty" not in lean(bo, "neutral").offers


@pytest.mark.rule("M10.1")
@pytest.mark.parametrize("stands", ["house", "gate", "shrine"])
def test_the_block_under_a_house_a_gate_or_a_shrine_does_not_change_hands(stands):
    ann, bo = party("Ann", "Bo")
    grow_old(enshrined(ann), AGE)
    give(ann, house={"gold": 300}).claim_land(at="1:A3")
    ann.claim_land(at="1:A5")
    if stands == "house":
        saved(ann).home = Place.read("1:A5")
    elif stands == "gate":
        saved(ann).ascent.gate.place = "1:A5"
    else:
        world(ann).hall.thrones[ann.seat].shrine.squares = ["1:A5"]
    assert ann.view.own_war.holdings["land"] == 1
    agree(ann, reign(bo), gives={"land": 1})
    assert [corner.key for corner in kingdom(ann).blocks] == ["1:A1", "1:A5"]
