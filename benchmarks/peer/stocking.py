"""Filling a database with tables in mid-game, and recording moves that they can all replay."""

from collections import deque
from random import Random
from secrets import token_hex

from sqlalchemy import literal, select

from kingdoms.engine.filling import fresh_texts, plain
from kingdoms.engine.registry import installed_games
from kingdoms.storage.database import open_database
from kingdoms.storage.schema import links, metadata
from kingdoms.storage.sql_store import SqlStore
from kingdoms.tables.tables import Tables

MID_GAME = 120


class Stock:
    """A table in mid-game, to be copied. The copies share its seed, so one script fits them all."""

    def __init__(self, url, game, chats=0):
        self.database, self.rng, self.texts = open_database(url), Random(1), fresh_texts("text")
        self.tables = Tables(SqlStore(self.database), installed_games())
        self.tables.new_secret = lambda: "benchmark"
        # Held as a live connection would hold it, which keeps the table in memory.
        self.tables.listeners.append(deque(maxlen=1).append)
        table, *host = self.tables.create(game, "Player 1", {})
        invite = table.record.links.invite
        seats = [host, *(self.tables.join(table.id, invite, f"Player {n}") for n in (2, 3, 4))]
        self.first, self.seats = table.id, [{"seat": s, "token": token} for s, token in seats]
        self.play(MID_GAME)
        for n in range(chats):
            self._act(n % 4, {"type": "chat", "text": f"Earlier talk {n}"})

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.database.dispose()

    def _act(self, mover, action):
        self.tables.act(self.first, self.seats[mover]["token"], action)

    def play(self, moves):
        """Play on at the first table. Gives the script for the copies that were made before."""
        script, seats = [], [each["seat"] for each in self.seats]
        for _ in range(moves):
            before = self.tables.look(self.first)
            sights = [before.view(seat).sight for seat in seats]
            able = [n for n, sight in enumerate(sights) if any(o.primary for o in sight.offers)]
            mover = self.rng.choice([n for n in able if seats[n] in sights[n].waiting_on] or able)
            offer = next(offer for offer in sights[mover].offers if offer.primary)
            action = {"type": offer.type, **plain(offer.schema, self.texts)}
            self._act(mover, action)
            after = self.tables.look(self.first)
            seen_by = sum(_seen(before, seat) != _seen(after, seat) for seat in seats)
            script.append({"mover": mover, "action": action, "seen_by": seen_by})
        return script

    def copies(self, count):
        """More tables, as `load.js` takes them. Each has a copy of every row of the first."""
        ids = [token_hex(6) for _ in range(count)]
        with self.database.writing() as connection:
            for rows in metadata.sorted_tables:
                key = rows.c.get("table_id", rows.c.get("id"))
                for id in ids:
                    own = {key.name: literal(id)}
                    if rows is links:
                        own["digest"] = rows.c.digest + id
                    copy = select(*(own.get(c.name, c) for c in rows.c)).where(key == self.first)
                    connection.execute(rows.insert().from_select(rows.c, copy))
        return [{"table": id, "seats": self.seats} for id in ids]


def _seen(moment, seat):
    return moment.version(seat), moment.table.entry_count(seat)
