"""What would spoil the campaign as a whole: repeats, and things met too soon or never again."""

from collections.abc import Iterator, Sequence

from game.levels.chapters import LEVEL_NUMBERS
from game.levels.features import features_of
from game.levels.pace import INTRODUCED_AT, introduces
from game.rules.candy.credits import COLOUR_NAMES, MADE
from game.rules.trail.level import Level
from game.tools.levels.curve import HARD, band_of
from game.tools.levels.files import LevelFile

_LONGEST_WAIT = 10
# A new thing comes back in so many of the levels that follow it.
_RETURNS, _FOLLOWING = 2, 5
_GOAL_KINDS = dict.fromkeys(COLOUR_NAMES, "colour") | dict.fromkeys(MADE.values(), "special")


def pacing_faults(file: LevelFile, others: Sequence[LevelFile]) -> Iterator[str]:
    """`others` are the levels that it is judged beside, before it or after."""
    number, _, level = file
    features = features_of(level)
    for feature, first in INTRODUCED_AT.items():
        if number < first and feature in features:
            yield f"it has {feature}, which level {first} introduces"
        elif number == first and feature not in features:
            yield f"it should introduce {feature}"
    if introduces(number) and not (level.lesson and level.ring):
        yield "it introduces something, so it needs a lesson and a ring"
    if level.is_hard and band_of(number, level) is not HARD:
        yield "a gentle level cannot be marked hard"
    for other in others:
        if other.number < number or not file.is_in_campaign:
            yield from _repeats(file, other)
    if file.is_in_campaign:
        yield from _campaign_faults(file, {other.number: other.level for other in others})


def _repeats(file: LevelFile, other: LevelFile) -> Iterator[str]:
    number, _, level = file
    if other.level.name == level.name:
        yield f"level {other.number} has the same name"
    if (other.level.layout, set(other.level.goals)) == (level.layout, set(level.goals)):
        yield f"level {other.number} has the same layout and goals"
    if level.is_hard and other.level.is_hard and abs(other.number - number) == 1:
        yield f"level {other.number}, next to it, is hard too"


def _campaign_faults(file: LevelFile, levels: dict[int, Level]) -> Iterator[str]:
    number, _, level = file
    if not level.layout.board.terrain.slides:
        yield "it should say 'gravity: slide'"
    if not level.idea:
        yield "it should say what its idea is"
    if not any(introduces(number - back) for back in range(_LONGEST_WAIT)):
        yield f"nothing new has arrived for {_LONGEST_WAIT} levels"
    before = [levels[one] for one in (number - 1, number - 2) if one in levels]
    if [_goal_kinds(one) for one in before] == [_goal_kinds(level)] * 2:
        yield "it is the third level running with the same kinds of goal"
    following = [
        features_of(levels[one])
        for one in LEVEL_NUMBERS[number:][:_FOLLOWING]
        if introduces(number)
    ]
    for feature, first in INTRODUCED_AT.items():
        if number == first and sum(feature in one for one in following) < _RETURNS:
            yield f"{feature} should come back in {_RETURNS} of the next {_FOLLOWING} levels"


def _goal_kinds(level: Level) -> set[str]:
    return {_GOAL_KINDS.get(name, name) for name in level.goals}
