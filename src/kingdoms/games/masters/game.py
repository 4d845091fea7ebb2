"""Kingdom of Masters' as the engine sees it."""

from collections.abc import Iterator
from datetime import datetime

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
    listed,
)
from kingdoms.engine.limits import Limit
from kingdoms.games.masters import prompts, sizes
from kingdoms.games.masters.migrations import MIGRATIONS
from kingdoms.games.masters.moves import MOVES
from kingdoms.games.masters.options import MastersOptions
from kingdoms.games.masters.pieces.boards import HOMELAND
from kingdoms.games.masters.rules import sums
from kingdoms.games.masters.rules.battle.foes import whose_round
from kingdoms.games.masters.rules.battle.rounds import play_ordered_rounds
from kingdoms.games.masters.rules.boards import add_board
from kingdoms.games.masters.rules.calendar import next_due, settle_what_is_due
from kingdoms.games.masters.rules.celestial import course as celestial
from kingdoms.games.masters.rules.departure import depart
from kingdoms.games.masters.rules.faults import faults
from kingdoms.games.masters.rules.plaid import weave_deeds
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.unfolding import unfold
from kingdoms.games.masters.rules.war import course as war
from kingdoms.games.masters.state import World
from kingdoms.games.masters.view.bystanders import bystanders
from kingdoms.games.masters.view.celestial import remembered
from kingdoms.games.masters.view.sheet import portrait
from kingdoms.games.masters.view.world import MastersView, own_view, public_view


class MastersGame(Game[World, MastersOptions]):
    id = "masters"
    title = "Kingdom of Masters’"
    blurb = (
        "A role-playing game in which every chance is a coin. Fight, mine and craft, alone or with "
        "friends, found a kingdom, and lead it out of time to turn the Wheel of Life."
    )
    credit = "This table of *Kingdom of Masters’*, also called KingdomCraft, is unofficial."
    min_seats = 1
    max_seats = 32
    common_parts = ("lands", "figures", "roll", "domains", "war", "celestial")
    longest = sizes.LONGEST
    state_type = World
    options_type = MastersOptions
    actions = MOVES
    migrations = MIGRATIONS

    def setup(self, options: MastersOptions, players: dict[Seat, Player], table: Context) -> World:
        game = World(players=players, options=options, began=table.now)
        add_board(game, "Hearthvale", HOMELAND)
        return game

    def settle(self, game: World, table: Context) -> None:
        game.look_at_clock(table.now)
        play = Play(game, table)
        for battle in list(game.battles.values()):
            seat = whose_round(game, battle)
            play_ordered_rounds(play, battle)
            play = play.follow_on(seat)
        for seat, hero in game.heroes.items():
            sums.trim_health(game, hero)
            weave_deeds(hero)
            if game.is_here(seat):
                settle_what_is_due(play, hero)
                play = play.follow_on(seat)
        war.settle(game, table)
        celestial.settle(game, table)
        movers = {told.event.by for told in table.told}
        for hero in game.heroes.values():
            if hero.seat in movers and hero.is_roaming:
                unfold(game, table, hero)

    def is_due(self, game: World, now: datetime) -> bool:
        return game.real_time and not game.minute <= game.minute_at(now) < next_due(game)

    def advance(self, game: World, table: Context) -> None:
        game.look_at_clock(table.now)

    def view(self, game: World, reader: Seat | None) -> MastersView:
        public = public_view(game)
        return own_view(game, reader, public) if reader else public

    def own_view(self, game: World, seat: Seat, public: MastersView) -> MastersView:
        return own_view(game, seat, public)

    def bystanders(self, before: World, now: World) -> set[Seat]:
        return bystanders(before, now)

    def prompt(self, game: World, reader: Seat | None) -> str:
        return prompts.prompt(game, reader)

    def waiting_on(self, game: World, reader: Seat | None) -> list[Seat]:
        return prompts.waiting_on(game)

    def name(self, game: World) -> str | None:
        names = [legend.name for legend in game.hall.legends.values()]
        names += [hero.name for hero in game.heroes.values()]
        return f"The saga of {listed(names)}" if 0 < len(names) <= 3 else None

    def finished(self, game: World) -> bool:
        return celestial.finished(game)

    def may_rewind(self, game: World) -> bool:
        """Only alone: heroes act independently, so a rewind would unmake the others' play."""
        return len(game.seats) == 1

    def cast(self, game: World, reader: Seat | None) -> list[Portrait]:
        legends = [
            remembered(legend, game.hall.thrones[seat], game.player_name(seat))
            for seat, legend in game.hall.legends.items()
        ]
        return legends + [portrait(game, hero) for hero in game.heroes.values()]

    def seat_changed(self, game: World, change: SeatChange, table: Context) -> None:
        if change.now is Presence.LEFT and change.seat in game.heroes:
            play = Play(game, table)
            depart(play, game.heroes[change.seat])
            play.record(change.seat)

    def lessons(self) -> list[Lesson]:
        you = Seat("s1")
        return [Lesson(id="solo", title="Set out alone", players={you: "Wanderer"}, learner=you)]

    def playtest(self) -> Playtest:
        from kingdoms.games.masters.playtest import PLAYTEST

        return PLAYTEST

    def list_sizes(self, game: World) -> Iterator[tuple[Limit, int]]:
        return sizes.list_sizes(game)

    def faults(self, game: World) -> Iterator[str]:
        return faults(game)
