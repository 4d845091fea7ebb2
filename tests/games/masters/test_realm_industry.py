"""Industry and stores (M13.1 to M13.5)."""

import pytest

from tests.games.masters.adventure import give
from tests.games.masters.realms import army, built, days, graduate, kept, realm, ruler, settle
from tests.support.sitting import refused

rule = pytest.mark.rule
MILITARY = ("weapons_master", "qi_instructor", "rifle_expert", "explosives_expert")


def works(player, purpose="food_industry", gold=5000, karma=0, **graduates):
    ruler(
        player,
        gold,
        karma=karma,
        farmer=1,
        worker=1,
        graduates={"advanced_engineer": 1} | graduates,
    )
    return built(player, "well", purpose)


def run(player, **fields):
    player.run_industry(building=realm(player).industries[0].building, **fields)
    return player


def stored(player):
    return sum(batch.count for batch in realm(player).stores)


@rule("M13.1")
def test_the_first_industry_needs_an_engineer_and_each_a_graduate(ann):
    built(ruler(ann, farmer=1, graduates={"scholar": 1}), "well")
    with refused("M13.1", saying="an Advanced Engineer"):
        built(ann, "food_industry")
    built(graduate(ann, advanced_engineer=1), "food_industry", "food_industry")
    with refused("M13.1", saying="a graduate of its own"):
        built(ann, "food_industry")


@rule("M13.1")
def test_an_industry_without_a_worker_costs_nothing_and_makes_nothing(ann):
    days(settle(works(ann), worker=0), 2)
    assert (realm(ann).industries[0].lacks, realm(ann).gold, stored(ann)) == ("a worker", 5000, 0)


@rule("M13.1")
@pytest.mark.parametrize(
    ("workers", "scholars", "lacks", "working"),
    [(2, 1, "", 2), (1, 1, "a worker", 1), (2, 0, "a graduate of its own", 1)],
)
def test_two_industries_cannot_share_a_worker_or_a_graduate(ann, workers, scholars, lacks, working):
    built(works(ann, scholar=1), "food_industry")
    if not scholars:
        del kept(ann).graduates["scholar"]
    days(settle(ann, worker=workers), 1)
    assert [industry.lacks for industry in realm(ann).industries] == ["", lacks]
    assert (realm(ann).gold, stored(ann)) == (5000 - 500 * working, working)


@rule("M13.2")
@pytest.mark.parametrize(("grade", "fee"), [(50, 500), (55, 700), (75, 1500)])
def test_500_a_month_pays_for_quality_50_and_each_200_for_5_more(ann, grade, fee):
    days(run(works(ann), grade=grade), 30)
    assert (realm(ann).gold, realm(ann).stores[-1].quality) == (5000 - fee, grade)
    assert realm(days(ann, 1)).gold == 5000 - 2 * fee
    with refused("M13.2"):
        run(ann, grade=80)


@rule("M13.2")
def test_a_new_quality_starts_with_the_next_months_fee(ann):
    run(days(works(ann), 1), grade=75)
    assert (realm(days(ann, 29)).stores[-1].quality, realm(ann).gold) == (50, 4500)
    assert (realm(days(ann, 1)).stores[-1].quality, realm(ann).gold) == (75, 3000)


@rule("M13.4")
def test_a_change_of_product_starts_its_wait_afresh(ann):
    works(ann, "military_industry", metalsmith=1, **dict.fromkeys(MILITARY[:2], 1))
    run(days(ann, 5), product="tanks")
    assert [army(days(ann, n)).arms for n in (2, 1)] == [{}, {"tanks": 2}]


@rule("M13.3")
def test_a_food_industry_makes_no_arms(ann):
    with refused("M13.3", field="product"):
        run(works(ann, metalsmith=1, weapons_master=1), product="bullets")


@rule("M13.2", "M0.7")
def test_unpaid_an_industry_stops_after_a_warning_and_starts_again_when_there_is_gold(ann):
    settle(works(ann, gold=600), builder=20).sleep(days=30)
    assert "You lack 400 of the 500 gold due in 2 days for Food industry" in ann.sight.prompt
    assert (stored(days(ann, 6)), realm(ann).gold) == (0, 100)
    assert (stored(days(give(ann, house={"gold": 500}), 1)), realm(ann).gold) == (1, 0)


@rule("M13.2")
def test_an_industry_that_is_let_stop_works_out_its_month(ann):
    run(days(works(ann), 1), grade=0)
    assert (stored(days(ann, 29)), stored(days(ann, 5)), realm(ann).gold) == (3, 0, 4500)


@rule("M13.2", "M12.6")
def test_tools_add_5_to_quality_and_a_writer_10_with_a_library(ann):
    run(works(ann, advanced_tools=1, writer=1), grade=75)
    assert realm(days(ann, 1)).stores[-1].quality == 80
    assert realm(days(built(ann, "library"), 1)).stores[-1].quality == 90


@rule("M13.3")
def test_food_industry_needs_agriculture_and_makes_an_fsu_a_day(ann):
    assert stored(days(works(ann), 2)) == 2
    ann.assign(farmer=0)
    assert "agriculture" in realm(ann).industries[0].lacks
    assert "agriculture" in realm(graduate(ann, scholar=1)).designs["food_industry"]


@rule("M0.5", "M14.4")
@pytest.mark.parametrize(("karma", "every"), [(-4, 3), (4, 1)])
def test_karma_changes_production_but_never_to_under_a_day(ann, karma, every):
    works(ann, karma=karma)
    assert [stored(days(ann, 1)) for _ in range(every)] == [0] * (every - 1) + [1]


@rule("M13.4")
@pytest.mark.parametrize(
    ("graduates", "product", "batch", "every"),
    [(1, "bullets", 100, 7), (2, "tanks", 2, 3), (3, "ships", 1, 7), (4, "aircraft", 1, 14)],
)
def test_military_goods_open_with_graduates_and_come_at_their_pace(
    ann, graduates, product, batch, every
):
    works(ann, "military_industry", metalsmith=1, **dict.fromkeys(MILITARY[:graduates], 1))
    run(ann, product=product)
    assert [army(days(ann, n)).arms for n in (every - 1, 1)] == [{}, {product: batch}]
    assert [lack != "" for lack in realm(ann).products.values()][1:] == [
        n > graduates for n in (1, 2, 3, 4)
    ]


@rule("M13.4", "M12.3")
def test_military_industry_names_what_it_lacks(ann):
    with refused("M13.1", saying="a Metalsmith and a Military graduate"):
        works(ann, "military_industry")
    built(graduate(ann, metalsmith=1, weapons_master=1), "military_industry")
    with refused("M13.4", saying="2 Military graduates"):
        run(ann, product="tanks")


@rule("M13.5")
@pytest.mark.parametrize(
    ("grade", "library", "lasts"),
    [(65, False, 2), (70, False, 4), (75, True, 4), (75, "and tools", 14)],
)
def test_stored_goods_last_by_their_quality(ann, grade, library, lasts):
    run(works(ann, writer=1), grade=grade)
    if library:
        built(ann, "library")
    if library == "and tools":
        graduate(ann, advanced_tools=1)
    days(ann, 1).assign(worker=0)
    assert [stored(days(ann, n)) for n in (lasts, 1)] == [1, 0]


@rule("M13.5")
def test_arms_spoil_in_store_and_keep_once_issued(ann):
    works(ann, "military_industry", metalsmith=1, weapons_master=1).set_policy(issue=False)
    assert [stored(days(ann, n)) for n in (7, 3, 4)] == [100, 0, 100]
    ann.issue_arms(product="bullets")
    assert (army(days(ann, 5)).arms, stored(ann)) == ({"bullets": 100}, 0)


@rule("M10.6")
def test_an_industry_waits_for_the_kingdoms_month(ann):
    built(ruler(ann, 1500, age=29, farmer=1, graduates={"advanced_engineer": 1}), "well")
    with refused("M10.6"):
        ann.build(purpose="food_industry", at=realm(ann).plots[0])


@rule("M13.1")
def test_only_the_first_industry_needs_the_engineer(ann):
    works(ann, scholar=1, writer=1)
    del kept(ann).graduates["advanced_engineer"]
    assert len(realm(built(ann, "food_industry")).industries) == 2


@rule("M13.4")
def test_naming_the_same_product_again_loses_no_work(ann):
    days(works(ann, "military_industry", metalsmith=1, weapons_master=1), 3)
    left = realm(ann).industries[0].days
    assert realm(run(ann, product="bullets")).industries[0].days == left


@rule("M13.5")
def test_arms_that_are_issued_leave_the_stores(ann):
    works(ann, "military_industry", metalsmith=1, weapons_master=1).set_policy(issue=False)
    days(ann, 7).issue_arms(product="bullets")
    assert (stored(ann), kept(ann).army.arms) == (0, {"bullets": 100})


@rule("M12.6", "M0.5")
def test_a_scholar_hastens_no_industry(ann):
    works(ann, "military_industry", metalsmith=1, weapons_master=1, scholar=1)
    assert realm(ann).industries[0].days == 7
