from pathlib import Path

import numpy as np
import pytest

from game.artwork.sprites.sheets import candy, workshop

PAINTERS = workshop.sheets(Path())["workshop"]
CANDIES = {name: paint for sheet in candy.sheets(Path()).values() for name, paint in sheet.items()}


def saturation(image):
    solid = np.asarray(image)[..., 3] > 250
    return np.asarray(image.convert("RGB").convert("HSV"))[..., 1][solid].mean()


@pytest.mark.parametrize("name", PAINTERS)
def test_a_sprite_is_painted_inside_a_clear_border(name):
    alpha = np.asarray(PAINTERS[name]())[..., 3]
    assert alpha.max() == 255
    assert not alpha[[0, -1]].any()
    assert not alpha[:, [0, -1]].any()


@pytest.mark.parametrize("form", ["", "/row", "/column", "/wrapped", "/fish", "/timer"])
def test_a_candy_of_any_colour_is_framed_like_a_red_one_and_is_far_paler(form):
    pearl, red = PAINTERS[f"candy/any{form}"](), CANDIES[f"candy/red{form}"]()
    assert pearl.size == red.size
    assert saturation(pearl) < 0.6 * saturation(red)
