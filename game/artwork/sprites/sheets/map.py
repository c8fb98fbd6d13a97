"""The Trail's map: what it always needs, and each land's own sheets."""

from functools import partial
from itertools import product
from pathlib import Path

from PIL import Image

from game.artwork.sprites.map import gates, land, signs
from game.artwork.sprites.map.life import LIFE
from game.artwork.sprites.map.palace import palace
from game.artwork.sprites.rewards.bench import glowing
from game.artwork.sprites.series import Painters, Retouched
from game.artwork.sprites.trail import nodes, sweets
from game.ui.screens.map.road import PALACE_LAND
from game.ui.screens.map.tiles import COLUMNS, MIDDLE, gate_sheet_of, rows_of, sheet_of, tile_name

_LANDS = range(1, PALACE_LAND + 1)


def sheets(font: Path) -> dict[str, Painters]:
    found = {name: tiles for number in _LANDS for name, tiles in _tiles(number).items()}
    found[sheet_of(PALACE_LAND, MIDDLE)]["palace"] = palace
    found |= {gate_sheet_of(n): {f"gate/{n}": partial(gates.gate, n)} for n in _LANDS}
    return found | {"map": _nodes() | _signs() | _previews()}


def _tiles(number: int) -> dict[str, Painters]:
    """By sheet. A land is painted whole, and once: its first tile brings the others with it."""
    first = tile_name(number, rows_of(number)[0], COLUMNS[0])
    paint = partial(_first_tile, number, first)
    found: dict[str, Painters] = {}
    for row, column in product(rows_of(number), COLUMNS):
        name, tiles = tile_name(number, row, column), found.setdefault(sheet_of(number, column), {})
        tiles[name] = paint if name == first else Retouched(paint, partial(_brought, name))
    return found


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


def _previews() -> Painters:
    return {f"preview/{number}": partial(land.preview, number) for number in _LANDS}
