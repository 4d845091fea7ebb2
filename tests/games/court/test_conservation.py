"""Cards, money and gear are neither made nor lost, as counted from the players' own views."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from kingdoms.conformance.random_play import RandomPlay
from kingdoms.engine import Refusal
from kingdoms.engine.filling import varied
from kingdoms.games.court import GAME
from tests.games.court.court_table import at_court, equip

CARD_MOVES = {
    *("call_test", "call_secret_test", "call_contest", "call_secret_contest", "call_off_test"),
    *("play_card", "play_in_secret", "start_fight", "attack", "stop_fight"),
}
MONEY_MOVES = {
    *("buy", "give", "offer_trade", "accept_trade", "drop_trade", "steal", "ready", "stow"),
}


def random_moves(sitting, types, rng, number):
    """Yields each move that is accepted. Playing a card comes first, so that decks run out."""
    for _ in range(number):
        offers = [(p, o) for p in sitting.players for o in p.offers.values() if o.type in types]
        owed = [(player, offer) for player, offer in offers if offer.type.startswith("play_")]
        player, offer = rng.choice(owed if owed and rng.random() < 0.8 else offers)
        fields = varied(offer.schema, rng)
        if "for_pounds" in fields:
            fields["for_pounds"] %= 500
        with suppress(Refusal):
            player.act(offer.type, **fields)
            yield offer.type, fields


@pytest.mark.rule("C2.1", "C2.4")
@pytest.mark.parametrize("seed", range(2))
def test_every_player_always_has_54_different_cards(seed):
    sitting, reshuffles, before = at_court(cards_per_test=5, hand_size=6), 0, {}
    for _ in random_moves(sitting, CARD_MOVES, Random(seed), 200):
        for player in sitting.players[1:]:
            view = player.view
            [piles] = view.piles
            laid = [card for test in view.tests for side in test.sides for card in side.cards]
            assert len({*view.hand, *laid, *piles.discards}) + piles.deck == 54
            assert len(view.hand) + len(laid) == 6
            reshuffles += piles.deck > before.get(player, 54)
            before[player] = piles.deck

    assert reshuffles


@pytest.mark.rule("C5.7")
@pytest.mark.parametrize("seed", range(2))
def test_money_and_gear_change_only_at_the_market(seed):
    sitting = at_court(starting_wealth=9000)
    gm, ann = sitting.players[:2]
    gm.set_market(open=True)
    equip(ann, "plate")
    prices = {ware.id: ware.price for ware in gm.view.market}
    money, gear, made = 27_000, Counter(["plate"]), set()
    for move, fields in random_moves(sitting, MONEY_MOVES, Random(seed), 200):
        made.add(move)
        if move == "buy":
            money -= prices[fields["item"]]
            gear[fields["item"]] += 1
        settled = sitting.fork().players[0]
        for trade in settled.view.trades:
            settled.drop_trade(trade=trade.id)
        cast = settled.view.characters
        owned = [item for each in cast for item in (*each.readied, *each.sheet.carried)]
        assert sum(each.sheet.wealth for each in cast) == money
        assert min(each.sheet.wealth for each in cast) >= 0
        assert Counter(item.id for item in owned for _ in range(item.count)) == gear

    assert made == MONEY_MOVES


@pytest.mark.parametrize(
    "options",
    [
        {"hand_size": 1, "adrenaline_turns": 1, "starting_wealth": 0, "skill_points": 31},
        {"hand_size": 13, "cards_per_test": 5, "jokers": 8, "attribute_points": 0},
    ],
)
def test_random_play_conforms_at_the_edges_of_the_options(options):
    assert RandomPlay.begin(GAME, 4, 1, options).run(300).secrets_compared
