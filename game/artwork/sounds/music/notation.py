"""Lead sheets as text.

    C: E5 - - D5 C5 . | Am7: A4 - - G: B4 - -

A word with a colon is a chord, which lasts until the next. Every other word is one step: a note,
`-` to hold the one before, or `.` to rest. A bar ends at `|` or at the end of a line. There are
no sharps or flats, so every piece is in a mode of the scale that the effects are taken from.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.artwork.sounds.synth.scale import pitch

_HOLD, _REST = "-", "."
_WHITE_KEYS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "sus": (0, 5, 7),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
}

Chord = tuple[int, ...]
"""Semitones above C, the root first."""


class Note(NamedTuple):
    """Times are in steps, and a `key` is in semitones above C0."""

    start: int
    length: int
    key: int


class Sheet(NamedTuple):
    tune: list[Note]
    chords: list[Chord]
    """One for every step."""


def read(text: str, steps_a_bar: int) -> Sheet:
    words: list[str] = []
    chords: list[Chord] = []
    chord: Chord = ()
    for bar in text.strip().replace("\n", "|").split("|"):
        bar_end = len(words) + steps_a_bar
        for word in bar.split():
            if word.endswith(":"):
                chord = _chord(word[:-1])
            else:
                words.append(word)
                chords.append(chord)
        if len(words) != bar_end:
            raise ValueError(f"The bar {bar.strip()!r} does not have {steps_a_bar} steps")
    return Sheet([Note(start, length, key_of(word)) for start, length, word in tied(words)], chords)


def tied(words: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    """Each word that sounds, after its step and the number of steps that it is held for."""
    starts = [step for step, word in enumerate(words) if word != _HOLD]
    for start, end in zip(starts, [*starts[1:], len(words)], strict=True):
        if words[start] != _REST:
            yield start, end - start, words[start]


def key_of(note: str) -> int:
    return 12 * int(note[1:]) + _WHITE_KEYS[note[0]]


def pitch_of(key: int) -> float:
    return pitch("C0") * 2 ** (key / 12)


def _chord(name: str) -> Chord:
    return tuple((_WHITE_KEYS[name[0]] + interval) % 12 for interval in _QUALITIES[name[1:]])
