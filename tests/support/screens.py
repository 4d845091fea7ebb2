"""A player at a real browser, who acts only on what the screen shows."""

import os
import shutil
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

NARROWEST = {"width": 320, "height": 640}
PHONE = {"width": 360, "height": 740}
LAPTOP = {"width": 1280, "height": 800}

# Axe is slow, so it sees only some moments, in one theme. With THEMES=both it sees all, in each.
_BOTH_THEMES = os.environ.get("THEMES") == "both"

expect.set_options(timeout=15_000)


# Without a window's worth of processes for each player, the headless shell takes half the work.
_CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_FEWER_PROCESSES = ["--disable-gpu", "--in-process-gpu"]

# The rule "region" is slow, and finds nothing serious. Preloading would add a style of its own.
_SERIOUS_FAULTS = """async () => {
    const lesser = (each) => ["minor", "moderate"].includes(each.impact);
    const { violations } = await axe.run({
        rules: { region: { enabled: false } }, resultTypes: ["violations"], selectors: false,
        preload: false,
    });
    return violations.filter((each) => !lesser(each)).map((each) => [each.id, each.nodes[0].html]);
}"""

# The page stops waiting for its move to be drawn after a second, which a busy machine can outlast.
_PATIENCE = """{
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    AbortSignal.timeout = (ms) => timeout(ms * 60);
}"""


def launch(playwright, *flags):
    """$CHROMIUM, the system's Chromium, or else the one that Playwright installed."""
    found = filter(None, map(shutil.which, (os.environ.get("CHROMIUM", ""), *_CHROMIUMS)))
    return playwright.chromium.launch(
        executable_path=next(found, None), args=[*_FEWER_PROCESSES, *flags]
    )


def serious_faults(page):
    """Each rule of axe's that the page breaks seriously, with the first element that does."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {Axe().axe_script} }}")
    return page.evaluate(_SERIOUS_FAULTS)


class Screen:
    """Has its own cookies and storage, as a separate browser would."""

    def __init__(self, browser, url, name, size=LAPTOP, dark=False, touch=False, worker=False):
        scheme = self.scheme = "dark" if dark else "light"
        self.context = browser.new_context(
            base_url=url,
            viewport=size,
            color_scheme=scheme,
            reduced_motion="reduce",
            has_touch=touch,
            service_workers="allow" if worker else "block",
        )
        self.context.add_init_script(_PATIENCE)
        self.name, self.page, self.faults, self.taps = name, self.context.new_page(), [], 0
        self.page.set_default_timeout(15_000)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._heard)

    def _heard(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(f"{message.location}: {message.text}")

    def start_table(self, game):
        """From the front page to the lobby. Returns the invite link."""
        self.page.goto("/")
        card = self.page.locator(f"[data-game='{game}']")
        card.get_by_label("Your name").fill(self.name)
        card.get_by_role("button", name="Start").click()
        self.wait_until_live()
        return self.page.locator("#board").get_by_label("Invite link").input_value()

    def join(self, invite):
        self.page.goto(invite)
        self.page.get_by_label("Your name").fill(self.name)
        self.page.get_by_role("button", name="Take a seat").click()
        self.wait_until_live()

    def take(self, remote):
        """Sit down in a seat that was made, and perhaps played, through the API."""
        self.page.goto(f"/seat/{remote.token}")
        self.wait_until_live()

    def wait_until_live(self):
        # Any assertion but a count describes the whole page after each try that fails.
        expect(self.page.locator("body[data-connection=live]")).to_have_count(1)

    @property
    def front(self):
        """The form in front of the table, if one is open, or else the table."""
        return self.page.locator("#sheet[open], body:not(:has(#sheet[open])) main")

    def tap(self, name, exact=True):
        self.press(self.front.get_by_role("button", name=name, exact=exact).first)

    def press(self, control):
        """Click, and wait until the move is drawn or its form is open."""
        self.taps += 1
        control.click()
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)

    def fill(self, label, text):
        self.front.get_by_label(label).first.fill(text)

    def pick(self, label):
        self.front.get_by_label(label).first.check()

    def sees(self, text):
        expect(self.page.locator("main").get_by_text(text).first).to_be_visible()

    def is_told(self, text):
        expect(self.page.locator("#prompt")).to_contain_text(text)

    def reads(self, text):
        expect(self.page.locator("#entries")).to_contain_text(text)

    def inspect(self, moment, axe=True):
        """No sideways scroll, nothing serious from axe, and a picture if $SCREENSHOTS is set."""
        if folder := os.environ.get("SCREENSHOTS"):
            whole = not self.page.locator("dialog[open], .guide").count()
            self.page.screenshot(path=Path(folder) / f"{moment}-{self.name}.png", full_page=whole)
        self._check(moment, axe or _BOTH_THEMES)
        if _BOTH_THEMES:
            size = self.page.viewport_size
            self.page.emulate_media(color_scheme="light" if self.scheme == "dark" else "dark")
            self.page.set_viewport_size(NARROWEST)
            self._check(f"{moment}, narrowest and in the other theme,", axe=True)
            self.page.emulate_media(color_scheme=self.scheme)
            self.page.set_viewport_size(size)

    def _check(self, moment, axe):
        fits = self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert fits, f"{moment} scrolls sideways"
        faults = serious_faults(self.page) if axe else []
        assert not faults, f"{moment}: {faults}"
