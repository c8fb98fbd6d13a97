from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from game.artwork.sprites import atlas
from game.artwork.sprites.sheets.trail import sheets

SHEETS = sheets(Path("no-such-font.woff2"))
PROPS = [f"prop/{chapter}/{number}" for chapter in range(1, 7) for number in range(4)]
NODES = [f"node/{state}" for state in ("open", "done", "hard", "locked")]
BOOSTERS = [f"booster/{name}" for name in ("smash", "swap", "mix", "rescue")]
SIZES = {
    (512, 160): ["banner"],
    (256, 256): ["rays"],
    (256, 128): ["patch"],
    (224, 224): PROPS,
    (192, 192): ["star/full", "star/empty", "broken-heart"],
    (160, 160): [*NODES, *BOOSTERS, "marker"],
    (96, 96): ["tick"],
    (64, 64): ["node/padlock"],
    (32, 32): ["road/dot"],
}


@pytest.fixture(scope="module")
def sprites():
    return {name: paint() for sheet in SHEETS.values() for name, paint in sheet.items()}


def pixels(image):
    return np.asarray(image, int)


def on_ground(image):
    return Image.alpha_composite(Image.new("RGBA", image.size, "#3b2480"), image)


def test_every_sprite_is_there_at_its_size(sprites):
    expected = {name: size for size, names in SIZES.items() for name in names}
    assert {name: image.size for name, image in sprites.items()} == expected


def test_borders_are_clear(sprites):
    for name in sprites:
        alpha = pixels(sprites[name])[..., 3]
        assert not alpha[[0, -1]].any(), name
        assert not alpha[:, [0, -1]].any(), name


def test_no_prop_is_cut_off_by_its_border(sprites):
    for name in PROPS:
        alpha = pixels(sprites[name])[..., 3]
        assert max(alpha[[2, -3]].max(), alpha[:, [2, -3]].max()) < 100, name


@pytest.mark.parametrize("name", NODES)
def test_a_nodes_middle_is_dark_enough_for_a_white_number(sprites, name):
    assert pixels(sprites[name].convert("L"))[58:100, 52:108].max() < 190


def test_props_all_differ(sprites):
    small = {name: pixels(on_ground(sprites[name]).reduce(8)) for name in PROPS}
    for first, second in combinations(PROPS, 2):
        assert np.abs(small[first] - small[second]).mean() > 12, (first, second)


def test_the_sheets_fit_their_download_budget(sprites):
    packed = (atlas.pack({name: sprites[name] for name in sheet})[0] for sheet in SHEETS.values())
    assert sum(len(atlas.encode(image)) for image in packed) < 480_000
