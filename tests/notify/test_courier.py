"""Posting to a stand-in for Discord that enforces its documented limits."""

import json
import re
import time
from datetime import timedelta

import httpx
import pytest

from kingdoms.notify.courier import QUIET, Courier
from tests.support.api import Party
from tests.support.workers import worker_on

WEBHOOK = "https://discord.com/api/webhooks/123456789012345678/hush-hush_token"
BO_ID = "223456789012345678"


class StandIn:
    """Answers in place of the network: nothing leaves the process."""

    def __init__(self, tables):
        self.tables, self.now = tables, tables.clock()
        self.posts, self.pinged, self.next_answers, self.requests = [], [], [], 0
        tables.clock = lambda: self.now
        self.restart()

    def restart(self):
        client = httpx.Client(transport=httpx.MockTransport(self.answer))
        self.courier = Courier(self.tables, client, "https://play.example.org")

    def wait(self, seconds=QUIET.seconds):
        self.now += timedelta(seconds=seconds)
        self.courier.deliver()

    def answer(self, request):
        self.requests += 1
        assert str(request.url) == f"{WEBHOOK}?wait=true"
        assert re.match(r"DiscordBot \(.+, .+\)", request.headers["user-agent"])
        if self.next_answers:
            answer = self.next_answers.pop(0)
            if isinstance(answer, Exception):
                raise answer
            return answer
        post = json.loads(request.content)
        assert 0 < len(post["content"].encode("utf-16-le")) // 2 <= 2000
        assert post["allowed_mentions"]["parse"] == []
        mentioned = re.findall(r"(?<!\\)<@(\d+)>", post["content"])
        self.pinged += [user for user in mentioned if user in post["allowed_mentions"]["users"]]
        self.posts.append(post["content"])
        return httpx.Response(200, json={"id": "1"})


@pytest.fixture
def discord(party, client):
    stand_in = StandIn(client.app.state.site.tables)
    party.players[1].act("set_discord_id", user=BO_ID)
    party.players[0].act("set_discord", webhook=WEBHOOK, story=True)
    stand_in.wait()
    assert "Ann: your move" in stand_in.posts.pop()
    stand_in.requests = 0
    return stand_in


def pass_the_turn_to_bo(party):
    party.play_until(lambda view: view["waiting_on"] == ["s2"])


@pytest.mark.parametrize(
    "address",
    [
        "http://discord.com/api/webhooks/1/a",
        "https://discord.com.example.org/api/webhooks/1/a",
        "https://discord.com@example.org/api/webhooks/1/a",
        "https://example.org/?https://discord.com/api/webhooks/1/a",
        "https://discord.com/api/webhooks/1/a/../../../users",
    ],
)
def test_only_discords_own_addresses_are_accepted(lobby, address):
    refused = lobby.players[0].send("set_discord", webhook=address)

    assert (refused.status_code, refused.json()["error"]["field"]) == (409, "webhook")


def test_the_address_is_shown_to_nobody(discord, party, client):
    ann = party.players[0]
    page = client.get(f"/seat/{ann.token}")
    form = client.get(f"{page.url.path}/moves/set_discord")

    shown = str([ann.view, ann.journal, page.text, form.text, ann.post("export", None).text])

    assert "hush-hush" not in shown


def test_quick_moves_make_one_post_that_mentions_the_awaited_player(discord, party):
    party.players[0].act("give_order", side="yes", text="Burn the bridge")
    party.players[0].act("chat", text="Only talk")
    pass_the_turn_to_bo(party)
    discord.wait(1)
    assert discord.posts == []

    discord.wait()
    discord.wait()

    [post] = discord.posts
    assert ("Burn the bridge" in post, "Only talk" in post) == (True, False)
    assert (discord.pinged, f"/tables/{party.table}" in post) == ([BO_ID], True)


def test_a_player_is_reminded_though_they_have_left_a_tab_open(discord, party):
    with party.players[1].live():
        pass_the_turn_to_bo(party)
        discord.wait()

    assert discord.pinged == [BO_ID]


def test_a_secret_move_posts_nothing(discord, party):
    party.players[1].act("plan_check", card="crisis")

    discord.wait()

    assert discord.requests == 0


def test_long_text_is_split_and_pings_nobody(discord, party):
    for n in range(4):
        party.players[2].act("narrate", text=f"part{n} @everyone <@{BO_ID}> " + "🏰*" * 5000)

    for _ in range(5):
        discord.wait()

    assert re.findall(r"part\d", "".join(discord.posts)) == ["part0", "part1", "part2", "part3"]
    assert discord.pinged == []


def test_retry_after_is_honoured(discord, party):
    discord.next_answers = [httpx.Response(429, json={"retry_after": 64.5})]
    pass_the_turn_to_bo(party)

    discord.wait()
    discord.wait(64)
    assert discord.requests == 1
    discord.wait(1)

    assert discord.pinged == [BO_ID]


def test_failures_are_retried_ever_more_slowly(discord, party):
    discord.next_answers = [httpx.Response(502), httpx.ReadTimeout("slow")]
    pass_the_turn_to_bo(party)
    requests = []

    for seconds in (QUIET.seconds, 4, 1, 9, 1):
        discord.wait(seconds)
        requests.append(discord.requests)

    assert (requests, discord.pinged) == ([1, 1, 2, 2, 3], [BO_ID])


def test_a_restart_loses_no_reminder(discord, party):
    pass_the_turn_to_bo(party)

    discord.restart()
    discord.wait()

    assert discord.pinged == [BO_ID]


@pytest.mark.parametrize("status", [401, 404])
def test_a_dead_webhook_stops_the_posts_and_the_host_is_told(discord, party, status):
    ann, bo, _ = party.players
    discord.next_answers = [httpx.Response(status)]
    pass_the_turn_to_bo(party)

    discord.wait()
    ann.act("narrate", text="More story")
    discord.wait()

    assert (discord.requests, ann.view["discord"]) == (1, "stopped")
    assert ["no longer accepts" in str(each.journal) for each in (ann, bo)] == [True, False]


def test_of_two_processes_one_posts_and_the_other_takes_over_when_it_ends(database_url):
    with worker_on(database_url) as staying:
        second = StandIn(staying.app.state.site.tables)
        party = Party(staying, "kingdom", "Ann", "Bo", "Cy")
        party.players[0].act("set_discord", webhook=WEBHOOK, story=True)
        party.players[0].act("start")
        with worker_on(database_url) as leaving:
            first = StandIn(leaving.app.state.site.tables)
            first.wait(0)
            second.wait()
            first.wait()
            assert (len(first.posts), second.posts) == (1, [])
            pass_the_turn_to_bo(party)

        # The database takes a moment to see that a connection has closed.
        deadline = time.monotonic() + 20
        while not second.posts and time.monotonic() < deadline:
            second.wait()

    assert "Bo: your move" in second.posts[-1]
