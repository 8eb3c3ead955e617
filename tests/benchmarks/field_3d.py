"""The 3-D field's budgets, which need no graphics card. field_3d.js takes the measurements."""

import json
import re
import shutil
import statistics
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.sync_api import sync_playwright

from battles.base.problems import Refusal
from battles.games.musket.conquest import turn
from battles.games.musket.conquest.ai.country import reachable_place
from battles.games.musket.conquest.spectating import every_shot, whole_view
from battles.games.musket.conquest.view import WarLookout
from battles.games.musket.rules.state import MAX_A_SIDE
from battles.maps.document import parse_map, write_map
from tests.benchmarks.conquest import BRIGADE
from tests.benchmarks.result import Result
from tests.benchmarks.war_record import LIMIT
from tests.support.battles import document, fight_of, side, stack
from tests.support.conquest import company, home, new_war, wait
from tests.support.server import serving

BUDGETS = {"low": (60, 350_000), "high": (200, 2_500_000)}  # draw calls and triangles
SCRIPT_MS, STROKE_MS = 4, 100
DABS = 18
ARMY = {"line": 8, "grenadiers": 2, "6-pounder": 2, "howitzer": 1, "cavalry": 2, "cuirassiers": 1}
FIGHTING = 25  # seconds, for the smoke to gather
REPORT_EVERY = 30  # seconds of a whole war
THREE_D = re.compile("/scene3d/|/vendor/")
SCRIPT = "/static/field_3d.js"


def map_of(style, size, seed):
    return write_map(parse_map({"style": style, "size": size, "seed": seed}))


def river_fight():
    army, land = side(*(stack(*each) for each in ARMY.items())), map_of("riverlands", "medium", 3)
    fight = fight_of(document("musket", army, army) | {"map": land}, 1)
    return {"steps": fight["steps"], "map": land}


def crowded_reports():
    """Late in a war, both sides are made up to all that they may have, at the player's village."""
    war, views = new_war(commanders=("hard", "standard")), []
    wait(war, 20 * 60)
    (x, y), lookouts = home(war), [WarLookout(war, seat) for seat in range(2)]
    for army in range(2):
        with suppress(Refusal):  # once the side is full
            for number in range(MAX_A_SIDE):
                rank, file = divmod(number, 15)
                place = (x + 230 + (2 * army - 1) * (35 + 40 * rank), y + 45 * (file - 7))
                unit, men, guns = BRIGADE[number % len(BRIGADE)]
                company(war, reachable_place(war.theatre, place, (x, y)), army, unit, men, guns)
    for _ in range(FIGHTING):
        events = turn.advance(war)
        for lookout in lookouts:
            lookout.observe(events)
        whole = whole_view(lookouts)  # so that all the enemy are in sight
        seen = {"bodies": whole["bodies"], "kinds": whole["kinds"], "shots": every_shot(lookouts)}
        views.append(lookouts[0].view() | seen)
    return {"setting": lookouts[0].setting(), "views": views}


def whole_war():
    war, shots = new_war(commanders=("hard", "standard")), []
    lookout = WarLookout(war, 0)
    views = [lookout.view()]
    while not war.state.ending and war.tick < LIMIT:
        lookout.observe(turn.advance(war))
        shots += lookout.side_view.shots
        if war.tick % REPORT_EVERY == 0 or war.state.ending:
            views.append(lookout.view() | {"shots": shots})
            shots = []
    return lookout.setting(), views


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def pages_without_3d(page):
    """Leaves the page at a new war."""
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto("/musket/?a.0.unit=line&a.0.count=1&d.0.unit=line&d.0.count=1")
    press(page, "Fight")
    page.wait_for_selector('.field-frame[data-view="map"] canvas[data-time]')
    page.goto("/maps/")
    press(page, "Make the map")
    page.wait_for_selector(".neatline", state="attached")
    page.goto("/conquest/")
    press(page, "Begin the war")
    page.wait_for_selector('.field-frame[data-view="map"] canvas[data-time]')
    loaded = sum(bool(THREE_D.search(url)) for url in fetched)
    yield Result(
        "3-D files loaded by the builder, and as maps a replay, the editor, a war", loaded, "", 0
    )


class Script:
    """Calls the functions of field_3d.js on a page."""

    def __init__(self, page):
        self.page, self.devtools = page, page.context.new_cdp_session(page)
        self.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def __call__(self, name, given):
        # As text, since Playwright is slow to carry large objects.
        run = f"async (text) => (await import('{SCRIPT}')).{name}(JSON.parse(text))"
        return self.page.evaluate(run, json.dumps(given))

    def milliseconds(self, name, given):
        """The main thread's processor time, which leaves out waits for a core or the renderer."""
        start = self._thread_seconds()
        self(name, given)
        return 1000 * (self._thread_seconds() - start)

    def _thread_seconds(self):
        metrics = self.devtools.send("Performance.getMetrics")["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "ThreadTime")


@contextmanager
def empty_stage(browser, url, cookies):
    """Gives a way to call the script, on a war's page whose socket says nothing."""
    page = browser.new_page(viewport={"width": 1440, "height": 900}, storage_state=cookies)
    errors = []
    page.on("pageerror", errors.append)
    page.route_web_socket(re.compile("/ws/"), lambda socket: None)
    page.route(f"**{SCRIPT}", lambda route: route.fulfill(path=Path(__file__).with_suffix(".js")))
    page.goto(f"{url}?view=3d")
    yield Script(page)
    page.close()
    assert not errors, errors


def frames(call, name):
    for preset, (calls, triangles) in BUDGETS.items():
        found, what = call("measureFrames", preset), f"{name}, {preset.title()}"
        whole = found["most"].pop("all")
        yield Result(
            f"{what}: draw calls, with {found['bodies']} bodies", whole["calls"], "", calls
        )
        yield Result(f"{what}: triangles", whole["triangles"], "", triangles)
        for layer, most in sorted(found["most"].items()):
            yield Result(f"  {layer}, in {most['calls']} calls", most["triangles"], "")
        yield Result(f"{what}: our script, a frame", found["script"], "ms", SCRIPT_MS)


def growth(call):
    """A model is sent to the card when it is first seen, so the second playing is the measure."""
    setting, views = whole_war()
    call("openWar", {"setting": setting, "views": views[:1]})
    first, again = call("playWar", views), call("playWar", views)
    minutes = views[-1]["tick"] // 60
    for kind in ("geometries", "textures"):
        held = max(report[kind] for report in first)
        yield Result(f"A whole war, of {minutes} minutes: most {kind}", held, "")
        yield Result("  more on playing it again", max(r[kind] for r in again) - held, "", 0)


def strokes(call):
    for preset in BUDGETS:
        call("openMap", {"map": map_of("lowlands", "large", 1), "preset": preset})
        times = [call.milliseconds("rebuild", call("dab", at)) for at in range(DABS)]
        what = f"Large map, {preset.title()}: the largest brush's rebuild"
        yield Result(f"{what}, median", statistics.median(times), "ms", STROKE_MS)
        yield Result(
            f"{what}, 90th percentile", statistics.quantiles(times, n=10)[8], "ms", STROKE_MS
        )


def measure_on(browser, url):
    page = browser.new_page(base_url=url)
    yield from pages_without_3d(page)
    war_page = (page.url, page.context.storage_state())
    page.close()
    with empty_stage(browser, *war_page) as call:
        call("openFight", river_fight())
        yield from frames(call, "16 v 16")
    with empty_stage(browser, *war_page) as call:
        call("openWar", crowded_reports())
        yield from frames(call, "60 v 60")
    for job in (growth, strokes):
        with empty_stage(browser, *war_page) as call:
            yield from job(call)


def measure():
    with (
        tempfile.TemporaryDirectory() as data,
        serving(Path(data)) as server,
        sync_playwright() as playwright,
    ):
        found = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=found, args=["--disable-gpu"])
        yield from measure_on(browser, server.url)
