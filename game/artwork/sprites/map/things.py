"""Stands things on the land, and gives them shadows and pools of light."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from game.artwork.sprites.colours import mix, rgb
from game.artwork.sprites.fields import Field, bell, fade
from game.artwork.sprites.map.band import Band, channels, levels
from game.artwork.sprites.map.plan import Thing
from game.artwork.sprites.map.planting import SMALL, Planted
from game.artwork.sprites.map.survey import Survey
from game.artwork.sprites.worlds.picture import Sketch

# How far down its square a thing's foot is.
_GROUND = 0.92
# Things are painted larger than they are shown, because a part's shading is measured in pixels.
_DENSITY, _SMALLEST = 1.7, 64
_SHADOW_SCALE = 0.5
_SIDE = (196, 172, 204)
# A shadow's length to the right and into the distance, for each pixel of height.
_LEAN, _DEPTH = 0.62, 0.3


@cache
def picture_of(thing: Thing, dusk: float) -> Image.Image:
    bench = Sketch(max(round(thing.size * _DENSITY), _SMALLEST))
    thing.draw(bench)
    image = bench.image()
    if dusk:
        bench.nightfall()
        image = Image.blend(image, bench.image(), dusk)
    return _with_depth(image) if thing.has_door else image


def _with_depth(front: Image.Image) -> Image.Image:
    """A shaded side and top, made by drawing its bulk again, further and further away."""
    side = front.width
    solid = front.getchannel("A").point(lambda level: 255 * (level > 230))
    core = solid.filter(ImageFilter.BoxBlur(0.045 * side)).point(lambda level: 255 * (level > 245))
    bulk = core.filter(ImageFilter.BoxBlur(0.045 * side)).point(lambda level: min(255, 16 * level))
    back = front.convert("RGB").filter(ImageFilter.BoxBlur(1))
    back = ImageChops.multiply(back, Image.new("RGB", front.size, _SIDE))
    back.putalpha(ImageChops.multiply(bulk, front.getchannel("A")))
    deep = Image.new("RGBA", front.size)
    # A wide building's side would otherwise be cut off by the picture's edge.
    room = side - (back.getbbox() or (0, 0, 0, 0))[2] - 3
    for step in range(min(round(0.06 * side), room), 0, -2):
        deep.alpha_composite(back, (step, -round(0.7 * step)))
    deep.alpha_composite(front)
    return deep


def stand(band: Band, planted: Planted, dusk: float) -> None:
    size = planted.thing.size * planted.scale
    corner = planted.foot + complex(-size / 2, _GROUND * size + planted.thing.lift)
    if band.left - size < corner.real < band.x[0, -1]:
        side = max(round(size * band.scale), 1)
        image = _shaded(planted.thing, dusk, round(2 * planted.shade))
        image = image.resize((side, side), Image.Resampling.LANCZOS)
        band.image.alpha_composite(image, band.pixel_of(corner))


@cache
def _shaded(thing: Thing, dusk: float, step: int) -> Image.Image:
    shares = np.linspace(0, 1, 256)
    curves = [shares ** (1 - step * pull) for pull in (0.1, 0.07, 0.01, 0)]
    return picture_of(thing, dusk).point((255 * np.concatenate(curves)).tolist())


class Lighting:
    """Shade and glow for a whole land, painted small because they are soft."""

    def __init__(self, survey: Survey, planted: Sequence[Planted]) -> None:
        grid, light = survey.grid, survey.land.light
        right, bottom = grid.left + grid.size[0] / grid.scale, grid.top - grid.size[1] / grid.scale
        self._band = band = Band(grid.left, right, bottom, grid.top, _SHADOW_SCALE)
        cast = Image.new("L", band.size)
        for one in planted:
            self._cast(cast, one, light.dusk)
        cliffs = band.enlarged_image(Image.fromarray(levels(_cliff_shade(survey))), grid)
        shade = ImageChops.screen(cast.filter(ImageFilter.GaussianBlur(1.1)), cliffs)
        self._shade = Image.new("RGB", band.size, "white")
        self._shade.paste(channels(light.shade), mask=shade)
        self._grid, self._glow = grid, _glows(survey, planted)

    def fall_on(self, band: Band) -> None:
        shaded = ImageChops.multiply(band.image, band.enlarged_image(self._shade, self._band))
        band.image = ImageChops.screen(shaded, band.enlarged_image(self._glow, self._grid))

    def _cast(self, cast: Image.Image, planted: Planted, dusk: float) -> None:
        thing, (x, y) = planted.thing, self._band.pixel_of(planted.foot)
        size = thing.size * planted.scale * _SHADOW_SCALE
        if thing.lift or thing.size < SMALL:
            oval = x - 0.3 * size, y - 0.1 * size, x + 0.4 * size, y + 0.1 * size
            ImageDraw.Draw(cast).ellipse(oval, 110)
        else:
            shadow = _shadow_of(thing, dusk).resize((round(1.5 * size), round(size)))
            cast.paste(255, (round(x - size / 2), round(y - _GROUND * size + 0.1 * size)), shadow)


@cache
def _shadow_of(thing: Thing, dusk: float) -> Image.Image:
    """Its outline lying away to the right, and a dark line where it meets the ground.

    The picture is half as wide again as the thing's, and a tenth of its height lower.
    """
    alpha = picture_of(thing, dusk).getchannel("A").resize((64, 64))
    solid = alpha.point(lambda level: max(0, level - 128) * 2)
    ground, affine = 64 * _GROUND, Image.Transform.AFFINE
    lying = ground - 3
    lean = (1, _LEAN / _DEPTH, -_LEAN / _DEPTH * lying, 0, 1 / _DEPTH, ground - lying / _DEPTH)
    thrown = solid.transform((96, 64), affine, lean, Image.Resampling.BILINEAR)
    solid.paste(0, (0, 0, 64, 53))
    contact = solid.transform((96, 64), affine, (1, 0, -1, 0, 1, 5)).filter(
        ImageFilter.MaxFilter(3)
    )
    return ImageChops.screen(
        thrown.point(lambda level: 0.6 * level), contact.point(lambda level: 0.95 * level)
    )


def _cliff_shade(survey: Survey) -> Field:
    """Each shelf shades what lies below it and to its right."""
    shade = np.zeros(survey.shore.shape, np.float32)
    for shelf, foot in zip(survey.land.shelves, survey.feet, strict=True):
        thrown = np.roll(survey.grid.lowered(foot, 0.25 * shelf.height), shelf.height // 11, axis=1)
        depth = min(shelf.height / 30, 1) * (0.5 * fade(thrown, 9, -3) + 0.25 * fade(foot, 36, 0))
        shade = np.maximum(shade, depth) * fade(foot, -4, 1)
    return shade


def _glows(survey: Survey, planted: Sequence[Planted]) -> Image.Image:
    grid = survey.grid
    glow = rgb(survey.land.light.river_glow) * (0.5 * fade(survey.rivers, 55, -25))[..., None]
    sheen = fade(survey.light, -0.06, 0.2) * fade(survey.shelves[0], 0, -20)
    glow = glow + rgb(survey.land.light.sheen) * 0.3 * sheen[..., None]
    for thing, foot, scale, _ in planted:
        if thing.glow:
            reach, (x, y) = 14 + 0.45 * thing.size * scale, grid.pixel_of(foot)
            down, across = np.s_[max(y - 40, 0) : y + 40, max(x - 60, 0) : x + 60]
            pool = bell(grid.x[:, across] - foot.real, reach)
            pool = pool * bell(grid.up[down] - foot.imag + 5, 0.55 * reach)
            glow[down, across] = mix(glow[down, across], rgb(thing.glow), 0.68 * pool)
    return Image.fromarray(levels(glow))
