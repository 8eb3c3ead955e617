import re

from playwright.sync_api import expect

from tests.support.battles import document, stack
from tests.support.browser import (
    assert_accessible,
    attacker_odds,
    expect_step,
    log_lines,
    open_builder,
    press,
    seek,
    skip_to_end,
    start_fight,
)
from tests.support.web import BASE_FIGHT, BRAWL


def test_a_fight_is_branched_and_its_luck_told(page):
    open_builder(page, BRAWL)
    start_fight(page)
    parent = page.url
    seek(page, 3)
    shared = log_lines(page)
    expect(page.locator("#luck")).to_be_hidden()
    press(page, "Branch from here")
    expect(page.get_by_role("dialog")).to_contain_text(shared[-1])
    assert_accessible(page)
    press(page, "Roll on with new dice")
    expect(page.locator("#log")).to_contain_text("Branched here")
    skip_to_end(page)
    assert page.url != parent
    assert log_lines(page)[:4] == shared
    expect(page.locator("#luck")).to_contain_text(re.compile(r"had a chance of .* at the branch"))
    expect(page.get_by_role("button", name="Branch from here")).to_be_disabled()
    assert_accessible(page)
    page.get_by_role("link", name="an earlier one").click()
    expect(page).to_have_url(parent)


def test_a_heavy_fight_plays_while_its_chances_are_charted(page):
    page.route("**/chances/", lambda route: None)
    open_builder(page, document("musket", stack("line", 8), stack("line", 8)))
    start_fight(page)
    seek(page, 3)
    expect(page.locator("#charting")).to_be_visible()
    expect(page.locator("#log .swing b")).to_have_count(1)
    expect(page.locator("#result-range[src]")).to_have_count(0)
    page.unroute("**/chances/")  # which lets the held request go on
    expect(page.locator("#charting")).to_have_count(0)
    expect(page.locator("#result-range")).to_have_attribute("src", re.compile("/range/$"))
    skip_to_end(page)
    late = page.locator("#log, #luck, #gist, #result-method").all_text_contents()
    assert page.locator("#log .swing b").count() > 2
    page.reload()
    skip_to_end(page)
    assert page.locator("#log, #luck, #gist, #result-method").all_text_contents() == late


def test_a_player_takes_command_in_the_middle_of_a_fight(page):
    open_builder(page, document("musket", stack("line"), stack("line"), distance=200))
    start_fight(page)
    seek(page, 2)
    press(page, "Branch from here")
    press(page, "Command the defender")
    expect(page).to_have_url(re.compile(r"/c/\w+/$"))
    expect(page.locator(".summary")).to_contain_text("You have the defender")
    expect(page.locator("#stage canvas").first).to_be_visible()


def test_two_browsers_watch_together(page, new_page):
    open_builder(page, BRAWL)
    start_fight(page)
    press(page, "Watch together")
    seek(page, 2)
    guest = new_page()
    guest.goto(page.url)
    expect_step(guest, 2)
    expect(guest.get_by_role("button", name="Watch together")).to_have_count(0)
    for each in (page, guest):
        expect(each.locator("#watching")).to_have_text("2 watching")
        assert_accessible(each)

    seek(guest, 1)
    seek(page, 3)
    expect_step(guest, 1)
    press(guest, "Rejoin the host")
    expect_step(guest, 3)

    page.get_by_role("radio", name="½×").check()
    press(page, "Play")
    expect(guest.get_by_role("radio", name="½×")).to_be_checked()
    expect(guest.locator("#log li").nth(4)).to_be_attached()
    press(page, "Pause")
    expect(guest.get_by_role("button", name="Play", exact=True)).to_be_visible()
    expect(guest.locator("#stage")).to_have_attribute(
        "data-step", page.locator("#scrubber").input_value()
    )

    seek(page, 5)
    page.reload()
    expect(page.locator("#together")).to_have_attribute("data-state", "leading")
    expect_step(page, 5)
    seek(page, 2)
    expect_step(guest, 2)

    press(page, "Stop leading")
    expect(page.locator("#together")).to_be_hidden()
    expect(guest.get_by_text("The host has left or stopped leading.")).to_be_visible()
    press(guest, "Close")
    expect(guest.locator("#together")).to_be_hidden()
    guest.close()
    expect(page.locator("#watching")).to_be_hidden()


def test_a_result_is_copied_and_its_battle_exported_and_imported(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    open_builder(page, BASE_FIGHT | {"title": "At the gate"})
    press(page, "Copy result")
    expect(page.locator("#copy-line")).to_have_text("Copied")
    line = page.evaluate("navigator.clipboard.readText()")
    assert "57.4%" in line
    assert line.rpartition(" ")[2] == page.url
    press(page, "Share")
    shared = page.get_by_label("Link to this battle").input_value()
    text = page.get_by_label("The result as text").input_value()
    assert text.startswith("Colonization: At the gate\n")
    assert text.endswith(f"\n{shared}")
    with page.expect_download() as download:
        page.get_by_role("dialog").get_by_role("link", name="Battle", exact=True).click()
    assert download.value.suggested_filename == "at-the-gate.battle.json"
    page.goto("/battles/")
    with page.expect_file_chooser() as chooser:
        press(page, "Import a file")
    chooser.value.set_files(download.value.path())
    expect(page.get_by_label("Battle title")).to_have_value("At the gate")
    expect(attacker_odds(page)).to_have_text("57.4%")
