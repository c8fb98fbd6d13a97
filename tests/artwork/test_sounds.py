"""The sounds, measured both as synthesised and as a player hears them after MP3 decoding."""

import io
from itertools import pairwise

import numpy as np
import pygame
import pytest

from game.artwork.sounds.catalogue import SOUNDS
from game.artwork.sounds.encoding import encode
from game.artwork.sounds.synth.mastering import loudness
from game.artwork.sounds.synth.scale import pitches
from game.artwork.sounds.synth.signals import RATE, delayed, mix, sample_count, timeline

LADDER = [f"clear-{wave}" for wave in range(1, 9)]
INTERFACE = ["tap", "switch-on", "switch-off", "open", "close", "notice"]
MOVES = ["select", "swap", "refuse", "shuffle", "deal"]
BACKGROUND = ["land", "hint"]
NAMES = [*INTERFACE, *MOVES, *BACKGROUND, *LADDER, "big-clear", "best"]
CODEC_DELAY = 1105

every_sound = pytest.mark.parametrize("name", NAMES)


@pytest.fixture(scope="module")
def decode():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        pygame.mixer.init(RATE, size=-16, channels=1, allowedchanges=0)
    yield lambda mp3: pygame.sndarray.array(pygame.mixer.Sound(io.BytesIO(mp3))) / 32768
    pygame.mixer.quit()


@pytest.fixture(scope="module")
def synthesised():
    return {name: make() for name, make in SOUNDS.items()}


@pytest.fixture(scope="module")
def encoded(synthesised):
    return {name: encode(samples) for name, samples in synthesised.items()}


@pytest.fixture(scope="module")
def decoded(encoded, decode):
    return {name: decode(mp3)[CODEC_DELAY:] for name, mp3 in encoded.items()}


@pytest.fixture(params=["synthesised", "decoded"])
def sounds(request):
    return request.getfixturevalue(request.param)


def peak(samples):
    return np.abs(samples).max()


def spectrum(samples):
    power = np.abs(np.fft.rfft(samples)) ** 2
    return np.fft.rfftfreq(len(samples), 1 / RATE), power / power.sum()


def strongest_pitch(samples):
    hertz, share = spectrum(samples)
    return hertz[share.argmax()]


def test_the_catalogue_has_every_sound_the_game_plays():
    assert sorted(SOUNDS) == sorted(NAMES)


@every_sound
def test_a_sound_comes_out_the_same_every_time(name, encoded):
    assert encode(SOUNDS[name]()) == encoded[name]


@every_sound
def test_a_sound_has_headroom_and_no_offset(name, sounds):
    assert peak(sounds[name]) < 0.5
    assert abs(sounds[name].mean()) < 0.0005


@every_sound
def test_a_sound_starts_and_ends_without_a_click(name, sounds):
    assert peak(sounds[name][:4]) < 0.005
    assert peak(sounds[name][-sample_count(0.002) :]) < 0.0005


@every_sound
def test_a_sound_is_heard_at_once(name, sounds):
    assert peak(sounds[name][: sample_count(0.04)]) > 0.1 * peak(sounds[name])


@every_sound
def test_a_sound_suits_a_phone_speaker_and_is_not_shrill(name, decoded):
    hertz, share = spectrum(decoded[name])
    assert share[hertz < 300].sum() < 0.35
    assert share[hertz > 4000].sum() < 0.03


def test_the_ladder_climbs_the_pentatonic_scale(sounds):
    heard = [strongest_pitch(sounds[name]) for name in LADDER]
    assert heard == pytest.approx(pitches("C5 D5 E5 G5 A5 C6 D6 E6"), rel=0.01)
    assert all(higher > 1.1 * lower for lower, higher in pairwise(heard))


def test_the_ladder_is_evenly_loud(sounds):
    assert np.ptp([loudness(sounds[name]) for name in LADDER]) < 0.5
    # A second measure, so that mastering is not judged only by its own meter.
    assert np.ptp([10 * np.log10(np.sum(sounds[name] ** 2)) for name in LADDER]) < 1.5


def test_rewards_stand_above_actions_and_actions_above_the_background(decoded):
    tiers = (BACKGROUND, INTERFACE + MOVES, [*LADDER, "best"])
    levels = [[loudness(decoded[name]) for name in tier] for tier in tiers]
    assert all(max(quieter) + 3 < min(louder) for quieter, louder in pairwise(levels))


@pytest.mark.parametrize(("first", "second"), list(pairwise([*LADDER, LADDER[-1]])))
def test_the_busiest_moment_of_a_cascade_does_not_clip(first, second, sounds):
    # Adding magnitudes keeps a lucky cancellation from hiding a peak.
    def together(*names):
        return mix(*(np.abs(sounds[name]) for name in names))

    earlier = together(first, "big-clear")
    later = together(second, "big-clear", "land")
    fanfare = together("best")
    for gap in (0.2, 0.3, 0.4, 0.5):
        waves = mix(earlier, delayed(later, gap))
        assert peak(mix(waves, fanfare)) < 0.95
        assert peak(mix(waves, delayed(fanfare, gap))) < 0.95


@every_sound
def test_encoding_keeps_the_waveform_after_a_fixed_delay(name, synthesised, decoded):
    original = synthesised[name]
    error = decoded[name][: len(original)] - original
    assert np.linalg.norm(error) < 0.15 * np.linalg.norm(original)


def test_encoding_an_overloud_sound_clips_instead_of_wrapping_round(decode):
    heard = decode(encode(1.5 * np.sin(2 * np.pi * 440 * timeline(0.2))))
    assert peak(np.diff(heard)) < 0.2


def test_all_the_sounds_fit_the_download_budget(encoded):
    assert sum(len(mp3) for mp3 in encoded.values()) <= 220_000
