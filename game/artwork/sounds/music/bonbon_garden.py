"""Bonbon Garden: a parade in C major. Its middle brings back the tune of Starlight Lane."""

from game.artwork.sounds.music.piece import Piece
from game.artwork.sounds.music.players import Bass, Drum, Figure, Held, Second, Tune
from game.artwork.sounds.synth.instruments import (
    brush,
    cornet,
    flute,
    harp,
    kick,
    lute,
    music_box,
    shaker,
    steel_pan,
    strings,
    upright,
)

_A = """
    C:     C5 -  E5 G5 C6 -  G5 -  | F:     A5 -  A5 C6 A5 -  .  .
    C:     G5 -  E5 G5 C6 -  E6 -  | G:     D6 -  -  -  G5 -  .  .
    Am:    C6 -  C6 D6 E6 -  C6 -  | F:     A5 -  A5 B5 C6 -  A5 -
    Dm7:   D6 -  C6 -  A5 -  F5 -  | G:     G5 -  .  G5 G5 F5 E5 D5
"""
_A_VARIED = """
    C:     C5 -  E5 G5 C6 -  G5 -  | F:     A5 G5 A5 C6 A5 -  .  .
    C:     G5 E5 G5 C6 E6 -  C6 -  | G:     D6 -  -  -  G5 -  .  .
    Am:    E6 -  E6 D6 C6 -  A5 -  | Dm7:   D6 -  D6 C6 G: B5 -  G5 -
    C:     C6 -  G5 -  E5 -  G5 -  | C:     C6 -  -  -  .  .  .  .
"""
_B = """
    C:     E5 -  -  -  -  -  G5 -  | Am7:   E6 -  -  -  -  -  C6 -
    F:     A5 -  -  -  -  G5 A5 C6 | C:     G5 -  -  -  -  -  .  .
    Dm7:   A5 -  -  -  -  -  F5 -  | Am:    E5 -  -  D5 C5 -  E5 -
    Dm7:   D5 -  F5 -  A5 -  C6 -  | G:     D6 -  .  G5 G5 F5 E5 D5
"""
_A_LAST = """
    C:     C5 E5 G5 C6 E6 -  C6 -  | F:     C6 -  A5 C6 A5 -  .  .
    C:     G5 -  E5 G5 C6 -  E6 -  | Am7:   G6 -  -  -  E6 -  .  .
    F:     C6 -  C6 D6 C6 -  A5 -  | G:     D6 -  D6 E6 D6 -  G5 -
    C:     C6 -  E6 -  C6 -  .  .  | G:     .  .  G5 G5 D5 -  G4 B4
"""

_MARCH = (
    Bass(upright, 0.52, "1 - . . 5 - . . | 1 - . . 5 - 3 -"),
    Figure(lute, 0.26, "E4", ". . 123 . . . 123 ."),
    Drum(kick, 0.25, "x . . . x . . ."),
    Drum(brush, 0.24, ". . x . . . x . | . . x . . x x x"),
)
_LEAD = (Tune(cornet, 0.92), Tune(music_box, 0.2, octaves_up=-1))
_JINGLES = Drum(shaker, 0.12, "x")
_REVERIE = (
    Tune(music_box, 0.72),
    Second(flute, 0.27),
    Figure(harp, 0.28, "C4", "1 2 3 4 5 4 3 2"),
    Held(strings, 0.18, "G3"),
    Bass(upright, 0.45, "1 - - - 5 - - -"),
)
_CONFETTI = Figure(steel_pan, 0.22, "G4", ". 1 . 3 . 2 . 4")

PIECE = Piece(
    tempo=316,
    accents=(1, 0.75, 0.88, 0.78, 0.96, 0.75, 0.88, 0.78),
    wetness=0.18,
    form=(
        (_A, (*_LEAD, *_MARCH)),
        (_A_VARIED, (*_LEAD, Second(cornet, 0.38), _JINGLES, *_MARCH)),
        (_B, (*_REVERIE, _JINGLES)),
        (_A_LAST, (*_LEAD, Second(cornet, 0.38), _CONFETTI, _JINGLES, *_MARCH)),
    ),
)
