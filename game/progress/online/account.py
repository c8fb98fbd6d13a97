"""All that this device knows of its player on the server. No function changes an account."""

from collections.abc import Mapping
from typing import NamedTuple

from game.progress.rewards.dates import date_of
from game.rules.modes import DAILY, TIME_ATTACK

# Each has one table, of the same name.
RANKED_MODES = (TIME_ATTACK, DAILY)
MOST_WAITING = 30
MOST_VERDICTS = 40
MOST_SEEDS = 20
# The server drops its oldest unused seeds, so an old one may no longer rank.
SEED_DAYS = 23
# The server's 48 hours of grace for a Daily, in whichever time zone.
_DAILY_DAYS = 3


class Run(NamedTuple):
    """Which game of Time Attack or of the Daily."""

    mode: str
    seed: int

    @property
    def board(self) -> str:
        return f"{DAILY}-{date_of(self.seed)}" if self.mode == DAILY else self.mode

    def is_late(self, today: int) -> bool:
        return self.mode == DAILY and today - self.seed > _DAILY_DAYS


class Result(NamedTuple):
    run: Run
    replay: str


class Verdict(NamedTuple):
    """How a result fared. A rank of 0 is not known."""

    run: Run
    rank: int = 0
    total: int = 0
    refusal: str = ""


class Seed(NamedTuple):
    number: int
    # When it arrived.
    day: int


class Account(NamedTuple):
    is_on: bool = True
    token: str = ""
    # Issued seeds that wait for a run, and those that runs have taken. The oldest come first.
    seeds: tuple[Seed, ...] = ()
    dealt: tuple[Seed, ...] = ()
    # Results that wait to be sent, and those that the server has answered.
    outbox: tuple[Result, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    # By table, the fingerprints of the server's game when it was last seen, and of the last sent.
    seen: Mapping[str, str] = {}
    sent: Mapping[str, str] = {}
    # Until the first sync after a link, which goes by the rules of an import.
    is_newly_linked: bool = False

    def fresh_seeds(self, today: int) -> tuple[Seed, ...]:
        return tuple(seed for seed in self.seeds if _is_fresh(seed, today))

    def with_seeds(self, numbers: tuple[int, ...], today: int) -> "Account":
        known = {seed.number for seed in (*self.seeds, *self.dealt)}
        new = (Seed(number, today) for number in numbers if number not in known)
        return self._replace(seeds=(*self.fresh_seeds(today), *new)[-MOST_SEEDS:])

    def with_dealt(self, seed: Seed) -> "Account":
        if self.has_dealt(seed.number):
            return self
        rest = tuple(other for other in self.seeds if other.number != seed.number)
        return self._replace(seeds=rest, dealt=(*self.dealt, seed)[-MOST_SEEDS:])

    def has_dealt(self, number: int, fresh_on: int | None = None) -> bool:
        seeds = (seed for seed in self.dealt if seed.number == number)
        return any(fresh_on is None or _is_fresh(seed, fresh_on) for seed in seeds)

    def is_waiting(self, run: Run) -> bool:
        return any(result.run == run for result in self.outbox)

    def verdict_on(self, run: Run) -> Verdict | None:
        return next((verdict for verdict in self.verdicts if verdict.run == run), None)

    def knows(self, run: Run) -> bool:
        return self.is_waiting(run) or self.verdict_on(run) is not None

    def with_result(self, result: Result) -> "Account":
        if self.knows(result.run):
            return self
        return self._replace(outbox=(*self.outbox, result)[-MOST_WAITING:])

    def with_verdict(self, verdict: Verdict) -> "Account":
        """Of two tabs that sent one result, the first to hear back is believed."""
        if not self.is_waiting(verdict.run):
            return self
        rest = tuple(result for result in self.outbox if result.run != verdict.run)
        return self._replace(outbox=rest).with_settled(verdict)

    def with_settled(self, verdict: Verdict) -> "Account":
        return self._replace(verdicts=(*self.verdicts, verdict)[-MOST_VERDICTS:])

    def switched(self, is_on: bool, today: int) -> "Account":
        """A Daily waits while the switch is off, but only for as long as it could be ranked."""
        outbox = tuple(result for result in self.outbox if not result.run.is_late(today))
        return self._replace(is_on=is_on, outbox=outbox)

    def linked(self, token: str) -> "Account":
        return self._replace(is_on=True, token=token, seen={}, sent={}, is_newly_linked=True)

    def renewed(self, token: str) -> "Account":
        """The server has forgotten its seeds and its games, and is given the save again."""
        return self._replace(token=token, seeds=(), dealt=(), seen={}, sent={})

    def disowned(self) -> "Account":
        """The server no longer knows the token. Nothing is sent again until the player says so."""
        return Account(is_on=False, outbox=self.outbox)


def _is_fresh(seed: Seed, today: int) -> bool:
    return today - seed.day <= SEED_DAYS
