import io
from itertools import combinations, product
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageFont

from game.artwork.sprites import atlas, optics, shapes
from game.artwork.sprites.app_icon import app_icon
from game.artwork.sprites.catalogue import sheets
from game.artwork.sprites.emblem import EMBLEM
from game.artwork.sprites.fields import signed_distance
from game.artwork.sprites.hand import FINGERTIP
from game.artwork.sprites.icons import ICONS
from game.rules.modes import MODE_NAMES
from game.ui.look import palette

SHEETS = sheets(Path("no-such-font.woff2"))
PAINTERS = SHEETS["core"] | SHEETS["home"] | SHEETS["cascade"]
SIDES = {"gem": 224, "select": 224, "flash": 112, "shine": 112, "glow": 96, "ring": 128}
SIDES |= {"shard": 48, "spark": 96, "star": 48, "hand": 192, "icon": 96, "badge": 96, "home": 264}
SIZES = {f"home/{corner}": (144, 144) for corner in ("ranks", "settings", "rewards")}
SIZES |= {"home/workshop": (208, 208)}
SIZES |= {f"home/{mode}/island": (272, 204) for mode in MODE_NAMES}


@pytest.fixture(scope="module")
def sprites():
    return {name: paint() for name, paint in PAINTERS.items() if name != "logo"}


def alpha(image):
    return np.asarray(image)[..., 3]


def has_clear_border(image):
    return not alpha(image)[[0, -1]].any() and not alpha(image)[:, [0, -1]].any()


def on_board(image):
    return Image.alpha_composite(Image.new("RGBA", image.size, "#0b0a22"), image)


def test_sprites_have_their_size_and_a_clear_border(sprites):
    for name, image in sprites.items():
        side = SIDES[name.split("/")[0]]
        assert (image.mode, image.size) == ("RGBA", SIZES.get(name, (side, side))), name
        assert has_clear_border(image), name
        assert alpha(image).max() > 100, name


def test_painting_is_repeatable(sprites):
    assert PAINTERS["gem/teal"]().tobytes() == sprites["gem/teal"].tobytes()


@pytest.mark.parametrize("colour", palette.GEMS)
def test_a_gem_fills_72_percent_of_its_cell(sprites, colour):
    solid = np.flatnonzero(alpha(sprites[f"gem/{colour}"])[112] > 220)
    assert len(solid) / 224 == pytest.approx(0.72, abs=0.01)
    assert solid.mean() == pytest.approx(111.5)


@pytest.mark.parametrize("pair", list(combinations(palette.GEMS, 2)), ids="-".join)
def test_gems_differ_in_pattern_when_small_and_grey(sprites, pair):
    small = (on_board(sprites[f"gem/{colour}"]).convert("L").resize((30, 30)) for colour in pair)
    faces = [np.asarray(image)[7:23, 7:23].ravel() for image in small]
    assert np.corrcoef(faces)[0, 1] < 0.9


def test_clear_pixels_keep_the_sprites_colour(sprites):
    assert np.asarray(sprites["icon/close"])[..., :3].min() >= 254


def test_the_selection_is_hollow(sprites):
    assert not alpha(sprites["select"])[60:164, 60:164].any()


def test_the_shine_sweeps_across_and_stays_on_the_gem(sprites):
    frames = [alpha(sprites[f"shine/{frame}"]) for frame in range(8)]
    centres = [np.average(np.arange(112), weights=frame.sum(axis=0)) for frame in frames]
    assert centres == sorted(centres)
    assert not np.max(frames, axis=0)[alpha(sprites["flash"]) < 128].any()


def test_the_hand_points_at_its_fingertip(sprites):
    rows, columns = np.nonzero(alpha(sprites["hand"]) > 200)
    assert np.abs(columns + 1j * rows - FINGERTIP * 192).min() < 1.5
    assert rows.min() == pytest.approx(FINGERTIP.imag * 192, abs=2)


@pytest.mark.parametrize("name", ICONS)
def test_icons_fill_most_of_their_box(sprites, name):
    left, top, right, bottom = sprites[f"icon/{name}"].getbbox()
    assert 0.7 <= max(right - left, bottom - top) / 96 <= 0.9


def test_the_logo_is_gold_over_ice(tmp_path):
    font = tmp_path / "title.ttf"
    font.write_bytes(ImageFont.load_default(12).font_bytes)
    image = sheets(font)["home"]["logo"]()
    assert image.size == (960, 480)
    red, green, blue = np.moveaxis(np.asarray(on_board(image).convert("RGB"), int), -1, 0)
    gold_rows, _ = np.nonzero((green > 150) & (red - blue > 100))
    ice_rows, _ = np.nonzero((green > 150) & (blue - red > 100))
    assert gold_rows.mean() < 240 < ice_rows.mean()


def test_the_emblem_is_solid_inside_a_clear_border():
    image = EMBLEM.image(96)
    assert alpha(image)[48, 48] == 255
    assert has_clear_border(image)


def test_the_app_icon_is_opaque():
    icon = app_icon(32)
    assert icon.size == (32, 32)
    assert alpha(icon).min() == 255


def test_a_concave_polygon_measures_distance_on_both_sides():
    notched = [0, 2 + 1j, 4, 4 + 4j, 4j]
    distances = shapes.polygon(np.array([2 + 3.5j, 2 + 5j, 2 + 0j]), notched)
    assert distances == pytest.approx([-0.5, 1, 2 / 5**0.5])


def test_a_masks_distance_matches_its_circle():
    y, x = np.mgrid[-32:32, -32:32]
    exact = np.hypot(x, y) - 20
    near = np.abs(exact) < 8
    assert np.abs(signed_distance(exact < 0, 16) - exact)[near].max() < 0.6


def test_all_light_that_enters_a_stone_leaves_it():
    stone = optics.Stone.cut([optics.Tier(1, 0, 0, 0.3), optics.Tier(8, 139, 0, -1)])
    origins, rays = np.array([[0.3, 0.1, 0]]), np.array([[0.0, 0, -1]])
    shares = [share[0] for _, share in stone.escapes(origins, rays, 2.0, bounces=3)]
    assert shares[0] == 0, "the pavilion reflects totally"
    assert sum(shares) == pytest.approx(1)


def test_a_cubes_hull_has_six_faces_and_is_seen_from_above():
    cube = optics.Stone.around(np.array(list(product((-1.0, 1.0), repeat=3))))
    heights, normals = cube.front(np.array([0.5 + 0.5j, 2 + 0j]))
    assert len(cube.normals) == 6
    assert heights.tolist() == [1, -np.inf]
    assert normals[0].tolist() == [0, 0, 1]


def test_packing_keeps_every_sprite_intact_and_apart(sprites):
    sheet, boxes = atlas.pack(sprites)
    assert sheet.width <= 2048
    for name, (x, y, w, h) in boxes.items():
        assert sheet.crop((x, y, x + w, y + h)).tobytes() == sprites[name].tobytes()
    for (x, y, w, h), (u, v, p, q) in combinations(boxes.values(), 2):
        assert max(u - x - w, x - u - p, v - y - h, y - v - q) >= 2


def test_the_gutter_is_clear_even_around_an_opaque_sprite():
    sheet, _ = atlas.pack({name: Image.new("RGBA", (5, 3), "red") for name in "ab"})
    assert np.count_nonzero(alpha(sheet)) == 30
    assert has_clear_border(sheet)


def test_packing_refuses_a_sprite_that_is_too_wide():
    with pytest.raises(ValueError, match="banner"):
        atlas.pack({"banner": Image.new("RGBA", (2048, 1))})


def test_encoding_keeps_alpha_and_colour_close(sprites):
    sheet, _ = atlas.pack({colour: sprites[f"gem/{colour}"] for colour in palette.GEMS})
    decoded = Image.open(io.BytesIO(atlas.encode(sheet)))
    assert decoded.format == "WEBP"
    assert np.abs(alpha(decoded).astype(int) - alpha(sheet)).max() <= 4
    assert not alpha(decoded)[alpha(sheet) == 0].any()
    assert np.abs(np.asarray(on_board(decoded), int) - np.asarray(on_board(sheet))).mean() < 2
