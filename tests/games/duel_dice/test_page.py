"""The page can be drawn at every point of play, and leaves no move that matters to a fold."""

import re
from random import Random

import pytest

from tests.support.api import Party, client_in
from tests.support.filling import varied


@pytest.mark.parametrize("dice", ["table", "real"])
def test_every_primary_move_is_on_the_table_itself(tmp_path, dice):
    rng, drawn = Random(2), set()
    with client_in(tmp_path) as client:
        party = Party(client, "duel-dice", "Sam", "Ann", "Bo", dice=dice)
        party.players[0].act("start")
        watching = client.get(f"/watch/{party.spectator.token}").url
        pages = {player: client.get(f"/seat/{player.token}").url for player in party.players}
        for _ in range(150):
            offers = [(player, offer) for player in pages for offer in player.view["actions"]]
            aside = rng.random() < 0.3
            player, offer = rng.choice(
                [
                    (p, o)
                    for p, o in offers
                    if o["primary"] != aside and o["type"] != "end_chronicle"
                ]
            )
            page = client.get(pages[player]).raise_for_status().text
            client.get(f"{pages[player]}/moves/{offer['type']}").raise_for_status()
            client.get(watching).raise_for_status()
            if offer["primary"]:
                board = page.partition('data-region="moves"')[0]
                assert re.search(f'data-(does|opens|move)="{offer["type"]}"', board)
                drawn.add(offer["type"])
            player.send(offer["type"], **varied(offer["schema"], rng))

    assert drawn >= {
        "roll",
        "go_reckless",
        "rely",
        "accept_failure",
        "accept_disaster",
        "write_disaster",
    }
