"""Which of the gifts held the player has chosen to take into a level.

The choice is a setting, such as "12 moves striped", since it is made before there is a board.
"""

from game.progress.profile import Profile
from game.progress.rewards.bundle import Item
from game.progress.rewards.forfeit import with_attempt_left
from game.progress.rewards.streak import streak
from game.rules.trail.head_start import HeadStart

_SETTING = "gifts"


def gifts_chosen(profile: Profile, level: int) -> tuple[Item, ...]:
    """Only those that are still held."""
    choice = profile.settings.get(_SETTING)
    chosen_for, *names = str(choice.value if choice else "").split(" ")
    held = streak(profile).gifts if chosen_for == str(level) else ()
    return tuple(gift for gift in held if gift in names)


def with_gift_chosen(profile: Profile, level: int, gift: Item, is_taken: bool = True) -> Profile:
    others = [one for one in gifts_chosen(profile, level) if one != gift]
    return profile.with_setting(_SETTING, " ".join([str(level), *others, *[gift] * is_taken]))


def with_no_gift_chosen(profile: Profile) -> Profile:
    return profile.with_setting(_SETTING, "")


def head_start_due(profile: Profile, level: int) -> HeadStart:
    # Whatever is saved will have been left by the time this board is played.
    standing = streak(with_attempt_left(profile))
    return HeadStart(len(standing.head_start), gifts_chosen(profile, level))
