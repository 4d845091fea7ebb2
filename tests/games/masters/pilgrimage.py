"""Whole games that the bots play once in a test run, with the table as it stood along the way."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cache

from pydantic_core import from_json

from kingdoms.engine.saving import load, save
from kingdoms.games.masters import GAME
from kingdoms.games.masters.bot.plan import Pilgrim
from kingdoms.simulation.bot_table import FIRST_MOMENT, BotTable
from kingdoms.tables.archive import PastMove
from kingdoms.tables.keeping.document import KIND, VERSION, ChanceShape, Head, MatchShape, write
from tests.support.api import Remote


@dataclass
class Pilgrimage:
    table: BotTable = field(init=False)
    moments: dict = field(default_factory=lambda: defaultdict(list))
    """By type of move: who made it, and the saved match just before, each time."""

    def before(self, move, time=0):
        """A copy of the match, and the seat that is about to make such a move."""
        seat, saved = self.moments[move][time]
        return load(saved, {GAME.id: GAME}), seat


@cache
def pilgrimage(heroes, seed="1"):
    story = Pilgrimage()

    class Diarist(Pilgrim):
        def choose(self, glance):
            if move := super().choose(glance):
                story.moments[move["type"]].append((self.seat, save(story.table.match)))
            return move

    story.table = BotTable.begin(GAME, heroes, seed, playtest=replace(GAME.playtest(), bot=Diarist))
    story.table.play()
    return story


def bring_to(client, match):
    """Import a match at a server, and give its players by seat. The coins are new from here on."""
    saved, chance = from_json(save(match)), match.chance
    del saved["chance"]
    head = Head(
        kind=KIND,
        version=VERSION,
        exported_at=FIRST_MOMENT,
        match=MatchShape(**saved),
        chance=ChanceShape(seeds=[chance.seed], eras_published=0, thrown=chance.thrown),
        record={},
    )
    start = PastMove(1, FIRST_MOMENT, match.state.host, '{"type": "start"}', "[]")
    made = client.post("/api/tables/import", content=write(head, [[start]], []))
    assert made.is_success, made.text
    table, seats = made.json()["table"], made.json()["seats"]
    return {each["seat"]: Remote(client, table, each["token"], each["seat"]) for each in seats}
