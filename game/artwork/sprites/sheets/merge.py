"""The stones of Drop and Gem 11."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.artwork.sprites import awards, lights, slots
from game.artwork.sprites.marks import cross, numeral
from game.artwork.sprites.series import Painters, shards, turn
from game.artwork.sprites.stones import tiers
from game.artwork.sprites.stones.jewel import Jewel
from game.artwork.sprites.void import void


def sheets(font: Path) -> dict[str, Painters]:
    return {
        "drop": _tiers("drop", tiers.DROP, 176, font) | {"cross": cross},
        "drop-extras": _tier_turns("drop", tiers.DROP, 176),
        "gem11": _tiers("gem11", tiers.GEM11, 160, font) | _slots() | {"void": void},
        "gem11-extras": _tier_turns("gem11", tiers.GEM11, 160),
    }


def _tiers(mode: str, jewels: Sequence[Jewel], size: int, font: Path) -> Painters:
    painters: Painters = {}
    for tier, jewel in enumerate(jewels, 1):
        painters[f"{mode}/{tier}"] = partial(jewel.image, size, 0)
        painters[f"{mode}/{tier}/numeral"] = partial(numeral, font, tier)
        painters[f"{mode}/{tier}/glow"] = partial(lights.glow, jewel.glow)
        painters[f"{mode}/{tier}/ring"] = partial(lights.ring, jewel.material.shades)
        painters[f"{mode}/{tier}/rays"] = partial(awards.rays, jewel.glow)
        painters |= shards(f"{mode}/{tier}/shard", jewel.material.shades)
    return painters


def _tier_turns(mode: str, jewels: Sequence[Jewel], size: int) -> Painters:
    painters: Painters = {}
    for tier, jewel in enumerate(jewels, 1):
        painters |= turn(f"{mode}/{tier}", jewel.image, size)
    return painters


def _slots() -> Painters:
    return {
        **{f"slot/{shape}": partial(slots.socket, shape) for shape in slots.SHAPES},
        **{f"slot/{shape}-lit": partial(slots.highlight, shape) for shape in slots.SHAPES},
        "slot/hex-setting": slots.setting,
        "slot/hex-side": slots.side,
    }
