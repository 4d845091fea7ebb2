"""Tidying away what can no longer be finished."""

from kingdoms.engine import Context, Event, Seat, Tone, joined
from kingdoms.games.court.pieces.characters import Character
from kingdoms.games.court.pieces.papers import Trade
from kingdoms.games.court.pieces.tests import Test
from kingdoms.games.court.state import Court


class TestCalledOff(Event):
    tone = Tone.BOOKKEEPING
    says = "The test of {who} is called off."
    who: str


def call_off(game: Court, test: Test, table: Context) -> None:
    """Cards laid face down go back unseen to where they came from."""
    game.tests.remove(test)
    for side in test.sides:
        if side.deck:
            game.decks[side.deck].take_back(side.cards, to_hand=side.from_hand)
    who = joined(" against ", (game.characters[side.character].known_as for side in test.sides))
    table.tell(TestCalledOff(who=who), to=game.audience(test.circle))


class TradeDropped(Event):
    tone = Tone.BOOKKEEPING
    says = "The trade between {proposer} and {partner} is off."
    proposer: str
    partner: str
    answers: Seat


def drop_trade(game: Court, trade: Trade, table: Context, by: Seat | None = None) -> None:
    game.trades.remove(trade)
    proposer, partner = game.characters[trade.proposer], game.characters[trade.partner]
    proposer.receive(trade.offered)
    dropped = TradeDropped(
        by=by, proposer=proposer.name, partner=partner.name, answers=game.player_of(proposer.id)
    )
    table.tell(dropped, to=game.audience(trade.circle))


def leave_fight(game: Court, character: str, table: Context) -> None:
    fight = game.fight
    if fight is None or character not in fight:
        return
    for test in [test for test in game.tests if test.attack and test.involves(character)]:
        call_off(game, test, table)
    fight.combatants.remove(fight.combatant(character))
    if fight.turn == character:
        fight.turn = None


def withdraw(game: Court, character: Character, table: Context) -> None:
    """Take someone who has died or gone out of everything that waits for them."""
    leave_fight(game, character.id, table)
    for test in [test for test in game.tests if test.involves(character.id)]:
        call_off(game, test, table)
    for trade in [each for each in game.trades if character.id in (each.proposer, each.partner)]:
        drop_trade(game, trade, table)
    game.owed = [owed for owed in game.owed if owed.character != character.id]
    game.scene.who = [id for id in game.scene.who if id != character.id]
