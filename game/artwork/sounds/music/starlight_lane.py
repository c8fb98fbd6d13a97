"""Starlight Lane: a lullaby waltz for music box, in C major."""

from game.artwork.sounds.music.piece import Piece
from game.artwork.sounds.music.players import Bass, Figure, Held, Second, Tune
from game.artwork.sounds.synth.instruments import flute, harp, music_box, strings

_A = """
    C:     E5 -  -  -  G5 -  | Am7:   E6 -  -  -  C6 -
    F:     A5 -  -  G5 A5 C6 | C:     G5 -  -  -  -  -
    Dm7:   A5 -  -  -  F5 -  | Am:    E5 -  -  D5 C5 -
    Dm7:   D5 -  -  E5 A5 -  | G:     D5 -  -  -  -  -
"""
_A_VARIED = """
    C:     E5 -  -  F5 G5 -  | Am7:   E6 -  -  D6 C6 -
    F:     A5 -  -  G5 A5 C6 | C:     G5 -  -  -  E5 -
    Dm7:   A5 -  -  -  D6 -  | G:     D6 -  -  C6 B5 -
    C:     C6 -  -  -  G5 -  | C:     E5 -  -  -  .  G5
"""
_B = """
    Am:    A5 -  C6 -  E6 -  | Em7:   D6 -  -  -  G5 -
    F:     F5 -  A5 -  C6 -  | C:     G5 -  -  -  E5 -
    Dm7:   D5 -  F5 -  A5 -  | Am:    C6 -  -  B5 A5 -
    Dm7:   D6 -  C6 -  A5 -  | Gsus:  G5 -  -  -  D5 -
"""
_A_LAST = """
    C:     E5 D5 E5 -  G5 C6 | Am7:   E6 -  -  -  G6 E6
    F:     C6 -  -  D6 C6 A5 | C:     G5 -  -  -  C6 -
    Dm7:   A5 -  -  G5 F5 -  | G:     D5 -  -  E5 D5 -
    C:     C5 -  -  -  E5 -  | Gsus:  D5 -  G4 -  C5 D5
"""

_GROUND = (Tune(music_box, 1), Bass(harp, 0.5, "1 - - - - -"), Held(strings, 0.2, "G3"))
_WALTZ = Figure(music_box, 0.24, "E4", ". . 12 - 23 -")
_RIPPLE = Figure(music_box, 0.3, "C4", ". 1 2 3 4 3")

PIECE = Piece(
    tempo=230,
    accents=(1, 0.7, 0.82, 0.72, 0.85, 0.72),
    wetness=0.34,
    form=(
        (_A, (*_GROUND, _WALTZ)),
        (_A_VARIED, (*_GROUND, _WALTZ, Second(music_box, 0.36))),
        (_B, (*_GROUND, _RIPPLE, Tune(flute, 0.3, octaves_up=-1))),
        (_A_LAST, (*_GROUND, _RIPPLE, Second(music_box, 0.3))),
    ),
)
