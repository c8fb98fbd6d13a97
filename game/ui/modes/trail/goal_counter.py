"""Counts the goals down as a move is shown, with a spark flying to each chip."""

from collections.abc import Mapping
from functools import partial

from game.rules.candy.credits import credits_of
from game.rules.trail.level import SCORE
from game.ui.boards.candy.blasting import Blasting
from game.ui.boards.grid import Grid
from game.ui.boards.script import Script
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.look.effects import Effects
from game.ui.modes.trail.goals import Goals, icon_of

_SPARKS_PER_WAVE = 8


class Tracker:
    def __init__(self, kit: Kit, effects: Effects, script: Script) -> None:
        self.goals = Goals(kit, {SCORE: 0})
        # Whether a move's waves have been counted since the board was last at rest.
        self.is_following = False
        self._kit = kit
        self._effects = effects
        self._script = script
        # Ahead of the chips, by whatever is still in flight.
        self._wanted: dict[str, int] = {}

    def show(self, wanted: Mapping[str, int]) -> None:
        self._wanted, self.is_following = dict(wanted), False
        self.goals.show(wanted)

    def catch_up(self, wanted: Mapping[str, int]) -> None:
        self._wanted, self.is_following = dict(wanted), False
        for name, left in wanted.items():
            self.goals.chips[name].count_down_to(left)

    def follow(self, phase: Blasting, grid: Grid) -> None:
        self.is_following = True
        if self._wanted.get(SCORE):
            self._take(SCORE, phase.wave.points, delay=0)
        hits, sparks = phase.timeline.hits, 0
        earned = (one for one in credits_of(phase.board, phase.wave) if one[0] in self._wanted)
        for name, cell in sorted(earned, key=lambda credit: hits[credit[1]]):
            if self._wanted[name]:
                leaves = (hits[cell] + theme.POP_TIME / 2) / phase.haste
                self._take(name, 1, leaves + self._kit.motion(theme.FLIGHT_TIME))
                if (sparks := sparks + 1) <= _SPARKS_PER_WAVE:
                    path = grid.point(*cell), self.goals.chips[name].rect.centre
                    fly = partial(self._effects.fly, icon_of(name), *path, grid.size * 0.7)
                    self._script.at(leaves, fly)

    def _take(self, name: str, amount: int, delay: float) -> None:
        left = self._wanted[name] = max(0, self._wanted[name] - amount)
        self._script.at(delay, partial(self.goals.chips[name].count_down_to, left))
