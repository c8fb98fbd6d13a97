import pickle
from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageFont

from game.artwork.sprites.catalogue import sheets
from game.tools.assets import build_assets
from game.ui.look import palette

SHEETS = sheets(Path("no-such-font.woff2"))
PAINTERS = {name: paint for sheet in SHEETS.values() for name, paint in sheet.items()}
TIERS = {"drop": len(palette.DROP_TIERS), "gem11": len(palette.GEM11_TIERS)}
RESTING = {mode: [f"{mode}/{t + 1}" for t in range(count)] for mode, count in TIERS.items()}
SIZES = {"drop/8": (176, 176), "gem11/11": (160, 160), "cross": (128, 128)}
SIZES |= {"drop/1/glow": (96, 96), "gem11/1/ring": (128, 128), "gem11/2/shard/2": (48, 48)}
SIZES |= {"slot/hex": (208, 240), "slot/hex-lit": (208, 240), "slot/square": (208, 208)}
SIZES |= {"slot/hex-setting": (208, 240)}


@cache
def sprite(name):
    return PAINTERS[name]()


def alpha(image):
    return np.asarray(image)[..., 3]


def small_grey(name):
    image = sprite(name)
    backed = Image.alpha_composite(Image.new("RGBA", image.size, "#07070f"), image)
    return np.asarray(backed.convert("L").resize((40, 40)), float)


def small_silhouette(name):
    return alpha(sprite(name).resize((40, 40))) > 220


def test_every_painter_can_be_sent_to_another_process():
    assert pickle.loads(pickle.dumps(PAINTERS))["drop/1"]() == sprite("drop/1")


@pytest.mark.parametrize("name", SIZES)
def test_sprites_have_their_size_and_a_clear_border(name):
    assert sprite(name).size == SIZES[name]
    assert alpha(sprite(name)).sum() == alpha(sprite(name))[1:-1, 1:-1].sum() > 0


@pytest.mark.parametrize("name", RESTING["drop"] + RESTING["gem11"])
def test_a_resting_stone_fills_84_percent_of_its_sprite(name):
    spans = (np.ptp(indices) + 1 for indices in np.nonzero(alpha(sprite(name)) == 255))
    assert max(spans) / sprite(name).width == pytest.approx(0.84, abs=0.025)


@pytest.mark.parametrize("mode", TIERS)
def test_tiers_differ_in_outline_and_in_grey_at_40_px(mode):
    for pair in combinations(RESTING[mode], 2):
        first, second = map(small_silhouette, pair)
        assert (first ^ second).sum() / (first | second).sum() > 0.14, pair
        difference = np.abs(np.subtract(*map(small_grey, pair)))
        assert difference[first | second].mean() > 30, pair


def test_the_rough_stones_differ_in_lightness():
    rough = RESTING["gem11"][:3]
    obsidian, granite, slate = (small_grey(n)[small_silhouette(n)].mean() for n in rough)
    assert 40 < obsidian < slate - 20 < granite - 40


def test_neighbouring_frames_are_closer_than_distant_ones():
    near, far = (np.abs(small_grey("drop/2") - small_grey(f"drop/2/{i}")).mean() for i in (3, 4))
    assert 0 < near < far


@pytest.mark.parametrize("shape", ["hex", "square"])
def test_a_slot_is_solid_and_its_highlight_hollow(shape):
    assert alpha(sprite(f"slot/{shape}"))[70:140, 70:140].min() == 255
    assert not alpha(sprite(f"slot/{shape}-lit"))[70:140, 70:140].any()


def test_a_numeral_is_centred(tmp_path):
    font = tmp_path / "title.ttf"
    font.write_bytes(ImageFont.load_default(12).font_bytes)
    rows, columns = np.nonzero(alpha(sheets(font)["drop"]["drop/8/numeral"]()) == 255)
    assert (columns.mean(), rows.mean()) == pytest.approx((48, 36), abs=3)


def test_every_built_sheet_fits_a_phones_texture():
    manifest, folder = build_assets()
    sizes = [Image.open(folder / sheet["file"]).size for sheet in manifest["sheets"].values()]
    assert len(sizes) == len(SHEETS)
    assert max(map(max, sizes)) <= 2048
