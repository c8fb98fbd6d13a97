"""The candy modes' pieces, and then what flies from them, which a board can open without.

Those that stand for a goal or a gift are apart, so that the map and the rewards need no others.
"""

from functools import partial
from pathlib import Path

from game.artwork.sprites import lights
from game.artwork.sprites.candy import (
    cake,
    cherries,
    chips,
    chocolate,
    egg,
    flashes,
    flavours,
    frosting,
    jelly,
    licorice,
    signs,
    sweets,
)
from game.artwork.sprites.candy.badge import badge
from game.artwork.sprites.candy.fish import fish
from game.artwork.sprites.candy.orb import orb
from game.artwork.sprites.candy.stopwatch import clock
from game.artwork.sprites.candy.timer import timer
from game.artwork.sprites.candy.wrapper import wrapped
from game.artwork.sprites.series import Painters
from game.ui.look import palette

# Each has SPRITES, and CRUMBS if it breaks into any.
_OBSTACLES = (jelly, frosting, licorice, chocolate, cherries, egg, cake)
_SHARED = (
    *(f"candy/{colour}" for colour in palette.CANDIES),
    *(f"confetti/{number}" for number in range(len(palette.CANDIES))),
    *("candy/blue/row", "candy/red/wrapped", "candy/purple/wrapped", "candy/orange/fish"),
    *("candy/bomb", "candy/target", "candy/yellow/ring"),
)


def sheets(font: Path) -> dict[str, Painters]:
    pieces, effects = _signs(), _crumbs() | _effects()
    for colour in palette.CANDIES:
        pieces |= _candies(colour)
        effects |= _bursts(colour)
    shared = {name: (pieces if name in pieces else effects).pop(name) for name in _SHARED}
    return {"goals": _obstacles() | shared, "candy": pieces, "candy-extras": effects}


def _candies(colour: str) -> Painters:
    return {
        f"candy/{colour}": partial(sweets.plain, colour),
        f"candy/{colour}/row": partial(sweets.striped, colour, sweets.ROW),
        f"candy/{colour}/column": partial(sweets.striped, colour, sweets.COLUMN),
        f"candy/{colour}/wrapped": partial(wrapped, colour),
        f"candy/{colour}/fish": partial(fish, colour),
        f"candy/{colour}/timer": partial(timer, colour),
        f"candy/{colour}/badge": partial(badge, colour),
        f"candy/{colour}/glow": partial(lights.glow, palette.CANDIES[colour]),
    }


def _bursts(colour: str) -> Painters:
    shades = flavours.FLAVOURS[colour]
    return {
        f"candy/{colour}/ring": partial(lights.ring, shades),
        f"candy/{colour}/beam": partial(flashes.beam, shades),
        **{
            f"candy/{colour}/shard/{shape}": partial(chips.chip, shades, shape)
            for shape in range(chips.CHIP_SHAPES)
        },
    }


def _obstacles() -> Painters:
    return {name: paint for module in _OBSTACLES for name, paint in module.SPRITES.items()}


def _crumbs() -> Painters:
    crumbs = dict(crumb for module in _OBSTACLES for crumb in getattr(module, "CRUMBS", {}).items())
    return {
        f"crumb/{kind}/{shape}": partial(paint, shape)
        for kind, paint in crumbs.items()
        for shape in range(chips.CHIP_SHAPES)
    }


def _signs() -> Painters:
    return {
        "candy/bomb": orb,
        "candy/select": signs.select,
        "candy/clock": clock,
        "candy/target": signs.target,
        "exit": signs.exit_arrow,
    }


def _effects() -> Painters:
    papers = enumerate(flavours.FLAVOURS.values())
    return {
        "candy/blast": flashes.blast,
        "bubble": chips.bubble,
        **{f"bolt/{frame}": partial(flashes.bolt, frame) for frame in range(3)},
        **{f"confetti/{i}": partial(chips.confetti, shades, i) for i, shades in papers},
    }
