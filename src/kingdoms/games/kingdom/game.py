"""Kingdom as the engine sees it."""

from collections.abc import Iterator

from kingdoms.engine import (
    Context,
    Game,
    Lesson,
    Player,
    Playtest,
    Portrait,
    Presence,
    Refusal,
    Seat,
    SeatChange,
)
from kingdoms.engine.limits import Limit
from kingdoms.engine.passages import Passage
from kingdoms.games.kingdom import defaults, flow, going_back, sizes
from kingdoms.games.kingdom.moves import MOVES
from kingdoms.games.kingdom.options import KingdomOptions
from kingdoms.games.kingdom.pieces.cards import Card, CardName
from kingdoms.games.kingdom.pieces.guide import Guide
from kingdoms.games.kingdom.pieces.sheets import Exit
from kingdoms.games.kingdom.procedure.ballots import Ballot
from kingdoms.games.kingdom.rules import first_game, founding
from kingdoms.games.kingdom.rules.ending import Finished
from kingdoms.games.kingdom.rules.scenes import SceneFramed
from kingdoms.games.kingdom.state import Kingdom, boxes_for
from kingdoms.games.kingdom.step_order import missing_steps
from kingdoms.games.kingdom.view import chronicle, portraits
from kingdoms.games.kingdom.view.kingdom import KingdomView, own_view, public_view


class KingdomGame(Game[Kingdom, KingdomOptions]):
    id = "kingdom"
    title = "Kingdom"
    blurb = (
        "A story game about a community: a frontier town, a colony ship, a school of wizards. "
        "Face it with hard choices, and find out who decides, who sees what is coming, and who "
        "speaks for the people."
    )
    credit = (
        "*Kingdom* is by Ben Robbins. This table is unofficial: "
        "[buy the book](https://www.lamemage.com) from Lame Mage Productions."
    )
    min_seats = 2
    max_seats = 5
    longest = sizes.LONGEST
    state_type = Kingdom
    options_type = KingdomOptions
    actions = MOVES
    scenes = (SceneFramed,)
    retold = chronicle.RETOLD

    def setup(
        self, options: KingdomOptions, players: dict[Seat, Player], table: Context
    ) -> Kingdom:
        game = Kingdom(
            players=players,
            pace=options.pace,
            uncontrolled=options.uncontrolled,
            guide=Guide() if options.first_game else None,
            current=next(player.seat for player in players.values() if player.host),
            crisis=Card(boxes=boxes_for(CardName.CRISIS, len(players))),
            time_passes=Card(boxes=boxes_for(CardName.TIME_PASSES, len(players))),
        )
        founding.begin(game)
        return game

    def settle(self, game: Kingdom, table: Context) -> None:
        flow.settle(game, table)

    def view(self, game: Kingdom, reader: Seat | None) -> KingdomView:
        public = public_view(game)
        return own_view(game, reader, public) if reader else public

    def own_view(self, game: Kingdom, seat: Seat, public: KingdomView) -> KingdomView:
        return own_view(game, seat, public)

    def name(self, game: Kingdom) -> str | None:
        return game.sheet.name or None

    def prompt(self, game: Kingdom, reader: Seat | None) -> str:
        if self.finished(game):
            return game.steps.top.prompt(game, reader)
        if not game.present:
            return "Everyone is away. The game rests until someone comes back."
        if game.guide and (reading := first_game.prompt(game, reader)):
            return reading
        waits_to_play = reader in game.newcomers and not game.steps.find(Finished)
        if waits_to_play and reader not in game.steps.top.waiting_on(game):
            return "Welcome. You will make your character as soon as this turn is over."
        return game.steps.top.prompt(game, reader)

    def waiting_on(self, game: Kingdom, reader: Seat | None) -> list[Seat]:
        if game.guide and (voice := first_game.opening_reader(game)):
            return [voice]
        return game.steps.top.waiting_on(game)

    def gone_back(self, earlier: Kingdom, abandoned: Kingdom) -> None:
        going_back.carry_over(earlier, abandoned)

    def hides_from(self, game: Kingdom, seat: Seat) -> bool:
        """Another player's answer given ahead (K0.7), or their sealed ballot (K10.3, K11.3)."""
        return any(self.knows_secret(game, other) for other in game.players if other != seat)

    def knows_secret(self, game: Kingdom, seat: Seat) -> bool:
        ballots = (step for step in game.steps.steps if isinstance(step, Ballot))
        return bool(game.plans.get(seat)) or any(seat in ballot.sealed for ballot in ballots)

    def cast(self, game: Kingdom, reader: Seat | None) -> list[Portrait]:
        return portraits.cast(game)

    def retell(self, game: Kingdom, story: list[Passage]) -> list[Passage]:
        return chronicle.retell(game, story)

    def play_default(self, game: Kingdom, seat: Seat, table: Context) -> str | None:
        return defaults.play_default(game, seat, table)

    def finished(self, game: Kingdom) -> bool:
        end = game.steps.find(Finished)
        return end is not None and end.opened

    def check_seat_change(self, game: Kingdom, change: SeatChange) -> None:
        staying = set(game.playing) - {change.seat}
        if change.now is Presence.LEFT and len(staying) < self.min_seats:
            raise Refusal(
                "Kingdom needs two players. You can go away for now, or end the game together.",
                "K0.6",
            )

    def seat_changed(self, game: Kingdom, change: SeatChange, table: Context) -> None:
        if change.before is None:
            game.newcomers.append(change.seat)
        elif change.now is Presence.LEFT:
            game.newcomers = [seat for seat in game.newcomers if seat != change.seat]
            game.plans.pop(change.seat, None)
            game.remove_character(change.seat, Exit.PLAYER_LEFT)

    def playtest(self) -> Playtest:
        from kingdoms.games.kingdom.playtest import PLAYTEST

        return PLAYTEST

    def list_sizes(self, game: Kingdom) -> Iterator[tuple[Limit, int]]:
        return sizes.list_sizes(game)

    def lessons(self) -> list[Lesson]:
        from kingdoms.games.kingdom.lessons.the_dike import LESSON

        return [LESSON]

    def faults(self, game: Kingdom) -> Iterator[str]:
        yield from missing_steps(game)
        for name, card in game.cards.items():
            if not 0 <= card.checks <= card.boxes:
                yield f"{name.label} has {card.checks} checks in {card.boxes} boxes"
        for item in game.items:
            holder = game.characters.get(item.controller) if item.controller else None
            if item.controller and item.role and (holder is None or holder.role is not item.role):
                yield f"{item.label} is controlled by someone without its Role"
        if not set(game.characters) <= set(game.playing):
            yield "A character belongs to nobody who is playing"
        if not set(self.waiting_on(game, None)) <= set(game.present):
            yield "Play is waiting for someone who is not here"
