"""Honey Peaks: a slow air for flute over harp and strings, in F Lydian."""

from game.artwork.sounds.music.piece import Piece
from game.artwork.sounds.music.players import Bass, Drum, Figure, Held, Second, Tune
from game.artwork.sounds.synth.instruments import flute, harp, music_box, shaker, strings

_A = """
    Fmaj7: A5 -  -  -  C6 -  E6 -  | G:     D6 -  -  -  -  -  G5 -
    Am7:   A5 -  C6 -  A5 G5 E5 -  | C:     G5 -  -  -  -  -  .  .
"""
_A_VARIED = """
    Fmaj7: A5 -  -  G5 A5 C6 E6 -  | G:     D6 -  -  E6 G6 -  D6 -
    Am7:   E6 -  -  D6 C6 -  A5 G5 | F:     A5 -  -  -  -  -  .  .
"""
_B = """
    Dm7:   .  D5 E5 F5 A5 -  -  G5 | Em7:   G5 -  E5 -  D5 -  -  .
    Am7:   .  E5 G5 A5 C6 -  -  A5 | Gsus:  D6 -  -  C6 G: D6 -  G5 .
"""
_A_LAST = """
    Fmaj7: A5 C6 E6 -  -  -  D6 C6      | G:     D6 -  -  -  G6 -  E6 D6
    Am7:   C6 -  A5 -  Em7: G5 -  E5 G5 | F:     A5 -  -  -  -  .  F5 G5
"""

_SKY = (Held(strings, 0.24, "A3"), Bass(harp, 0.5, "1 - - - 5 - - -"))
_RISING = Figure(harp, 0.45, "F3", ". 2 3 4 5 - 4 3")
_FLOWING = Figure(harp, 0.42, "F3", "2 3 4 5 6 5 4 3")
_DEW = Figure(music_box, 0.2, "G5", ". . . . . 3 2 1 | . . . 2 - 1 - .")
_BREEZE = Drum(shaker, 0.12, ". . x . . . x x")

PIECE = Piece(
    tempo=166,
    accents=(1, 0.82, 0.9, 0.82, 0.95, 0.82, 0.9, 0.82),
    wetness=0.32,
    form=(
        (_A, (Tune(flute, 0.9), _RISING, *_SKY)),
        (_A_VARIED, (Tune(flute, 0.85), _FLOWING, _BREEZE, *_SKY)),
        (_B, (Tune(flute, 0.85), _RISING, _DEW, *_SKY)),
        (_A_LAST, (Tune(flute, 0.8), Second(flute, 0.36), _FLOWING, _BREEZE, *_SKY)),
    ),
)
