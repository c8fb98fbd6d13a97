"""Every sprite's name and painter, by sheet."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import Image

from game.artwork.sprites import lights, overlays
from game.artwork.sprites.crown import crown
from game.artwork.sprites.emblem import emblem
from game.artwork.sprites.gems import gem
from game.artwork.sprites.hand import hand
from game.artwork.sprites.icons import ICONS, icon
from game.artwork.sprites.logo import logo
from game.artwork.sprites.shards import SHARD_SHAPES, shard
from game.ui import palette

Painters = dict[str, Callable[[], Image.Image]]


def sheets(title_font: Path) -> dict[str, Painters]:
    """Nothing is painted, and the font is not opened, until a painter is called."""
    return {"core": _gems() | _effects() | _interface(title_font)}


def _gems() -> Painters:
    painters: Painters = {}
    for name, colour in palette.GEMS.items():
        painters[f"gem/{name}"] = partial(gem, name)
        painters[f"glow/{name}"] = partial(lights.glow, colour)
        painters[f"ring/{name}"] = partial(lights.ring, name)
        for shape in range(SHARD_SHAPES):
            painters[f"shard/{name}/{shape}"] = partial(shard, name, shape)
    return painters


def _effects() -> Painters:
    return {
        "select": overlays.select,
        "flash": overlays.flash,
        **{f"shine/{i}": partial(overlays.shine, i) for i in range(overlays.SHINE_FRAMES)},
        "glow/white": partial(lights.glow, 0xFFFFFF),
        "spark": lights.spark,
        "star/blue": partial(lights.star, palette.STAR_BLUE),
        "star/purple": partial(lights.star, palette.STAR_PURPLE),
    }


def _interface(title_font: Path) -> Painters:
    return {
        "hand": hand,
        "emblem": emblem,
        "logo": partial(logo, title_font),
        "icon/crown": crown,
        **{f"icon/{name}": partial(icon, name) for name in ICONS},
    }
