"""Every roll, at every target, under every option and with every means of paying."""

from collections import Counter
from fractions import Fraction
from itertools import product, zip_longest

import pytest

from kingdoms.engine.context import Context
from kingdoms.engine.saving import load, save
from kingdoms.games.duel_dice import GAME
from tests.games.duel_dice.playing import (
    challenge,
    chronicle,
    court_disaster,
    frame,
    holding,
)
from tests.support.sitting import LoadedChance

FAIL, FREE, FREE_AND_1, PAID, PAID_AND_2 = (
    # succeeds, Momentum, pays
    (False, 0, False),
    (True, 0, False),
    (True, 1, False),
    (True, 0, True),
    (True, 2, True),
)
# By whether the Favored die, and any Opposed die, succeeds.
OUTCOMES = {
    "plain": {
        (True, False): {FREE},  # D2.4
        (True, True): {FREE_AND_1, PAID_AND_2},  # D2.5
        (False, True): {FAIL, PAID},  # D2.6
        (False, False): {FAIL},  # D2.7
    },
    "always": {
        (True, False): {FREE},
        (True, True): {PAID_AND_2},
        (False, True): {PAID},
        (False, False): {FAIL},
    },
    "when_needed": {
        (True, False): {FREE},
        (True, True): {FREE_AND_1, PAID_AND_2},
        (False, True): {PAID},
        (False, False): {FAIL},
    },
    "cannot pay": {
        (True, False): {FREE},
        (True, True): {FREE_AND_1},
        (False, True): {FAIL},
        (False, False): {FAIL},
    },
}
# Tokens, the character's Disaster, the option `disasters`, and what an Opposed die then costs.
MEANS = [
    *(
        (tokens, past, option, "token")
        for tokens, past in ((3, "none"), (2, "none"), (1, "none"), (1, "open"), (1, "closed"))
        for option in ("one_at_a_time", "once")
    ),
    (0, "none", "one_at_a_time", "disaster"),
    (0, "none", "once", "disaster"),
    (0, "open", "one_at_a_time", None),
    (0, "open", "once", None),
    (0, "closed", "one_at_a_time", "disaster"),
    (0, "closed", "once", None),
]


def framed(tokens, past, target, **options):
    sitting = chronicle(**options)
    sam, ann, _ = sitting.players
    if past != "none":
        court_disaster(ann)
    if past == "closed":
        sam.close_disaster(player=ann)
    holding(ann, tokens=tokens)
    frame(ann, target=target)
    return sitting, ann


def endings(sitting, seat, saved, faces):
    """Throw these faces, and make each choice that is then offered, if any is."""
    match = load(saved, {GAME.id: GAME})
    table = Context(LoadedChance(match.chance, sitting.faces), sitting.now)
    sitting.script(*faces)
    match.act(seat, {"type": "go_reckless" if len(faces) == 3 else "roll"}, table)
    moves = []
    for offer in match.offers(seat):
        if offer.type == "rely":
            moves += [{"type": "rely", "die": die} for die in offer.fields["die"].choices]
        elif offer.primary:
            moves.append({"type": offer.type})
    forks = [match, *(load(save(match), {GAME.id: GAME}) for _ in moves[1:])]
    for fork, move in zip_longest(forks, moves):
        if move:
            fork.act(seat, move, table)
        seen = GAME.view(fork.state, seat)
        mara = seen.characters[0]
        yield (
            seen.challenges[seat].outcome.success,
            mara.momentum,
            mara.tokens,
            seen.pool,
            seen.sheets[0].disasters_taken,
        )


@pytest.mark.rule("D2.3", "D2.4", "D2.5", "D2.6", "D2.7", "D3.1", "D3.2", "D4.1", "D4.4", "D4.5")
@pytest.mark.parametrize("forces", ["always", "when_needed"])
@pytest.mark.parametrize(("tokens", "past", "option", "price"), MEANS)
def test_every_roll_offers_and_gives_what_the_rules_say(tokens, past, option, price, forces):
    for target in range(2, 7):
        sitting, ann = framed(tokens, past, target, disasters=option, reckless_forces=forces)
        saved, taken = save(sitting.match), int(past != "none")
        assert ("go_reckless" in ann.offers) == bool(price)
        rolls = [
            *product(range(1, 7), repeat=2),
            *(product(range(1, 7), repeat=3) if price else ()),
        ]
        for faces in rolls:
            row = "cannot pay" if not price else "plain" if len(faces) == 2 else forces
            expected = []
            for succeeds, momentum, pays in OUTCOMES[row][
                faces[0] >= target, max(faces[1:]) >= target
            ]:
                left = tokens - (pays and price == "token")
                expected.append(
                    (succeeds, momentum, left, 3 - left, taken + (pays and price == "disaster"))
                )
            assert sorted(endings(sitting, ann.seat, saved, faces)) == sorted(expected), (
                target,
                faces,
            )


@pytest.mark.rule("D2.2", "D3.2")
@pytest.mark.parametrize("forces", ["always", "when_needed"])
@pytest.mark.parametrize("target", range(2, 7))
def test_the_odds_are_exact(target, forces):
    _, ann = framed(3, "none", target, reckless_forces=forces)
    miss = Fraction(target - 1, 6)
    hit = 1 - miss
    free_if_reckless = hit * miss**2 if forces == "always" else hit

    for odds, dice, free in (
        (challenge(ann).odds, 2, hit),
        (challenge(ann).reckless_odds, 3, free_if_reckless),
    ):
        assert {name: Fraction(chance.exactly) for name, chance in odds} == {
            "success": 1 - miss**dice,
            "free_success": free,
            "paid_success": 1 - miss**dice - free,
            "failure": miss**dice,
        }


def chi_squared(counts, cells):
    expected = counts.total() / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def test_the_faces_of_a_roll_are_evenly_spread_and_independent():
    sitting = chronicle(seed="spread")
    sam, ann, _ = sitting.players
    match, pairs = sitting.match, Counter()
    for _ in range(3600):
        table = match.context(sitting.now)
        match.act(sam.seat, {"type": "frame_challenge", "players": [ann.seat]}, table)
        match.act(ann.seat, {"type": "roll"}, table)
        seen = challenge(ann)
        pairs[seen.roll.favored, *seen.roll.opposed] += 1
        if not seen.outcome:
            match.act(sam.seat, {"type": "call_off_challenge", "challenge": seen.id}, table)

    # Fair dice exceed this once in a thousand seeds (35 degrees of freedom).
    assert chi_squared(pairs, list(product(range(1, 7), repeat=2))) < 66.6
