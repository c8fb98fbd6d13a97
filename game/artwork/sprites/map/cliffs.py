"""The face below a shelf's edge: strata like a cut cake's, under dripping icing."""

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import mix, ramp, rgb
from game.artwork.sprites.fields import Field, Window, fade
from game.artwork.sprites.map.band import Band, levels
from game.artwork.sprites.map.plan import Cliff, Shelf

_NOWHERE = -1e4


def paint_cliff(band: Band, shelf: Shelf, top: Field, area: Window) -> Field:
    """`top` is the distance to the shelf's top. Returns how much of each pixel the face covers."""
    depth = _depth_below(top) / band.scale
    x = band.x[:, area[1]]
    height = shelf.height + 2.5 * shelf.cliff.roughness * _waves(x, 0.11)
    rows, columns = np.nonzero((depth < height + 1) & (top > -1.5))
    down = depth[rows, columns]
    left, right = np.maximum(columns - 3, 0), np.minimum(columns + 3, top.shape[1] - 1)
    slope = ((depth[rows, left] - depth[rows, right]) * band.scale / 6).clip(-2, 2)
    grain = band.grain[area][rows, columns]
    colours = np.zeros((*top.shape, 3), np.uint8)
    face = _face(shelf.cliff, x[0, columns], down, shelf.height, slope, grain)
    colours[rows, columns] = levels(face)
    cover = np.zeros(top.shape, np.float32)
    cover[rows, columns] = band.cover(down - height[0, columns])
    # The sides of a face are cut by whole columns, and would be jagged.
    cover[:, 1:-1] = np.minimum(cover[:, 1:-1], (cover[:, :-2] + cover[:, 1:-1] + cover[:, 2:]) / 3)
    band.paste(Image.fromarray(colours), cover, area)
    return cover * (top > 0)


def _depth_below(top: Field) -> Field:
    """In pixels, from the nearest edge straight above. It is 0 on the top itself."""
    rows = np.arange(len(top), dtype=np.float32)[:, None]
    edges = np.full(top.shape, _NOWHERE, np.float32)
    row, column = np.nonzero((top[:-1] < 0) & (top[1:] >= 0))
    edges[row, column] = row + top[row, column] / (top[row, column] - top[row + 1, column])
    depth = rows - np.maximum.accumulate(edges, axis=0)
    return np.asarray(depth)


def _face(cliff: Cliff, x: Field, down: Field, height: float, slope: Field, grain: Field) -> Field:
    rough, share = cliff.roughness, down / height
    count = len(cliff.strata)
    stops = {
        (layer + edge) / count: rgb(colour)
        for layer, colour in enumerate(cliff.strata)
        for edge in (0.12, 0.88)
    }
    colour = ramp(share + 0.03 * _waves(x, 0.09) + 0.012 * grain, stops)
    pillar = (x / 21 + 0.4 * _waves(x, 0.07) + 0.05 * grain) % 1
    facets = 0.16 * fade(pillar, 0.55, 0.4) - 0.3 * fade(np.abs(pillar - 0.5), 0.38, 0.5) - 0.06
    drip = _drips(x) * min(height / 34, 1.15)
    under = 0.32 * fade(down - drip, 7, 0)
    light = 0.17 * slope + rough * facets - 0.26 * share**2 - under + 0.02 * grain
    colour = mix(colour, colour * colour * rgb(0x9078B4), -1.25 * light)
    colour = mix(colour, rgb(0xFFF4DC), 0.8 * light)
    tone = 0.62 + 0.1 * slope - 0.3 * fade(down - drip, -3.5, 0) + 0.14 * fade(down, 3, 0)
    return mix(colour, cliff.icing.shades(tone), fade(down - drip, 0.6, -0.6))


def _drips(x: Field) -> Field:
    index = np.floor(x / 17)
    hump = np.sqrt(np.maximum(1 - ((x / 17 - index - 0.5) / 0.46) ** 2, 0))
    return np.asarray(5 + hump * (6 + 4.5 * np.sin(2.4 * index)))


def _waves(x: Field, rate: float) -> Field:
    return np.asarray(0.6 * np.sin(rate * x) + 0.4 * np.sin(2.37 * rate * x + 1))
