"""An upright strip of a land, at one density. Its colours are 8-bit, which is far quicker."""

from functools import cache, cached_property

import numpy as np
from PIL import Image

from game.artwork.sprites.fields import Field, Points, Window, window
from game.artwork.sprites.trail.sweets import Sweet
from game.ui.screens.map.road import CHAPTER_HEIGHT
from game.ui.screens.map.tiles import WIDTH

WHOLE: Window = np.s_[:, :]
_DARKEST, _TONES = -0.2, 1.4


class Band:
    def __init__(self, left: float, right: float, bottom: float, top: float, scale: float) -> None:
        self.left, self.top, self.scale = left, top, scale
        self.size = round((right - left) * scale), round((top - bottom) * scale)
        across, down = ((np.arange(count, dtype=np.float32) + 0.5) / scale for count in self.size)
        # A row and a column.
        self.x: Field = left + across[None]
        self.up: Field = top - down[:, None]
        self.image = Image.new("RGB", self.size)

    @cached_property
    def mottle(self) -> Field:
        return self.noise(76, 40, 1) + 0.2 * self.grain

    @cached_property
    def grain(self) -> Field:
        return self.noise(13, 8, 2)

    def points(self, area: Window = WHOLE) -> Points:
        """With y downward, as patterns expect."""
        return np.asarray(self.x[:, area[1]] - 1j * self.up[area[0]], np.complex64)

    def noise(self, width: float, height: int, seed: int) -> Field:
        """Blotches from about -2 to 2. They repeat with the chapters, so that lands join."""
        period, columns = CHAPTER_HEIGHT // height, int(WIDTH / width) + 8
        lattice = np.random.default_rng(seed).standard_normal((period, columns), np.float32)
        cells = Image.fromarray(np.tile(lattice, (3, 1)))
        corner = complex(-WIDTH / 2 - 4 * width, 2 * CHAPTER_HEIGHT)
        return np.asarray(self._resampled(cells, corner, (1 / width, 1 / height), WHOLE))

    def enlarged(self, field: Field, source: "Band", area: Window = WHOLE) -> Field:
        """A field of a coarser band that covers this one."""
        image = Image.fromarray(np.ascontiguousarray(field, np.float32))
        return np.asarray(self.enlarged_image(image, source, area))

    def enlarged_image(
        self, image: Image.Image, source: "Band", area: Window = WHOLE
    ) -> Image.Image:
        scales = source.scale, source.scale
        return self._resampled(image, complex(source.left, source.top), scales, area)

    def _resampled(
        self, image: Image.Image, corner: complex, scales: tuple[float, float], area: Window
    ) -> Image.Image:
        left, top, right, bottom = self._box(area)
        xs = [(self.left + x / self.scale - corner.real) * scales[0] for x in (left, right)]
        ys = [(corner.imag - self.top + y / self.scale) * scales[1] for y in (top, bottom)]
        # The slower way is needed only where the cells are large enough for their corners to show.
        how = Image.Resampling.BICUBIC if min(scales) < 0.1 else Image.Resampling.BILINEAR
        return image.resize((right - left, bottom - top), how, (xs[0], ys[0], xs[1], ys[1]))

    def area_of(self, distance: Field, source: "Band", margin: float) -> Window | None:
        """The part that holds a shape of a coarser band, and a margin round it."""
        columns = (source.x > self.left - margin) & (source.x < self.x[0, -1] + margin)
        down, across = window((distance < 0) & columns, 1)
        if not down.stop:
            return None
        xs, ups = source.x[0, across], source.up[down, 0]
        left, top = self.pixel_of(complex(xs[0] - margin, ups[0] + margin))
        right, bottom = self.pixel_of(complex(xs[-1] + margin, ups[-1] - margin))
        area = np.s_[max(top, 0) : max(bottom, 0), max(left, 0) : max(right, 0)]
        return area if min(self.x[:, area[1]].size, self.up[area[0]].size) > 2 else None

    def pixel_of(self, place: complex) -> tuple[int, int]:
        across, down = place.real - self.left, self.top - place.imag
        return round(across * self.scale), round(down * self.scale)

    def cover(self, distance: Field) -> Field:
        return np.clip(0.5 - distance * self.scale, 0, 1)

    def lowered(self, field: Field, by: float) -> Field:
        rows = min(max(round(by * self.scale), 1), len(field) - 1)
        return np.concatenate([field[:1].repeat(rows, axis=0), field[:-rows]])

    def lay(self, sweet: Sweet, tone: Field, cover: Field | None, area: Window = WHOLE) -> None:
        shades = Image.fromarray(levels((tone - _DARKEST) * (1 / _TONES)))
        shades.putpalette(_palette(sweet))
        self.paste(shades.convert("RGB"), cover, area)

    def paste(self, paint: Image.Image | int, cover: Field | None, area: Window = WHOLE) -> None:
        mask = None if cover is None else Image.fromarray(levels(cover))
        source = channels(paint) if isinstance(paint, int) else paint
        self.image.paste(source, self._box(area), mask)

    def _box(self, area: Window) -> tuple[int, int, int, int]:
        rows, columns = range(self.size[1])[area[0]], range(self.size[0])[area[1]]
        return columns.start, rows.start, columns.stop, rows.stop


def levels(share: Field) -> np.typing.NDArray[np.uint8]:
    return np.asarray((share * 255).clip(0, 255).astype(np.uint8))


def channels(colour: int) -> tuple[int, int, int]:
    return colour >> 16, colour >> 8 & 255, colour & 255


@cache
def _palette(sweet: Sweet) -> bytes:
    tones = np.linspace(_DARKEST, _DARKEST + _TONES, 256, dtype=np.float32)
    return np.ascontiguousarray(levels(sweet.shades(tones))).tobytes()
