"""The guide to a first game. It only advises: no rule waits for it or depends on it (K13)."""

from kingdoms.engine import Context, Event, Offer, Refusal, Seat, Tone
from kingdoms.games.kingdom.options import Pace
from kingdoms.games.kingdom.pieces.guide import OPENING, STANDS, Guide, GuideCard
from kingdoms.games.kingdom.procedure.move import Move
from kingdoms.games.kingdom.rules.founding import Founding
from kingdoms.games.kingdom.state import Kingdom

CARDS = (*OPENING, STANDS)
_MOST_PLAIN_SCENES = 3


def stands_are_folded(game: Kingdom) -> bool:
    """Changing, Challenging and Overthrowing, until all have had a scene, or three have (K13.2)."""
    return bool(game.guide) and game.scenes_ended < min(len(game.playing), _MOST_PLAIN_SCENES)


def card_before(game: Kingdom, reader: Seat | None) -> GuideCard | None:
    if not (guide := game.guide):
        return None
    at = guide.read_aloud
    if game.pace is Pace.VOICE:
        at = max(at, len(OPENING)) if game.turn else at
    else:
        at = max(at, guide.read.get(reader, 0)) if reader else len(CARDS)
    if at == len(CARDS) or (CARDS[at] is STANDS and stands_are_folded(game)):
        return None
    return CARDS[at]


def reads_aloud(game: Kingdom, card: GuideCard) -> Seat | None:
    here = game.present if game.pace is Pace.VOICE else []
    return here[CARDS.index(card) % len(here)] if here else None


def opening_reader(game: Kingdom) -> Seat | None:
    """Whom a table that plays by voice is listening to, before its set-up."""
    card = card_before(game, None) if isinstance(game.steps.top, Founding) else None
    return reads_aloud(game, card) if card else None


def prompt(game: Kingdom, reader: Seat | None) -> str | None:
    """While the opening cards are read, in place of set-up's."""
    if game.turn or not (card := card_before(game, reader)):
        return None
    if not (voice := reads_aloud(game, card)):
        return "A few short cards before you begin."
    return "Read this card aloud." if voice == reader else f"{game.player_name(voice)} reads aloud."


class NextCard(Move):
    """Go on from this card of the guide. By voice it turns for everyone (K13.1)."""

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        if not (card := card_before(game, seat)):
            raise Refusal("There is no card to read.")
        label = "Play on" if card is STANDS else "Begin" if card is OPENING[-1] else "Next card"
        return Offer(label, occasion=f"guide-{card.key}")

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        card, guide = card_before(game, seat), game.guide
        assert card
        assert guide
        if game.pace is Pace.VOICE:
            guide.read_aloud = CARDS.index(card) + 1
        else:
            guide.read[seat] = CARDS.index(card) + 1


class GuidePutAway(Event):
    tone = Tone.BOOKKEEPING
    says = "{player} puts the guide away."
    player: str


class PutAwayGuide(Move):
    """Play on without the first game’s cards and advice. It goes for everyone (K13.1)."""

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        if not game.guide:
            raise Refusal("The guide is not out.")
        return Offer("Put the guide away")

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.guide = None
        table.tell(GuidePutAway(by=seat, player=game.player_name(seat)))


class GuideTakenOut(Event):
    tone = Tone.BOOKKEEPING
    says = "{player} takes out the guide to a first game."
    player: str


class TakeOutGuide(Move):
    """Have the table teach this game, as if it had been chosen in the lobby (K13.1)."""

    during = (Founding,)

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        if game.guide or game.turn:
            raise Refusal("The guide is out already, or play has begun.")
        return Offer("Teach us as we play")

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.guide = Guide()
        table.tell(GuideTakenOut(by=seat, player=game.player_name(seat)))


ACTIONS = (NextCard, PutAwayGuide, TakeOutGuide)
