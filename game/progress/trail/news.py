"""What the end of an attempt brought or cost. It is saved with the attempt, to outlast a reload."""

import re
from typing import NamedTuple

from game.progress.copies import NEWS
from game.progress.profile import Profile
from game.progress.rewards.features import features
from game.progress.rewards.forfeit import wins_running
from game.progress.rewards.race import FINISH, PLACES
from game.progress.rewards.summary import MOST_LINES, WORDING, Headline, headlines
from game.progress.rewards.uncounted import REASONS
from game.progress.rewards.unlocks import UNLOCK_LEVELS
from game.rules.errors import MalformedError
from game.rules.fields import Json, count, field
from game.rules.modes import TRAIL

# No braces, since a name is looked up as a message.
_NAME = re.compile(r"[\w' -]{0,40}")


class News(NamedTuple):
    lines: tuple[Headline, ...] = ()
    # The feature that a win unlocked, or else one in which it earned a prize.
    leads_to: str = ""
    is_unlocked: bool = False
    # Keys of `uncounted.REASONS`.
    uncounted: tuple[str, ...] = ()

    def to_json(self) -> Json:
        """The keys to add to the stored game."""
        lines = [line._asdict() for line in self.lines]
        parts = self._asdict() | {"lines": lines, "uncounted": list(self.uncounted)}
        return {NEWS: parts} if any(self) else {}


def news_of_win(before: Profile, after: Profile, today: str) -> News:
    lines = headlines(before, after, today)
    pairs = list(zip(features(before, today), features(after, today), strict=True))
    opened = [now.key for was, now in pairs if now.is_unlocked and not was.is_unlocked]
    earned = [now.key for was, now in pairs if now.waiting > was.waiting]
    return News(lines, next(iter(opened or earned), ""), is_unlocked=bool(opened))


def news_of_loss(before: Profile, after: Profile) -> News:
    """Given the profile on each side of a final loss, or of giving up, in earnest play."""
    if not (wins := wins_running(before)):
        return News()
    return News((Headline("shield" if wins_running(after) else "loss", "streak", wins),))


def news_of_effort(before: Profile, after: Profile, today: str) -> tuple[Headline, ...]:
    """The missions and tiers that an attempt finished, though it was not won."""
    return tuple(
        one for one in headlines(before, after, today) if one.kind in ("missions", "event")
    )


def saved_news(profile: Profile) -> News:
    """Empty if it cannot be read, since the attempt is whole without it."""
    try:
        data = field(profile.game(TRAIL) or {}, NEWS, dict)
        lines = tuple(map(_read_line, field(data, "lines", list)[:MOST_LINES]))
        given = field(data, "uncounted", list) if "uncounted" in data else []
        reasons = tuple(reason for reason in REASONS if reason in given)
        return News(lines, field(data, "leads_to", str), field(data, "is_unlocked", bool), reasons)
    except MalformedError:
        return News()


def _read_line(data: object) -> Headline:
    if isinstance(data, dict):
        kind, feature, name = (field(data, key, str) for key in ("kind", "feature", "name"))
        number, steps = count(data, "number"), count(data, "steps", FINISH)
        is_in_range = kind != "race" or number in PLACES
        if kind in WORDING and feature in UNLOCK_LEVELS and is_in_range and _NAME.fullmatch(name):
            return Headline(kind, feature, number, name, steps)
    raise MalformedError("a line of news should be of a known kind, and name a feature")
