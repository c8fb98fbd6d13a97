"""Storage, export and import in the page."""

import pytest
from playwright.sync_api import expect

from game.progress.record import VERSION, read_record, write_record
from game.progress.saves import BACKUP_KEY, JOURNAL_KEY, PROFILE_KEY
from game.rules.cascade import MODE
from game.ui.shell.panel_guard import BURST_GAP
from tests.games import cell_names, played, profile_with

GAME = played(3)
RECORD = write_record(profile_with(GAME))
BLOCKED = """const refusal = { get() { throw new DOMException("denied", "SecurityError"); } };
Object.defineProperty(window, "localStorage", refusal);
Object.defineProperty(navigator, "serviceWorker", refusal);"""
FILL = """for (let size = 1 << 22, n = 0; size; ) {
  try { localStorage.setItem(`neighbour${n++}`, "x".repeat(size)); } catch { size >>= 1; } }"""


def status(visitor):
    return expect(visitor.page.locator("[role=status]"))


def stored(visitor):
    return visitor.page.evaluate("({ ...localStorage })")


def tap_at_foot_of_settings(visitor, name):
    visitor.page.keyboard.press("PageDown")
    expect(visitor.button("Import save")).to_be_in_viewport(ratio=1)
    visitor.button(name).element_handle().wait_for_element_state("stable")
    visitor.tap(visitor.button(name))


def import_file(visitor, content):
    with visitor.page.expect_file_chooser() as chooser:
        tap_at_foot_of_settings(visitor, "Import save")
    chooser.value.set_files({"name": "save.json", "mimeType": "text/plain", "buffer": content})


def test_blocked_storage_says_so_and_play_goes_on(phone, site):
    visitor = phone(script=BLOCKED)
    visitor.open(f"{site}?mode=cascade&seed=1")
    status(visitor).to_contain_text("Saving is off: storage is blocked")
    with visitor.until_settled():
        visitor.drag(MODE.hint(played(0).state))
    assert visitor.figure("Score") == played(1).state.score


def test_full_storage_says_so_and_keeps_the_last_save(phone, site):
    visitor = phone(GAME)
    visitor.open(f"{site}?mode=cascade")
    visitor.page.evaluate(FILL)
    for moves in range(3, 7):
        with visitor.until_settled():
            visitor.drag(MODE.hint(played(moves).state))
    visitor.choose("Pause", "Settings")
    expect(visitor.page.get_by_role("dialog")).to_contain_text("Saving is off: storage is full")
    visitor.reload()
    assert 3 <= visitor.figure("Moves") < 7


def test_a_cut_save_is_set_aside_and_the_copy_restored(phone, site):
    visitor = phone(
        saved=RECORD[:90],
    )
    visitor.page.goto(f"{site}licences/gem-cascade.txt")
    visitor.page.evaluate("([key, text]) => (localStorage[key] = text)", [BACKUP_KEY, RECORD])
    visitor.open(f"{site}?mode=cascade")
    status(visitor).to_contain_text("last good copy was restored")
    assert visitor.cell_names() == cell_names(GAME.state)
    assert RECORD[:90] in stored(visitor).values()


def test_a_long_saves_latest_moves_survive_a_reload_and_a_crash(phone, site):
    scores = {f"daily/{day}": 500 for day in range(365)}
    visitor = phone(saved=write_record(profile_with(GAME)._replace(counts=scores)))
    visitor.open(f"{site}?mode=cascade")
    for moves in (3, 4):
        with visitor.until_settled():
            visitor.drag(MODE.hint(played(moves).state))
    assert JOURNAL_KEY in stored(visitor)
    visitor.reload()
    assert visitor.cell_names() == cell_names(played(5).state)

    visitor.page.evaluate("void (CanvasRenderingContext2D.prototype.drawImage = null)")
    visitor.page.keyboard.press("ArrowUp")
    with visitor.page.expect_download() as download:
        visitor.tap(visitor.button("Export save"))
    exported = read_record(download.value.path().read_text(encoding="utf-8"))
    assert (exported.game("cascade"), exported.counts) == (played(5).to_json(), scores)


def test_a_newer_save_is_left_alone(phone, site):
    newer = RECORD.replace(f'"version":{VERSION}', '"version":99')
    visitor = phone(saved=newer)
    visitor.open(f"{site}?mode=cascade")
    status(visitor).to_contain_text("newer version")
    assert stored(visitor) == {PROFILE_KEY: newer}


def test_a_save_moves_to_another_phone(phone, site):
    old, new = phone(GAME), phone()
    old.open(f"{site}?screen=settings")
    with old.page.expect_download() as download:
        tap_at_foot_of_settings(old, "Export save")
    exported = download.value.path().read_text(encoding="utf-8")

    new.open(f"{site}?screen=settings")
    for content, cause in (
        (exported[:-5], "cut short"),
        (exported + " " * 2_000_000, "too large"),
    ):
        import_file(new, content.encode())
        status(new).to_contain_text(cause)
    assert stored(new) == {}
    import_file(new, exported.encode("utf-16"))
    status(new).to_contain_text("imported")
    new.choose("Close", "Continue")
    expect(new.page.get_by_role("grid")).to_be_attached(timeout=20_000)
    assert new.cell_names() == cell_names(GAME.state)


@pytest.mark.parametrize(
    ("fault", "heading"),
    [
        ("crypto.getRandomValues", "Something went wrong"),
        ("CanvasRenderingContext2D.prototype.drawImage", "GEM CASCADE"),
    ],
    ids=["in Python", "in the painter"],
)
def test_an_unexpected_error_offers_reload_and_export(phone, site, fault, heading):
    visitor = phone(GAME)
    visitor.open(f"{site}?mode=cascade")
    visitor.page.evaluate(f"void ({fault} = () => {{ throw new Error('staged'); }})")
    visitor.page.keyboard.press("r" if "crypto" in fault else "ArrowUp")
    expect(visitor.button("Reload")).to_be_visible()
    expect(visitor.page.get_by_role("heading", name=heading)).to_be_visible()
    visitor.let_time_pass(BURST_GAP)
    with visitor.page.expect_download() as download:
        visitor.tap(visitor.button("Export save"))
    assert read_record(download.value.path().read_text(encoding="utf-8")) == profile_with(GAME)
