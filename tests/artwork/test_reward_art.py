from functools import cache
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from game.artwork.sprites import atlas
from game.artwork.sprites.sheets.rewards import sheets
from game.ui.screens.rewards.album.names import STICKER_NAMES

SHEETS = sheets(Path("no-such-font.woff2"))
PAINTERS = {name: paint for sheet in SHEETS.values() for name, paint in sheet.items()}
SIX = range(1, 7)


def named(group, names):
    return [f"{group}/{name}" for name in names.split()]


SIZES = {
    (128, 128): [
        *named("feature", "rewards missions town album events"),
        *named("item", "shield moves pack"),
        *named("streak", "flame ember"),
        "town/moon",
        "showcase/quilt",
    ],
    (288, 288): [*named("chest", "closed base lid"), "calendar/gift"],
    (224, 224): named("trophy", "gold silver bronze"),
    (256, 256): [*named("event", "rush specialist bash sprint quiet"), "showcase/sunburst"],
    (96, 96): ["showcase/stamp", "meadow/bush"],
    (576, 132): ["showcase/ribbon"],
    (80, 80): ["showcase/clock"],
    (96, 192): named("awning", "0 1"),
    (192, 112): named("stand", "pink gold mint"),
    (192, 192): ["streak/blaze"],
    (768, 240): ["meadow/horizon"],
    (208, 208): [*(f"town/{town}/{stage}" for town in SIX for stage in range(1, 6)), "town/plot"],
    (104, 104): [f"town/{town}/{stage}/unlit" for town in SIX for stage in range(1, 6)],
    (640, 256): ["town/hill"],
    (64, 96): ["town/lamp"],
    (144, 144): [
        *(f"sticker/{page}/{slot}" for page in SIX for slot in range(6)),
        *(f"racer/{bot}/{frame}" for bot in range(5) for frame in (0, 1)),
    ],
    (108, 108): [f"sticker/{page}/{slot}/missing" for page in SIX for slot in range(6)],
    (72, 72): ["meadow/flowers"],
    (224, 288): ["pack/body", "pack/top", "album/cover", "album/golden"],
}
SIZE_OF = {name: size for size, names in SIZES.items() for name in names}
# Painting them all takes a quarter of a minute, so a quick run paints the first of each size.
QUICK = [names[0] for names in SIZES.values()]


@cache
def sprite(name):
    return PAINTERS[name]()


def alpha(image):
    return np.asarray(image)[..., 3]


def test_the_sheets_hold_every_name():
    assert list(SHEETS) == ["prizes", "showcase", "meadow", "rewards", "town", "album", "events"]
    assert PAINTERS.keys() == SIZE_OF.keys()


def test_every_sticker_has_a_short_name_of_its_own():
    assert [len(page) for page in STICKER_NAMES] == [6] * 6
    assert len({name for page in STICKER_NAMES for name in page if len(name) <= 12}) == 36


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=() if name in QUICK else pytest.mark.slow) for name in SIZE_OF],
)
def test_a_sprite_has_its_size_and_is_not_cut_off(name):
    assert sprite(name).size == SIZE_OF[name]
    cover = alpha(sprite(name))
    assert (cover.max() == 255) != (name == "showcase/quilt"), "only the wall's shading is sheer"
    edge = max(cover[[1, -2]].max(), cover[:, [1, -2]].max())
    assert (edge < 50) != (name == "meadow/horizon"), "only the panorama fills its picture"


def test_a_town_grows_on_one_ground_line():
    stall, landmark = (alpha(sprite(f"town/1/{stage}")) > 200 for stage in (1, 5))
    assert landmark.sum() > 1.5 * stall.sum()
    for building in (stall, landmark):
        assert np.flatnonzero(building.any(axis=1))[-1] == pytest.approx(192, abs=5)


def test_the_packs_halves_join_without_a_gap():
    body, top = sprite("pack/body"), sprite("pack/top")
    assert not alpha(body)[:45].any()
    assert not alpha(top)[65:].any()
    assert alpha(Image.alpha_composite(body, top))[25:260, 30:194].min() > 245


def test_the_open_lid_meets_the_chest():
    opened = Image.alpha_composite(sprite("chest/lid"), sprite("chest/base"))
    assert alpha(opened)[45:250, 70:218].min() > 245


def test_a_racers_frames_differ():
    first, second = (alpha(sprite(f"racer/0/{frame}")) > 128 for frame in (0, 1))
    assert (first ^ second).mean() > 0.04


@pytest.mark.slow
def test_the_sheets_fit_their_download_budget():
    packed = {key: atlas.pack({n: sprite(n) for n in sheet})[0] for key, sheet in SHEETS.items()}
    assert sum(len(atlas.encode(packed[key], atlas.quality_of(key))) for key in packed) < 700_000
