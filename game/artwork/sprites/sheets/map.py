"""The Trail's map: what it always needs, and a sheet for each land."""

from functools import partial
from pathlib import Path

from PIL import Image

from game.artwork.sprites.map import gates, land, signs
from game.artwork.sprites.map.life import LIFE
from game.artwork.sprites.map.palace import palace
from game.artwork.sprites.rewards.bench import glowing
from game.artwork.sprites.series import Painters, Retouched
from game.artwork.sprites.trail import nodes, sweets
from game.ui.screens.map.road import PALACE_LAND
from game.ui.screens.map.tiles import COLUMNS, rows_of, sheet_of, tile_name

_LANDS = range(1, PALACE_LAND + 1)


def sheets(font: Path) -> dict[str, Painters]:
    found = {sheet_of(number): _tiles(number) for number in _LANDS}
    found[sheet_of(PALACE_LAND)]["palace"] = palace
    return found | {"map": _nodes() | _signs() | _lands()}


def _tiles(number: int) -> Painters:
    """A land is painted whole, and once: its first tile brings the others with it."""
    first, *rest = (tile_name(number, row, column) for row in rows_of(number) for column in COLUMNS)
    paint = partial(_first_tile, number, first)
    return {first: paint} | {name: Retouched(paint, partial(_brought, name)) for name in rest}


def _first_tile(number: int, name: str) -> Image.Image:
    tiles = land.tiles_of(number)
    first = tiles.pop(name)
    first.info = {"tiles": tiles}
    return first


def _brought(name: str, first: Image.Image) -> Image.Image:
    tile: Image.Image = first.info["tiles"][name]
    return tile


def _nodes() -> Painters:
    return {
        "node/open": partial(nodes.node, sweets.PINK, sweets.SUGAR),
        "node/done": partial(nodes.node, sweets.HONEY, sweets.LEMON),
        "node/hard": nodes.hard_node,
        "node/locked": partial(
            nodes.node, sweets.Sweet(0x54488C, 0x9488CC, 0xD0C8F4, 0.5), sweets.SUGAR
        ),
        "node/tag": signs.tag,
        "node/halo": signs.halo,
    }


def _signs() -> Painters:
    life: Painters = {f"life/{draw.__name__}": partial(glowing, draw, 64) for draw in LIFE}
    return life | {"banner": signs.banner, "shadow": signs.shadow, "gate/door": gates.door}


def _lands() -> Painters:
    painters = {"gate": gates.gate, "preview": land.preview}
    return {f"{kind}/{n}": partial(paint, n) for kind, paint in painters.items() for n in _LANDS}
