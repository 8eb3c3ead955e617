"""The field in 3-D. A software frame is slow, so the window is small and the battle paused."""

import json
import re

from PIL import Image
from playwright.sync_api import expect

from tests.support.battles import document, side, stack
from tests.support.browser import press, take_command

BATTLE = document("musket", side(stack("line", 2)), stack("line"), distance=200)
SMALL = {"viewport": {"width": 720, "height": 560}}
THREE_D = re.compile("/scene3d/|/vendor/")
POST = {"x": 60, "y": -30}
MAGENTA = (255, 0, 255)

# The page keeps its field to itself, so this catches it as it fits.
CATCH_FIELD = """async () => {
  const { prototype } = (await import("/static/games/musket/field.js")).Field;
  const { fit } = prototype;
  prototype.fit = function () { fit.call((window.field = this)); };
  document.querySelector('[aria-label="Show the whole battle"]').click();
}"""
MARK = """({ x, y }) => {
  field.drawOverlay = (pen) => Object.assign(pen, { fillStyle: "#f0f" }).fillRect(x - 5, y - 5, 10, 10);
}"""  # noqa: E501
# Picking needs no picture, so frames are skipped until the one that is saved.
SKIP_FRAMES = "(skip) => void (field.view.scene.scene.visible = !skip)"
LOSE_CONTEXT = """async () => {
  const { domElement: canvas } = field.view.scene.renderer;
  const loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
  const after = (type) => new Promise((done) => canvas.addEventListener(type, () => setTimeout(done)));
  await Promise.all([after("webglcontextlost"), loser.loseContext()]);
  await Promise.all([after("webglcontextrestored"), loser.restoreContext()]);
}"""  # noqa: E501
NO_WEBGL = """if (location.search.includes("old")) {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...more) {
    return kind === "2d" ? getContext.call(this, kind, ...more) : null;
  };
}"""


def on_screen(page, place):
    return page.evaluate(f"(({{ x, y }}) => ({{ x, y }}))(field.camera.toScreen({place}))")


def drag(page, start, end, button="left"):
    box = page.locator(".field-frame > canvas").bounding_box()
    for point, act in ((start, page.mouse.down), (end, page.mouse.up)):
        page.mouse.move(box["x"] + point["x"], box["y"] + point["y"])
        act(button=button)


def test_both_views_pick_the_same_body_and_ground(new_page):
    page, fetched, sent = new_page(**SMALL), [], []
    page.on("request", lambda request: fetched.append(request.url))
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    take_command(page, BATTLE, "Attacker", "Easy")
    page.evaluate(CATCH_FIELD)
    canvas, second = page.locator(".field-frame > canvas"), page.get_by_role("checkbox", name="2nd")
    marches = page.locator("#log li").filter(has_text="your 2nd Line: march to a new post")

    def last_order():
        return json.loads([text for text in sent if '"give"' in text][-1])["give"]

    def select_and_march(count):
        canvas.click(position=on_screen(page, "field.bodies[1]"))
        expect(second).to_be_checked()
        canvas.click(button="right", position=on_screen(page, json.dumps(POST)))
        expect(marches).to_have_count(count)
        assert max(abs(last_order()[axis] - POST[axis]) for axis in POST) <= 2

    select_and_march(1)
    assert not any(map(THREE_D.search, fetched))
    page.evaluate("field.camera.lookAt({ x: 50, y: 0 }, 2)")
    press(page, "3-D")
    expect(page.locator(".field-frame")).to_have_attribute("data-view", "3d", timeout=60_000)
    page.evaluate(SKIP_FRAMES, True)
    assert page.evaluate("[field.camera.x, field.camera.y]") == [50, 0]
    expect(second).to_be_checked()
    page.keyboard.press("Escape")
    page.keyboard.press("e")  # turns, and no longer selects all
    expect(second).not_to_be_checked()
    select_and_march(2)

    page.keyboard.press("Escape")
    page.keyboard.down("Shift")
    ours = [on_screen(page, f"field.bodies[{id}]") for id in (0, 1)]
    drag(
        page,
        {axis: min(point[axis] for point in ours) - 9 for axis in "xy"},
        {axis: max(point[axis] for point in ours) + 9 for axis in "xy"},
    )
    page.keyboard.up("Shift")
    start, end = (on_screen(page, json.dumps(place)) for place in (POST, POST | {"y": 20}))
    drag(page, start, end, button="right")
    expect(page.locator("#log")).to_contain_text("your 1st Line and 2nd Line: march")
    assert abs(last_order()["facing"] - 90) <= 3  # south

    page.evaluate(LOSE_CONTEXT)
    marked = {"x": 90, "y": 30}
    page.evaluate(MARK, marked)
    page.evaluate(SKIP_FRAMES, False)
    with page.expect_download() as saved:
        press(page, "Save a picture")
    picture = Image.open(saved.value.path()).convert("RGB")
    x, y = on_screen(page, json.dumps(marked)).values()
    assert max(abs(a - b) for a, b in zip(picture.getpixel((x, y)), MAGENTA, strict=True)) < 40
    label = page.evaluate("field.labels.find(({ id }) => id === 1)")
    assert picture.getpixel((label["left"] + 4, label["top"] + 4)) == (0x22, 0x25, 0x1F)


def test_the_map_serves_without_webgl_and_when_3d_cannot_be_fetched(new_page, console_errors):
    page = new_page(**SMALL)
    page.add_init_script(NO_WEBGL)
    take_command(page, BATTLE, "Attacker", "Easy")
    page.route(THREE_D, lambda route: route.abort())
    press(page, "3-D")
    expect(page.locator(".view-note")).to_contain_text("The 3-D view failed")
    assert console_errors == ["Failed to load resource: net::ERR_FAILED"]
    console_errors.clear()

    page.goto(f"{page.url}?old")  # the choice of 3-D is remembered
    expect(page.locator(".view-note")).to_contain_text("it has no WebGL 2")
    expect(page.get_by_role("button", name="Map", exact=True)).to_have_attribute(
        "aria-pressed", "true"
    )
    page.locator(".field-frame > canvas").click(button="right", position={"x": 300, "y": 60})
    expect(page.locator("#log")).to_contain_text("your 1st Line: march to a new post")
