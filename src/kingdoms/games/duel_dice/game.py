"""Duel Dice as the engine sees it."""

from collections.abc import Iterator

from kingdoms.engine import (
    Context,
    Game,
    Lesson,
    Player,
    Playtest,
    Portrait,
    Presence,
    Seat,
    SeatChange,
)
from kingdoms.engine.limits import Limit
from kingdoms.engine.passages import Passage
from kingdoms.evenings.view import handouts_of
from kingdoms.games.duel_dice import defaults, prompts, sizes
from kingdoms.games.duel_dice.moves import MOVES
from kingdoms.games.duel_dice.options import Disasters, DuelDiceOptions
from kingdoms.games.duel_dice.pieces.binder import DuelLobby
from kingdoms.games.duel_dice.pieces.sheets import TOKENS
from kingdoms.games.duel_dice.rules import preparing
from kingdoms.games.duel_dice.rules.characters import retire, seat_storyguide
from kingdoms.games.duel_dice.rules.evenings import begin_evening
from kingdoms.games.duel_dice.rules.pasting import carry_list_back
from kingdoms.games.duel_dice.rules.scenes import SceneSet
from kingdoms.games.duel_dice.state import Chronicle
from kingdoms.games.duel_dice.view import portraits, retelling
from kingdoms.games.duel_dice.view.chronicle import ChronicleView, own_view, view


class DuelDiceGame(Game[Chronicle, DuelDiceOptions]):
    id = "duel-dice"
    title = "Kingdom Come: Duel Dice"
    blurb = (
        "Fallen angels, a Storyguide and two dice. One die is yours. The other will give you what "
        "you want right now, and the Storyguide will collect later. Whoever starts the table is "
        "the Storyguide."
    )
    credit = (
        "The Duel Dice are the tabletop rules of the role-playing game *Kingdom Come*. "
        "This table is unofficial."
    )
    caveat = (
        "We do not have Kingdom Come’s core book, so you bring your own Traits, and the number "
        "that a die must show is our choice, which is an option of the table."
    )
    min_seats = 2
    max_seats = 9
    longest = sizes.LONGEST
    state_type = Chronicle
    options_type = DuelDiceOptions
    actions = MOVES
    lobby_type = DuelLobby
    lobby_actions = preparing.ACTIONS
    scenes = (SceneSet,)
    retold = retelling.RETOLD

    def setup(
        self, options: DuelDiceOptions, players: dict[Seat, Player], table: Context
    ) -> Chronicle:
        host = next(player.seat for player in players.values() if player.host)
        game = Chronicle(players=players, options=options, storyguide=host)
        begin_evening(game, table, first=True)
        return game

    def view(self, game: Chronicle, reader: Seat | None) -> ChronicleView:
        return own_view(game, reader, view(game)) if reader else view(game)

    def own_view(self, game: Chronicle, seat: Seat, public: ChronicleView) -> ChronicleView:
        return own_view(game, seat, public)

    def name(self, game: Chronicle) -> str | None:
        return game.title or None

    def cast(self, game: Chronicle, reader: Seat | None) -> list[Portrait]:
        return portraits.cast(game)

    def retell(self, game: Chronicle, story: list[Passage]) -> list[Passage]:
        return retelling.retell(story, game.storyguide)

    def prompt(self, game: Chronicle, reader: Seat | None) -> str:
        return prompts.prompt(game, reader)

    def waiting_on(self, game: Chronicle, reader: Seat | None) -> list[Seat]:
        return prompts.waiting_on(game)

    def narrator(self, game: Chronicle) -> Seat:
        return game.storyguide

    def gone_back(self, earlier: Chronicle, abandoned: Chronicle) -> None:
        earlier.keep_preparation(abandoned)
        earlier.numbered = abandoned.numbered
        for seat in earlier.characters.keys() & abandoned.characters.keys():
            then, now = earlier.characters[seat], abandoned.characters[seat]
            # A new challenge must not be taken for the one that was undone.
            then.steps.pushed = now.steps.pushed
            carry_list_back(then, now)

    def play_default(self, game: Chronicle, seat: Seat, table: Context) -> str | None:
        return defaults.play_default(game, seat, table)

    def finished(self, game: Chronicle) -> bool:
        return game.finished

    def knows_secret(self, game: Chronicle, seat: Seat) -> bool:
        if seat == game.storyguide:
            return bool(game.binder.numbered)
        return len(handouts_of(game, seat)) > len(handouts_of(game, None))

    def hides_from(self, game: Chronicle, seat: Seat) -> bool:
        return seat != game.storyguide and bool(game.binder.numbered)

    def seat_changed(self, game: Chronicle, change: SeatChange, table: Context) -> None:
        if change.now is not Presence.LEFT or game.finished:
            return
        if change.seat == game.storyguide:
            seat_storyguide(game, game.host, table)
        else:
            retire(game, change.seat, table)

    def playtest(self) -> Playtest:
        from kingdoms.games.duel_dice.playtest import PLAYTEST

        return PLAYTEST

    def lessons(self) -> list[Lesson]:
        from kingdoms.games.duel_dice.lessons.ninth_floor import LESSON

        return [LESSON]

    def list_sizes(self, game: Chronicle) -> Iterator[tuple[Limit, int]]:
        return sizes.list_sizes(game)

    def faults(self, game: Chronicle) -> Iterator[str]:
        for character in game.characters.values():
            if not 0 <= character.tokens <= TOKENS or character.momentum < 0:
                yield f"{character.name} holds an impossible number of tokens or Momentum"
            if game.options.disasters is Disasters.ONCE and character.disasters_taken > 1:
                yield f"{character.name} has taken a second Disaster"
            if character.steps and (character.result or not game.in_play):
                yield f"{character.name} is in a challenge that should be over"
        if game.storyguide in game.characters:
            yield "The Storyguide has a character"
        if not game.finished and not {game.storyguide, *game.characters} <= set(game.seats):
            yield "Someone who left is still in play"
        if not set(prompts.waiting_on(game)) <= set(game.present):
            yield "Play is waiting for someone who is not here"
