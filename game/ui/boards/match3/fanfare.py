"""Sound, vibration and effects for a match-3 board. It only listens."""

from collections.abc import Collection

from game.rules.match3.matching import Match
from game.rules.match3.recording import Wave
from game.rules.notation import Cell
from game.ui.boards.grid import Grid
from game.ui.boards.match3.phases import (
    BURST_AT,
    Falling,
    Phase,
    Popping,
    Refused,
    Shuffling,
    Swapping,
)
from game.ui.core.clock import Animation
from game.ui.core.easing import wobble
from game.ui.core.geometry import Point
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.look.effects import Effects

_LADDER_RUNGS = 8
_BIG_CLEAR = 5
_FIRST_PRAISED_WAVE = 3
# Shared among the gems of a wave, so that a large one costs no more to draw.
_SHARDS_PER_WAVE = 24
_SHAKE_REACH = 7


class Fanfare:
    def __init__(self, kit: Kit, effects: Effects) -> None:
        self.kit = kit
        self.effects = effects
        self._shake = Animation(kit.clock, theme.SHAKE_TIME)

    @property
    def shake(self) -> float:
        """How far the board is thrown sideways."""
        return self.kit.motion(_SHAKE_REACH * wobble(self._shake.progress, 3))

    def jolt(self) -> None:
        self._shake.start()

    def hush(self) -> None:
        self._shake.finish()
        self.effects.clear()

    def accompany(self, phase: Phase, grid: Grid) -> None:
        match phase:
            case Refused():
                self.kit.play("refuse")
                self.jolt()
            case Swapping():
                self.kit.play("swap")
            case Popping():
                self._celebrate(phase.wave, grid, delay=phase.duration * BURST_AT)
            case Falling():
                self.kit.clock.after(phase.first_landing, self._land)
            case Shuffling():
                self.kit.clock.after(phase.pause, self._swirl)

    def _land(self) -> None:
        self.kit.play("land")

    def _swirl(self) -> None:
        self.kit.play("shuffle")

    def _celebrate(self, wave: Wave, grid: Grid, delay: float) -> None:
        is_big = len(wave.removed) >= _BIG_CLEAR
        is_praised = wave.number >= _FIRST_PRAISED_WAVE
        self.kit.play(rung_of(wave))
        if is_big:
            self.kit.play("big-clear")
        self.kit.vibrate(theme.HEAVY_BUZZ if is_big or is_praised else theme.LIGHT_BUZZ)
        for match in wave.matches:
            self._burst(match, wave, grid, delay)
        if is_praised:
            middle = middle_of(wave.removed, grid)
            self.effects.praise(wave.number - _FIRST_PRAISED_WAVE, grid.rect, clear_of=middle)

    def _burst(self, match: Match, wave: Wave, grid: Grid, delay: float) -> None:
        colour, size = theme.GEM_NAMES[match.colour], grid.size
        shards = max(2, min(6, _SHARDS_PER_WAVE // len(wave.removed)))
        for point in (grid.point(*cell) for cell in match.cells):
            self.effects.twinkle(f"glow/{colour}", point, size * 2, delay / 2)
            self.effects.shatter(f"shard/{colour}", point, size, shards, delay)
            self.effects.twinkle("spark", point, size, delay)
        centre = middle_of(match.cells, grid)
        self.effects.swell(f"ring/{colour}", centre, size, size * 2.8, delay)
        share = wave.points * len(match.cells) // len(wave.removed)
        self.effects.float_words(f"+{share:,}", centre, theme.POINTS, within=grid.rect)


def rung_of(wave: Wave) -> str:
    """Its sound, on a ladder of pitches that climbs with the cascade."""
    return f"clear-{min(wave.number, _LADDER_RUNGS)}"


def middle_of(cells: Collection[Cell], grid: Grid) -> Point:
    return grid.point(*(sum(axis) / len(cells) for axis in zip(*cells, strict=True)))
