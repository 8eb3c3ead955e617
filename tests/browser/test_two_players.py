"""Two browsers fight one battle."""

import json
import math

from playwright.sync_api import expect

from tests.support.battles import document, stack
from tests.support.browser import PHONE, assert_accessible, assert_fits, open_builder, press

# Horse see 850 paces and foot 450, and night leaves two fifths of that.
SIGHT = (340, 180)
NIGHT = document("musket", stack("cavalry"), stack("grenadiers"), distance=450, hour=23)
NAMES = ("Cavalry", "Grenadiers")
SLACK = 10  # paces, since sight is judged before a tick's move


def overheard(page):
    """Every text that the page's sockets will receive."""
    texts = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: texts.append(text)))
    return texts


def places_of(body, texts):
    """By tick, from the reports of its own side."""
    messages = list(map(json.loads, texts))
    columns = next(each["setting"]["columns"] for each in messages if "setting" in each)
    return {
        each["tick"]: [seen["row"][columns.index(axis)] / 4 for axis in "xy"]
        for each in messages
        for seen in each.get("view", {}).get("bodies", [])
        if seen["id"] == body
    }


def test_two_browsers_fight_to_the_end_and_neither_is_sent_an_unseen_enemy(new_page):
    host, guest = pages = new_page(), new_page(**PHONE)
    open_builder(host, NIGHT)
    expect(host.locator(".method")).not_to_contain_text("refining")
    received = list(map(overheard, pages))
    host.get_by_role("button", name="Take command").click()
    host.get_by_role("radio", name="Play a friend").check()
    press(host, "Start the battle")
    expect(host.locator("#stage")).to_have_attribute("data-tick", "0", timeout=90_000)
    guest.goto(host.get_by_role("textbox", name="The invitation").input_value())
    press(guest, "Accept")
    expect(host.get_by_role("textbox", name="The invitation")).to_be_hidden()
    expect(guest.locator("#seats-line")).to_contain_text("press Ready")
    assert_accessible(guest)
    assert_fits(guest)

    press(host, "Move")  # to where each sees the other, but out of musket shot
    host.get_by_label("Paces", exact=True).fill("300")
    host.get_by_label("At the double").check()
    press(host, "Give the order")
    for page in pages:
        page.get_by_role("radio", name="16×").check()
    press(host, "Ready")
    expect(guest.locator("#seats-line")).to_contain_text("Your friend is ready")
    expect(guest.locator("#stage")).to_have_attribute("data-tick", "0")
    press(guest, "Ready")
    expect(guest.get_by_role("group", name="In sight")).to_contain_text("Cavalry", timeout=60_000)
    press(host, "Advance")
    for page in pages:
        expect(page.get_by_role("link", name="Watch the replay")).to_be_visible(timeout=90_000)
    verdicts = {page.locator("#verdict").inner_text().partition(".")[0] for page in pages}
    assert verdicts == {"Victory", "Defeat"}

    horse, foot = (places_of(side, texts) for side, texts in enumerate(received))
    gaps = {tick: math.dist(horse[tick], foot[tick]) for tick in horse.keys() & foot.keys()}
    for side, texts in enumerate(received):
        in_range = min(tick for tick, gap in gaps.items() if gap <= SIGHT[side] + SLACK)
        sighted = next(at for at, text in enumerate(texts) if NAMES[1 - side] in text)
        assert json.loads(texts[sighted])["tick"] >= in_range > 3
        for view in (each["view"] for each in map(json.loads, texts) if "view" in each):
            if gaps[view["tick"]] > SIGHT[side] + SLACK:
                assert [body["id"] for body in view["bodies"]] == [side]
