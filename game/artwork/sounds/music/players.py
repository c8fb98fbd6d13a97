"""What each member of the band makes of a lead sheet. Patterns repeat until the sheet ends."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import cycle, groupby, islice

from game.artwork.sounds.music.notation import Chord, Note, Sheet, key_of, tied
from game.artwork.sounds.synth.instruments import Instrument
from game.artwork.sounds.synth.signals import Samples

_LOWEST_ROOT = key_of("G2")
_MINOR_THIRD = 3


@dataclass(frozen=True)
class Tune:
    instrument: Instrument
    gain: float
    octaves_up: int = 0

    def notes(self, sheet: Sheet) -> Iterator[Note]:
        return (note._replace(key=note.key + 12 * self.octaves_up) for note in sheet.tune)


@dataclass(frozen=True)
class Second:
    """A second voice: the nearest note of the chord under each of the tune's longer notes."""

    instrument: Instrument
    gain: float

    def notes(self, sheet: Sheet) -> Iterator[Note]:
        for note in sheet.tune:
            if note.length > 1:
                under = _voicing(sheet.chords[note.start], note.key - 12)
                yield note._replace(key=max(key for key in under if key <= note.key - _MINOR_THIRD))


@dataclass(frozen=True)
class Figure:
    """A `pattern` of the chord's notes, counted up from `floor`: "1 2 3" breaks it, "123" does not.

    Counting from one floor, whatever the root, moves each voice as little as it can.
    """

    instrument: Instrument
    gain: float
    floor: str
    pattern: str

    def notes(self, sheet: Sheet) -> Iterator[Note]:
        for start, length, word in _repeated(self.pattern, sheet):
            keys = _voicing(_without_semitones(sheet.chords[start]), key_of(self.floor))
            yield from (Note(start, length, keys[int(digit) - 1]) for digit in word)


@dataclass(frozen=True)
class Held:
    """Each chord, held for as long as it lasts."""

    instrument: Instrument
    gain: float
    floor: str

    def notes(self, sheet: Sheet) -> Iterator[Note]:
        start = 0
        for chord, steps in groupby(sheet.chords):
            length = len(list(steps))
            # Sevenths are left to the moving parts: held, they muddy the chord.
            keys = _voicing(chord[:3], key_of(self.floor))[:3]
            yield from (Note(start, length, key) for key in keys)
            start += length


@dataclass(frozen=True)
class Bass:
    """A `pattern` of the chord's root, third, fifth and octave: 1, 3, 5 and 8."""

    instrument: Instrument
    gain: float
    pattern: str

    def notes(self, sheet: Sheet) -> Iterator[Note]:
        for start, length, word in _repeated(self.pattern, sheet):
            chord = sheet.chords[start]
            root = _voicing(chord[:1], _LOWEST_ROOT)[0]
            yield Note(start, length, _voicing(chord[:3], root)["1358".index(word)])


@dataclass(frozen=True)
class Drum:
    """A `pattern` with an x for each stroke."""

    sound: Callable[[], Samples]
    gain: float
    pattern: str

    def instrument(self, _pitch: float, _held: float) -> Samples:
        return self.sound()

    def notes(self, sheet: Sheet) -> Iterator[Note]:
        return (Note(start, 1, 0) for start, _, _ in _repeated(self.pattern, sheet))


Player = Tune | Second | Figure | Held | Bass | Drum


def _repeated(pattern: str, sheet: Sheet) -> Iterator[tuple[int, int, str]]:
    words = pattern.replace("|", " ").split()
    return tied(list(islice(cycle(words), len(sheet.chords))))


def _without_semitones(chord: Chord) -> Chord:
    """A major seventh chord leaves its root to the bass: beside the seventh, it would grate."""
    return tuple(tone for tone in chord if (tone - 1) % 12 not in chord)


def _voicing(chord: Chord, floor: int) -> list[int]:
    return [key for key in range(floor, floor + 36) if key % 12 in chord]
