"""The musket field: a played fight, and a player in command."""

import re
from itertools import combinations

from playwright.sync_api import expect

from tests.browser.builder import control
from tests.support.battles import document, side, stack
from tests.support.browser import (
    assert_accessible,
    open_builder,
    press,
    skip_to_end,
    start_fight,
    take_command,
    wait_for_frames,
    wait_for_odds,
)

BRIGADES = document(
    "musket",
    side(stack("line", 2), stack("6-pounder")),
    side(stack("line", 2), stack("cavalry", setback=60)),
    cover="wall",
    time_limit=60,
)
# Grenadiers, so that no dice can break the square.
CHARGE = document("musket", stack("cavalry"), stack("grenadiers", veterancy=3), distance=220)


def picture(page):
    return page.locator("canvas").evaluate("canvas => canvas.toDataURL()")


def test_a_fight_is_previewed_played_and_paused(page):
    open_builder(page, BRIGADES)
    expect(page.get_by_role("img", name="250 paces from")).to_have_attribute("data-time", "0.00")
    wait_for_odds(page)
    control(page, "f.distance").fill("160")
    expect(page.get_by_role("img", name="160 paces from")).to_be_visible()

    wait_for_odds(page)
    start_fight(page)
    expect(page.locator("canvas")).to_have_attribute("data-time", re.compile(r"^[1-9]\d*\.(?!00)"))
    press(page, "Pause")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    wait_for_frames(page, 2)  # one may have been asked for already
    frozen = picture(page)
    wait_for_frames(page, 20)
    assert picture(page) == frozen
    page.locator("canvas").press("+")
    wait_for_frames(page, 2)
    assert picture(page) != frozen

    page.get_by_label("Whose card to show").select_option(label="3rd Line battalion")
    expect(page.locator(".body-card")).to_contain_text("Dry-stone wall · 45%")
    skip_to_end(page)
    assert_accessible(page)


def test_a_square_breaks_a_cavalry_charge_and_the_battle_replays(page, new_page):
    take_command(page, CHARGE, "Defender", "Easy")
    page.get_by_role("checkbox", name="Grenadiers").check()
    press(page, "Square")
    expect(page.locator("#log")).to_contain_text("Orders for your Grenadiers: form square.")
    press(page, "Advance")
    expect(
        page.get_by_role("alert").filter(has_text="cannot move or wheel in square")
    ).to_be_visible()
    assert_accessible(page)

    page.reload()
    expect(page.locator("#log")).to_contain_text("form square")
    page.get_by_role("radio", name="16×").check()
    press(page, "Play")
    expect(page.locator("#log")).to_contain_text("The enemy’s Cavalry charge your Grenadiers.")
    expect(page.locator("#log")).to_contain_text("The enemy’s Cavalry break")
    expect(page.locator("#verdict")).to_contain_text("Victory")
    verdict, ticks = (
        page.locator("#verdict").inner_text(),
        page.locator("#stage").get_attribute("data-tick"),
    )
    link = page.get_by_role("link", name="Watch the replay").get_attribute("href")

    friend = new_page()
    friend.goto(link)
    expect(friend.locator("#log")).to_contain_text("A player commands the defender.")
    skip_to_end(friend)
    expect(friend.locator("#log")).to_contain_text("Orders for the Grenadiers: form square.")
    expect(friend.locator("#log")).to_contain_text("The Cavalry break")
    expect(friend.locator("#log")).to_contain_text(verdict.removeprefix("Victory. "))
    expect(friend.locator("canvas")).to_have_attribute("data-time", f"{ticks}.00")


def test_orders_are_given_by_keys_by_forms_and_by_pointing(page):
    take_command(page, BRIGADES, "Attacker", "Hard")
    latest = page.locator("#log li").last

    page.keyboard.press("i")
    expect(latest).to_contain_text("your 1st Line: dig in")
    page.keyboard.press("c")
    page.get_by_role("combobox", name="Enemy").select_option(index=1)
    page.keyboard.press("Enter")
    expect(latest).to_contain_text("your 1st Line: charge the enemy’s 4th Line")

    page.get_by_role("checkbox", name="6-pounders").check()
    page.locator("canvas").click(button="right", position={"x": 400, "y": 120})
    expect(latest).to_contain_text("your 1st Line and 6-pounders: march to a new post")
    press(page, "Bombard")
    page.locator("canvas").click(position={"x": 600, "y": 300})
    expect(latest).to_contain_text("your 6-pounders: bombard")
    press(page, "Lay by hand")
    elevation = page.get_by_label("Elevation")
    elevation.fill("")
    elevation.press_sequentially("2,5")
    expect(page.get_by_text("fall about 160 paces ahead")).to_be_visible()
    elevation.press("ArrowUp")
    expect(elevation).to_have_value("2.6")
    elevation.fill("25")
    expect(page.get_by_text("Enter a number from 0 to 10.")).to_be_visible()
    elevation.fill("2,5")
    press(page, "Give the order")
    expect(latest).to_contain_text("lay at 2.5° with a 100% charge")
    press(page, "Lay by hand")
    elevation.fill("10")
    expect(page.get_by_text("fall about 400 paces ahead")).to_be_visible()
    press(page, "Give the order")
    expect(latest).to_contain_text("lay at 10° with a 100% charge")
    page.keyboard.press("Delete")
    expect(latest).to_contain_text("fire at will")

    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="How to command")).to_be_visible()
    page.keyboard.press("Escape")
    press(page, "End battle")
    page.get_by_role("button", name="Give up").click()
    expect(page.get_by_role("link", name="Watch the replay")).to_be_visible()


def test_dispatches_follow_and_a_hand_over_names_the_winner(page):
    take_command(page, BRIGADES, "Defender", "Easy")
    expect(page.locator("#log")).to_contain_text("press Play")
    page.keyboard.press("Escape")
    page.keyboard.press("b")
    expect(page.get_by_role("checkbox", name="Cavalry")).to_be_checked()
    for key in "h" * 12 + "eh":
        page.keyboard.press(key)
    expect(page.locator("#log li")).to_have_count(14)
    expect(page.locator("#log li").last).to_be_in_viewport()

    page.set_viewport_size({"width": 390, "height": 844})
    press(page, "Move")
    expect(page.get_by_label("Then face").locator(":checked")).to_have_text("As now")
    for name in ("Give the order", "Play"):
        expect(page.get_by_role("button", name=name, exact=True)).to_be_in_viewport(ratio=1)
    press(page, "End battle")
    page.get_by_role("button", name="Hand over").click()
    expect(page.locator("#verdict")).to_contain_text(re.compile(r"^(Victory|Defeat|A draw)\. "))


DRAWING = """async () => {
  const { Labels } = await import("/static/games/musket/labels.js");
  const { Camera } = await import("/static/games/musket/camera.js");
  const line = { id: 0, arm: 0, status: 0, form: 0, full: 600, men: 600, dressed: 600 };
  const bodies = Array.from({ length: 32 }, (_, id) => ({
    ...line, id, label: `${id}th Line`, side: id >> 4,
    x: 60 * (id >> 4), y: 50 * (id % 16), facing: 180 * (id >> 4),
  }));
  const boxOf = () => ({ back: -4, front: 4, half: 23 });
  return [[1000, 520], [350, 400]].map(([width, height]) => {
    const camera = Object.assign(new Camera(() => {}), { width, height });
    const [layer, pen] = [new Labels(), document.createElement("canvas").getContext("2d")];
    camera.fit(bodies);
    layer.draw(pen, camera, bodies, { boxOf, selected: new Set(), reserved: [], density: 1 });
    return layer.placed;
  });
}"""


def test_labels_never_overlap(page):
    page.goto("/musket/units/")
    for labels in page.evaluate(DRAWING):
        assert len(labels) == 32
        for a, b in combinations(labels, 2):
            assert any(
                first[start] + first[size] <= second[start]
                for first, second in ((a, b), (b, a))
                for start, size in (("left", "width"), ("top", "height"))
            )
