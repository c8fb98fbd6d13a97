"""A repeat visit starts from a copy of Python's memory, or failing that in the ordinary way."""

import pytest

from tests.browser.deployment import WITH_WORKER, on_snapshot
from tests.browser.guest import on_date

# Each makes the snapshot useless in its own way. Only the first is caught by its digest.
FAULTS = {
    "damaged": "content[content.length >> 1] ^= 1",
    "undescribed": "headers = {}",
    "refused by the runtime": """headers = { "x-description": encodeURI(JSON.stringify(
        { ...JSON.parse(decodeURI(headers.get("x-description"))), references: null })) }""",
}


@pytest.fixture
def returning(phone, site):
    visitor = phone(script=on_date("2027-03-01T12:00"), **WITH_WORKER)
    visitor.store_for_offline(f"{site}?mode=cascade")
    assert visitor.marks("snapshot-restored") == 0
    return visitor


def test_no_seed_date_or_save_is_frozen_into_it(returning, site):
    seeds = set()
    for _ in range(2):
        returning.open(f"{site}?mode=cascade")
        assert returning.marks("snapshot-restored") == 1
        returning.choose("Restart")
        seeds.add(returning.saved_game("cascade").seed)
    assert len(seeds) == 2

    game = returning.saved_game("cascade")
    with returning.until_settled():
        returning.play(game.mode.hint(game.state))
    returning.reload()
    assert returning.figure("Moves") == 1

    days = []
    for day in (2, 3):
        returning.page.add_init_script(f"window.moment = '2027-03-0{day}T12:00'")
        returning.open(f"{site}?mode=daily")
        assert returning.marks("snapshot-restored") == 1
        returning.wait_for_mark("settled")
        days.append(returning.cell_names())
    assert days[0] != days[1]


def test_a_bad_one_is_passed_over_and_replaced(returning, site):
    for name, fault in FAULTS.items():
        returning.page.evaluate(on_snapshot(fault))
        returning.store_for_offline(f"{site}?mode=cascade")
        assert returning.marks("snapshot-restored") == 0, name
        assert len(returning.cell_names()) == 72
    returning.reload()
    assert returning.marks("snapshot-restored") == 1
