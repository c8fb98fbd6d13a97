"""Cocoa Forge: a low swing for clarinet, marimba and walking bass, in D Dorian."""

from game.artwork.sounds.music.piece import Piece
from game.artwork.sounds.music.players import Bass, Drum, Figure, Held, Second, Tune
from game.artwork.sounds.synth.instruments import (
    anvil,
    brush,
    clarinet,
    marimba,
    strings,
    upright,
    woodblock,
)

_A = """
    Dm7:   D4 -  F4 A4 -  -  G4 A4 | Dm7:   C5 -  A4 -  .  .  .  .
    G:     D5 -  B4 G4 -  -  E4 G4 | Am7:   A4 -  -  -  .  .  E4 C4
"""
_A_VARIED = """
    Dm7:   D4 -  F4 A4 -  -  G4 A4 | Dm7:   C5 -  D5 -  .  A4 C5 D5
    Am7:   E5 -  C5 A4 -  G4 E4 G4 | Dm7:   D4 -  -  -  .  A4 D5 .
"""
_B = """
    Fmaj7: .  .  A4 C5 E5 -  -  D5 | C:     E5 -  C5 G4 -  -  .  .
    Dm7:   .  .  F4 A4 D5 -  -  C5 | Am7:   C5 -  A4 E4 -  -  .  .
    Fmaj7: .  .  A4 C5 E5 -  G5 E5 | G:     D5 -  -  B4 G4 -  A4 B4
    Am7:   C5 -  A4 .  C5 -  D5 .  | Asus:  E5 -  -  -  .  A4 G4 E4
"""
_A_LAST = """
    Dm7:   D4 F4 A4 D5 -  -  C5 D5      | Dm7:   F5 -  D5 -  .  A4 C5 A4
    G:     G4 -  B4 D5 Am7: C5 A4 G4 E4 | Dm7:   D4 -  -  -  .  A4 G4 E4
"""

_STROLL = Bass(upright, 0.45, "1 - - . 5 - . 5")
_WALK = Bass(upright, 0.42, "1 - 3 - 5 - 3 - | 1 - 5 - 8 - 5 3")
_COMPING = Figure(marimba, 0.3, "E4", "13 . . 234 . . . . | . . 123 . . 234 . 13")
_WOOD = (Drum(woodblock, 0.42, ". . x . . . x ."), Drum(brush, 0.13, "x . x x x . x x"))
_LEAD = (Tune(clarinet, 0.95), Tune(marimba, 0.3, octaves_up=1))
_ANVIL = Drum(anvil, 0.24, ". . . . . . . . | . . . . . . x .")
_EMBERS = Held(strings, 0.2, "C4")

PIECE = Piece(
    tempo=202,
    accents=(1, 0.8, 0.95, 0.92, 0.95, 0.8, 0.95, 0.85),
    swing=0.3,
    wetness=0.13,
    form=(
        (_A, (Tune(clarinet, 1.05), _COMPING, _STROLL, _ANVIL, *_WOOD)),
        (_A_VARIED, (*_LEAD, _COMPING, _WALK, *_WOOD)),
        (_B, (Tune(marimba, 0.8), Second(clarinet, 0.34), _EMBERS, _WALK, _ANVIL, *_WOOD)),
        (_A_LAST, (*_LEAD, _COMPING, _WALK, _ANVIL, *_WOOD)),
    ),
)
