"""Real Chromium on the web app, watched for what no page may do."""

import os
import re
import shutil
from pathlib import Path

from playwright.sync_api import expect

from historian_gateway.accounts.cookies import COOKIE

WEB = Path(__file__).parents[2] / "web"
SIZES = {"desk": {"width": 1280, "height": 800}, "phone": {"width": 390, "height": 844}}
PATIENCE_MS = 20_000
# Each way for a text to run a script or to call another host. `.invalid` never resolves.
HOSTILE = (
    '<img src="https://remote.invalid/a.png" onerror="window.ran=1"><script>window.ran=1</script> '
    "[click](javascript:window.ran=1) ![dot](https://remote.invalid/b.png)"
)
SCRIPT_BYTES = """performance.getEntriesByType("resource")
  .filter(({ name }) => name.endsWith(".js"))
  .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0)"""
_AXE = """async () => {
  const milder = axe._audit.rules.filter(({ impact }) => ["minor", "moderate"].includes(impact));
  const rules = Object.fromEntries(milder.map(({ id }) => [id, { enabled: false }]));
  const { violations } = await axe.run({ rules, resultTypes: ["violations"], preload: false });
  return violations
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""


def chromium():
    # The shell is the same engine with no window around it, and costs a third less.
    usual = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    names = (os.environ.get("CHROMIUM", ""), *usual)
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, "Install Chromium, or name it in the variable CHROMIUM."
    return found


class Visit:
    """One browser profile. `page` is Playwright's."""

    def __init__(self, browser, url, size):
        self.url, self.size, self.is_phone = url, size, size == "phone"
        self.context = browser.new_context(
            base_url=url,
            viewport=SIZES[size],
            has_touch=self.is_phone,
            reduced_motion="reduce",
            locale="en-GB",
            timezone_id="America/Los_Angeles",
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.faults, self._allowed = [], set()
        self.context.on("console", self._logged)
        self.context.on("weberror", lambda thrown: self.faults.append(str(thrown.error)))
        self.context.on("request", self._requested)
        self.page = self.context.new_page()

    def open(self, client, path="/"):
        """Signed in as that API client's account."""
        cookie = {"name": COOKIE, "value": client.token, "url": self.url, "httpOnly": True}
        self.context.add_cookies([cookie])
        self.page.goto(path)
        return self.page

    def go_to(self, section):
        """By the navigation, as a person would."""
        bar = self.page.get_by_role("navigation", name="Sections", exact=True)
        if self.is_phone and section in ("Uploads", "Memory", "Settings"):
            bar.get_by_role("button", name="More").click()
            bar = self.page.get_by_role("navigation", name="More sections")
        bar.get_by_role("link", name=section).click()

    def allow_refusal(self, *statuses):
        """Chromium logs each failed request as an error. A test that causes one says so here."""
        self._allowed |= set(map(str, statuses))

    def audit(self, name, *, settled=True):
        """Holds the screen to axe, and to the window's width.

        With SCREENSHOTS set to a folder, it checks both themes and saves a picture of each there.
        """
        page = self.page
        if settled:
            expect(page.locator("[aria-busy=true]")).to_have_count(0)
        if not page.evaluate("'axe' in window"):
            page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text() + ";0")
        folder = os.environ.get("SCREENSHOTS")
        # Between them the two sizes see both themes.
        own = "dark" if self.is_phone else "light"
        for theme in ("dark", "light") if folder else (own,):
            page.emulate_media(color_scheme=theme)
            expect(page.locator("html")).to_have_attribute("data-theme", theme)
            if folder:
                self._picture(Path(folder) / f"{name}-{self.size}-{theme}.png")
            assert page.evaluate(_AXE) == []
        page.emulate_media(color_scheme="light")
        assert page.evaluate("document.documentElement.scrollWidth") <= SIZES[self.size]["width"]

    def assert_inert(self):
        """After a page has shown `HOSTILE`."""
        live = "a[href^='javascript' i], img[src*='remote.invalid'], body script, [onerror]"
        expect(self.page.locator(live)).to_have_count(0)
        assert self.page.evaluate("window.ran") is None

    def _picture(self, path):
        self.page.evaluate("document.fonts.ready.then(() => 0)")
        # Playwright hides the caret by adding a style, which the policy refuses.
        self.page.screenshot(path=path, caret="initial")

    def _logged(self, message):
        failed = re.match(r"Failed to load resource: .*?(\d{3}|ERR_\w+)", message.text)
        if message.type == "error" and not (failed and failed[1] in self._allowed):
            self.faults.append(f"{message.text} {message.location['url']}")

    def _requested(self, request):
        if not request.url.removeprefix("blob:").startswith(f"{self.url}/"):
            self.faults.append(f"Asked another host for {request.url}")
