import re
from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy.solid import balloon
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.sheets import terrain
from game.artwork.sprites.sheets.candy import sheets
from game.ui.look.palette import CANDIES

SHEETS = sheets(Path("no-such-font.woff2")) | terrain.sheets(Path("unused"))
PAINTERS = {name: paint for sheet in SHEETS.values() for name, paint in sheet.items()}
SIDES = {"badge": 64, "shard": 48, "glow": 96, "ring": 128, "crumb": 48, "exit": 64, "blast": 256}
SIDES |= {"bubble": 48, "confetti": 32, "clock": 128, "target": 128}
SIZES = {word: (side, side) for word, side in SIDES.items()}
SIZES |= {"beam": (256, 64), "bolt": (256, 64), "platter": (320, 320), "mark": (64, 64)}
SIZES |= {"arrow": (64, 64)}
SIZES |= dict.fromkeys(("dispenser", "funnel", "dome", "flare"), (176, 96))
SIZES |= {"tread": (176, 176), "rails": (176, 176), "chevron": (80, 160), "tunnel": (64, 176)}
# The colours share their painters, so one stands for all wherever the silhouette is not at stake.
SAMPLE = [name for name in PAINTERS if not any(f"/{c}/" in name for c in list(CANDIES)[1:])]


@cache
def sprite(name):
    return PAINTERS[name]()


def alpha(name):
    return np.asarray(sprite(name))[..., 3]


def small_and_grey(*names):
    cell = Image.new("RGBA", (160, 160), "#2a1a55")
    for name in names:
        cell.alpha_composite(sprite(name))
    return np.asarray(cell.convert("L").reduce(4), float)


@pytest.mark.parametrize("name", SAMPLE)
def test_a_sprite_has_its_size_and_a_clear_border(name):
    size = next((SIZES[word] for word in name.split("/") if word in SIZES), (160, 160))
    size = (240, 240) if re.fullmatch(r"cake/\d/\d", name) else size
    assert (sprite(name).mode, sprite(name).size) == ("RGBA", size)
    assert not alpha(name)[[0, -1]].any()
    assert not alpha(name)[:, [0, -1]].any()
    assert alpha(name).max() > 100


@pytest.mark.parametrize("colour", CANDIES)
def test_a_candy_fills_most_of_its_cell(colour):
    rows, columns = np.nonzero(alpha(f"candy/{colour}") > 220)
    assert 0.82 <= (max(np.ptp(rows), np.ptp(columns)) + 1) / 160 <= 0.89


@pytest.mark.parametrize("pair", list(combinations(CANDIES, 2)), ids="-".join)
def test_candies_differ_in_outline_and_when_small_and_grey(pair):
    first, second = (alpha(f"candy/{colour}") > 220 for colour in pair)
    assert (first & second).sum() / (first | second).sum() < 0.85
    greys = [small_and_grey(f"candy/{colour}").ravel() for colour in pair]
    assert np.corrcoef(greys)[0, 1] < 0.85


@pytest.mark.parametrize("colour", CANDIES)
@pytest.mark.parametrize(("kind", "across"), [("row", 0), ("column", 1)])
def test_stripes_run_the_way_they_clear(colour, kind, across):
    middle = small_and_grey(f"candy/{colour}/{kind}")[13:27, 13:27]
    change = [np.abs(np.diff(middle, axis=axis)).mean() for axis in (0, 1)]
    assert change[across] > 2 * change[1 - across]


def test_the_timers_dial_is_dark_enough_for_a_white_number():
    assert small_and_grey("candy/red/timer")[14:26, 14:26].max() < 70


def test_each_layer_of_jelly_shows_round_a_candy_in_grey():
    layers = ([], ["jelly/1"], ["jelly/2"])
    greys = [small_and_grey(*jelly, "candy/purple").mean() for jelly in layers]
    assert np.diff(greys).min() > 30


@pytest.mark.parametrize("colour", CANDIES)
def test_a_lock_leaves_most_of_its_candy_in_view(colour):
    assert alpha("lock")[alpha(f"candy/{colour}") > 220].mean() < 0.5 * 255


def test_a_circle_inflates_to_a_sphere():
    canvas = Canvas(64)
    solid = balloon(canvas, shapes.circle(canvas.points, 0.8), depth=1)
    error = solid.normals[..., 0] - canvas.points.real / 0.8
    assert np.abs(error[solid.shape < -0.05]).max() < 0.05
