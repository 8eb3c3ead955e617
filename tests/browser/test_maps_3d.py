"""The map editor in 3-D. A software frame is slow, so the window is small and the edits few."""

import re

import numpy as np
from playwright.sync_api import expect

from tests.support.browser import press
from tests.support.map_editor import new_map, saved_work, use_tool

THREE_D = re.compile("/scene3d/|/vendor/")
# The page keeps its country to itself, so this catches it as it is rebuilt.
CATCH_COUNTRY = """async () => {
  const { prototype } = (await import("/static/scene3d/country/index.js")).Country;
  const { rebuild } = prototype;
  prototype.rebuild = function (map, box) {
    Object.assign(window, { country: this, box });
    rebuild.call(this, map, box);
  };
}"""


def test_a_hill_is_sculpted_in_3d_and_undone_on_the_map(new_page):
    page, fetched = new_page(viewport={"width": 480, "height": 700}), []
    page.on("request", lambda request: fetched.append(request.url))
    new_map(page)
    level = np.array(saved_work(page)["map"]["heights"])
    use_tool(page, "Raise")
    page.get_by_role("application", name="Map").press("d")  # 24 pixels, or some 50 paces, east
    assert not any(map(THREE_D.search, fetched))

    press(page, "3-D")
    expect(page.locator(".frame")).to_have_attribute("data-view", "3d", timeout=60_000)
    page.evaluate(CATCH_COUNTRY)
    page.get_by_role("application", name="Map").click()
    risen = np.array(saved_work(page)["map"]["heights"]) - level
    row, column = np.unravel_index(risen.argmax(), risen.shape)
    assert risen.max() >= 10
    assert abs(row - 30) <= 2
    assert abs(column - 45) <= 2
    page.wait_for_function("() => window.country?.stand(450, 300) > country.stand(100, 100) + 1")
    assert page.evaluate("box.right - box.left") <= 150  # the brush is 140 across

    press(page, "Map")
    press(page, "Undo")
    assert saved_work(page)["map"]["heights"] == level.tolist()
