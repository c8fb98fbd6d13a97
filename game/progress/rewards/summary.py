"""What an attempt brought, as the few lines of one summary. The best news comes first."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from game.progress.profile import Profile
from game.progress.rewards.album import packs_waiting
from game.progress.rewards.chest import chests_waiting
from game.progress.rewards.diary import on_date
from game.progress.rewards.events import event
from game.progress.rewards.features import features
from game.progress.rewards.forfeit import wins_running
from game.progress.rewards.missions import missions
from game.progress.rewards.race import FINISH, race
from game.progress.rewards.tasks import Task
from game.progress.rewards.town import town
from game.progress.rewards.unlocks import Key, is_unlocked

MOST_LINES = 4
_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")


class Line(NamedTuple):
    kind: Literal["unlocked", "chest", "pack", "missions", "event", "race", "streak", "town"]
    feature: Key
    # The level, chests, packs, missions, tier, place, wins or stage, by its kind.
    number: int
    text: str


def summary(before: Profile, after: Profile, today: str) -> tuple[Line, ...]:
    before, after = on_date(before, today), on_date(after, today)
    sources = (_unlocks, _stars, _missions, _event, _race, _streak, _town)
    lines = (line for source in sources for line in source(before, after, today))
    return tuple(line for line in lines if is_unlocked(after, line.feature))[:MOST_LINES]


def _unlocks(before: Profile, after: Profile, today: str) -> Iterator[Line]:
    for feature in features(after, today):
        if feature.is_unlocked and not is_unlocked(before, feature.key):
            yield Line("unlocked", feature.key, feature.level, f"New: {feature.title}")


def _stars(before: Profile, after: Profile, _: str) -> Iterator[Line]:
    if (chests := len(chests_waiting(after))) > len(chests_waiting(before)):
        yield Line("chest", "chest", chests, "Star chest ready")
    if (packs := packs_waiting(after)) > packs_waiting(before):
        yield Line("pack", "album", packs, "Sticker pack ready")


def _missions(before: Profile, after: Profile, today: str) -> Iterator[Line]:
    was, now = missions(before, today), missions(after, today)
    done = _done([*now.daily, now.weekly]) - _done([*was.daily, was.weekly])
    if done > 0:
        text = "Mission done" if done == 1 else f"{done} missions done"
        yield Line("missions", "missions", done, text)


def _event(before: Profile, after: Profile, today: str) -> Iterator[Line]:
    now = event(after, today)
    if (tier := _done(now.tiers)) > _done(event(before, today).tiers):
        yield Line("event", "events", tier, f"{now.title}: tier {tier}")


def _race(before: Profile, after: Profile, today: str) -> Iterator[Line]:
    now = race(after, today)
    if now.steps > race(before, today).steps:
        place = _PLACES[now.place - 1]
        text = f"finished {place}" if now.is_finished else f"{place}, {now.steps} of {FINISH}"
        yield Line("race", "race", now.place, f"Race: {text}")


def _streak(before: Profile, after: Profile, _: str) -> Iterator[Line]:
    if (wins := wins_running(after)) > wins_running(before):
        yield Line("streak", "streak", wins, f"Win streak: {wins}")


def _town(before: Profile, after: Profile, _: str) -> Iterator[Line]:
    for was, now in zip(town(before).districts, town(after).districts, strict=True):
        if now.stage > was.stage:
            yield Line("town", "town", now.stage, f"{now.name}: stage {now.stage}")


def _done(tasks: Sequence[Task]) -> int:
    return sum(task.is_done for task in tasks)
