"""The music, measured both as synthesised and as it loops after MP3 decoding."""

from functools import cache

import numpy as np
import pytest

from game.artwork.sounds.catalogue import PIECES, TRACKS
from game.artwork.sounds.encoding import LOOP_LEAD, encode, encode_loop
from game.artwork.sounds.synth.filters import high_pass
from game.artwork.sounds.synth.mastering import loudness
from game.artwork.sounds.synth.scale import pitch
from game.artwork.sounds.synth.signals import RATE, sample_count
from tests.artwork.listening import (
    CODEC_DELAY,
    MUSIC_PEAK,
    REWARDS,
    SOUNDS,
    WHITE_KEYS,
    peak,
    period_of,
    power_by_window,
    spectrum,
)

PENTATONIC = (0, 2, 4, 7, 9)
# A loop takes seconds to make. These cover swing, drums, and held and struck notes.
QUICK_TRACKS = ("ambient", "chapter-4", "time-attack")
every_track = pytest.mark.parametrize(
    "track",
    [pytest.param(name, marks=() if name in QUICK_TRACKS else pytest.mark.slow) for name in TRACKS],
)


@pytest.fixture(scope="module")
def decoded_loop(decode):
    return cache(lambda track: decode(encoded_loop(track)))


@pytest.fixture(scope="module")
def rewards_level(decode):
    heard = (decode(encode(SOUNDS[name]()))[CODEC_DELAY:] for name in REWARDS)
    return np.median([loudness(samples) for samples in heard])


@cache
def encoded_loop(track):
    return encode_loop(period_of(track))


@cache
def average_level(track):
    """Through a phone speaker, over the whole loop: mastering goes by the loudest moment."""
    return 10 * np.log10(np.mean(high_pass(period_of(track), 350) ** 2))


def click_at_join(period):
    """The sharpest corner where the loop wraps, as a multiple of the sharpest one around it."""
    reach = sample_count(0.05)
    corners = np.diff(np.concatenate([period[-reach:], period[:reach]]), n=2)
    at_join = slice(reach - 2, reach)
    return peak(corners[at_join]) / peak(np.delete(corners, at_join))


@pytest.mark.parametrize(
    "track",
    [
        pytest.param(name, marks=() if name == "time-attack" else pytest.mark.slow)
        for name in TRACKS
    ],
)
def test_a_track_comes_out_the_same_after_pickling(track):
    assert np.array_equal(TRACKS[track](), period_of(track))


@every_track
def test_a_track_lasts_under_a_minute_and_fits_its_download_budget(track):
    shortest, longest, budget = (32, 50, 3_600_000 / 7) if track in PIECES else (48, 60, 600_000)
    assert shortest <= len(period_of(track)) / RATE <= longest
    assert len(encoded_loop(track)) <= budget


@every_track
def test_a_track_is_whole_mp3_frames_and_whole_samples_at_48_khz(track):
    assert len(period_of(track)) % 1152 == 0
    assert len(period_of(track)) * 48_000 % RATE == 0


@every_track
def test_a_track_leaves_headroom_and_is_on_average_as_loud_as_the_ambient_loop(track):
    assert peak(period_of(track)) < MUSIC_PEAK
    assert average_level(track) == pytest.approx(average_level("ambient"), abs=1.5)


@every_track
def test_a_track_sits_ten_decibels_under_the_rewards(track, decoded_loop, rewards_level):
    assert rewards_level - loudness(decoded_loop(track)) == pytest.approx(10, abs=1.5)


@every_track
def test_a_track_is_evenly_loud_and_has_no_offset(track):
    assert np.ptp(10 * np.log10(power_by_window(period_of(track), seconds=2))) < 5
    assert abs(period_of(track).mean()) < 0.0001


@every_track
def test_a_track_is_in_the_key_of_the_effects_and_suits_a_phone_speaker(track):
    hertz, share = (values[1:] for values in spectrum(period_of(track)))
    semitones_above_c = np.round(12 * np.log2(hertz / pitch("C4"))) % 12
    # The composed pieces pass through F and B, and have shakers.
    pentatonic, treble = (0.8, 0.005) if track in PIECES else (0.97, 0.001)
    assert share[np.isin(semitones_above_c, WHITE_KEYS)].sum() > 0.96
    assert share[np.isin(semitones_above_c, PENTATONIC)].sum() > pentatonic
    assert share[hertz < 300].sum() < 0.45
    assert share[hertz > 4000].sum() < treble


@every_track
def test_a_track_joins_itself_without_a_click_or_a_dip(track):
    period = period_of(track)
    assert click_at_join(period) < 1.5
    power = power_by_window(period, seconds=0.25)
    assert min(power[0], power[-1]) > np.median(power) / 3


@every_track
@pytest.mark.parametrize("padding_trimmed", [0, 529, CODEC_DELAY, 2 * CODEC_DELAY])
def test_a_decoded_loop_is_seamless_whatever_the_decoder_trims(
    track, padding_trimmed, decoded_loop
):
    start = sample_count(LOOP_LEAD) + padding_trimmed
    heard = decoded_loop(track)[start : start + len(period_of(track))]
    expected = np.roll(period_of(track), CODEC_DELAY - padding_trimmed)
    assert np.linalg.norm(heard - expected) < 0.15 * np.linalg.norm(expected)
    assert click_at_join(heard) < 1.5
