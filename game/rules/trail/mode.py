"""The Trail as a mode. It is handed its levels, and knows nothing of what a player owns."""

from collections.abc import Callable, Sequence

from game.messages import _
from game.rules.candy import moves as candy
from game.rules.candy.mode import MODE as FREE_PLAY
from game.rules.errors import OutdatedError
from game.rules.fields import Json, count, field
from game.rules.match3.swaps import Swap, legal_swaps
from game.rules.mode import Setup, StepRequest, refuse_setup
from game.rules.trail.advice import best_at_a_glance, finishing_swap
from game.rules.trail.head_start import NO_HEAD_START, HeadStart
from game.rules.trail.level import CUSTOM, Level
from game.rules.trail.level_text import format_level, parse_level, revision_of
from game.rules.trail.play import Happening, Move, Rescue, begin, play
from game.rules.trail.state import Attempt, restore, snapshot

_SETUP_FIELDS = ("level", "text", "revision", "relaxed", *HeadStart._fields)
_RESCUES = {str(rescue): rescue for rescue in (Rescue(), Rescue(renews_fuses=True))}


class Trail:
    name = "trail"
    rules_version = 1

    def __init__(
        self, level_numbered: Callable[[int], Level], archived: Callable[[int], Level] | None = None
    ) -> None:
        """`archived` gives the levels of replays that name theirs without carrying its text."""
        self._level_numbered = level_numbered
        self._archived = archived or level_numbered

    def setup_for(
        self, number: int, is_relaxed: bool = False, head_start: HeadStart = NO_HEAD_START
    ) -> Setup:
        """It carries the level's text, so that its replay outlives any change to the level."""
        level = self._level_numbered(number)._replace(idea="")
        copy = {"revision": revision_of(level), "text": format_level(level)}
        return {"level": number, **copy, "relaxed": is_relaxed, **head_start.setup}

    def start(self, seed: int, setup: Setup) -> Attempt:
        refuse_setup("Candy Trail", setup, allowed=_SETUP_FIELDS)
        number = count(setup, "level")
        level = self._level_in(setup, number)
        is_relaxed = "relaxed" in setup and field(setup, "relaxed", bool)
        return begin(number, level, seed, is_relaxed, HeadStart.from_setup(setup))

    def legal_moves(self, state: Attempt) -> list[Swap]:
        """Boosters, and a Rescue after a loss, are allowed too, but are never listed."""
        return legal_swaps(state.board) if state.outcome == "playing" else []

    def hint(self, state: Attempt) -> Swap:
        return finishing_swap(state) or best_at_a_glance(state)

    def apply(self, state: Attempt, move: Move) -> tuple[Attempt, Sequence[Happening]]:
        return play(state, move)

    def parse_move(self, text: str) -> Move:
        return _RESCUES[text.strip()] if text.strip() in _RESCUES else candy.parse_move(text)

    def snapshot(self, state: Attempt) -> Json:
        return snapshot(state)

    def restore(self, snapshot: Json) -> Attempt:
        return restore(snapshot)

    def step(self, request: StepRequest) -> Json:
        return FREE_PLAY.step(request)

    def _level_in(self, setup: Setup, number: int) -> Level:
        if number == CUSTOM and "text" in setup:
            return parse_level(field(setup, "text", str))
        level = self._level_numbered(number)
        if "text" in setup:
            level = parse_level(field(setup, "text", str))
        if "revision" in setup and count(setup, "revision") != revision_of(level):
            level = self._archived(number)
            if count(setup, "revision") != revision_of(level):
                raise OutdatedError(_("level {number} has changed since", number=str(number)))
        return level
