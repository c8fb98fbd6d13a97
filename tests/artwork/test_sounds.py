"""The sounds, measured both as synthesised and as a player hears them after MP3 decoding."""

import io
import pickle
from functools import cache
from itertools import pairwise, product

import numpy as np
import pygame
import pytest

from game.artwork.sounds.catalogue import BANKS, PIECES, TRACKS
from game.artwork.sounds.combos import WIND_UP
from game.artwork.sounds.encoding import LOOP_LEAD, encode, encode_loop
from game.artwork.sounds.music.notation import Note, key_of, pitch_of, read
from game.artwork.sounds.prizes import BURST
from game.artwork.sounds.synth.filters import high_pass
from game.artwork.sounds.synth.mastering import loudness
from game.artwork.sounds.synth.scale import pitch, pitches
from game.artwork.sounds.synth.signals import RATE, delayed, mix, sample_count, sequence, timeline

CLEARS = [f"clear-{wave}" for wave in range(1, 9)]
CHIMES = [f"chime-{tier}" for tier in range(2, 9)]
GLASSES = [f"glass-{tier}" for tier in range(2, 12)]
INTERFACE = ["tap", "switch-on", "switch-off", "open", "close", "notice", "pop", "undo"]
MOVES = ["select", "swap", "refuse", "shuffle", "deal"]
BACKGROUND = ["land", "hint"]
REWARDS = [*CLEARS, *CHIMES, *GLASSES, "best", "win"]
BIRTHS = ["make-striped", "make-wrapped", "make-bomb", "make-fish"]
FIRINGS = ["beam", "blast", "zap", "swim", "bite"]
COMBOS = [
    f"combo-{kind}"
    for kind in ("cross", "wide", "double", "stripes", "wrap", "all", "school", "shoal")
] + ["combo-striped-school", "combo-wrapped-school", "combo-colour"]
OBSTACLES = ["jelly", "unlock", "crunch", "spread", "frosting", "swirl", "hatch", "collect"]
CLOCKS = ["fuse", "tick", "time-bonus"]
RESULTS = ["explode", "level-up", "time-up", "victory", "defeat", "praise"]
STARS = ["star-1", "star-2", "star-3"]
STICKERS = ["tear", "sticker", "rare-sticker"]
NAMES = {
    "core": [*INTERFACE, *MOVES, *BACKGROUND, *CLEARS, "big-clear", "best"],
    "drop": ["thud", *CHIMES, "drop-over"],
    "gem11": ["clack", *GLASSES, "arpeggio", "drone", "win"],
    "candy": [
        *BIRTHS,
        *FIRINGS,
        *COMBOS,
        *OBSTACLES,
        "fuse",
        "explode",
        "victory",
        "defeat",
        "praise",
    ],
    "time": ["tick", "time-bonus", "level-up", "time-up"],
    "trail": [*STARS, "goal", "smash", "rush", "convert", "rescue", "advance"],
    "prizes": [*STICKERS, "claim", "chest", "build", "dash", "trophy", "streak", "shield"],
}
SOUNDS = {name: make for bank in BANKS.values() for name, make in bank.items()}
CODEC_DELAY = 1105
MUSIC_PEAK = 0.15
PENTATONIC = (0, 2, 4, 7, 9)
WHITE_KEYS = (0, 2, 4, 5, 7, 9, 11)
# A loop takes seconds to make. These cover swing, drums, and held and struck notes.
QUICK_TRACKS = ("ambient", "chapter-4", "time-attack")

every_sound = pytest.mark.parametrize("name", SOUNDS)
every_piece = pytest.mark.parametrize("track", PIECES)
every_track = pytest.mark.parametrize(
    "track",
    [pytest.param(name, marks=() if name in QUICK_TRACKS else pytest.mark.slow) for name in TRACKS],
)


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


@pytest.fixture(scope="module")
def decoded_loop(decode):
    return cache(lambda track: decode(encoded_loop(track)))


@cache
def period_of(track):
    """Made from a pickled copy, which is how the build hands a track to its workers."""
    return pickle.loads(pickle.dumps(TRACKS[track]))()


@cache
def encoded_loop(track):
    return encode_loop(period_of(track))


@cache
def average_level(track):
    """Through a phone speaker, over the whole loop: mastering goes by the loudest moment."""
    return 10 * np.log10(np.mean(high_pass(period_of(track), 350) ** 2))


def peak(samples):
    return np.abs(samples).max()


def spectrum(samples):
    power = np.abs(np.fft.rfft(samples)) ** 2
    return np.fft.rfftfreq(len(samples), 1 / RATE), power / power.sum()


def strongest_pitch(samples):
    hertz, share = spectrum(samples)
    return hertz[share.argmax()]


def power_by_window(samples, seconds):
    size = sample_count(seconds)
    return (samples[: len(samples) // size * size].reshape(-1, size) ** 2).mean(axis=1)


def click_at_join(period):
    """The sharpest corner where the loop wraps, as a multiple of the sharpest one around it."""
    reach = sample_count(0.05)
    corners = np.diff(np.concatenate([period[-reach:], period[:reach]]), n=2)
    at_join = slice(reach - 2, reach)
    return peak(corners[at_join]) / peak(np.delete(corners, at_join))


def test_the_catalogue_has_every_sound_the_game_plays():
    assert {bank: set(BANKS[bank]) for bank in BANKS} == {bank: set(NAMES[bank]) for bank in NAMES}
    assert list(TRACKS) == ["ambient", *(f"chapter-{n}" for n in range(1, 7)), "time-attack"]


@every_sound
def test_a_sound_comes_out_the_same_after_pickling(name, synthesised):
    make = pickle.loads(pickle.dumps(SOUNDS[name]))
    assert np.array_equal(make(), synthesised[name])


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


@pytest.mark.parametrize(
    ("ladder", "notes"),
    [
        (CLEARS, "C5 D5 E5 G5 A5 C6 D6 E6"),
        (CHIMES, "D5 E5 G5 A5 C6 D6 E6"),
        (GLASSES, "G4 A4 C5 D5 E5 G5 A5 C6 D6 E6"),
        (STARS, "C6 E6 G6"),
    ],
)
def test_a_ladder_climbs_the_pentatonic_scale(ladder, notes, sounds):
    heard = [strongest_pitch(sounds[name]) for name in ladder]
    assert heard == pytest.approx(pitches(notes), rel=0.01)
    assert all(higher > 1.1 * lower for lower, higher in pairwise(heard))


@pytest.mark.parametrize("ladder", [CLEARS, CHIMES, GLASSES])
def test_a_ladder_is_evenly_loud(ladder, sounds):
    assert np.ptp([loudness(sounds[name]) for name in ladder]) < 0.5
    # A second measure, so that mastering is not judged only by its own meter.
    assert np.ptp([10 * np.log10(np.sum(sounds[name] ** 2)) for name in ladder]) < 1.5


@pytest.mark.parametrize("name", CHIMES)
def test_a_drop_chime_rises_from_its_first_note_to_its_second(name, decoded):
    first, second = np.split(decoded[name], [sample_count(0.08)])
    assert strongest_pitch(second) > 1.2 * strongest_pitch(first)


def test_rewards_stand_above_actions_and_actions_above_the_background(decoded):
    tiers = (BACKGROUND, [*INTERFACE, *MOVES, "thud", "clack"], REWARDS)
    levels = [[loudness(decoded[name]) for name in tier] for tier in tiers]
    assert all(max(quieter) + 3 < min(louder) for quieter, louder in pairwise(levels))


@pytest.mark.parametrize(
    ("ladder", "flourish", "landing", "ending"),
    [
        (CLEARS, ["big-clear"], "land", "best"),
        (CHIMES, [], "thud", "best"),
        (CHIMES, [], "thud", "drop-over"),
        (GLASSES, ["arpeggio"], "clack", "best"),
        (GLASSES, ["arpeggio"], "clack", "win"),
        (GLASSES, ["arpeggio"], "clack", "drone"),
    ],
)
def test_the_busiest_moment_of_a_chain_does_not_clip_over_the_music(
    ladder, flourish, landing, ending, sounds
):
    # Adding magnitudes keeps a lucky cancellation from hiding a peak.
    def together(*names):
        return mix(*(np.abs(sounds[name]) for name in names))

    headroom = 1 - peak(period_of("ambient"))
    for (first, second), gap in product(pairwise([*ladder, ladder[-1]]), (0.2, 0.3, 0.4, 0.5)):
        chain = sequence((together(first, *flourish), together(second, *flourish, landing)), gap)
        assert peak(mix(chain, together(ending))) < headroom
        assert peak(mix(chain, delayed(together(ending), gap))) < headroom


@pytest.mark.parametrize(
    "name", [*BIRTHS, *FIRINGS, *COMBOS, *OBSTACLES, *CLOCKS, "praise", "goal"]
)
def test_a_candy_sound_does_not_clip_over_a_clear_and_the_music(name, decoded):
    headroom = 1 - MUSIC_PEAK
    for clear in CLEARS:
        layers = (np.abs(decoded[sound]) for sound in (clear, "big-clear", name))
        assert peak(mix(*layers)) < headroom


def test_specials_and_obstacles_sit_under_the_clear_they_go_with(decoded):
    levels = [loudness(decoded[name]) for name in (*BIRTHS, *FIRINGS, *OBSTACLES)]
    assert max(levels) + 1.5 < loudness(decoded["clear-1"])


@pytest.mark.parametrize("name", COMBOS)
def test_a_combination_winds_up_to_more_than_any_one_special(name, decoded):
    wind_up, strike, rest = np.split(decoded[name], [sample_count(WIND_UP), sample_count(0.6)])
    assert loudness(strike) > loudness(wind_up) + 4
    assert loudness(strike) > loudness(rest)
    assert loudness(strike) > max(loudness(decoded[firing]) for firing in FIRINGS) + 1


def test_the_chest_is_loudest_as_it_bursts(decoded):
    loudest = 0.01 * power_by_window(decoded["chest"], 0.01).argmax()
    assert loudest == pytest.approx(BURST + 0.03, abs=0.04)


def test_the_prizes_fit_their_download_budget(encoded):
    assert sum(len(encoded[name]) for name in NAMES["prizes"]) < 110_000


def test_a_burst_of_conversions_stays_under_a_clear(decoded):
    burst = sequence([decoded["convert"]] * 20, gap=0.04)
    assert peak(burst) < 0.5
    assert loudness(burst) < loudness(decoded["clear-1"])


@every_sound
def test_encoding_keeps_the_waveform_after_a_fixed_delay(name, synthesised, decoded):
    original = synthesised[name]
    error = decoded[name][: len(original)] - original
    assert np.linalg.norm(error) < 0.15 * np.linalg.norm(original)


def test_encoding_an_overloud_sound_clips_instead_of_wrapping_round(decode):
    heard = decode(encode(1.5 * np.sin(2 * np.pi * 440 * timeline(0.2))))
    assert peak(np.diff(heard)) < 0.2


@pytest.mark.parametrize(
    ("bank", "budget"),
    [
        ("core", 230_000),
        ("drop", 100_000),
        ("gem11", 215_000),
        ("candy", 355_000),
        ("time", 50_000),
        ("trail", 95_000),
    ],
)
def test_a_bank_fits_its_download_budget(bank, budget, encoded):
    assert sum(len(encoded[name]) for name in BANKS[bank]) <= budget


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
def test_a_track_sits_ten_decibels_under_the_rewards(track, decoded_loop, decoded):
    rewards = np.median([loudness(decoded[name]) for name in REWARDS])
    assert rewards - loudness(decoded_loop(track)) == pytest.approx(10, abs=1.5)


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
