"""Things that a player does."""

import re
import time

from axe_playwright_python.base import AxeResults
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from battles.builder.address import address_of
from battles.games import game_named

COLOUR_RULES = ["color-contrast", "link-in-text-block"]
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}


def open_builder(page, document):
    """`document` is a battle, as tests.support.battles.document makes it."""
    page.goto(address_of(game_named(document["system"]), document))
    expect(shown_odds(page)).to_be_visible()


def choose_game(page, name):
    page.locator(".game-menu summary").click()
    page.get_by_role("navigation", name="Games").get_by_role("link", name=name).click()


def open_mine(page, name):
    page.locator(".my-things summary").click()
    page.get_by_role("navigation", name="My things").get_by_role("link", name=name).click()


def shown_odds(page):
    """The attacker's whole per cent, under the verdict."""
    return page.locator('.verdict-odds [data-chance="attacker"] > b')


def attacker_odds(page):
    """With its decimal, which the builder keeps behind Show the full numbers."""
    return page.locator(".chance.attacker b")


def stack_of(page, side, number=1):
    return page.get_by_role("group", name=f"{side.capitalize()} unit {number}", exact=True)


def start_fight(page):
    # The click waits for the next page, and a fight on a map is slow with bounds checks on.
    page.get_by_role("button", name="Fight", exact=True).click(timeout=90_000)
    expect(page).to_have_url(re.compile(r"/b/\w+/$"))
    expect(page.locator("#log li").first).to_be_visible()


def wait_for_odds(page):
    """htmx logs an error for a refinement that is cut short."""
    expect(page.locator(".method")).not_to_contain_text("refining")


def take_command(page, battle, player, opponent):
    open_builder(page, battle)
    wait_for_odds(page)
    page.get_by_role("button", name="Take command").click()
    page.get_by_role("radio", name=player).check()
    page.get_by_role("radio", name=opponent).check()
    page.get_by_role("button", name="Start the battle").click()
    expect(page.locator("#stage")).to_have_attribute("data-tick", "0")


def watch_to_end(page):
    page.get_by_role("radio", name="4×").check()
    expect(page.locator("#stage[data-finished]")).to_be_visible(timeout=90_000)


def skip_to_end(page):
    expect(page.locator("#log li").first).to_be_visible()  # until then the controls are not wired
    page.get_by_role("slider", name="Step of the fight").press("End")
    expect(page.locator("#stage[data-finished]")).to_be_visible()


def assert_accessible(page):
    """Only colours differ in the dark. `Axe.run` would spend longer on passing results back."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    for scheme, rules in (("light", {}), ("dark", {"runOnly": COLOUR_RULES})):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        violations = page.evaluate(
            "async (options) => (await axe.run(options)).violations",
            {"resultTypes": ["violations"], **rules},
        )
        report = AxeResults({"violations": violations}).generate_report()
        assert not violations, f"{scheme}: {report}"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def begin_war(page, country=""):
    """The enemy is at his slowest, so that he never meddles."""
    page.goto(f"/conquest/?seed=1&pace=leisurely&colour=green&enemy_colour=purple{country}")
    press(page, "Begin the war")
    expect(page.locator("#stage")).to_have_attribute("data-tick", "0")
    expect(page.get_by_role("radio", name="4×")).to_be_checked()


def build(page, name):
    page.get_by_role("button", name=re.compile(f"^{name} ")).click()
    press(page, "Nearest good site")
    expect(page.locator(".placing")).to_be_hidden()


def assert_fits(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


def log_lines(page):
    return page.locator("#log .text").all_text_contents()


def expect_step(page, index):
    expect(page.locator("#stage")).to_have_attribute("data-step", str(index))
    expect(page.locator("#log li")).to_have_count(index + 1)


def seek(page, step):
    page.get_by_role("slider", name="Step of the fight").fill(str(step))
    expect_step(page, step)


def hold_first(page, url):
    """Holds back the first request for `url`. Gives a function that waits for it, and returns it.

    With `times=1`, Playwright may let the request go by itself.
    """
    held = []
    page.route(url, lambda route: route.continue_() if held else held.append(route))
    return lambda: first_held(page, held)


def first_held(page, routes):
    """Playwright runs a route's handler only during a call, and may report the request sooner."""
    deadline = time.monotonic() + 30
    while not routes:
        assert time.monotonic() < deadline, "The page made no such request."
        page.wait_for_timeout(5)
    return routes[0]


def wait_for_frames(page, count):
    page.evaluate(
        "async (count) => { while (count--) await new Promise(requestAnimationFrame); }", count
    )
