"""When each thing in a wave is seen. The rules resolve a wave at once; this unrolls it."""

from math import dist, inf
from typing import NamedTuple

from game.rules.candy.obstacles.cake import Cake
from game.rules.match3.recording import Strike, StrikeKind, Wave
from game.rules.notation import Cell
from game.ui.boards.motion import POP_TIME

GATHER_TIME, BIRTH_TIME = 0.18, 0.132
BEAM_FADE_TIME, BOLT_TIME, SWIM_TIME, SMASH_TIME = 0.2, 0.2, 0.55, 0.32
# From the hit on a cake's last slice until it bursts.
CAKE_WIND_UP = 0.45
# In cells a second.
BEAM_SPEED, _BLAST_SPEED, SWEEP_SPEED = 24.0, 14.0, 8.0
_CHAIN_DELAY, _ZAP_CHARGE_TIME, _ZAP_TIME = 0.07, 0.12, 0.36
# Specials that go off together follow one another this closely, up to a limit in all.
_STAGGER, _MOST_STAGGER = 0.07, 0.55
_HEAD_START = POP_TIME * 0.3
_SPEEDS = {
    "row": BEAM_SPEED,
    "column": BEAM_SPEED,
    "blast": _BLAST_SPEED,
    "big blast": _BLAST_SPEED,
    "sweep": SWEEP_SPEED,
}
_FLIGHTS = {"dart": SWIM_TIME, "smash": SMASH_TIME}


class Shot(NamedTuple):
    strike: Strike
    start: float
    # When it reaches each of its cells.
    arrivals: list[float]
    end: float
    # Whether it is a cake's, and comes from the middle of the four cells that `origin` begins.
    is_cake: bool = False


class WaveTiming:
    def __init__(self, wave: Wave) -> None:
        self.hits = {cell: 0.0 for match in wave.matches for cell in match.cells}
        # When a colour bomb's bolt turns each candy striped, some time before it fires.
        self.conversions: dict[Cell, float] = {}
        self.shots: list[Shot] = []
        self._converted = wave.fusion.converted if wave.fusion else {}
        self._fired: dict[Cell, float] = {}
        self._volley = 0
        for strike in wave.strikes:
            if isinstance(cake := wave.removed.get(strike.origin), Cake) and strike.kind == "sweep":
                self._schedule_cake(strike, cake.cells(strike.origin), wave)
            else:
                self._schedule(strike)
        for cell in (*wave.removed, *wave.changed):
            if cell not in self.hits:
                self.hits[cell] = self._disturbed_at(cell, wave)
        # A piece that is struck skips most of its swell, so that it bursts as the strike passes.
        matched = {cell for match in wave.matches for cell in match.cells}
        self.pops = {
            cell: time if cell in matched else time - _HEAD_START
            for cell, time in self.hits.items()
        }
        last_pop = max(self.hits.values(), default=0) + POP_TIME
        birth = GATHER_TIME + BIRTH_TIME if wave.made else 0
        self.length = max(last_pop, birth, *(shot.end for shot in self.shots))

    def start_from(self, cell: Cell, kind: StrikeKind) -> float:
        """When the last strike of a kind leaves a cell. Never, if none does."""
        shots = (shot for shot in reversed(self.shots) if shot.strike[:2] == (kind, cell))
        return next((shot.start for shot in shots), inf)

    def _schedule(self, strike: Strike) -> None:
        start = self._start_of(strike)
        arrivals = [start + delay for delay in _delays(strike)]
        end = max(arrivals, default=start + _FLIGHTS.get(strike.kind, 0))
        self.shots.append(Shot(strike, start, arrivals, end + _afterglow(strike)))
        for place, (cell, time) in enumerate(zip(strike.cells, arrivals, strict=True)):
            if cell in self._converted and strike.kind == "zap" and cell not in self.conversions:
                self.conversions[cell] = time
                time = end + 2 * _STAGGER + _MOST_STAGGER * place / len(arrivals)
            if cell not in self._fired:
                self.hits[cell] = min(time, self.hits.get(cell, time))
        if strike.kind == "zap":
            # The bomb stays to the end of its own lightning.
            self.hits[strike.origin] = end

    def _schedule_cake(self, strike: Strike, cells: list[Cell], wave: Wave) -> None:
        cut = [cell for cell in cells if wave.removed[cell].layers]
        start = CAKE_WIND_UP + max(self.hits.get(one, self._disturbed_at(one, wave)) for one in cut)
        middle = strike.origin.row + 0.5, strike.origin.column + 0.5
        arrivals = [start + dist(cell, middle) / SWEEP_SPEED for cell in strike.cells]
        end = max(arrivals) + _afterglow(strike)
        self.shots.append(Shot(strike, start, arrivals, end, is_cake=True))
        for cell in cells:
            self.hits[cell] = self._fired[cell] = start
        for cell, time in zip(strike.cells, arrivals, strict=True):
            if cell not in self._fired:
                self.hits[cell] = min(time, self.hits.get(cell, time))

    def _start_of(self, strike: Strike) -> float:
        origin = strike.origin
        if origin in self._fired:
            self._fired[origin] += _STAGGER * (strike.kind == "dart")
        elif origin in self.hits:
            self._fired[origin] = self.hits[origin] + _CHAIN_DELAY
        else:
            self._fired[origin] = min(_MOST_STAGGER, _STAGGER * self._volley)
            self._volley += 1
            if strike.kind != "smash":
                self.hits[origin] = self._fired[origin]
        start = self._fired[origin]
        if strike.kind == "smash":
            # Whatever it sets off on that cell waits for the mallet to land.
            del self._fired[origin]
        return start

    def _disturbed_at(self, cell: Cell, wave: Wave) -> float:
        beside = (self.hits[other] for other in wave.board.neighbours[cell] if other in self.hits)
        return min(beside, default=0) + _CHAIN_DELAY


def _delays(strike: Strike) -> list[float]:
    if strike.kind == "zap":
        step = _ZAP_TIME / max(1, len(strike.cells))
        nearest_first = sorted(strike.cells, key=lambda cell: dist(cell, strike.origin))
        order = {cell: place for place, cell in enumerate(nearest_first)}
        return [_ZAP_CHARGE_TIME + step * order[cell] for cell in strike.cells]
    if strike.kind in _FLIGHTS:
        return [_FLIGHTS[strike.kind]] * len(strike.cells)
    return [dist(cell, strike.origin) / _SPEEDS[strike.kind] for cell in strike.cells]


def _afterglow(strike: Strike) -> float:
    return BEAM_FADE_TIME if strike.kind in _SPEEDS else BOLT_TIME / 2
