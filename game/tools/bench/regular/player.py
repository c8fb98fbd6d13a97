"""The casual bot with a save: it plays a few levels a day, and claims all that it earns."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.hosts.headless import MemoryStorage
from game.levels.campaign import level_numbered
from game.levels.chapters import CHAPTER_LENGTH, LEVEL_NUMBERS
from game.progress.daily_session import DailySession
from game.progress.profile import MOST_STARS, Profile
from game.progress.rewards.album import album
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.dates import SUNDAY, WEEK, date_of, day_of
from game.progress.rewards.events import event
from game.progress.rewards.gifts import with_gift_chosen
from game.progress.rewards.missions import missions
from game.progress.rewards.race import race
from game.progress.rewards.streak import streak
from game.progress.rewards.tasks import Task
from game.progress.saves import Saves
from game.progress.session import Session
from game.progress.trail.session import TrailSession
from game.progress.trail.standing import next_level, stars_on
from game.progress.trail.stock import stock
from game.rules.dice import MAX_SEED, Dice
from game.rules.modes import DAILY, TRAIL, table_for
from game.tools.bench.regular.collecting import claim_all
from game.tools.bench.regular.spending import Spender
from game.tools.bots import BOTS

ATTEMPTS_A_DAY = 4
# For daily missions that are still open after those.
MOST_EXTRA_ATTEMPTS = 16
MOST_MOVES_ELSEWHERE = 100
_FIRST_DAY = day_of("2027-01-04")
# Missions, events and race results follow the date, so no two players share a day.
_DAYS_APART = 13 * WEEK


class Results(NamedTuple):
    """A `Regular`'s figures without its save, which cannot be sent to another process."""

    profile: Profile
    results: Counter[tuple[str, bool]]
    stocks: list[Bundle]
    attempts: Counter[int]
    moves_elsewhere: Counter[int]
    days_to_fill_album: int | None


class Regular:
    def __init__(self, seed: int) -> None:
        self.saves = Saves(MemoryStorage(), notify=lambda _notice: None)
        self.day = _FIRST_DAY + seed * _DAYS_APART
        # By (what was tried or needed, whether it came off).
        self.results: Counter[tuple[str, bool]] = Counter()
        # At the end of each day.
        self.stocks: list[Bundle] = []
        # By day.
        self.attempts: Counter[int] = Counter()
        self.moves_elsewhere: Counter[int] = Counter()
        self.days_to_fill_album: int | None = None
        self._dice = Dice(seed)
        self._last_lost: int | None = None

    @property
    def profile(self) -> Profile:
        return self.saves.profile

    def today(self) -> str:
        return date_of(self.day)

    def play_days(self, days: int) -> "Regular":
        for _ in range(days):
            self._play_day()
            self._take_stock()
            self.day += 1
        return self

    def summed_up(self) -> Results:
        return Results(*(getattr(self, name) for name in Results._fields))

    def _play_day(self) -> None:
        self._claim()
        for _ in range(ATTEMPTS_A_DAY):
            self._attempt(self._level_wanted())
        for _ in range(MOST_EXTRA_ATTEMPTS):
            goal = next((task.goal for task in self._daily() if not task.is_done), None)
            if goal and goal.mode == TRAIL:
                self._attempt(goal.level or self._level_wanted())
        for task in self._daily():
            if task.goal.mode != TRAIL:
                self._visit(task.goal.mode)

    def _daily(self) -> Sequence[Task]:
        offered = missions(self.profile, self.today())
        return offered.daily if offered.is_unlocked else ()

    def _level_wanted(self) -> int:
        """The next, and after the last, any that lacks a star."""
        furthest = next_level(self.profile)
        if not stars_on(self.profile, furthest):
            return furthest
        lacking = [level for level in LEVEL_NUMBERS if stars_on(self.profile, level) < MOST_STARS]
        return self._dice.choice(lacking or LEVEL_NUMBERS)

    def _attempt(self, level: int) -> None:
        is_new = not stars_on(self.profile, level)
        self._choose_gifts(level)
        session = TrailSession(self.saves, self._seed, lambda: False, level, today=self.today)
        if session.game.is_over:
            session.restart()
        spender = Spender(session, self._dice, self.results)
        while (move := spender.next_move()) is not None:
            session.play(move)
        is_won = session.game.state.outcome == "won"
        if not is_won:
            session.give_up()
        self._last_lost = None if is_won else level
        self.attempts[self.day] += 1
        if level > CHAPTER_LENGTH:
            self._note("attempt", [is_won])
            self._note("new level", [is_won] * is_new)
        self._claim()

    def _choose_gifts(self, level: int) -> None:
        """One of each for a level that is marked hard or was just lost, and none for any other."""
        if level == self._last_lost or level_numbered(level).is_hard:
            for gift in streak(self.profile).gifts:
                self.saves.update(partial(with_gift_chosen, level=level, gift=gift))

    def _visit(self, mode: str) -> None:
        """Plays another mode until its mission is done."""
        session: Session[Any, Any]
        if mode == DAILY:
            session = DailySession(self.saves, self.day, today=self.today)
        else:
            session = Session(table_for(mode), self.saves, self._seed, today=self.today)
        for _ in range(MOST_MOVES_ELSEWHERE):
            if all(task.is_done for task in self._daily() if task.goal.mode == mode):
                break
            if session.game.is_over:
                session.restart()
            session.play(BOTS["casual"](session.game, self._dice))
            self.moves_elsewhere[self.day] += 1
        self._claim()

    def _claim(self) -> None:
        self.saves.update(lambda profile: claim_all(profile, self.today()))

    def _seed(self) -> int:
        return self._dice.below(MAX_SEED)

    def _take_stock(self) -> None:
        profile, today = self.profile, self.today()
        self.stocks.append(stock(profile))
        self._note("daily mission", (task.is_done for task in self._daily()))
        if (now := event(profile, today)).is_unlocked and now.days_left == 1:
            self._note("event tier", (tier.is_done for tier in now.tiers))
        if self.day % WEEK == SUNDAY:
            self._note("weekly mission", [missions(profile, today).weekly.is_done])
            if (run := race(profile, today)).is_unlocked:
                self._note("race", [run.is_finished])
        if self.days_to_fill_album is None and album(profile, today).has_golden_cover:
            self.days_to_fill_album = len(self.stocks)

    def _note(self, what: str, outcomes: Iterable[bool]) -> None:
        self.results.update((what, came_off) for came_off in outcomes)
