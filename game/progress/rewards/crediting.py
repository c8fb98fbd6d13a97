"""Counts a move's recording towards the missions, the event and the race."""

from collections import Counter
from collections.abc import Sequence

from game.progress.profile import Profile
from game.progress.rewards.diary import is_frozen, on_date
from game.progress.rewards.events import with_event_credit
from game.progress.rewards.missions import with_mission_credit
from game.progress.rewards.race import with_race_win
from game.progress.rewards.tasks import BLOCKERS, SPECIALS, STARS, WINS
from game.progress.rewards.unlocks import is_unlocked
from game.rules.candy.credits import BROKEN, JELLY, MADE
from game.rules.match3.board import Board
from game.rules.trail.play import Happening, credits_in
from game.rules.trail.state import Attempt

_BLOCKERS = (JELLY, *(name for name in BROKEN.values() if name != "ingredients"))


def tally_of(before: Board, recording: Sequence[Happening], after: Attempt) -> Counter[str]:
    tally = credits_in(before, recording)
    tally[SPECIALS] = sum(tally[name] for name in MADE.values())
    tally[BLOCKERS] = sum(tally[name] for name in _BLOCKERS)
    tally[WINS], tally[STARS] = int(after.outcome == "won"), after.stars
    return tally


def with_credit(profile: Profile, today: str, level: int, tally: Counter[str]) -> Profile:
    """Of the profile before a win's stars are in it: what the win unlocks starts from nothing."""
    profile = on_date(profile, today)
    if is_frozen(profile, today):
        return profile
    if is_unlocked(profile, "missions"):
        profile = with_mission_credit(profile, tally)
    if is_unlocked(profile, "events"):
        profile = with_event_credit(profile, tally)
    if tally[WINS] and is_unlocked(profile, "race"):
        profile = with_race_win(profile, level)
    return profile
