"""What the first screen needs, and the home screen's turning frames and sky."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import Image

from game.artwork.sprites import lights, sky
from game.artwork.sprites.candy.lollipop import lollipop
from game.artwork.sprites.candy.stopwatch import stopwatch
from game.artwork.sprites.candy.trophy import trophy
from game.artwork.sprites.colours import gem_colour
from game.artwork.sprites.emblem import EMBLEM
from game.artwork.sprites.gear import gear
from game.artwork.sprites.hand import hand
from game.artwork.sprites.icons import ICONS, icon
from game.artwork.sprites.logo import logo
from game.artwork.sprites.series import Painters, shards, turn
from game.artwork.sprites.stones import tiers
from game.ui import palette

_HOME_SIZE = 288
_HOME: dict[str, Callable[[int, float], Image.Image]] = {
    "cascade": EMBLEM.image,
    "drop": tiers.DROP[1].image,
    "gem11": tiers.GEM11[-1].image,
    "time": stopwatch,
    "trail": lollipop,
    "ranks": trophy,
    "settings": gear,
}


def sheets(font: Path) -> dict[str, Painters]:
    return {
        "core": _colours() | _effects() | _interface(font) | _home_stills(),
        "home-extras": _home_turns() | _sky(),
    }


def _colours() -> Painters:
    painters: Painters = {}
    for name, colour in palette.GEMS.items():
        shades = partial(gem_colour, name)
        painters[f"glow/{name}"] = partial(lights.glow, colour)
        painters[f"ring/{name}"] = partial(lights.ring, shades)
        painters |= shards(f"shard/{name}", shades)
    return painters


def _home_stills() -> Painters:
    return {f"home/{name}": partial(paint, _HOME_SIZE, 0) for name, paint in _HOME.items()}


def _home_turns() -> Painters:
    painters: Painters = {}
    for name, paint in _HOME.items():
        painters |= turn(f"home/{name}", paint, _HOME_SIZE)
    return painters


def _sky() -> Painters:
    clouds: Painters = {f"cloud/{i}": partial(sky.cloud, i) for i in range(sky.CLOUD_SHAPES)}
    return clouds | {"sun": sky.sun, "moon": sky.moon}


def _effects() -> Painters:
    return {
        "glow/white": partial(lights.glow, 0xFFFFFF),
        "spark": lights.spark,
        "star/blue": partial(lights.star, palette.STAR_BLUE),
        "star/purple": partial(lights.star, palette.STAR_PURPLE),
    }


def _interface(font: Path) -> Painters:
    return {
        "hand": hand,
        "logo": partial(logo, font),
        **{f"icon/{name}": partial(icon, name) for name in ICONS},
    }
