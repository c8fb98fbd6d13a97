from playwright.sync_api import expect

from game.progress.record import read_record, write_record
from game.progress.rewards.dates import WEDNESDAY
from game.progress.rewards.events import event
from game.progress.rewards.race import FINISH, race
from game.progress.saves import PROFILE_KEY
from game.ui.screens.rewards.tasks import goal_in_words
from tests.browser.guest import on_date
from tests.contests import on, past_tiers, racing


def paid(visitor):
    saved = visitor.page.evaluate("key => localStorage[key]", PROFILE_KEY)
    return read_record(saved).paid.total


def test_a_tier_and_then_the_race_are_claimed_by_touch(phone, site):
    wednesday, friday = on(WEDNESDAY), on(WEDNESDAY + 2)
    profile = past_tiers(1, wednesday)
    tier = event(profile, wednesday).tiers[0]
    visitor = phone(saved=write_record(profile), script=on_date(f"{wednesday}T12:00"))
    visitor.open(f"{site}?screen=events")
    visitor.tap(visitor.button(f"Claim: {goal_in_words(tier.goal)}"))
    expect(visitor.button(goal_in_words(tier.goal))).to_be_attached()
    assert paid(visitor) == tier.reward

    finished = racing(FINISH, friday, profile)
    visitor.page.evaluate(
        "([day, key, text]) => { window.moment = day + 'T12:00'; localStorage[key] = text; }",
        [friday, PROFILE_KEY, write_record(finished)],
    )
    visitor.set_hidden(False)
    visitor.tap(visitor.page.get_by_role("button", name="Claim "))
    expect(visitor.page.get_by_label("Podium")).to_be_attached()
    assert paid(visitor) == tier.reward.plus(race(finished, friday).reward)
