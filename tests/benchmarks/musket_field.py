"""The musket field at 16 v 16: what a stored fight weighs, and how smoothly it plays."""

import json
import shutil
import sqlite3
import tempfile
import time
import zlib
from contextlib import closing
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import sync_playwright

from tests.benchmarks.result import Result
from tests.support.server import serving

ARMY = {
    "commander": "standard",
    **{"0.unit": "line", "0.count": 10},
    **{"1.unit": "6-pounder", "1.count": 3, "1.setback": 40},
    **{"2.unit": "cavalry", "2.count": 3, "2.setback": 100},
}
BATTLE = {
    **{f"{side}.{name}": value for side in "ad" for name, value in ARMY.items()},
    **{"f.time_limit": 3600, "f.victory": "last-unit", "f.weather": "rain"},
}
WATCH_MS = 6_000

# Counts the pictures that the field draws, and not the browser's own frames.
COUNT_FRAMES = """watchMs => new Promise(resolve => {
  let frames = 0;
  const canvas = document.querySelector("canvas");
  new MutationObserver(() => frames++).observe(canvas, { attributeFilter: ["data-time"] });
  const start = performance.now();
  setTimeout(() => resolve(1000 * frames / (performance.now() - start)), watchMs);
})"""


def measure():
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as server:
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(base_url=server.url, viewport={"width": 1440, "height": 932})
            yield from fight_and_watch(page)
            browser.close()
        with closing(sqlite3.connect(server.data / "sandtable.sqlite3")) as database:
            (packed,) = database.execute("select packed from battles_savedbattle").fetchone()
    yield Result("A stored 16 v 16, fought to the last unit", len(packed) / 1000, "kB", 1000)
    yield Result("The same, as JSON", len(zlib.decompress(packed)) / 1000, "kB", 1000)


def fight_and_watch(page):
    page.goto(f"/musket/?{urlencode(BATTLE)}")
    page.get_by_role("button", name="Fight", exact=True).click(trial=True)
    start = time.perf_counter()
    page.get_by_role("button", name="Fight", exact=True).click()
    page.wait_for_selector("canvas[data-time][tabindex]")
    yield Result("From pressing Fight to the field, 16 v 16", time.perf_counter() - start, "s", 1)
    page.wait_for_selector("#charting", state="detached")
    yield Result("And to its chart", time.perf_counter() - start, "s")

    # Into the thick of it, where there is most smoke.
    steps = json.loads(page.locator("#setting").text_content())["length"]
    page.locator("#scrubber").fill(str(steps // 5))
    page.wait_for_selector(f'#stage[data-step="{steps // 5}"]')
    page.get_by_role("button", name="Play", exact=True).click()
    rate = page.evaluate(COUNT_FRAMES, WATCH_MS)
    yield Result("The field at 16 v 16, in the rain", rate, "frames/s", 30, "higher")
