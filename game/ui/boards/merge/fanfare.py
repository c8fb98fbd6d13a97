"""Sound, vibration and effects for a merge mode. It only listens."""

from typing import NamedTuple

from game.rules.merge.recording import Merged
from game.ui.boards.grid import Lattice
from game.ui.boards.merge.phases import Arriving, Forming, Overflowing, Phase
from game.ui.boards.merge.stones import Stones
from game.ui.core.geometry import Point
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.look.effects import Effects

_HEAVY_TIER = 8
_FIRST_PRAISED_CHAIN = 3


class Voice(NamedTuple):
    """A mode's sounds."""

    landing: str
    # With the tier that was made added to it.
    merge: str
    ending: str
    chain: str | None = None


class Fanfare:
    def __init__(self, kit: Kit, effects: Effects, stones: Stones, voice: Voice) -> None:
        self._kit = kit
        self._effects = effects
        self._stones = stones
        self._voice = voice
        self._chain_points = 0

    def accompany(self, phase: Phase, grid: Lattice) -> None:
        match phase:
            case Arriving():
                self._kit.clock.after(phase.lands_after, self._land)
            case Forming():
                self._celebrate(phase.step, grid)
            case Overflowing():
                self._kit.play("refuse")

    def _land(self) -> None:
        self._kit.play(self._voice.landing)

    def _celebrate(self, merge: Merged, grid: Lattice) -> None:
        is_heavy = merge.tier >= _HEAVY_TIER
        self._kit.play(f"{self._voice.merge}{merge.tier}")
        if self._voice.chain and merge.number == 2:
            self._kit.play(self._voice.chain)
        self._kit.vibrate(theme.HEAVY_BUZZ if is_heavy else theme.LIGHT_BUZZ)

        effects, at, size = self._effects, grid.point(*merge.cell), grid.size
        made, spent = self._stones.sprite(merge.tier), self._stones.sprite(merge.tier - 1)
        effects.twinkle(f"{made}/glow", at, size * 2.2)
        effects.swell(f"{made}/ring", at, size * 0.8, size * (3.6 if is_heavy else 2.4))
        effects.shatter(f"{spent}/shard", at, size * 0.8, count=5)
        effects.shatter(f"{made}/shard", at, size * 0.9, count=3 + merge.tier // 2)
        effects.sparkle(grid.rect_of(merge.cell), count=5 if is_heavy else 2, size=size * 0.7)
        self._chain_points = merge.points + (self._chain_points if merge.number > 1 else 0)
        above = Point(at.x, at.y - size * 0.55)
        effects.tally(f"+{self._chain_points:,}", above, theme.POINTS, within=grid.rect)
        if merge.number >= _FIRST_PRAISED_CHAIN:
            effects.praise(merge.number - _FIRST_PRAISED_CHAIN, grid.rect, clear_of=at)
