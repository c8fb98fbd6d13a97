"""The composed pieces as they are written, before any sound is made."""

import numpy as np
import pytest

from game.artwork.sounds.catalogue import PIECES
from game.artwork.sounds.music.notation import Note, key_of, pitch_of, read
from tests.artwork.listening import (
    WHITE_KEYS,
)

every_piece = pytest.mark.parametrize("track", PIECES)


def test_a_lead_sheet_is_read_as_held_notes_and_a_chord_for_every_step():
    sheet = read("C: A4 - . | Am: - C5 G: -", steps_a_bar=3)
    assert sheet.tune == [Note(0, 2, key_of("A4")), Note(4, 2, key_of("C5"))]
    assert sheet.chords == [(0, 4, 7)] * 3 + [(9, 0, 4)] * 2 + [(7, 11, 2)]
    assert pitch_of(sheet.tune[0].key) == pytest.approx(440, abs=0.01)


def test_a_bar_of_the_wrong_length_is_refused():
    with pytest.raises(ValueError, match="'G: D5 -' does not have 3 steps"):
        read("C: C5 - - | G: D5 -", steps_a_bar=3)


@every_piece
def test_a_piece_has_four_different_sections_and_no_sharps_or_flats(track):
    sheets = PIECES[track].sheets()
    assert len({tuple(sheet.tune) for sheet in sheets}) == 4
    assert {tone for sheet in sheets for chord in sheet.chords for tone in chord} <= {*WHITE_KEYS}


@every_piece
def test_a_tune_leaves_its_chord_only_in_passing(track):
    for tune, chords in PIECES[track].sheets():
        for note in tune:
            if note.length > 1 or note.start % len(PIECES[track].accents) == 0:
                assert note.key % 12 in chords[note.start], note


@every_piece
def test_a_tune_is_singable(track):
    keys = [note.key for sheet in PIECES[track].sheets() for note in sheet.tune]
    leaps = np.abs(np.diff([*keys, keys[0]]))
    assert np.ptp(keys) <= 24
    assert leaps.max() <= 12
    assert np.median(leaps) <= 4
