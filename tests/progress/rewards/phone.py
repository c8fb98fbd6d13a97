"""A device with its own storage and clock, played through the real session and saves."""

from collections import Counter
from functools import partial
from itertools import count

from game.hosts.headless import MemoryStorage
from game.levels.campaign import MODE
from game.progress.imports import read_import, take_in
from game.progress.profile import Profile
from game.progress.record import write_record
from game.progress.rewards.claims import with_paid
from game.progress.rewards.crediting import with_credit
from game.progress.rewards.dates import date_of, day_of
from game.progress.rewards.gifts import with_gift_chosen
from game.progress.rewards.ledger import RewardId
from game.progress.rewards.missions import OTHER_MODES
from game.progress.saves import Saves
from game.progress.trail.session import TrailSession
from game.rules.candy.credits import CREDITS

MONDAY, TUESDAY, THURSDAY, FRIDAY, SUNDAY = (f"2027-03-0{day}" for day in (1, 2, 4, 5, 7))
# Enough for any mission or event.
PLENTY = dict.fromkeys((*CREDITS, "wins", "stars", "specials", "blockers"), 9999)
PLENTY |= {goal.credit: goal.amount for goal in OTHER_MODES}


def later(date, days):
    return date_of(day_of(date) + days)


def at_level(level, stars=1):
    return Profile(stars={str(won): stars for won in range(1, level)})


def given(profile, bundle):
    return with_paid(profile, RewardId("test", profile.paid.length_of("test")), bundle)


def credited(profile, today, tally=PLENTY, level=1):
    return with_credit(profile, today, level, Counter(tally))


class Phone:
    def __init__(self, profile, today=MONDAY, first_seed=1):
        self.storage, self.today, self.is_relaxed = MemoryStorage(), today, False
        self.notices = []
        self._seeds = count(first_seed)
        self.saves = Saves(self.storage, self.notices.append)
        self.change(lambda _: profile)

    @property
    def profile(self):
        return self.saves.profile

    @property
    def attempt(self):
        return self.session.game.state

    def change(self, change):
        self.saves.update(change)

    def open(self, level=None, practice_seed=None):
        seeds, today = self._seeds.__next__, lambda: self.today
        self.session = TrailSession(
            self.saves, seeds, lambda: self.is_relaxed, level, practice_seed, today
        )
        return self

    def reload(self):
        self.saves = Saves(self.storage, self.notices.append)
        return self.open()

    def start(self, level=None):
        if self.open(level).session.game.is_over:
            self.session.restart()
        return self

    def take_in(self, other):
        imported = read_import(write_record(other.profile).encode())
        self.change(lambda profile: take_in(profile, imported, prefers_imported=False))

    def choose(self, *gifts, is_taken=True):
        for gift in gifts:
            level = self.attempt.number
            self.change(partial(with_gift_chosen, level=level, gift=gift, is_taken=is_taken))
        self.session.renew_head_start()
        return self

    def move(self, **rigged):
        """A real move, from a position whose goals or moves left may be rigged."""
        self.session.game = self.session.game._replace(state=self.attempt._replace(**rigged))
        return self.session.play(MODE.legal_moves(self.attempt)[0])

    def play_on(self):
        return self.move(wanted=self.attempt.level.goals, moves_left=9)

    def win(self):
        return self.move(wanted=dict.fromkeys(self.attempt.wanted, 0), moves_left=3)

    def lose(self):
        return self.move(wanted=self.attempt.level.goals, moves_left=1)
