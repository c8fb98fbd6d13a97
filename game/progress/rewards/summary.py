"""What an attempt brought, as the few lines of one summary. The best news comes first."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from game.messages import _, ngettext
from game.progress.profile import Profile
from game.progress.rewards.album import packs_waiting
from game.progress.rewards.chest import chests_waiting
from game.progress.rewards.diary import on_date
from game.progress.rewards.events import event
from game.progress.rewards.features import features
from game.progress.rewards.forfeit import wins_running
from game.progress.rewards.missions import missions
from game.progress.rewards.race import FINISH, ordinal, race
from game.progress.rewards.tasks import Task
from game.progress.rewards.town import town
from game.progress.rewards.unlocks import UNLOCK_LEVELS, Key, is_unlocked

MOST_LINES = 4

# The last two tell of a loss.
Kind = Literal[
    "unlocked",
    "chest",
    "pack",
    "kept pack",
    "missions",
    "event",
    "race",
    "streak",
    "town",
    "shield",
    "loss",
]


class Line(NamedTuple):
    kind: Kind
    feature: Key
    # The level, chests, packs, missions, tier, place, wins or stage, by its kind.
    number: int
    text: str


class Headline(NamedTuple):
    """A line before it is put into words, and so the same in every language."""

    kind: Kind
    feature: Key
    number: int
    # The English name of the feature, event or town.
    name: str = ""
    # Of the race.
    steps: int = 0

    @property
    def text(self) -> str:
        return WORDING[self.kind](self)


def summary(before: Profile, after: Profile, today: str) -> tuple[Line, ...]:
    found = headlines(before, after, today)
    return tuple(Line(one.kind, one.feature, one.number, one.text) for one in found)


def headlines(before: Profile, after: Profile, today: str) -> tuple[Headline, ...]:
    before, after = on_date(before, today), on_date(after, today)
    sources = (_unlocks, _stars, _missions, _event, _race, _streak, _town)
    found = (line for source in sources for line in source(before, after, today))
    told = (line for line in found if is_unlocked(after, line.feature) or line.kind == "kept pack")
    return tuple(told)[:MOST_LINES]


def _unlocks(before: Profile, after: Profile, today: str) -> Iterator[Headline]:
    for feature in features(after, today):
        if feature.is_unlocked and not is_unlocked(before, feature.key):
            yield Headline("unlocked", feature.key, feature.level, feature.title)


def _stars(before: Profile, after: Profile, _today: str) -> Iterator[Headline]:
    if (chests := len(chests_waiting(after))) > len(chests_waiting(before)):
        yield Headline("chest", "chest", chests)
    if (packs := packs_waiting(after)) > packs_waiting(before):
        yield Headline("pack" if is_unlocked(after, "album") else "kept pack", "album", packs)


def _missions(before: Profile, after: Profile, today: str) -> Iterator[Headline]:
    was, now = missions(before, today), missions(after, today)
    done = _done([*now.daily, now.weekly]) - _done([*was.daily, was.weekly])
    if done > 0:
        yield Headline("missions", "missions", done)


def _event(before: Profile, after: Profile, today: str) -> Iterator[Headline]:
    now = event(after, today)
    if (tier := _done(now.tiers)) > _done(event(before, today).tiers):
        yield Headline("event", "events", tier, now.title)


def _race(before: Profile, after: Profile, today: str) -> Iterator[Headline]:
    now = race(after, today)
    if now.steps > race(before, today).steps:
        yield Headline("race", "race", now.place, steps=now.steps)


def _streak(before: Profile, after: Profile, _today: str) -> Iterator[Headline]:
    if (wins := wins_running(after)) > wins_running(before):
        yield Headline("streak", "streak", wins)


def _town(before: Profile, after: Profile, _today: str) -> Iterator[Headline]:
    for was, now in zip(town(before).districts, town(after).districts, strict=True):
        if now.stage > was.stage:
            yield Headline("town", "town", now.stage, now.name)


def _done(tasks: Sequence[Task]) -> int:
    return sum(task.is_done for task in tasks)


def _race_in_words(line: Headline) -> str:
    place = ordinal(line.number)
    if line.steps == FINISH:
        return _("Race: finished {place}", place=place)
    # Translators: {place} is like "2nd". {steps} of {total} levels are won.
    return _("Race: {place}, {steps} of {total}", place=place, steps=line.steps, total=FINISH)


# Translators: A tier is one of an event's three prizes.
# Translators: A stage is one of the town's five buildings.
WORDING: dict[Kind, Callable[[Headline], str]] = {
    "unlocked": lambda line: _("New: {feature}", feature=_(line.name)),
    "chest": lambda line: _("Star chest ready"),
    "pack": lambda line: _("Sticker pack ready"),
    "kept pack": lambda line: _(
        "Sticker pack kept for level {level}", level=UNLOCK_LEVELS["album"]
    ),
    "missions": lambda line: ngettext("Mission done", "{count} missions done", line.number),
    "event": lambda line: _("{event}: tier {tier}", event=_(line.name), tier=line.number),
    "race": _race_in_words,
    "streak": lambda line: _("Win streak: {wins}", wins=str(line.number)),
    "town": lambda line: _("{town}: stage {stage}", town=_(line.name), stage=line.number),
    "shield": lambda line: ngettext(
        "A shield was spent to keep your win streak of {count}.",
        "A shield was spent to keep your win streak of {count}.",
        line.number,
    ),
    "loss": lambda line: ngettext(
        "Your win streak of {count} has ended.",
        "Your win streak of {count} has ended.",
        line.number,
    ),
}
