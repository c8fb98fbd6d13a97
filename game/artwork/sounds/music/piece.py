"""A composed piece, and its performance as one period of a loop."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from game.artwork.sounds.music.notation import Note, Sheet, pitch_of, read
from game.artwork.sounds.music.players import Player
from game.artwork.sounds.synth.instruments import Instrument
from game.artwork.sounds.synth.mastering import at_level
from game.artwork.sounds.synth.room import in_hall
from game.artwork.sounds.synth.signals import Samples, sample_count, wrapped

# The shortest time that is both a whole number of MP3 frames and of samples at 48 kHz.
_PERIOD_UNIT = 1.28
_LONGEST_RING = 2.0
_LATEST_ENTRY = 0.009
# Puts the pieces' average loudness either side of the ambient loop's.
_LEVEL = -29.4


@dataclass(frozen=True)
class Piece:
    tempo: float
    """Steps a minute, before it is nudged to make the loop a whole number of frames."""
    accents: Sequence[float]
    """How strongly each step of a bar is played, which is what makes the metre."""
    wetness: float
    form: Sequence[tuple[str, Sequence[Player]]]
    """Each section's lead sheet, and who plays it."""
    swing: float = 0.0
    """How late every second step comes, in steps."""

    def sheets(self) -> list[Sheet]:
        return [read(text, len(self.accents)) for text, _ in self.form]

    def loop(self) -> Samples:
        steps = sum(len(sheet.chords) for sheet in self.sheets())
        period = _PERIOD_UNIT * round(steps * 60 / self.tempo / _PERIOD_UNIT)
        dry = self._performance(period, step=period / steps)
        return at_level(wrapped(in_hall(dry, self.wetness), period), _LEVEL)

    def _performance(self, period: float, step: float) -> Samples:
        tape = np.zeros(sample_count(period + _LONGEST_RING))
        play = cache(_sound)
        # No two strokes are quite alike or quite together, or it would sound like a machine.
        touch = np.random.default_rng(0)
        for player, note in self._notes():
            start, end = self._swung(note.start), self._swung(note.start + note.length)
            sound = play(player.instrument, note.key, round((end - start) * step, 3))
            accent = self.accents[note.start % len(self.accents)] * touch.uniform(0.92, 1)
            first = sample_count(start * step + touch.uniform(0, _LATEST_ENTRY))
            tape[first : first + len(sound)] += player.gain * accent * sound
        return tape

    def _notes(self) -> Iterator[tuple[Player, Note]]:
        offset = 0
        for sheet, (_, players) in zip(self.sheets(), self.form, strict=True):
            for player in players:
                for note in player.notes(sheet):
                    yield player, note._replace(start=offset + note.start)
            offset += len(sheet.chords)

    def _swung(self, step: int) -> float:
        return step + self.swing * (step % 2)


def _sound(instrument: Instrument, key: int, held: float) -> Samples:
    return instrument(pitch_of(key), held)
