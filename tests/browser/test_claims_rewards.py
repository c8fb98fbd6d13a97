from datetime import datetime

from icalendar import Calendar
from playwright.sync_api import expect

from game.progress.record import read_record, write_record
from game.progress.rewards.calendar import claim_day
from game.progress.saves import PROFILE_KEY
from tests.ui.screens.rewards.claimant import TODAY, tasks_of, with_levels_won, with_missions_at

# A browser whose Notification throws, with a date and a minute timer that the test moves.
BROWSER = f"""
window.seen = {{ asked: 0, tried: [], types: [], timers: [], now: "{TODAY}T12:00" }};
window.Date = class extends Date {{
  constructor(...given) {{ super(...(given.length ? given : [seen.now])); }}
}};
window.Notification = class {{
  static permission = "default";
  static async requestPermission() {{ seen.asked++; this.permission = "granted"; }}
  constructor(title, {{ body }}) {{ seen.tried.push(body); throw new TypeError("Illegal"); }}
}};
const [every, link] = [setInterval, URL.createObjectURL];
window.setInterval = (call, ms) => (ms >= 60000 ? seen.timers.push(call) && 0 : every(call, ms));
URL.createObjectURL = (blob) => seen.types.push(blob.type) && link(blob);
"""
ANDROID = (
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 "
    "(KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36"
)
PASS_MIDNIGHT = """async () => {
  seen.now = "2026-03-15T00:01";
  for (const timer of [...seen.timers, ...seen.timers]) timer();
  for (let waits = 0; waits < 500 && !seen.tried.length; waits++) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  return seen.tried;
}"""


def test_each_reward_is_claimed_by_touch_and_a_reminder_is_set(phone, site):
    profile = with_missions_at(with_levels_won(15), 1)
    visitor = phone(
        saved=write_record(profile), script=BROWSER, viewport={"width": 430, "height": 1000}
    )
    page = visitor.page
    visitor.open(f"{site}?screen=rewards")
    visitor.tap(visitor.button("Claim: Day 1"))
    expect(visitor.button("Day 1")).to_be_disabled()
    visitor.tap(visitor.button("Open chest"))
    expect(page.get_by_role("dialog")).to_contain_text("Smash")
    visitor.tap(visitor.button("OK"))
    expect(visitor.button("Star chest")).to_be_disabled()

    visitor.tap(visitor.button("Missions"))
    claims = page.get_by_role("button", name="Claim: ")
    expect(page.get_by_text("3 of 3 done today")).to_be_attached(timeout=20_000)
    for left in reversed(range(4)):
        visitor.tap(claims.first)
        expect(claims).to_have_count(left)
    paid = read_record(page.evaluate("key => localStorage[key]", PROFILE_KEY)).paid
    assert len(list(paid)) == 2 + len(tasks_of(profile))

    visitor.open(f"{site}?screen=settings")
    assert page.evaluate("seen.asked") == 0
    with page.expect_download() as download:
        page.get_by_role("switch", name="Reminders").press("Enter")
    (entry,) = Calendar.from_ical(download.value.path().read_bytes()).walk("VEVENT")
    assert download.value.suggested_filename.endswith(".ics")
    assert entry.decoded("DTSTART") == datetime.fromisoformat(f"{TODAY}T18:00")
    assert entry["RRULE"]["FREQ"] == ["DAILY"]
    assert site in entry["DESCRIPTION"]
    assert page.evaluate("[seen.asked, seen.types.at(-1)]") == [1, "text/calendar"]

    visitor.set_hidden(True)
    assert page.evaluate(PASS_MIDNIGHT) == ["Your daily reward is ready."]


def test_a_still_page_in_view_is_woken_by_midnight(phone, site):
    profile = claim_day(with_levels_won(15), TODAY)
    visitor = phone(saved=write_record(profile), script=BROWSER, reduced_motion="reduce")
    visitor.open(f"{site}?screen=rewards")
    expect(visitor.button("Day 1")).to_be_disabled()
    visitor.let_time_pass(1)
    visitor.page.evaluate('seen.now = "2026-03-15T00:01"; for (const tick of seen.timers) tick()')
    expect(visitor.button("Claim: Day 2")).to_be_attached()


def test_android_is_promised_no_notification_and_asked_for_none(phone, site):
    visitor = phone(script=BROWSER, user_agent=ANDROID, viewport={"width": 430, "height": 1000})
    page = visitor.page
    visitor.open(f"{site}?screen=settings")
    with page.expect_download():
        visitor.tap(page.get_by_role("switch", name="Reminders"))
    assert page.evaluate("seen.asked") == 0
    note = page.get_by_role("dialog").get_by_text("Reminders give you")
    expect(note).to_have_text("Reminders give you a calendar entry for 18:00 each day.")
