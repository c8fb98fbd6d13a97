"""The home screen: its logo and jewels, and then their turning frames and the drifting sweets."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import Image

from game.artwork.sprites.candy.calendar import calendar
from game.artwork.sprites.candy.lollipop import lollipop
from game.artwork.sprites.candy.stopwatch import stopwatch
from game.artwork.sprites.candy.trophy import trophy
from game.artwork.sprites.emblem import EMBLEM
from game.artwork.sprites.gear import gear
from game.artwork.sprites.home import islands
from game.artwork.sprites.home.drifting import SWEETS, drifting
from game.artwork.sprites.logo import logo
from game.artwork.sprites.rewards import prizes
from game.artwork.sprites.rewards.bench import icon
from game.artwork.sprites.series import Painters, turn
from game.artwork.sprites.stones import tiers
from game.artwork.sprites.workshop import blueprint

_HOME_SIZE, _CORNER_SIZE, _WORKSHOP_SIZE = 264, 144, 208
_HOME: dict[str, Callable[[int, float], Image.Image]] = {
    "cascade": EMBLEM.image,
    "drop": tiers.DROP[1].image,
    "gem11": tiers.GEM11[-1].image,
    "time": stopwatch,
    "trail": lollipop,
    "daily": calendar,
}
_CORNERS: Painters = {
    "home/ranks": partial(trophy, _CORNER_SIZE, 0),
    "home/settings": partial(gear, _CORNER_SIZE, 0),
    "home/rewards": partial(icon, prizes.rewards, _CORNER_SIZE),
    "home/workshop": partial(icon, blueprint.jewel, _WORKSHOP_SIZE),
}


def sheets(font: Path) -> dict[str, Painters]:
    others: Painters = {"logo": partial(logo, font)} | _CORNERS | islands.SPRITES
    return {"home": _stills() | others, "home-extras": _turns() | _sweets()}


def _stills() -> Painters:
    return {f"home/{name}": partial(paint, _HOME_SIZE, 0) for name, paint in _HOME.items()}


def _turns() -> Painters:
    painters: Painters = {}
    for name, paint in _HOME.items():
        painters |= turn(f"home/{name}", paint, _HOME_SIZE)
    return painters


def _sweets() -> Painters:
    return {f"drifting/{number}": partial(drifting, *sweet) for number, sweet in enumerate(SWEETS)}
