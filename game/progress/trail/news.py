"""What the end of an attempt brought or cost. It is saved with the attempt, to outlast a reload."""

from typing import NamedTuple

from game.progress.copies import NEWS
from game.progress.profile import Profile
from game.progress.rewards.features import features
from game.progress.rewards.forfeit import wins_running
from game.progress.rewards.summary import MOST_LINES, summary
from game.progress.rewards.unlocks import UNLOCK_LEVELS
from game.rules.errors import MalformedError
from game.rules.fields import Json, field
from game.rules.modes import TRAIL

_LONGEST_LINE = 100


class Headline(NamedTuple):
    feature: str
    text: str


class News(NamedTuple):
    lines: tuple[Headline, ...] = ()
    # The feature that a win unlocked, or else one in which it earned a prize.
    leads_to: str = ""
    is_unlocked: bool = False

    def to_json(self) -> Json:
        """The keys to add to the stored game."""
        lines = [line._asdict() for line in self.lines]
        return {NEWS: self._asdict() | {"lines": lines}} if any(self) else {}


def news_of_win(before: Profile, after: Profile, today: str) -> News:
    lines = tuple(Headline(line.feature, line.text) for line in summary(before, after, today))
    pairs = list(zip(features(before, today), features(after, today), strict=True))
    opened = [now.key for was, now in pairs if now.is_unlocked and not was.is_unlocked]
    earned = [now.key for was, now in pairs if now.waiting > was.waiting]
    return News(lines, next(iter(opened or earned), ""), is_unlocked=bool(opened))


def news_of_loss(before: Profile, after: Profile) -> News:
    """Given the profile on each side of a final loss, or of giving up, in earnest play."""
    if not (wins := wins_running(before)):
        return News()
    if wins_running(after):
        return News((Headline("streak", f"A shield was spent to keep your win streak of {wins}."),))
    return News((Headline("streak", f"Your win streak of {wins} has ended."),))


def saved_news(profile: Profile) -> News:
    """Empty if it cannot be read, since the attempt is whole without it."""
    try:
        data = field(profile.game(TRAIL) or {}, NEWS, dict)
        lines = tuple(map(_read_line, field(data, "lines", list)[:MOST_LINES]))
        return News(lines, field(data, "leads_to", str), field(data, "is_unlocked", bool))
    except MalformedError:
        return News()


def _read_line(data: object) -> Headline:
    if isinstance(data, dict):
        feature, text = field(data, "feature", str), field(data, "text", str)
        if feature in UNLOCK_LEVELS and 0 < len(text) <= _LONGEST_LINE and text.isprintable():
            return Headline(feature, text)
    raise MalformedError("a line of news should name a feature, and be short, plain text")
