"""Colours as arrays of red, green and blue from 0 to 1, and ramps through them."""

import colorsys
from collections.abc import Callable, Mapping, Sequence

import numpy as np

from game.artwork.sprites.fields import Field, rows_of, vectors
from game.ui.look import palette

Shades = Callable[[Field], Field]  # The colour of each tone, from shadow (0) to white (1.2).

# Degrees of hue by which a gem's shadows and lights turn. Darkening alone makes glass muddy.
_HUE_TURNS = {
    "coral": (-6, 0),
    "orange": (-17, 11),
    "teal": (17, -10),
    "blue": (13, -20),
    "purple": (-4, 17),
    "yellow": (-16, 3),
}
# Dark yellow is olive and dark orange is brown, so their shadows stay light.
_SHADOW_VALUES = {"yellow": 0.72, "orange": 0.6}
_RAMP_STEPS = 4096  # Looking a colour up is quicker than blending it, and this many show no step.


def rgb(colour: int) -> Field:
    return np.array([colour >> 16, colour >> 8 & 255, colour & 255], np.float32) / 255


WHITE = rgb(0xFFFFFF)
INK = rgb(palette.NAVY)


def ramp(position: Field, stops: Mapping[float, Field]) -> Field:
    """The colour at each position, blended between stops given in rising order."""
    places, channels = list(stops), np.array(list(stops.values())).T
    first, last = places[0], places[-1]
    samples = position if position.size <= _RAMP_STEPS else np.linspace(first, last, _RAMP_STEPS)
    table = vectors(*(np.interp(samples, places, c).astype(np.float32) for c in channels))
    if samples is position:
        return table
    steps = (position - first) * ((_RAMP_STEPS - 1) / (last - first)) + 0.5
    return rows_of(table, steps.clip(0, _RAMP_STEPS - 1).astype(np.intp))


def spread(tone: Field, colours: Sequence[int], last: float = 1) -> Field:
    """A ramp through colours spaced evenly from 0 to `last`."""
    places = np.linspace(0, last, len(colours)).tolist()
    return ramp(tone, dict(zip(places, map(rgb, colours), strict=True)))


def mix(under: Field, over: Field, share: Field) -> Field:
    share = np.clip(share, 0, 1)
    return vectors(*(under[..., c] + (over[..., c] - under[..., c]) * share for c in range(3)))


def gem_colour(gem: str, tone: Field) -> Field:
    """A gem's glass from its deepest shadow (0) through its full colour (0.5) to white (1.2)."""
    hue, saturation, value = colorsys.rgb_to_hsv(*rgb(palette.GEMS[gem]).tolist())
    shadow_turn, light_turn = _HUE_TURNS[gem]
    shadow = _SHADOW_VALUES.get(gem, 0.34)

    def shade(turn: float, saturation: float, value: float) -> Field:
        return np.array(colorsys.hsv_to_rgb((hue + turn / 360) % 1, saturation, value))

    stops = {
        0.0: shade(shadow_turn, 1, shadow),
        0.27: shade(shadow_turn * 0.55, 0.65 + saturation * 0.35, (shadow + 1.3 * value) / 2.3),
        0.5: shade(0, 0.25 + saturation * 0.75, value),
        0.8: shade(light_turn, saturation * 0.74, 1),
        1.2: WHITE,
    }
    return ramp(tone, stops)
