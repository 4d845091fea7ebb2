"""Posting to a stand-in for Discord that enforces its documented limits."""

import re
import time
from datetime import timedelta

import httpx
import pytest

from kingdoms.notify.courier import QUIET
from tests.support.api import Party
from tests.support.discord import WEBHOOK, error
from tests.support.outside import Outside
from tests.support.workers import worker_on

BO_ID = "223456789012345678"


@pytest.fixture
def discord(party, outside):
    party.players[1].act("set_discord_id", user=BO_ID)
    party.players[0].act("set_discord", webhook=WEBHOOK, story=True)
    outside.wait(0)
    outside.wait()
    discord = outside.discord
    assert "Ann: your move" in discord.posts[1]
    discord.requests, discord.posts = 0, []
    return discord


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
        f"https://discord.com/api/webhooks/{2**63}/a",
        "https://discord.com/api/webhooks/1/a?thread_id=01",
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


def test_quick_moves_make_one_post_that_mentions_the_awaited_player(discord, party, outside):
    party.players[0].act("give_order", side="yes", text="Burn the bridge")
    party.players[0].act("chat", text="Only talk")
    pass_the_turn_to_bo(party)
    outside.wait(1)
    assert discord.posts == []

    outside.wait()
    outside.wait()

    [post] = discord.posts
    assert ("Burn the bridge" in post, "Only talk" in post) == (True, False)
    assert (discord.pinged, f"/tables/{party.table}" in post) == ([BO_ID], True)


def test_a_player_is_reminded_though_they_have_left_a_tab_open(discord, party, outside):
    with party.players[1].live():
        pass_the_turn_to_bo(party)
        outside.wait()

    assert discord.pinged == [BO_ID]


def test_a_secret_move_posts_nothing(discord, party, outside):
    party.players[1].act("plan_check", card="crisis")

    outside.wait()

    assert discord.requests == 0


def test_long_text_is_split_and_pings_nobody(discord, party, outside):
    for n in range(4):
        party.players[2].act("narrate", text=f"part{n} @everyone <@{BO_ID}> " + "🏰*" * 5000)

    for _ in range(5):
        outside.wait()

    assert re.findall(r"part\d", "".join(discord.posts)) == ["part0", "part1", "part2", "part3"]
    assert discord.pinged == []


def test_retry_after_is_honoured(discord, party, outside):
    discord.next_answers = [httpx.Response(429, json={"retry_after": 64.5})]
    pass_the_turn_to_bo(party)

    outside.wait()
    outside.wait(64)
    assert discord.requests == 1
    outside.wait(1)

    assert discord.pinged == [BO_ID]


def test_failures_are_retried_ever_more_slowly(discord, party, outside):
    discord.next_answers = [httpx.Response(502), httpx.ReadTimeout("slow")]
    pass_the_turn_to_bo(party)
    requests = []

    for seconds in (QUIET.seconds, 4, 1, 9, 1):
        outside.wait(seconds)
        requests.append(discord.requests)

    assert (requests, discord.pinged) == ([1, 1, 2, 2, 3], [BO_ID])


def test_a_restart_loses_no_reminder(discord, party, outside):
    pass_the_turn_to_bo(party)

    outside.restart()
    outside.wait()

    assert discord.pinged == [BO_ID]


@pytest.mark.parametrize("status", [401, 403, 404])
def test_a_dead_webhook_stops_the_posts_and_the_table_is_told(discord, party, outside, status):
    ann, bo, _ = party.players
    discord.next_answers = [httpx.Response(status)]
    pass_the_turn_to_bo(party)

    outside.wait()
    ann.act("narrate", text="More story")
    outside.wait()

    assert (discord.requests, ann.view["discord"]) == (1, "stopped")
    assert ["no longer accepts" in str(each.journal) for each in (ann, bo)] == [True, True]


def faults_told(player):
    return [each["text"] for each in player.journal if each["kind"].startswith("discord_")][1:]


def test_a_test_post_follows_the_webhook_at_once_though_play_waits_for_nobody(client, outside):
    host = Party(client, "kingdom", "Ann").players[0]

    host.act("set_discord", webhook=WEBHOOK)
    outside.wait(0)
    outside.wait()

    [post] = outside.discord.posts
    assert post.startswith("This is a test. **Kingdom** will post here whose move it is.")


@pytest.mark.parametrize(("code", "advice"), [(50035, "code 50035"), (40067, "?thread_id=")])
def test_a_refused_test_post_leaves_the_page_saying_stopped(lobby, client, outside, code, advice):
    host = lobby.players[0]
    outside.discord.next_answers = [error(400, code)]

    host.act("set_discord", webhook=WEBHOOK)
    outside.wait(0)

    assert "Discord reminders: stopped" in client.get(f"/seat/{host.token}").text
    assert advice in faults_told(host)[0]


def test_in_a_forum_the_table_keeps_to_one_thread_while_that_lasts(party, outside):
    discord, ann = outside.discord, party.players[0]
    discord.is_forum = True
    ann.act("set_discord", webhook=WEBHOOK)
    outside.wait(0)
    outside.restart()
    outside.wait()
    assert (len(discord.posts), list(discord.threads.values())) == (2, [ann.view["name"]])

    discord.threads.clear()
    pass_the_turn_to_bo(party)
    outside.wait()

    assert ("Bo: your move" in discord.posts[-1], len(discord.threads)) == (True, 1)
    assert (discord.refused, ann.view["discord_fault"]) == ([220001, 10003], None)


def notify(outside, party, seats, text):
    outside.tables.write(party.table, "notice", lambda draft: draft.notify(seats, text))


def test_two_seats_with_one_user_id_are_mentioned_once(discord, party, outside):
    party.players[2].act("set_discord_id", user=BO_ID)

    notify(outside, party, ["s2", "s3"], "Someone asks for your seat.")
    outside.wait()

    assert (discord.pinged, discord.refused) == ([BO_ID], [])
    assert re.match(rf"<@{BO_ID}>, in \*\*.+\*\*: Someone asks for your seat.\n", discord.posts[0])


@pytest.mark.parametrize("user", [str(2**63), "0" + BO_ID, "1" * 16, "bo#1234", "٢" * 18])
def test_an_id_that_discord_cannot_read_is_refused(lobby, user):
    assert lobby.players[0].send("set_discord_id", user=user).json()["error"]["field"] == "user"
    assert lobby.players[0].send("set_discord_id", user=str(2**63 - 1)).status_code == 200


def test_such_an_id_that_was_stored_earlier_costs_only_the_mention(discord, party, outside):
    def store(draft):
        draft.table.record.discord.ids["s2"] = str(2**63)

    outside.tables.write(party.table, "set_discord_id", store)
    pass_the_turn_to_bo(party)
    outside.wait()

    assert "Bo: your move" in discord.posts[0]


def test_notices_that_do_not_fit_one_post_go_in_the_next(discord, party, outside):
    for n in range(12):
        notify(outside, party, ["s2"], f"notice{n} " + "x" * 280)

    for _ in range(3):
        outside.wait()

    assert re.findall(r"notice(\d+)", "".join(discord.posts)) == [str(n) for n in range(12)]


def test_a_refused_story_costs_no_reminder_and_the_host_is_told(discord, party, client, outside):
    ann, discord.forbidden_word = party.players[0], "zounds"
    ann.act("narrate", text="The herald cries zounds")
    pass_the_turn_to_bo(party)

    outside.wait()
    assert "the last post failed" in client.get(f"/seat/{ann.token}").text
    outside.wait()

    assert (discord.pinged, ann.view["discord"], ann.view["discord_fault"]) == ([BO_ID], "on", None)
    assert faults_told(ann) == [
        "Discord refused a post (status 400, code 200000). Later posts will still be tried."
    ]
    assert not ann.view["private"]


def test_a_post_is_given_up_after_a_day_of_failures_and_the_host_is_told(discord, party, outside):
    discord.next_answers = [httpx.Response(503)] * 200
    pass_the_turn_to_bo(party)

    for _ in range(24 * 4):
        outside.wait(minutes=15)
    assert faults_told(party.players[0]) == []
    for _ in range(12):
        outside.wait(minutes=15)

    assert ["for a day" in each for each in faults_told(party.players[0])] == [True]
    assert outside.tables.store.outbox.pending() == []


def test_tables_that_share_a_webhook_keep_to_its_rate_without_a_429(client, outside):
    discord = outside.discord
    discord.window = timedelta(seconds=30)
    for _ in range(7):
        Party(client, "kingdom", "Ann").players[0].act("set_discord", webhook=WEBHOOK)
    posted = []

    for seconds in (0, 29, 1):
        outside.wait(seconds)
        posted.append(len(discord.posts))

    assert (posted, discord.refused) == ([5, 5, 7], [])


@pytest.mark.parametrize(
    "answer",
    [
        error(429, 0, **{"retry_after": 60, "global": True}),
        httpx.Response(429, headers={"Retry-After": "60"}, text="<html>"),
    ],
)
def test_a_limit_on_the_whole_server_holds_back_every_webhook(client, outside, answer):
    outside.discord.next_answers = [answer]
    for webhook in (WEBHOOK, WEBHOOK.replace("123", "987")):
        Party(client, "kingdom", "Ann").players[0].act("set_discord", webhook=webhook)

    outside.wait(0)
    outside.wait(59)
    assert outside.discord.requests == 1
    outside.wait(1)

    assert outside.discord.requests == 3


def test_of_two_processes_one_posts_and_the_other_takes_over_when_it_ends(database_url):
    with worker_on(database_url) as staying:
        second = Outside(staying)
        party = Party(staying, "kingdom", "Ann", "Bo", "Cy")
        party.players[0].act("set_discord", webhook=WEBHOOK, story=True)
        party.players[0].act("start")
        with worker_on(database_url) as leaving:
            first = Outside(leaving)
            first.wait(0)
            second.wait()
            first.wait()
            assert (len(first.discord.posts), second.discord.posts) == (2, [])
            pass_the_turn_to_bo(party)

        # The database takes a moment to see that a connection has closed.
        deadline = time.monotonic() + 20
        while not second.discord.posts and time.monotonic() < deadline:
            second.wait()

    assert "Bo: your move" in second.discord.posts[-1]
