"""C major pentatonic. It has no semitones or tritones, so sounds that overlap stay consonant."""

_MIDDLE_C = 261.626
_SEMITONES = {"C": 0, "D": 2, "E": 4, "G": 7, "A": 9}


def pitch(note: str) -> float:
    """The frequency of a note such as "E5". A note outside the scale is a KeyError."""
    letter, octave = note[0], int(note[1:])
    return _MIDDLE_C * 2 ** (octave - 4 + _SEMITONES[letter] / 12)


def pitches(notes: str) -> list[float]:
    """The frequencies of a phrase such as "C5 E5 G5"."""
    return [pitch(note) for note in notes.split()]
