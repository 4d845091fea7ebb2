"""Filling a database with tables in mid-game, and recording moves that they can all replay."""

from collections import deque
from random import Random

from kingdoms.engine.filling import fresh_texts, plain
from kingdoms.engine.registry import installed_games
from kingdoms.engine.saving import load, save
from kingdoms.storage.database import open_database
from kingdoms.storage.sql_store import SqlStore
from kingdoms.tables.tables import Tables

MID_GAME = 120
REPLAYED = 30
"""Each table really plays these last moves, so that it has as much to rewind as any other."""


class Stock:
    """Every table has the same seed, so the same moves are legal at each."""

    def __init__(self, url, game, later_moves=0):
        self.database, self.game, self.rng = open_database(url), game, Random(1)
        self.tables = Tables(SqlStore(self.database), installed_games())
        self.tables.new_secret = lambda: "benchmark"
        self.texts, model = fresh_texts("text"), self._seated()
        self._record(model, MID_GAME - REPLAYED)
        self.earlier = save(self.tables.load(model["table"]).match)
        self.lead_in = self._record(model, REPLAYED)
        self.script = self._record(model, later_moves)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.database.dispose()

    def _seated(self):
        table, *host = self.tables.create(self.game, "Player 1", {})
        invite = table.record.links.invite
        seats = [host, *(self.tables.join(table.id, invite, f"Player {n}") for n in (2, 3, 4))]
        return {"table": table.id, "seats": [{"seat": s, "token": token} for s, token in seats]}

    def _act(self, table, mover, action):
        self.tables.act(table["table"], table["seats"][mover]["token"], action)

    def _record(self, table, moves):
        script, seats = [], [each["seat"] for each in table["seats"]]
        for _ in range(moves):
            before = self.tables.look(table["table"])
            sights = [before.view(seat).sight for seat in seats]
            able = [n for n, sight in enumerate(sights) if any(o.primary for o in sight.offers)]
            mover = self.rng.choice([n for n in able if seats[n] in sights[n].waiting_on] or able)
            offer = next(offer for offer in sights[mover].offers if offer.primary)
            action = {"type": offer.type, **plain(offer.schema, self.texts)}
            self._act(table, mover, action)
            after = self.tables.look(table["table"])
            seen_by = sum(_seen(before, seat) != _seen(after, seat) for seat in seats)
            script.append({"mover": mover, "action": action, "seen_by": seen_by})
        return script

    def table(self, chats=0):
        """One more, as `load.js` takes it. With `chats`, it has that much more history."""
        table = self._seated()
        with self.tables.store.lock(table["table"]):
            draft = self.tables.draft(table["table"])
            draft.table.match = load(self.earlier, self.tables.games)
            self.tables.commit(draft, None, {"type": "import"})
        for move in self.lead_in:
            self._act(table, move["mover"], move["action"])
        # Held as a live connection would hold it, which keeps the table in memory.
        self.tables.listeners[:] = [deque(maxlen=1).append]
        for n in range(chats):
            self._act(table, n % 4, {"type": "chat", "text": f"Earlier talk {n}"})
        return table


def _seen(moment, seat):
    return moment.version(seat), moment.table.entry_count(seat)
