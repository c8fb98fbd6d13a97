from pathlib import Path

import numpy as np
import pytest

from game.artwork.sprites import atlas
from game.artwork.sprites.sheets.trail import sheets

SHEETS = sheets(Path("no-such-font.woff2"))
BOOSTERS = [f"booster/{name}" for name in ("smash", "swap", "mix", "rescue")]
SIZES = {
    (256, 256): ["rays"],
    (192, 192): ["star/full", "star/empty", "broken-heart"],
    (160, 160): BOOSTERS,
    (96, 96): ["tick"],
    (64, 64): ["node/padlock"],
}


@pytest.fixture(scope="module")
def sprites():
    return {name: paint() for sheet in SHEETS.values() for name, paint in sheet.items()}


def pixels(image):
    return np.asarray(image, int)


def test_every_sprite_is_there_at_its_size(sprites):
    expected = {name: size for size, names in SIZES.items() for name in names}
    assert {name: image.size for name, image in sprites.items()} == expected


def test_borders_are_clear(sprites):
    for name in sprites:
        alpha = pixels(sprites[name])[..., 3]
        assert not alpha[[0, -1]].any(), name
        assert not alpha[:, [0, -1]].any(), name


def test_the_sheets_fit_their_download_budget(sprites):
    packed = (atlas.pack({name: sprites[name] for name in sheet})[0] for sheet in SHEETS.values())
    assert sum(len(atlas.encode(image)) for image in packed) < 70_000
