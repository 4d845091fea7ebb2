"""Web Push, to a stand-in that checks each signature and decrypts each message."""

from datetime import timedelta
from email.utils import format_datetime

import httpx
import pytest

from tests.support.api import Party, Remote
from tests.support.keeping import exported
from tests.support.push import GOOGLE, Phone, encoded

SERVICES = [
    GOOGLE,
    "https://jmt17.google.com/fcm/send/",
    "https://updates.push.services.mozilla.com/wpush/v2/",
    "https://web.push.apple.com/",
    "https://wns2-par02p.notify.windows.com/w/?token=BQYA%2b",
]


@pytest.fixture
def phone(lobby, outside):
    """Bo's."""
    return outside.push.phone_of(lobby.players[1])


def notify(outside, party, text="Someone asks for your seat.", seconds=None):
    outside.tables.write(party.table, "notice", lambda draft: draft.notify(["s2"], text))
    outside.wait(seconds)


def failures(player):
    return list(filter(None, [player.view["notice_fault"]]))


def is_stored(phone, folder):
    return any(phone.endpoint.encode() in file.read_bytes() for file in folder.glob("*.db*"))


def test_each_makers_service_takes_a_notice_that_opens_the_awaited_seat(party, outside):
    ann, bo, cy = party.players
    phones = [outside.push.phone_of(bo, service=each) for each in SERVICES]
    others = outside.push.phone_of(ann, cy)
    party.play_until(lambda view: view["waiting_on"] == ["s2"])

    outside.restart()
    outside.wait()

    page = f"tables/{party.table}/s2"
    message = {"title": bo.view["name"], "body": "Your move.", "page": page, "routine": True}
    assert ([each.messages for each in phones], others.messages) == ([[message]] * 5, [])
    assert {each.headers["ttl"] for each in outside.push.requests} == {"604800"}
    assert phones[0].request("GET", f"/{page}").status_code == 200


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/fcm/send/a",
        "https://example.org/fcm.googleapis.com/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://fcm.googleapis.com:8443/a",
        "https://example.org#.push.apple.com/a",
        "https://web.push.apple.com/a\n",
    ],
)
def test_no_other_address_is_taken(phone, endpoint):
    refused = phone.request("PUT", "/device", json=phone.subscription | {"endpoint": endpoint})

    assert (refused.status_code, refused.json()["error"]["field"]) == (422, "endpoint")


@pytest.mark.parametrize(
    ("name", "key"),
    [("p256dh", encoded(b"\4" + bytes(64))), ("p256dh", "é"), ("auth", "c2hvcnQ"), ("auth", "a")],
)
def test_nor_is_a_key_that_nothing_could_be_encrypted_for(phone, name, key):
    asked = phone.subscription | {"keys": phone.subscription["keys"] | {name: key}}

    assert phone.request("PUT", "/device", json=asked).json()["error"]["field"] == f"keys.{name}"


def test_another_site_cannot_turn_notices_on_or_off(phone):
    for method in ("PUT", "DELETE"):
        asked = {"origin": "https://example.org", "json": Phone().subscription}
        assert phone.request(method, "/device", **asked).status_code == 403


def test_a_test_goes_at_once_and_only_to_the_device_that_asked(phone, lobby, outside):
    tablet = outside.push.phone_of(lobby.players[1])

    phone.request("POST", f"/tables/{lobby.table}/s2/test-notice").raise_for_status()
    outside.wait(0)
    outside.wait()

    assert (phone.notices, tablet.notices) == (["This is a test. Notices reach this device."], [])


def test_one_tap_covers_every_table_and_so_does_turning_off(lobby, client, outside, tmp_path):
    other = Party(client, "court", "Di", "Bo")
    phone = outside.push.new_phone()
    for each in (lobby.players[1], other.players[1], Remote(client, "gone", "x", "s1")):
        phone.hold(each)
    phone.turn_on()
    phone.turn_on()
    for party in (lobby, other):
        notify(outside, party)
    assert (len(phone.messages), is_stored(phone, tmp_path)) == (2, True)

    phone.request("DELETE", "/device").raise_for_status()
    for party in (lobby, other):
        notify(outside, party)

    assert (len(phone.messages), is_stored(phone, tmp_path)) == (2, False)


def test_a_browsers_new_subscription_takes_the_place_of_its_last(phone, lobby, outside):
    renewed = outside.push.new_phone()
    phone.request("PUT", "/device", json=renewed.subscription)

    notify(outside, lobby)

    assert (len(phone.messages), len(renewed.messages)) == (0, 1)


def test_a_sixth_device_takes_the_place_of_the_oldest(phone, lobby, outside):
    phones = [phone, *(outside.push.phone_of(lobby.players[1]) for _ in range(5))]

    notify(outside, lobby)

    assert [len(each.messages) for each in phones] == [0, 1, 1, 1, 1, 1]


def test_nobody_can_see_a_subscription_or_tell_that_there_is_one(lobby, outside):
    everyone = [*lobby.players, lobby.spectator]
    before = [(each.view, each.journal) for each in everyone]

    phone = outside.push.phone_of(lobby.players[1])

    assert [(each.view, each.journal) for each in everyone] == before
    shown = exported(lobby).decode() + phone.request("GET", f"/tables/{lobby.table}/s2").text
    secrets = [phone.endpoint, *phone.subscription["keys"].values()]
    assert [each for each in secrets if each in shown] == []


ENDINGS = {
    "replaced by its player": lambda party: party.players[1].post("links", {"link": "s2"}),
    "replaced by the host": lambda party: party.players[0].post("links", {"link": "s2"}),
    "handed over": lambda party: party.players[1].post("links", {"link": "s2", "name": "Di"}),
    "removed": lambda party: party.players[0].act("remove_player", player="s2"),
    "left": lambda party: party.players[1].act("leave"),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_subscription_ends_with_its_link(phone, lobby, outside, tmp_path, ending):
    notify(outside, lobby, "This one is still on its way.", seconds=0)

    ENDINGS[ending](lobby)
    phone.turn_on()
    notify(outside, lobby)

    assert (outside.push.requests, is_stored(phone, tmp_path)) == ([], False)
    assert outside.tables.store.outbox.pending() == []


def test_it_ends_with_its_table(phone, lobby, client, tmp_path):
    host = lobby.players[0]

    client.delete(f"{host.route}?confirm={lobby.table}", headers=host.headers).raise_for_status()

    assert not is_stored(phone, tmp_path)


def test_the_longest_notice_fits_a_message(phone, lobby, outside):
    notify(outside, lobby, "\x01🏰" * 5000)

    assert phone.notices[0].startswith("\x01🏰" * 200)


@pytest.mark.parametrize("status", [404, 410, 403])
def test_a_refused_subscription_is_dropped_and_only_its_player_told(phone, lobby, outside, status):
    outside.push.next_answers = [httpx.Response(status)]

    notify(outside, lobby)
    notify(outside, lobby)

    assert len(outside.push.requests) == 1
    assert [len(failures(each)) for each in lobby.players] == [0, 1, 0]


def test_an_old_phone_goes_quietly_if_there_is_a_new_one(phone, lobby, outside):
    newer = outside.push.phone_of(lobby.players[1])
    del outside.push.phones[phone.endpoint]

    notify(outside, lobby)

    assert (len(newer.messages), failures(lobby.players[1])) == (1, [])


@pytest.mark.parametrize(("status", "as_date"), [(429, False), (429, True), (503, False)])
def test_retry_after_is_honoured(phone, lobby, outside, status, as_date):
    date = format_datetime(outside.now + timedelta(seconds=110), usegmt=True)
    headers = {"Retry-After": date if as_date else "90"}
    outside.push.next_answers = [httpx.Response(status, headers=headers)]

    notify(outside, lobby, seconds=20)
    outside.wait(89)
    assert len(outside.push.requests) == 1
    outside.wait(1)

    assert len(phone.messages) == 1


@pytest.mark.parametrize("come_back", [None, "900", "Thu, 01 Jan 1970 00:00:00 GMT"])
def test_after_a_day_of_failures_the_player_is_told_and_the_device_kept(
    phone, lobby, outside, come_back
):
    headers = {"Retry-After": come_back} if come_back else {}
    outside.push.next_answers = [httpx.Response(503, headers=headers)] * 200
    notify(outside, lobby)
    for _ in range(27 * 4):
        outside.wait(minutes=15)
    outside.push.next_answers = []
    assert "did not answer for a day" in phone.request("GET", f"/tables/{lobby.table}/s2").text

    notify(outside, lobby, "Later")

    assert (failures(lobby.players[1]), phone.notices) == ([], ["Later"])


def test_a_failure_is_no_secret_and_goes_when_notices_are_turned_off(phone, lobby, outside):
    ann, bo, _ = lobby.players
    outside.push.next_answers = [httpx.Response(410)]
    notify(outside, lobby)

    assert (bo.view["private"], bo.journal) == (False, ann.journal)
    assert ann.post("links", {"link": "s3"}).is_success
    phone.request("DELETE", "/device")
    assert failures(bo) == []


def test_a_seat_that_is_removed_from_a_browser_sends_it_no_more(lobby, outside):
    phone = outside.push.phone_of(*lobby.players[1:])

    phone.request("POST", f"/tables/{lobby.table}/s2/forget").raise_for_status()
    outside.tables.write(lobby.table, "notice", lambda draft: draft.notify(["s2", "s3"], "Look"))
    outside.wait()

    assert [each["page"] for each in phone.messages] == [f"tables/{lobby.table}/s3"]


@pytest.mark.parametrize("url", ["https://play.example.org:8443/k", "https://192.0.2.1", None])
def test_a_token_is_kept_for_over_an_hour_and_renewed_in_time(phone, lobby, outside, url):
    outside.public_url = url

    for hours in (1, 1, 24):
        notify(outside, lobby, seconds=hours * 3600)

    first, second, third = (each.headers["authorization"] for each in outside.push.requests)
    assert (first == second, second == third, len(phone.messages)) == (True, False, 3)
