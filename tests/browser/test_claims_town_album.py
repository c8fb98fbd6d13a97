"""A pack, a page's reward and a town's buildings, by real touches."""

from playwright.sync_api import expect

from game.progress.record import read_record, write_record
from game.progress.rewards.album import PACKS, album
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.town import town
from game.progress.saves import PROFILE_KEY
from tests.collector import TODAY, winner_of, with_pages
from tests.progress.rewards.phone import given


def test_a_page_is_claimed_a_pack_torn_and_a_town_lit(phone, site):
    visitor = phone(saved=write_record(given(with_pages(winner_of(19), 1), Bundle(pack=1))))
    page = visitor.page
    visitor.open(f"{site}?screen=album")
    visitor.choose("Claim")
    expect(page.get_by_role("dialog", name="Candies complete!")).to_be_attached()
    visitor.choose("OK", "Open pack")
    expect(visitor.button("Done")).to_be_attached(timeout=15_000)
    visitor.open(f"{site}?screen=town")
    expect(page.locator("#status")).to_contain_text("to build the Moon Inn", timeout=15_000)

    saved = read_record(page.evaluate("key => localStorage[key]", PROFILE_KEY))
    assert album(saved, TODAY).pages[0].is_claimed
    assert (saved.paid.length_of(PACKS), town(saved).waiting) == (1, 0)
