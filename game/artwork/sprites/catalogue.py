"""Every sprite's name and painter, by sheet."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PIL import Image

from game.artwork.sprites import lights, overlays, sky, slots
from game.artwork.sprites.colours import Shades, gem_colour
from game.artwork.sprites.crown import crown
from game.artwork.sprites.emblem import EMBLEM
from game.artwork.sprites.gear import gear
from game.artwork.sprites.gems import gem
from game.artwork.sprites.hand import hand
from game.artwork.sprites.icons import ICONS, icon
from game.artwork.sprites.logo import logo
from game.artwork.sprites.marks import badge, cross, numeral
from game.artwork.sprites.shards import SHARD_SHAPES, shard
from game.artwork.sprites.stones import tiers
from game.artwork.sprites.stones.jewel import Jewel
from game.ui import palette

Painters = dict[str, Callable[[], Image.Image]]

_TURN = range(-16, 17, 4)  # Each frame's degrees from facing the player.
_HOME_SIZE = 288
_HOME: dict[str, Callable[[int, float], Image.Image]] = {
    "cascade": EMBLEM.image,
    "drop": tiers.DROP[1].image,
    "gem11": tiers.GEM11[-1].image,
    "settings": gear,
}


def sheets(title_font: Path) -> dict[str, Painters]:
    """Nothing is painted, and the font is not opened, until a painter is called.

    A screen waits for "core" and for the sheet of its own name. Its "-extras" arrive afterwards.
    """
    return {
        "core": _colours() | _effects() | _interface(title_font) | _home_stills(),
        "home-extras": _home_turns() | _sky(),
        "cascade": _gems(),
        "drop": _tiers("drop", tiers.DROP, 176, title_font) | {"cross": cross},
        "drop-extras": _tier_turns("drop", tiers.DROP, 176),
        "gem11": _tiers("gem11", tiers.GEM11, 160, title_font) | _slots(),
        "gem11-extras": _tier_turns("gem11", tiers.GEM11, 160),
    }


def _gems() -> Painters:
    return {
        **{f"gem/{name}": partial(gem, name) for name in palette.GEMS},
        **{f"badge/{name}": partial(badge, name) for name in palette.GEMS},
        **{f"shine/{i}": partial(overlays.shine, i) for i in range(overlays.SHINE_FRAMES)},
        "select": overlays.select,
        "flash": overlays.flash,
    }


def _colours() -> Painters:
    painters: Painters = {}
    for name, colour in palette.GEMS.items():
        shades = partial(gem_colour, name)
        painters[f"glow/{name}"] = partial(lights.glow, colour)
        painters[f"ring/{name}"] = partial(lights.ring, shades)
        painters |= _shards(f"shard/{name}", shades)
    return painters


def _tiers(mode: str, jewels: Sequence[Jewel], size: int, font: Path) -> Painters:
    painters: Painters = {}
    for tier, jewel in enumerate(jewels, 1):
        painters[f"{mode}/{tier}"] = partial(jewel.image, size, 0)
        painters[f"{mode}/{tier}/numeral"] = partial(numeral, font, tier)
        painters[f"{mode}/{tier}/glow"] = partial(lights.glow, jewel.glow)
        painters[f"{mode}/{tier}/ring"] = partial(lights.ring, jewel.material.shades)
        painters |= _shards(f"{mode}/{tier}/shard", jewel.material.shades)
    return painters


def _tier_turns(mode: str, jewels: Sequence[Jewel], size: int) -> Painters:
    painters: Painters = {}
    for tier, jewel in enumerate(jewels, 1):
        painters |= _turn(f"{mode}/{tier}", jewel.image, size)
    return painters


def _shards(prefix: str, shades: Shades) -> Painters:
    return {f"{prefix}/{shape}": partial(shard, shades, shape) for shape in range(SHARD_SHAPES)}


def _turn(prefix: str, paint: Callable[[int, float], Image.Image], size: int) -> Painters:
    """All but the frame that faces the player, which is the sprite named `prefix` itself."""
    frames = enumerate(_TURN)
    return {f"{prefix}/{i}": partial(paint, size, degrees) for i, degrees in frames if degrees}


def _home_stills() -> Painters:
    return {f"home/{name}": partial(paint, _HOME_SIZE, 0) for name, paint in _HOME.items()}


def _home_turns() -> Painters:
    painters: Painters = {}
    for name, paint in _HOME.items():
        painters |= _turn(f"home/{name}", paint, _HOME_SIZE)
    return painters


def _sky() -> Painters:
    clouds: Painters = {f"cloud/{i}": partial(sky.cloud, i) for i in range(sky.CLOUD_SHAPES)}
    return clouds | {"sun": sky.sun, "moon": sky.moon}


def _slots() -> Painters:
    return {
        **{f"slot/{shape}": partial(slots.socket, shape) for shape in slots.SHAPES},
        **{f"slot/{shape}-lit": partial(slots.highlight, shape) for shape in slots.SHAPES},
    }


def _effects() -> Painters:
    return {
        "glow/white": partial(lights.glow, 0xFFFFFF),
        "spark": lights.spark,
        "star/blue": partial(lights.star, palette.STAR_BLUE),
        "star/purple": partial(lights.star, palette.STAR_PURPLE),
    }


def _interface(title_font: Path) -> Painters:
    return {
        "hand": hand,
        "logo": partial(logo, title_font),
        "icon/crown": crown,
        **{f"icon/{name}": partial(icon, name) for name in ICONS},
    }
