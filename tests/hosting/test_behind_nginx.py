"""The manual's server: its unit's command and environment, behind its nginx, under /kingdoms.

The public name is `play.localhost`, which a browser takes to be this machine without asking anyone.
"""

import json
import re

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright
from websockets.sync.client import connect

from tests.support.api import Remote
from tests.support.hosting import Hosted, Nginx, from_manual
from tests.support.postgres import free_port
from tests.support.screens import PHONE, Screen, launch

KEY = "open sesame"
KEYED = {"Authorization": f"Bearer {KEY}"}
NEW_TABLE = {"game": "kingdom", "name": "Ann"}


class Site:
    def __init__(self, folder):
        self.port, self.plain_port, self.upstream = free_port(), free_port(), free_port()
        self.host = f"play.localhost:{self.port}"
        self.url = f"https://{self.host}/kingdoms"
        unit = from_manual("ini").replace("example.org", self.host)
        unit = unit.replace("/var/lib", str(folder)).replace("8642", str(self.upstream))
        _, *arguments = re.search(r"^ExecStart=(.*)", unit, re.MULTILINE)[1].split()
        environment = dict(re.findall(r"^Environment=(\w+)=(.*)", unit, re.MULTILINE))
        environment |= {"KINGDOMS_CREATE_KEY": KEY, "KINGDOMS_LIMIT": "new_tables_an_hour=3"}
        self.server = Hosted(folder, *arguments, **environment)
        self.nginx = Nginx(folder, self.port, self.plain_port, self.upstream)

    def visitor(self, number):
        """A client at a loopback address of its own."""
        via = httpx.HTTPTransport(verify=self.nginx.trust, local_address=f"127.0.0.{number}")
        base = f"https://127.0.0.1:{self.port}/kingdoms"
        return httpx.Client(base_url=base, headers={"Host": self.host}, transport=via, timeout=60)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("site"))
    with site.server, site.nginx:
        yield site


def host_at(client):
    made = client.post("/api/tables", json=NEW_TABLE, headers=KEYED).raise_for_status().json()
    return Remote(client, made["table"], made["token"], made["seat"])


def test_a_seat_link_keeps_to_the_sub_path_and_to_https(site):
    with site.visitor(2) as client:
        ann = host_at(client)

        entered = client.get(f"/seat/{ann.token}")
        reissued = ann.post("links", {"link": "watch"}).json()

    assert entered.headers["location"] == f"/kingdoms/tables/{ann.table}/s1"
    assert {"Path=/kingdoms", "Secure", "HttpOnly"} <= {*entered.headers["set-cookie"].split("; ")}
    assert "max-age" in entered.headers["strict-transport-security"]
    assert reissued["url"] == f"{site.url}/watch/{reissued['token']}"


def test_the_apis_live_connection_passes_through(site):
    with site.visitor(3) as client:
        ann = host_at(client)
        address = f"wss://127.0.0.1:{site.port}/kingdoms{ann.route}/live"
        with connect(
            address, ssl=site.nginx.trust, additional_headers=ann.headers, proxy=None
        ) as live:
            live.recv(60)
            ann.act("chat", text="Through the proxy")

            assert json.loads(live.recv(60))["entries"][0]["words"] == "Through the proxy"


def test_rates_count_the_visitor_and_not_the_proxy_nor_whom_the_visitor_claims_to_be(site):
    with site.visitor(4) as eager, site.visitor(5) as other:
        answers = [
            eager.post("/api/tables", json=NEW_TABLE, headers=KEYED | {"X-Forwarded-For": claim})
            for claim in ("127.0.0.11", "127.0.0.12", "127.0.0.13", "127.0.0.14")
        ]

        assert [answer.status_code for answer in answers] == [201, 201, 201, 429]
        assert host_at(other).view["seat"] == "s1"


def test_forwarded_headers_are_believed_only_from_the_proxy(site):
    def link_for(address):
        claims = {"X-Forwarded-Proto": "https"}
        with httpx.Client(transport=httpx.HTTPTransport(local_address=address)) as direct:
            return direct.get(f"http://127.0.0.1:{site.upstream}/seat/{ann.token}", headers=claims)

    with site.visitor(6) as client:
        ann = host_at(client)

    assert "Secure" in link_for("127.0.0.1").headers["set-cookie"]
    assert "Secure" not in link_for("127.0.0.6").headers["set-cookie"]


def test_large_bodies_meet_our_limits_and_not_nginxs(site):
    with site.visitor(7) as client:
        document = host_at(client).post("export", None).content.ljust(2_000_000)

        imported = client.post("/api/tables/import", content=document, headers=KEYED)
        too_large = client.post("/api/tables", content=document, headers=KEYED)

    assert imported.json()["seats"][0]["url"].startswith(f"{site.url}/seat/")
    assert too_large.json()["error"]["code"] == "too_large"


def test_plain_http_is_sent_to_https_and_no_log_holds_a_token(site):
    with site.visitor(8) as client:
        ann = host_at(client)
        client.get(f"/seat/{ann.token}")
        client.get(f"https://127.0.0.1:{site.port}/seat/{ann.token}")

    plain = f"http://127.0.0.1:{site.plain_port}/kingdoms/seat/{ann.token}"
    moved = httpx.get(plain, headers={"Host": site.host})

    assert moved.headers["location"] == f"{site.url}/seat/{ann.token}"
    assert ann.token not in site.nginx.log


class Trusting:
    """A browser that accepts the certificate which the test made."""

    def __init__(self, browser):
        self.browser = browser

    def new_context(self, **options):
        return self.browser.new_context(ignore_https_errors=True, **options)


def test_a_table_is_played_in_a_browser_under_the_sub_path(site):
    with sync_playwright() as playwright:
        browser, answers = Trusting(launch(playwright)), []
        ann = Screen(browser, site.url, "Ann", size=PHONE, dark=True)
        bo = Screen(browser, site.url, "Bo")
        for screen in (ann, bo):
            screen.context.on("response", lambda each: answers.append((each.status, each.url)))

        ann.page.goto(site.url)
        card = ann.page.locator("[data-game=kingdom]")
        card.get_by_label("Your name").fill("Ann")
        ann.page.get_by_label("This server’s key").fill("open barley")
        ann.press(card.get_by_role("button", name="Start"))
        expect(ann.page.locator("#key")).to_contain_text("That is not this server’s key")
        expect(ann.page.get_by_label("This server’s key")).to_be_focused()
        ann.inspect("wrong-key")
        ann.page.get_by_label("This server’s key").fill(KEY)
        card.get_by_role("button", name="Start").click()
        ann.wait_until_live()
        bo.join(ann.page.locator("#board").get_by_label("Invite link").input_value())
        ann.tap("Start", exact=False)
        bo.page.get_by_label("Chat, or add to the story").fill("Under the sub-path")
        bo.page.get_by_role("button", name="Send").click()
        ann.reads("Under the sub-path")
        bo.page.locator("main [data-rule]:visible").first.click()
        expect(bo.page.locator("#help")).to_contain_text("All the rules")
        bo.page.keyboard.press("Escape")
        bo.page.get_by_role("button", name="Keep the story").click()
        expect(bo.page.get_by_role("link", name="Read it")).to_be_visible()
        links = bo.page.eval_on_selector_all("a[href]", "all => all.map((a) => a.href)")
        bo.page.goto(f"{site.url}/")
        bo.sees("Your tables")

    assert [answer for answer in answers if answer[0] >= 400] == [(401, f"{site.url}/api/tables")]
    assert [url for url in (*links, *(url for _, url in answers)) if site.url not in url] == []
    assert ann.faults + bo.faults == []
