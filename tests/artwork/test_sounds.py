"""The effects, measured both as synthesised and as a player hears them after MP3 decoding."""

import pickle
from itertools import pairwise, product

import numpy as np
import pytest

from game.artwork.sounds.catalogue import BANKS, TRACKS
from game.artwork.sounds.combos import WIND_UP
from game.artwork.sounds.encoding import encode
from game.artwork.sounds.prizes import BURST
from game.artwork.sounds.synth.mastering import loudness
from game.artwork.sounds.synth.scale import pitches
from game.artwork.sounds.synth.signals import delayed, mix, sample_count, sequence, timeline
from game.ui.screens.ending.party import CROWNED
from tests.artwork.listening import (
    CHIMES,
    CLEARS,
    CODEC_DELAY,
    GLASSES,
    MUSIC_PEAK,
    REWARDS,
    SOUNDS,
    peak,
    period_of,
    power_by_window,
    spectrum,
)

INTERFACE = ["tap", "switch-on", "switch-off", "open", "close", "notice", "pop", "undo"]
MOVES = ["select", "swap", "refuse", "shuffle", "deal"]
BACKGROUND = ["land", "hint"]
BIRTHS = ["make-striped", "make-wrapped", "make-bomb", "make-fish"]
FIRINGS = ["beam", "blast", "zap", "swim", "bite"]
COMBOS = [
    f"combo-{kind}"
    for kind in ("cross", "wide", "double", "stripes", "wrap", "all", "school", "shoal")
] + ["combo-striped-school", "combo-wrapped-school", "combo-colour"]
OBSTACLES = ["jelly", "unlock", "crunch", "spread", "frosting", "swirl", "hatch", "collect"]
TERRAIN = ["pour", "dispense", "portal", "convey", "slice"]
CLOCKS = ["fuse", "tick", "time-bonus"]
VOICE = ["yay", "uh-oh", "giggle"]
STARS = ["star-1", "star-2", "star-3"]
STICKERS = ["tear", "sticker", "rare-sticker"]
NAMES = {
    "core": [*INTERFACE, *MOVES, *BACKGROUND, *CLEARS, "big-clear", "best", "unlock"],
    "skies": ["new-sky"],
    "drop": ["thud", *CHIMES, "drop-over"],
    "gem11": ["clack", *GLASSES, "arpeggio", "drone", "win"],
    "candy": [
        *BIRTHS,
        *FIRINGS,
        *COMBOS,
        *(name for name in OBSTACLES if name != "unlock"),
        "pour",
        "fuse",
        "explode",
        "victory",
        "defeat",
        "praise",
    ],
    "terrain": [*(name for name in TERRAIN if name != "pour"), "cake"],
    "time": ["tick", "time-bonus", "level-up", "time-up"],
    "hud": VOICE,
    "daily": ["daily-done"],
    "trail": [*STARS, "goal", "smash", "rush", "convert", "rescue", "advance"],
    "ending": ["fanfare", "rocket", "firework", "crackle"],
    "prizes": [*STICKERS, "claim", "chest", "build", "dash", "trophy", "streak", "shield"],
}

every_sound = pytest.mark.parametrize("name", SOUNDS)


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


def strongest_pitch(samples):
    hertz, share = spectrum(samples)
    return hertz[share.argmax()]


def test_the_crown_lands_on_the_fanfares_loudest_chord(synthesised):
    loudest = np.abs(synthesised["fanfare"]).argmax()
    assert sample_count(CROWNED) <= loudest < sample_count(CROWNED + 0.15)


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
    "name",
    [*BIRTHS, *FIRINGS, *COMBOS, *OBSTACLES, *TERRAIN, *CLOCKS, *VOICE, "cake", "praise", "goal"],
)
def test_a_candy_sound_does_not_clip_over_a_clear_and_the_music(name, decoded):
    headroom = 1 - MUSIC_PEAK
    for clear in CLEARS:
        layers = (np.abs(decoded[sound]) for sound in (clear, "big-clear", name))
        assert peak(mix(*layers)) < headroom


def test_specials_and_obstacles_sit_under_the_clear_they_go_with(decoded):
    levels = [loudness(decoded[name]) for name in (*BIRTHS, *FIRINGS, *OBSTACLES, *TERRAIN)]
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
        ("hud", 25_000),
        ("terrain", 50_000),
        ("time", 50_000),
        ("trail", 95_000),
    ],
)
def test_a_bank_fits_its_download_budget(bank, budget, encoded):
    assert sum(len(encoded[name]) for name in BANKS[bank]) <= budget
