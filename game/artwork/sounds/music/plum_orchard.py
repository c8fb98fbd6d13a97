"""Plum Orchard: a pastorale in six-eight for lute and harp, in G Mixolydian."""

from game.artwork.sounds.music.piece import Piece
from game.artwork.sounds.music.players import Bass, Drum, Figure, Held, Second, Tune
from game.artwork.sounds.synth.instruments import (
    clarinet,
    conga,
    harp,
    lute,
    shaker,
    strings,
    upright,
)

_A = """
    G:     D5 -  G5 G5 -  A5 | G:     B5 A5 G5 D5 -  -
    F:     C5 -  F5 A5 -  G5 | C:     E5 -  D5 C5 -  -
    G:     D5 -  G5 G5 -  A5 | Em7:   B5 -  D6 B5 A5 G5
    Am7:   A5 -  G5 E5 -  G5 | Dsus:  A5 -  -  -  -  .
"""
_A_VARIED = """
    G:     D5 E5 G5 G5 -  A5 | G:     B5 A5 G5 D6 -  -
    F:     C6 -  A5 F5 G5 A5 | C:     G5 -  E5 C5 -  D5
    Am7:   E5 -  G5 A5 -  C6 | F:     A5 G5 F5 Dm7: D5 -  F5
    G:     G5 -  -  D5 -  -  | G:     G5 -  -  G5 A5 D6
"""
_B = """
    C:     E6 -  -  C6 -  D6 | C:     E6 D6 C6 G5 -  -
    Dm7:   D6 -  -  A5 -  C6 | Dm7:   D6 C6 A5 F5 -  -
    Am7:   C6 -  -  E5 -  G5 | Em7:   G5 A5 G5 E5 -  D5
    F:     C5 D5 F5 A5 -  C6 | Dsus:  A5 -  -  D5 -  .
"""
_A_LAST = """
    G:     D5 -  G5 G5 A5 B5 | G:     D6 B5 G5 D5 -  -
    F:     C5 F5 A5 C6 -  A5 | C:     G5 E5 G5 C6 -  -
    Em7:   D6 -  B5 G5 -  E5 | Am7:   A5 -  G5 E5 D5 C5
    G:     D5 -  G5 G5 -  -  | C:     E5 -  -  E5 D5 C5
"""

_BASS = Bass(upright, 0.4, "1 - - 5 - -")
_PICKING = Figure(harp, 0.34, "C4", "1 2 3 4 3 2")
_STRUM = Figure(lute, 0.25, "D4", "123 - 2 123 - 3")
_TABOR = (Drum(conga, 0.24, "x . . . . x"), Drum(shaker, 0.14, ". . x x . ."))
_DUSK = Held(strings, 0.17, "G3")

PIECE = Piece(
    tempo=258,
    accents=(1, 0.7, 0.78, 0.92, 0.7, 0.78),
    wetness=0.22,
    form=(
        (_A, (Tune(lute, 1.1), _PICKING, _BASS)),
        (_A_VARIED, (Tune(lute, 1), Second(lute, 0.42), _PICKING, _BASS, *_TABOR)),
        (_B, (Tune(harp, 0.9), Tune(clarinet, 0.3, octaves_up=-1), _STRUM, _BASS, _DUSK)),
        (_A_LAST, (Tune(lute, 1), Second(clarinet, 0.28), _PICKING, _BASS, _DUSK, *_TABOR)),
    ),
)
