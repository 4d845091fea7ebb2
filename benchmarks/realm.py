"""What kingdoms cost: settling 30 days of a large one, and a move among 32 rulers.

    .venv/bin/python -m benchmarks.realm

Times are CPU time, in this process. The kingdoms are set up as the tests' are, not played for.
A move includes every seat's view, offers and page.
"""

import statistics
import time
from datetime import timedelta

from kingdoms.games.masters import GAME
from kingdoms.games.masters.lore.realm import COURSES, INDUSTRIES, Graduate, Product
from kingdoms.games.masters.pieces.boards import Berth, Place
from kingdoms.games.masters.rules.boards import add_board
from kingdoms.games.masters.rules.realm.crown import crown
from kingdoms.games.masters.rules.realm.stores import store
from kingdoms.tables.offers import TableOffers
from kingdoms.tables.table import Table
from kingdoms.tables.views import View
from kingdoms.web.regions import Regions
from kingdoms.web.rendering import Renderer
from tests.games.masters.adventure import alone, give, party, saved
from tests.games.masters.realms import built, flourishing, kept, ruler

SIDE = 32


def open_country(player):
    """The blocks of a new board of the largest size."""
    board = add_board(player.sitting.match.state, "The Downs", ("." * SIDE,) * SIDE, Berth(9, 0, 0))
    return [Place(board.id, x, y).key for y in range(0, SIDE, 2) for x in range(0, SIDE, 2)]


def large_realm(clock):
    """1,000 people, 20 universities, 40 industries, and an army that lives partly on FSUs."""
    ann = alone(clock=clock)
    everyone = dict.fromkeys(Graduate, 5)
    ruler(ann, 10**6, open_country(ann)[:64], 35, everyone, builder=940, farmer=20, worker=40)
    built(ann, "well", "library", *list(COURSES) * 5, *INDUSTRIES * 20)
    store(kept(ann), Product.FSU, 50, 90)
    ann.assign(soldier=450)
    saved(give(ann, level=60)).calendar.wizard_day = 100
    return ann


def cpu(work, *arguments):
    began = time.process_time()
    work(*arguments)
    return (time.process_time() - began) * 1000


def thirty_days(clock):
    start = large_realm(clock)
    times = []
    for _ in range(9):
        ann = start.sitting.fork().players[0]
        match, age = ann.sitting.match, kept(ann).age
        table = match.context(ann.sitting.now + timedelta(days=30))
        if clock == "real":
            times.append(cpu(match.advance, table))
        else:
            times.append(cpu(match.act, ann.seat, {"type": "sleep", "days": 30}, table))
        assert kept(ann).age == age + 30
    print(f"30 days of a large kingdom, by the {clock} clock: {statistics.median(times):.1f} ms")


def crown_with_a_copy(player, model, across, down):
    def moved(place):
        return Place(place.board, place.x + across, place.y + down)

    game, realm = player.sitting.match.state, model.model_copy(deep=True)
    realm.id, realm.ruler, realm.blocks = game.next_number(), None, list(map(moved, realm.blocks))
    for building in realm.buildings:
        building.corner = moved(building.corner)
    game.realms[realm.id] = realm
    crown(game, realm, saved(player))


def a_move(rulers):
    players = party(*(f"Player {n}" for n in range(32)))
    first, sitting = alone(), players[0].sitting
    model = kept(flourishing(first, open_country(first)[:64:16]))
    open_country(players[0])
    for n, player in enumerate(players):
        give(player, level=55, strength=300, vigour=900, health=900, pack={"gold": 5000})
        if rulers:
            crown_with_a_copy(player, model, 2 * (n % 16), 8 * (n // 16))
    match, renderer = sitting.match, Renderer({GAME.id: GAME})
    table = Table("table", match)
    pages, seen = {player.seat: Regions() for player in players}, {}

    def play(seat):
        offer = next(offer for offer in match.offers(seat) if offer.primary)
        fields = {"to": next(iter(offer.fields["to"].choices))} if offer.type == "walk" else {}
        match.act(seat, {"type": offer.type, **fields}, match.context(sitting.now))
        public, offers, known = match.sight(None).state, TableOffers(table), {}
        for reader, page in pages.items():
            view = View.of(table, reader, public, offers)
            if seen.get(reader) != (now := view.fingerprint(known)):
                seen[reader] = now
                renderer.regions(view, "http://localhost", page)

    times = [cpu(play, players[n % 32].seat) for n in range(66)][2:]
    who = "rulers" if rulers else "heroes without kingdoms"
    print(f"a move among 32 {who}: {statistics.median(times):.1f} ms")


def main():
    for clock in ("turns", "real"):
        thirty_days(clock)
    for rulers in (False, True):
        a_move(rulers)


if __name__ == "__main__":
    main()
