"""Two devices play, claim, spend, reload, move their clocks and merge, in any order."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from game.progress.profile import merge
from game.progress.record import read_record, write_record
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.dates import day_of
from game.progress.rewards.diary import on_date
from game.progress.rewards.features import features
from game.progress.trail.stock import stock
from game.rules.candy.moves import Shuffle
from game.rules.trail.play import Rescue
from game.tools.bench.regular.collecting import claim_all
from tests.progress.rewards.phone import MONDAY, Phone, at_level, credited, later

either = st.sampled_from([0, 1])


def covers(more, less):
    return all(ours >= theirs for ours, theirs in zip(more, less, strict=True))


def assert_nothing_lost(before, after):
    assert before.marks <= after.marks
    assert all(covers(after.paid[reward], before.paid[reward]) for reward in before.paid)
    assert all(reward in after.paid or reward in after.earned for reward in before.earned)


def added(before, after):
    return Bundle(*(now - was for was, now in zip(before, after, strict=True)))._replace(pack=0)


class TwoDevices(RuleBasedStateMachine):
    @initialize(level=st.sampled_from([8, 24, 30]), weekday=st.integers(0, 6))
    def set_out(self, level, weekday):
        profile, today = at_level(level, stars=2), later(MONDAY, weekday)
        self.phones = [Phone(profile, today, first_seed).open() for first_seed in (1, 1000)]
        self.seen = [phone.profile for phone in self.phones]
        self.snapshots = list(self.seen)

    @rule(who=either, how=st.sampled_from([Phone.play_on, Phone.win, Phone.win, Phone.lose]))
    def play(self, who, how):
        how(self.phones[who].start())

    @rule(who=either)
    def play_all_day(self, who):
        phone = self.phones[who]
        phone.change(lambda profile: credited(profile, phone.today))

    @rule(who=either, level=st.integers(1, 8))
    def turn_to_another_level(self, who, level):
        self.phones[who].start(level).play_on()

    @rule(who=either, times=st.integers(1, 3))
    def spend(self, who, times):
        session = self.phones[who].start().session
        for _ in range(min(times, session.stock("mix"))):
            had = session.stock("mix")
            session.play(Shuffle())
            assert session.stock("mix") == had - 1

    @rule(who=either)
    def lose_and_be_rescued(self, who):
        phone = self.phones[who].start()
        phone.lose()
        if phone.attempt.can_be_rescued and phone.session.stock("rescue"):
            streaks = phone.profile.streaks
            phone.session.play(Rescue())
            assert phone.profile.streaks == streaks

    @rule(who=either)
    def claim(self, who):
        phone = self.phones[who]
        before = phone.profile
        phone.change(lambda profile: claim_all(profile, phone.today))
        after = phone.profile
        assert added(stock(before), stock(after)) == added(before.paid.total, after.paid.total)
        assert all(after.paid[reward] == before.paid[reward] for reward in before.paid)
        assert claim_all(after, phone.today) == after
        assert not any(one.waiting for one in features(after, phone.today) if one.key != "town")

    @rule(who=either)
    def reload(self, who):
        phone = self.phones[who]
        before = on_date(phone.profile, phone.today)
        after = on_date(phone.reload().profile, phone.today)
        assert (stock(after), after.streaks) == (stock(before), before.streaks)

    @rule(who=either, days=st.sampled_from([1, 1, 1, 3, 7, -1, -3, -40, 1500, -1500]))
    def move_the_clock(self, who, days):
        phone = self.phones[who]
        if day_of(phone.today) + days > 0:
            phone.today = later(phone.today, days)

    @rule(who=either)
    def import_the_other(self, who):
        here, there = self.phones[who], self.phones[1 - who]
        before = here.profile
        here.take_in(there)
        assert_nothing_lost(there.profile, here.profile)
        for reward in here.profile.paid:
            paid_once = Bundle(*map(max, before.paid[reward], there.profile.paid[reward]))
            assert here.profile.paid[reward] == paid_once
        self.snapshots.append(before)

    @invariant()
    def stock_is_never_negative_and_nothing_earned_is_lost(self):
        for phone, before in zip(self.phones, self.seen, strict=True):
            assert min(stock(phone.profile)) >= 0
            assert_nothing_lost(before, phone.profile)
            assert read_record(write_record(phone.profile)) == phone.profile
            assert not phone.notices
        self.seen = [phone.profile for phone in self.phones]

    @invariant()
    def the_order_of_merges_does_not_matter(self):
        (a, b), c = (phone.profile for phone in self.phones), self.snapshots[-1]
        assert merge(a, b) == merge(b, a)
        assert merge(merge(a, b), c) == merge(a, merge(b, c))
        assert merge(a, a) == a


TestTwoDevices = TwoDevices.TestCase
TestTwoDevices.settings = settings(max_examples=25, stateful_step_count=30)
