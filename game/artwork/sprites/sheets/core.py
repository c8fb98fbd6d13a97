"""What every screen needs."""

from functools import partial
from pathlib import Path

from game.artwork.sprites import lights
from game.artwork.sprites.colours import gem_colour
from game.artwork.sprites.hand import hand
from game.artwork.sprites.icons import ICONS, icon
from game.artwork.sprites.series import Painters, shards
from game.ui.look import palette


def sheets(font: Path) -> dict[str, Painters]:
    return {"core": _colours() | _effects() | _interface()}


def _colours() -> Painters:
    painters: Painters = {}
    for name, colour in palette.GEMS.items():
        shades = partial(gem_colour, name)
        painters[f"glow/{name}"] = partial(lights.glow, colour)
        painters[f"ring/{name}"] = partial(lights.ring, shades)
        painters |= shards(f"shard/{name}", shades)
    return painters


def _effects() -> Painters:
    return {
        "glow/white": partial(lights.glow, 0xFFFFFF),
        "spark": lights.spark,
        "star/blue": partial(lights.star, palette.STAR_BLUE),
        "star/purple": partial(lights.star, palette.STAR_PURPLE),
    }


def _interface() -> Painters:
    return {
        "hand": hand,
        **{f"icon/{name}": partial(icon, shape) for name, shape in ICONS.items()},
    }
