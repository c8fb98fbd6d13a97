"""Ranks and the name in the page, by real touches and typing."""

from playwright.sync_api import expect

from game.progress.ranks.record import write_ranks
from game.progress.ranks.store import RANKS_KEY
from game.tools.sample_ranks import sample_entries
from tests.browser.guest import on_date
from tests.games import ARABIC, FAMILY, played


def test_a_name_is_typed_over_a_game_and_its_run_is_dated_locally(phone, site):
    # Still the 13th in Greenwich.
    visitor = phone(played(3), timezone_id="Pacific/Auckland")
    page, field = visitor.page, visitor.page.get_by_role("textbox", name="Name")
    page.add_init_script(on_date("2026-03-13T20:00Z"))
    visitor.open(f"{site}?mode=cascade&screen=settings")
    expect(field).not_to_be_focused()
    visitor.tap(field)
    expect(field).to_be_focused()
    assert field.evaluate("field => parseFloat(getComputedStyle(field).fontSize)") >= 16
    page.keyboard.type("<i>rp ")
    page.keyboard.insert_text(FAMILY + ARABIC)
    page.set_viewport_size({"width": 390, "height": 500})
    assert page.locator("#stage").bounding_box()["height"] == 844
    page.set_viewport_size({"width": 390, "height": 844})
    visitor.choose("Close")
    assert visitor.figure("Moves") == 3

    page.keyboard.press("r")
    visitor.open(f"{site}?screen=ranks")
    name, score = f"<i>rp {FAMILY}{ARABIC}", played(3).state.score
    words = f"1, {name}, 14 Mar 2026, {score:,} points, latest run"
    expect(page.get_by_role("listitem")).to_have_text(words)
    visitor.tap(field)
    expect(field).to_be_focused()
    page.keyboard.type("W" * 20)
    page.keyboard.press("Enter")
    expect(field).to_have_value("W" * 16)
    expect(field).not_to_be_focused()


def test_a_long_list_opens_at_the_latest_run_and_follows_a_flick(phone, site):
    visitor = phone()
    page, rows = visitor.page, visitor.page.get_by_role("listitem")
    visitor.open(site)
    record = write_ranks(sample_entries(10_000))
    page.evaluate("([key, text]) => { localStorage[key] = text; }", [RANKS_KEY, record])
    visitor.tap(visitor.button("Ranks"))
    latest = page.locator("[aria-current=true]")
    expect(latest).to_be_in_viewport()
    assert rows.count() < 30
    visitor.let_time_pass(0.4)
    visitor.flick(visitor.centre(page.get_by_role("list")), down=-480)
    expect(latest).not_to_be_in_viewport()
    visitor.tap(visitor.button("Top"))
    expect(rows.first).to_have_attribute("aria-posinset", "1")
