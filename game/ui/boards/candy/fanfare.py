"""Sound, vibration and debris for a candy board, each at the moment that its cause is seen."""

from collections.abc import Callable
from functools import partial

from game.rules.candy.obstacles.countdown import bombs_on
from game.rules.match3.board import Board
from game.rules.match3.pieces import Piece
from game.rules.notation import Cell
from game.ui.boards.candy.blasting import Blasting
from game.ui.boards.candy.descriptors import art_of
from game.ui.boards.candy.fusing import Fusing
from game.ui.boards.candy.phases import Altering
from game.ui.boards.candy.skin import SHORT_FUSE, glow_of
from game.ui.boards.grid import Grid
from game.ui.boards.match3.fanfare import Fanfare, middle_of, rung_of
from game.ui.boards.match3.phases import BURST_AT, Phase
from game.ui.boards.script import Script
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.look.effects import Effects

_FIRST_PRAISED_WAVE = 3
# Shared among the pieces of a wave, so that a large one costs no more to draw.
_SHARDS_PER_WAVE = 26
_GLOWS_PER_WAVE = 12
# One voice is not started again sooner than this.
_VOICE_GAP = 0.09
_STRIKE_VOICES = {
    "row": "beam",
    "column": "beam",
    "blast": "blast",
    "big blast": "blast",
    "sweep": "zap",
    "zap": "zap",
    "dart": "swim",
}
_LANDING_VOICES = {"dart": "bite", "smash": "smash"}
_BIRTH_VOICES = {"colour bomb": "make-bomb"}
_BREAK_VOICES = {
    "lock": "unlock",
    "chocolate": "crunch",
    "frosting": "frosting",
    "swirl": "swirl",
    "egg": "hatch",
    "ingredient": "collect",
}
_SHAKERS = ("blast", "big blast", "sweep")


class CandyFanfare(Fanfare):
    def __init__(self, kit: Kit, effects: Effects) -> None:
        super().__init__(kit, effects)
        self.script = Script(kit.clock)
        self._last_heard: dict[str, float] = {}

    def hush(self) -> None:
        super().hush()
        self.script.clear()

    def accompany(self, phase: Phase, grid: Grid) -> None:
        match phase:
            case Fusing():
                self.kit.play(phase.dance.sound)
                self.script.at(phase.duration, partial(self.kit.vibrate, theme.HEAVY_BUZZ))
            case Blasting():
                self._celebrate_hits(phase, grid)
            case Altering():
                self._alter(phase, grid)
            case _:
                super().accompany(phase, grid)

    def explode(self, board: Board, grid: Grid) -> None:
        """The countdown bombs that have run out."""
        self.kit.play("explode")
        self.kit.vibrate(theme.HEAVY_BUZZ)
        self.jolt()
        for cell, bomb in bombs_on(board).items():
            if not bomb.fuse:
                self.effects.swell("candy/blast", grid.point(*cell), grid.size, grid.size * 7)
                self.effects.shatter("crumb/lock", grid.point(*cell), grid.size * 1.6, 12)

    def _celebrate_hits(self, phase: Blasting, grid: Grid) -> None:
        def at(time: float, action: Callable[[], None]) -> None:
            self.script.at(time / phase.haste, action)

        wave, hits = phase.wave, phase.timeline.hits
        if wave.matches or wave.strikes:
            self.kit.play(rung_of(wave))
        self.kit.vibrate(theme.HEAVY_BUZZ if wave.strikes else theme.LIGHT_BUZZ)
        self._voice_strikes(phase, at)
        struck = [*wave.removed, *wave.changed]
        for place, cell in enumerate(struck):
            # The running total's whole part, so that a fraction of a shard each still adds up.
            each = min(6, _SHARDS_PER_WAVE / len(struck))
            shards = int(each * (place + 1)) - int(each * place)
            has_glow = place % (len(struck) // _GLOWS_PER_WAVE + 1) == 0
            burst = partial(
                self._burst_piece, phase.board.pieces[cell], cell, grid, shards, has_glow
            )
            at(phase.timeline.pops[cell] + theme.POP_TIME * BURST_AT, burst)
        for cell in wave.peeled[:_GLOWS_PER_WAVE]:
            at(hits[cell] + theme.POP_TIME / 2, partial(self._peel, cell, grid))
        for cell, special in wave.made.items():
            at(theme.GATHER_TIME, partial(self._hail, special, cell, grid))
        self._show_points(phase, grid, at)

    def _voice_strikes(
        self, phase: Blasting, at: Callable[[float, Callable[[], None]], None]
    ) -> None:
        for strike, start, arrivals, _ in phase.timeline.shots:
            if strike.kind in _STRIKE_VOICES:
                at(start, partial(self._voice, _STRIKE_VOICES[strike.kind]))
            if strike.kind in _LANDING_VOICES and arrivals:
                at(arrivals[0], partial(self._voice, _LANDING_VOICES[strike.kind]))
            if strike.kind in _SHAKERS:
                at(start, self.jolt)

    def _show_points(
        self, phase: Blasting, grid: Grid, at: Callable[[float, Callable[[], None]], None]
    ) -> None:
        wave = phase.wave
        # With specials firing everywhere, one total reads better than a label for each match.
        matched = [[cell for cell in cells if cell in wave.removed] for _, cells in wave.matches]
        is_plain = sum(map(len, matched)) == len(wave.removed)
        for cells in filter(None, matched if is_plain else [list(wave.removed)]):
            words = f"+{wave.points * len(cells) // len(wave.removed):,}"
            place, font = middle_of(cells, grid), theme.CANDY.points
            moment = sum(phase.timeline.hits[cell] for cell in cells) / len(cells)
            at(moment, partial(self.effects.float_words, words, place, font, grid.rect))
        if wave.number >= _FIRST_PRAISED_WAVE and wave.removed:
            self.kit.play("praise")
            level = wave.number - _FIRST_PRAISED_WAVE
            self.effects.praise(level, grid.rect, clear_of=middle_of(wave.removed, grid))

    def _burst_piece(
        self, piece: Piece, cell: Cell, grid: Grid, shards: int, has_glow: bool
    ) -> None:
        point, size = grid.point(*cell), grid.size
        if piece.kind in _BREAK_VOICES:
            self._voice(_BREAK_VOICES[piece.kind])
        if piece.kind in _BREAK_VOICES and piece.kind != "ingredient":
            self.effects.shatter(f"crumb/{piece.kind}", point, size, max(2, shards))
        elif piece.colour is not None:
            self.effects.shatter(f"{art_of(piece.colour)}/shard", point, size, shards)
        if has_glow:
            self.effects.twinkle(glow_of(piece.colour), point, size * 1.7)
            self.effects.twinkle("spark", point, size)

    def _peel(self, cell: Cell, grid: Grid) -> None:
        self._voice("jelly")
        self.effects.shatter("crumb/jelly", grid.point(*cell), grid.size, 2)

    def _hail(self, special: Piece, cell: Cell, grid: Grid) -> None:
        self._voice(_BIRTH_VOICES.get(special.kind, f"make-{special.kind}"))
        ring = "candy/blast" if special.colour is None else f"{art_of(special.colour)}/ring"
        self.effects.swell(ring, grid.point(*cell), grid.size, grid.size * 2.8)
        self.effects.sparkle(grid.rect_of(cell), count=3, size=grid.size)

    def _alter(self, phase: Altering, grid: Grid) -> None:
        step = phase.step
        if step.cause == "spread":
            self.kit.play("spread")
        elif step.cause == "rush":
            for place, cell in enumerate(step.changed):
                self.script.at(phase.pace * place, partial(self._convert, cell, grid))
        elif any(0 < bomb.fuse <= SHORT_FUSE for bomb in bombs_on(step.board).values()):
            self.kit.play("fuse")

    def _convert(self, cell: Cell, grid: Grid) -> None:
        self.kit.play("convert")
        self.effects.twinkle("spark", grid.point(*cell), grid.size * 1.7)

    def _voice(self, sound: str) -> None:
        now = self.kit.clock.now
        if now >= self._last_heard.get(sound, -1) + _VOICE_GAP:
            self._last_heard[sound] = now
            self.kit.play(sound)
