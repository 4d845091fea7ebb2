"""Keep an export and a database of each installed game in mid-play.

    python -m tests.kept.make

Files that exist are never replaced: every later version must open them as they are.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from kingdoms.engine.registry import installed_games
from kingdoms.tables.keeping.document import VERSION
from tests.support.api import client_in
from tests.support.keeping import exported, in_mid_play

KEPT = Path(__file__).parent
MOVES = 90


def keep(game, within):
    """Adds a folder, named for the export's and the game's formats, unless it is there."""
    folder = within / f"{game.id}-{VERSION}.{len(game.migrations) + 1}"
    if folder.exists():
        return None
    with TemporaryDirectory() as scratch, client_in(Path(scratch)) as client:
        party = in_mid_play(client, game.id, MOVES)
        assert not party.spectator.view["finished"], f"{game.id} ended too soon to be kept"
        seats = [
            {"seat": each.seat, "token": each.token, "story": [e["text"] for e in each.journal]}
            for each in party.players
        ]
        document = exported(party)
        folder.mkdir()
        with closing(sqlite3.connect(Path(scratch) / "kingdoms.db")) as database:
            database.execute("VACUUM INTO ?", [str(folder / "database.sqlite")])
    (folder / "export.json").write_bytes(document)
    known = json.dumps({"game": game.id, "table": party.table, "seats": seats}, indent=1)
    (folder / "seats.json").write_text(known + "\n")
    return folder


if __name__ == "__main__":
    for each in installed_games().values():
        print(keep(each, KEPT) or f"{each.id} is kept already")
