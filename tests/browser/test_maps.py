import json
import re

import pytest
from playwright.sync_api import expect

from battles.maps.document import parse_map, write_map
from tests.support.browser import assert_accessible, attacker_odds
from tests.support.map_editor import new_map, on_screen, saved_work, use_tool, wait_for_sheet


def drag(page, start, end):
    page.mouse.move(*on_screen(page, *start))
    page.mouse.down()
    page.mouse.move(*on_screen(page, *end), steps=3)
    page.mouse.up()


def place_of(work, side):
    place = work["battle"][side]["stacks"][0]["place"]
    return pytest.approx((place["x"], place["y"], place["facing"]), abs=2)


def test_a_map_is_drawn_fought_on_and_passed_to_another_browser(new_page, console_errors, tmp_path):
    page = new_page()
    new_map(page)
    address, untouched = page.url, saved_work(page)["map"]["heights"]
    use_tool(page, "River", (400, -5), (420, 300))
    page.mouse.dblclick(*on_screen(page, 400, 605))
    use_tool(page, "Bridge", (200, 300))
    expect(page.locator("#refusal")).to_have_text("A bridge must stand on a river.")
    use_tool(page, "Bridge", (420, 300))
    use_tool(page, "Ford", (420, 310))
    expect(page.locator("#refusal")).to_have_text("There is already a bridge here.")
    use_tool(page, "Village", (415, 200))
    expect(page.locator("#refusal")).to_have_text("A village cannot stand in a river.")
    use_tool(page, "Unit")
    drag(page, (392, 200), (392, 100))
    expect(page.locator("#refusal")).to_have_text("A unit cannot stand with a flank in a river.")
    use_tool(page, "Wall", (500, 220), (500, 380))
    page.keyboard.press("Enter")

    use_tool(page, "Unit", (415, 200))
    expect(page.locator("#refusal")).to_have_text("A unit cannot stand in a river.")
    use_tool(page, "Unit", (300, 200), (300, 350))
    page.get_by_role("radio", name="Defender").check()
    page.get_by_label("Kind of unit to place").select_option("landwehr")
    use_tool(page, "Unit", (520, 300))
    page.locator("#inspector").get_by_label("Experience").select_option("2")
    use_tool(page, "Select")
    drag(page, (300, 200), (300, 280))
    drag(page, (300, 280), (415, 200))
    expect(page.locator("#refusal")).to_have_text("A unit cannot stand in a river.")
    page.keyboard.press("r")

    use_tool(page, "Raise")
    drag(page, (100, 100), (200, 100))
    assert saved_work(page)["map"]["heights"][10][15] > untouched[10][15]
    page.keyboard.press("Control+z")
    page.reload()
    wait_for_sheet(page)
    work = saved_work(page)
    assert work["map"]["heights"] == untouched
    assert [line["kind"] for line in work["map"]["lines"]] == ["river", "wall"]
    assert [crossing["kind"] for crossing in work["map"]["crossings"]] == ["bridge"]
    assert place_of(work, "attacker") == (300, 280, 105)
    assert work["battle"]["defender"]["stacks"][0]["options"]["veterancy"] == 2
    expect(attacker_odds(page)).to_be_visible()
    page.get_by_role("button", name="Defender 1: Landwehr").click()
    assert_accessible(page)

    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    page.route("**/maps/fight/", lambda route: None)
    page.get_by_role("button", name="Fight", exact=True).dblclick()
    expect(page.get_by_role("button", name="Fighting…")).to_have_attribute("aria-busy", "true")
    page.unroute("**/maps/fight/")  # which lets the held request go on
    expect(page).to_have_url(re.compile(r"/b/\w+/$"))
    expect(page.locator("#log li").first).to_be_visible()
    page.close()

    other = new_page()
    other.goto(address)
    expect(other.get_by_role("button", name="Edit a copy")).to_be_visible()
    expect(other.get_by_role("radio", name="Raise")).to_have_count(0)
    newer = tmp_path / "newer.json"
    newer.write_text(json.dumps(work["map"] | {"format": 2}))
    other.locator("#map-file").set_input_files(newer)
    expect(other.locator("#trouble")).to_contain_text("newer format")
    expect(other).to_have_url(address)
    assert "400" in console_errors.pop()
    other.locator("#map-file").set_input_files(download.value.path())
    expect(other.get_by_label("Map name")).to_have_value("Stone ford")
    assert saved_work(other) == work
    other.goto("/maps/")
    expect(other.locator(".thumbnail canvas")).to_be_visible()
    assert_accessible(other)


def test_two_tabs_never_overwrite_each_other(page, console_errors):
    new_map(page)
    second = page.context.new_page()
    second.goto(page.url)
    wait_for_sheet(second)
    page.get_by_label("Season").select_option("winter")
    saved_work(page)
    second.get_by_label("Season").select_option("autumn")
    second.get_by_role("button", name="Take theirs").click()
    expect(second.get_by_label("Season")).to_have_value("winter")
    second.get_by_label("Season").select_option("spring")
    saved_work(second)

    page.get_by_label("Weather", exact=True).select_option("rain")
    page.get_by_role("button", name="Keep mine as a copy").click()
    expect(page.get_by_label("Map name")).to_have_value("Copy of Stone ford")
    kept = [
        (w["map"]["season"], w["battle"]["field"]["weather"])
        for w in map(saved_work, (page, second))
    ]
    assert kept == [("winter", "rain"), ("spring", "clear")]
    assert "409" in console_errors.pop()


def test_work_done_offline_is_saved_later(page, console_errors):
    new_map(page)
    stale = page.request.get(page.url)
    page.get_by_label("Season").select_option("winter")
    saved_work(page)
    page.route(page.url, lambda route: route.fulfill(response=stale), times=1)
    page.reload()  # as if the page had been written just before that save
    expect(page.get_by_label("Season")).to_have_value("winter")
    saved_work(page)

    page.context.set_offline(True)
    use_tool(page, "Village", (200, 200))
    expect(page.locator("#saving")).to_have_text("Offline: kept in this browser")
    page.context.set_offline(False)
    assert len(saved_work(page)["map"]["villages"]) == 1

    address, context = page.url, page.context
    context.set_offline(True)
    use_tool(page, "Village", (500, 200))
    page.close()
    context.set_offline(False)
    reopened = context.new_page()
    reopened.goto(address)
    wait_for_sheet(reopened)
    assert len(saved_work(reopened)["map"]["villages"]) == 2
    console_errors[:] = [error for error in console_errors if "DISCONNECTED" not in error]


def test_the_keyboard_alone_draws_and_places(page):
    new_map(page)
    stage, keys = page.get_by_role("application", name="Map"), page.keyboard
    page.get_by_role("radio", name="Select").press("ArrowRight")
    for key in ("Space", "r", "r"):
        stage.press(key)
    page.get_by_role("radio", name="Hedge").press("Space")
    for key in ("w", "Space", "q", "ArrowRight", "ArrowRight", "Space", "Enter"):
        stage.press(key)
    work = saved_work(page)
    assert place_of(work, "attacker") == (400, 300, 120)
    assert [(line["kind"], len(line["points"])) for line in work["map"]["lines"]] == [("hedge", 2)]
    for key in ("n", "Space"):  # adds a point, and the crosshair goes to it
        keys.down(key)
    for key in ("s", "s"):
        keys.press(key)
    keys.up("Space")
    (start, bend, end), drawn = (w["map"]["lines"][0]["points"] for w in (saved_work(page), work))
    assert [start, end] == drawn
    assert bend[1] > max(start[1], end[1]) + 20
    keys.press("Delete")  # only the point
    assert saved_work(page) == work
    keys.press("Delete")
    assert saved_work(page)["map"]["lines"] == []
    for key in ("Control+z", "Control+z", "Control+y"):
        keys.press(key)
    assert saved_work(page) == work
    keys.press("?")
    expect(page.get_by_role("dialog", name="Keys and gestures")).to_be_visible()


def test_one_finger_paints_and_two_zoom(new_page):
    page = new_page(has_touch=True, viewport={"width": 390, "height": 844})
    new_map(page)
    use_tool(page, "Woods")
    session = page.context.new_cdp_session(page)

    def touch(*moments):
        spots = [[on_screen(page, *point) for point in fingers] for fingers in moments]
        for step, fingers in enumerate([*spots, []]):
            kind = "touchEnd" if not fingers else "touchMove" if step else "touchStart"
            points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(fingers)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch([(200, 150)], [(400, 150)])
    painted = saved_work(page)
    assert painted["map"]["ground"][15][20:40] == "w" * 20
    expect(page.locator("#scale")).to_have_text("200 paces")
    touch([(350, 400), (450, 400)], [(250, 400), (550, 400)])
    expect(page.locator("#scale")).to_have_text("50 paces")
    assert saved_work(page) == painted


def test_redrawing_a_part_gives_the_same_picture_as_redrawing_it_all(page):
    page.goto("/maps/")
    wrong_pixels = page.evaluate(
        """async (map) => {
          const load = (name) => import(`/static/${name}.js`);
          const [{ Sheet }, { BRUSHES }, { changedBox, snapshotOf }] = await Promise.all(
            ["maps/sheet", "map_editor/brushes", "map_editor/changes"].map(load));
          const sheet = new Sheet(map, { scale: 1 });
          for (const edit of [
            () => map.lines.push({ kind: "river", points: [[90, 80], [200, 150]], width: 40 }),
            () => map.crossings.push({ kind: "ford", x: 145, y: 115 }),
            () => (map.villages[0].name = "A name that is a good deal longer"),
            () => BRUSHES.woods(map, { x: 600, y: 450, radius: 50 }),
            () => BRUSHES.pond(map, { x: 650, y: 120, radius: 30 }),
            () => BRUSHES.level(map, { x: 150, y: 480, radius: 60, level: 1200 }),
          ]) {
            const before = snapshotOf(map);
            edit();
            sheet.redraw(changedBox(before, snapshotOf(map)));
          }
          const [patched, whole] = [sheet, new Sheet(map, { scale: 1 })].map(
            ({ canvas }) => canvas.getContext("2d").getImageData(0, 0, 800, 600).data);
          return patched.filter((v, i) => i % 4 === 1 && Math.abs(v - whole[i]) > 40).length;
        }""",
        write_map(parse_map({"style": "river-valley", "size": "small", "seed": 3})),
    )
    assert wrong_pixels < 10  # edges are smoothed a little differently where a box cuts them


def test_what_is_typed_is_saved_whole_or_not_at_all(page):
    new_map(page)
    use_tool(page, "Unit")
    page.mouse.dblclick(*on_screen(page, 300, 300))
    inspector, status = page.locator("#inspector"), page.locator("#saving")

    inspector.locator("details:has([name='unit.men']) summary").click()

    def retype(label, text):
        inspector.get_by_label(label, exact=True).select_text()
        page.keyboard.type(text)

    def unit():
        (only,) = saved_work(page)["battle"]["attacker"]["stacks"]
        return only

    retype("Men", "400")
    retype("Facing", "12,5")
    retype("Men", "1500")
    expect(status).to_have_text("Not saved: check Men")
    page.keyboard.press("Tab")
    expect(inspector).to_contain_text("It stays 400.")
    assert (unit()["options"]["men"], unit()["place"]["facing"]) == (400, 12.5)
    page.get_by_role("button", name="Undo").click()
    assert (unit()["options"]["men"], unit()["place"]["facing"]) == (400, 90)

    use_tool(page, "Village", (500, 200))
    page.keyboard.type("Wadsworth Qx")
    page.keyboard.press("Backspace")
    page.keyboard.press("Enter")
    expect(page.get_by_role("application", name="Map")).to_be_focused()
    assert [village["name"] for village in saved_work(page)["map"]["villages"]] == ["Wadsworth Q"]


def test_an_unfinished_line_is_saved_until_it_is_cancelled(page):
    new_map(page)
    use_tool(page, "Wall", (100, 100))
    expect(page.locator("#saving")).to_have_text("Not saved: a wall needs a second point")
    use_tool(page, "Wall", (200, 100), (300, 200), (400, 200))
    page.keyboard.press("Control+z")
    page.reload()
    wait_for_sheet(page)
    lines = saved_work(page)["map"]["lines"]
    assert [(line["kind"], len(line["points"])) for line in lines] == [("wall", 3)]
    use_tool(page, "Hedge", (100, 400), (200, 400), (300, 500))
    assert len(saved_work(page)["map"]["lines"]) == 2
    page.keyboard.press("Escape")
    assert saved_work(page)["map"]["lines"] == lines
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
