"""What to do now, and whom we are waiting for, from what each reader may know."""

from kingdoms.engine import Seat, counted, listed
from kingdoms.evenings.pages import Scene
from kingdoms.evenings.staging import to_be_taken
from kingdoms.games.court.pieces.gear import Kind
from kingdoms.games.court.pieces.skills import difficulty_label
from kingdoms.games.court.pieces.tests import Twist
from kingdoms.games.court.rules.asks import Ask, asks
from kingdoms.games.court.rules.combat import acting_now
from kingdoms.games.court.rules.creation import needs_character
from kingdoms.games.court.rules.ending import verdict
from kingdoms.games.court.rules.harm import unnamed_wounds
from kingdoms.games.court.rules.notes import open_notes
from kingdoms.games.court.rules.playing import stalled
from kingdoms.games.court.rules.twists import owed_by
from kingdoms.games.court.state import Court

_MOST_NAMED = 3


def _known_asks(game: Court, reader: Seat | None) -> list[Ask]:
    return [ask for ask in asks(game) if not ask.test or game.known_to(reader, [ask.test])]


def _arriving(game: Court) -> list[Seat]:
    """Players who are still making a character, or at their first shopping."""
    shopping = {character.seat for character in game.at_court if character.outfitting}
    return [seat for seat in game.present if seat in shopping or needs_character(game, seat)]


def _holding_up(game: Court, reader: Seat | None) -> list[Seat]:
    seats = [ask.seat for ask in _known_asks(game, reader)]
    if character := acting_now(game):
        seats.append(game.player_of(character.id))
    return list(dict.fromkeys(seats))


def waiting_on(game: Court, reader: Seat | None) -> list[Seat]:
    if game.ended:
        return []
    # The GM moves for those who are away.
    seats = [seat if game.is_here(seat) else game.gm for seat in _holding_up(game, reader)]
    seats += _arriving(game)
    # Only the GM may know of a hand that lies face down, since a secret test may hold it.
    if (
        not seats
        or game.known_to(reader, open_notes(game))
        or (reader == game.gm and stalled(game))
    ):
        seats.append(game.gm)
    return [seat for seat in game.present if seat in seats]


def request(game: Court, ask: Ask) -> str:
    """What a card is wanted for."""
    test, side = ask.test, ask.side
    if test is None or side is None:
        tied = game.fight and game.fight.combatant(ask.character.id).initiative
        return "a tie for initiative" if tied else "initiative"
    skill, opponent = side.skill.label if side.skill else "", test.opponent(side)
    if opponent is None:
        return f"{skill}, {difficulty_label(test.difficulty or 0)}"
    other = game.characters[opponent.character].known_as
    if test.attack:
        return f"the attack on {other}" if side is test.sides[0] else f"the defence against {other}"
    return f"{skill}, against {other}"


def prompt(game: Court, reader: Seat | None) -> str:
    if game.ended:
        return verdict(game)
    own = _own_move(game, reader) if reader else None
    return own or _others_move(game, reader) or _free_play(game, reader)


def _own_move(game: Court, seat: Seat) -> str | None:
    if needs_character(game, seat):
        fallen = game.character_of(seat)
        if fallen:
            return f"{fallen.name} is dead. Make a new character."
        return (
            "Take a character, or make your own." if to_be_taken(game) else "Make your character."
        )
    mine = sorted((ask for ask in asks(game) if ask.seat == seat), key=lambda ask: ask.secret)
    if mine and not game.decks[seat].hand:
        waiting = "Your whole hand lies face down. The Game Master can play your top card."
        return _gm_move(game) if seat == game.gm else waiting
    if mine:
        ask = mine[0]
        play = f"Play a card as {ask.character.name}" if seat == game.gm else "Play a card"
        return f"{play}{' in secret' if ask.secret else ''} for {request(game, ask)}."
    if (character := acting_now(game)) and game.player_of(character.id) == seat:
        turn = f"{character.name}’s turn" if seat == game.gm else "Your turn"
        armed = any(game.ware(id).kind is Kind.WEAPON for id in character.carried)
        return f"{turn}: attack{', draw a weapon' if armed else ''} or manoeuvre."
    if owed := owed_by(game, seat):
        if owed[0].twist is Twist.EFFECT:
            return "Name what more the Ace does."
        return f"Name the mishap that {game.characters[owed[0].character].name}’s Joker brings."
    return _gm_move(game) if seat == game.gm else _player_move(game, seat)


def _gm_move(game: Court) -> str | None:
    if away := [seat for seat in _holding_up(game, game.gm) if not game.is_here(seat)]:
        return f"{game.player_name(away[0])} is away. Play their top card, or skip their turn."
    if stuck := stalled(game):
        return f"Play the top card for {stuck[0].character.name}: the whole hand lies face down."
    if wounded := list(unnamed_wounds(game).values()):
        return f"Name the effect of {wounded[0].name}’s major wound."
    if notes := open_notes(game):
        return f"You have {counted(len(notes), 'note')} to answer."
    dying = [character for character in game.at_court if character.dying]
    if dying and not game.fight and not game.tests:
        return f"{dying[0].name} is dying. Say when they die, or that they are saved."
    return None


def _player_move(game: Court, seat: Seat) -> str | None:
    character = game.character_of(seat)
    if character and character.outfitting:
        return "Buy what you need, then enter the court."
    offers = [trade for trade in game.trades if character and trade.partner == character.id]
    return f"{game.characters[offers[0].proposer].name} offers you a trade." if offers else None


def _others_move(game: Court, reader: Seat | None) -> str | None:
    if game.gm not in game.seats:
        return "The Game Master has left. Someone must take that seat."
    if owing := dict.fromkeys(ask.character.known_as for ask in _known_asks(game, reader)):
        who = listed(owing) if len(owing) <= _MOST_NAMED else f"{len(owing)} characters"
        return f"Waiting for {who} to play a card."
    if character := acting_now(game):
        return f"It is {character.name}’s turn."
    if not game.is_here(game.gm):
        return "The Game Master is away. Talk, trade and plot meanwhile."
    begun = any(character.player and not character.outfitting for character in game.at_court)
    if not begun and (arriving := _arriving(game)):
        waiting = f"Waiting for {listed(map(game.player_name, arriving))} to come to court."
        return f"You are the Game Master. {waiting}" if reader == game.gm else waiting
    return None


def _running(game: Court) -> str:
    if game.between_evenings:
        return "Begin the next evening when everyone is ready."
    if any(character.unseen and character.errand for character in game.living):
        return "Set the scene. A hired assassin waits unseen, for a moment of your choosing."
    if game.scene.name or game.scene.words:
        return "Ask what they do, and call a test when the outcome is in doubt."
    if any(page.id not in game.played for page in game.binder.pages(Scene)):
        return "Read out the story so far, then open a scene."
    return "Set the scene, and call a test when the outcome is in doubt."


def _free_play(game: Court, reader: Seat | None) -> str:
    if reader == game.gm:
        return _running(game)
    if game.between_evenings:
        return "The evening is over. You can still whisper, trade and pass notes."
    character = game.character_of(reader)
    if character is None or character.dead:
        return "The court is in session."
    if character.dying:
        return f"{character.name} is dying. Find help or say your last words."
    if not character.ambitions_written:
        return "Add a secret ambition to your sheet: achieving ambitions is how you win."
    return "The court is in session. Speak, whisper or pass a note."
