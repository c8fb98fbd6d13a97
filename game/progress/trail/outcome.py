"""All that one move on the Trail does to a profile: what it spends, counts towards and wins."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from game.progress.game import Game
from game.progress.profile import Profile
from game.progress.rewards.crediting import tally_of, with_credit
from game.progress.rewards.forfeit import with_attempt_left, with_streak_loss
from game.progress.rewards.gifts import with_no_gift_chosen
from game.progress.rewards.streak import with_streak_win
from game.progress.trail.standing import with_win
from game.progress.trail.stock import Item, with_one_spent
from game.rules.candy.moves import FreeSwap, Hammer, Shuffle
from game.rules.trail.head_start import HeadStart
from game.rules.trail.play import Happening, Move, Rescue
from game.rules.trail.state import Attempt

COSTS: dict[type, Item] = {Hammer: "smash", FreeSwap: "swap", Shuffle: "mix", Rescue: "rescue"}


class Played(NamedTuple):
    before: Game[Attempt, Move]
    move: Move
    recording: Sequence[Happening]
    after: Attempt

    @property
    def is_first(self) -> bool:
        return self.before.log == ""

    @property
    def gifts(self) -> tuple[Item, ...]:
        """They go with the first move, so that a board never played in costs nothing."""
        gifts = HeadStart.from_setup(self.before.setup).gifts if self.is_first else ()
        return cast(tuple[Item, ...], gifts)

    @property
    def cost(self) -> list[Item]:
        booster = COSTS.get(type(self.move))
        return [*self.gifts, *([booster] if booster else [])]


def with_move(profile: Profile, played: Played, today: str | None, device: str) -> Profile:
    """Of the profile that still holds the attempt saved before."""
    if played.is_first:
        profile = with_attempt_left(profile)
    if played.gifts:
        profile = with_no_gift_chosen(profile)
    for item in played.cost:
        profile = with_one_spent(profile, item, device)
    if today is not None:
        tally = tally_of(played.before.state.board, played.recording, played.after)
        profile = with_credit(profile, today, played.after.number, tally)
    return _with_ending(profile, played.after)


def _with_ending(profile: Profile, attempt: Attempt) -> Profile:
    if attempt.outcome == "playing" or attempt.can_be_rescued:
        return profile
    if attempt.outcome != "won":
        return profile if attempt.is_relaxed else with_streak_loss(profile)
    if attempt.is_relaxed:
        return with_win(profile, attempt.number, attempt.stars, score=0)
    profile = with_streak_win(profile, attempt.number, attempt.stars)
    return with_win(profile, attempt.number, attempt.stars, attempt.score)
