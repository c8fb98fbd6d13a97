"""Plum Orchard: fields and fruit trees at dusk, by a river of jam."""

from game.artwork.sprites.map import furniture, houses, paving, plants
from game.artwork.sprites.map.lands.kit import LAMPLIGHT, borrowed, house, kinds, one
from game.artwork.sprites.map.plan import Cliff, Grove, Land, Light, Plot, River, Shelf, Thing, row
from game.artwork.sprites.rewards.materials import PLUM
from game.artwork.sprites.rewards.town import orchard as town
from game.artwork.sprites.trail.props import orchard as props
from game.artwork.sprites.trail.sweets import (
    BERRY,
    BISCUIT,
    CREAM,
    GRAPE,
    LILAC,
    ORANGE,
    RED,
    ROSE,
    SUGAR,
    TOFFEE,
    Sweet,
)
from game.artwork.sprites.worlds.orchard import props as backdrop

_GRASS = Sweet(0x204C70, 0x3CA068, 0xD8F090)
_HEATH = Sweet(0x286068, 0x5CB460, 0xF0F090)
_SEA = Sweet(0x481868, 0xA84C98, 0xFFD0C0)
_JAM = Sweet(0x680C58, 0xD03C8C, 0xFFD0DC)
_SOIL = Sweet(0x48204C, 0x8C4C64, 0xD8908C)
_LAVENDER = Sweet(0x502C98, 0x9C6CDC, 0xE8C8FF)
_WHEAT = Sweet(0xA85C38, 0xECAC58, 0xFFE8A0)
_LANE = Sweet(0xB06860, 0xF8CCA0, 0xFFF4D8)
_LEAVES = Sweet(0x0C2C48, 0x207C58, 0xB0E880)
_BLOSSOM = Sweet(0x982C80, 0xF888B8, 0xFFE4E0)
_PURPLE = Sweet(0x38105C, 0x8C34A0, 0xF898C8)
_CLIFF = Cliff((0xD89868, 0xC88058, 0x8C2470, 0xD89868, 0x985058), _HEATH, 0.35)
_FENCE = one(furniture.fence, 26, CREAM)
_LAMP = one(furniture.lamp, 54, PLUM, glow=LAMPLIGHT)
_PLUMS = kinds(
    plants.tree,
    82,
    (_LEAVES, GRAPE, 1),
    (_LEAVES, PLUM, 2),
    (_BLOSSOM, PLUM, 3),
    (_LEAVES, GRAPE, 5),
    (_PURPLE, ORANGE, 4),
)

LAND = Land(
    Light(0x7038A0, Sweet(0x984C9C, 0xF0A0B4, 0xFFE8CC), dusk=0.3, sheen=0xC06820),
    _SEA,
    _JAM,
    (_LANE, CREAM),
    shelves=[
        Shelf(
            [
                (-230, 290, 160, 110),
                (240, 430, 150, 170),
                (-240, 620, 150, 130),
                (240, 800, 140, 110),
                (-230, 1060, 160, 190),
                (240, 1130, 150, 200),
            ],
            32,
            _GRASS,
            _CLIFF,
        ),
        Shelf(
            [
                (-180, 1090, 185, 160),
                (-40, 1100, 150, 165),
                (150, 1075, 200, 160),
                (0, 1440, 250, 420),
            ],
            38,
            _HEATH,
            _CLIFF,
            wander=0.6,
        ),
        Shelf([(-200, 1190, 150, 62)], 26, _HEATH, _CLIFF, wander=0.6),
    ],
    rivers=[
        River(
            [-340 + 470j, -310 + 620j, -170 + 610j, -50 + 660j, 30 + 555j, 150 + 560j, 230 + 520j],
            40,
            [(255, 540, 66, 34)],
        )
    ],
    plots=[
        Plot((-262, 290, 84, 46), _LAVENDER, paving.furrows, _SOIL, 0.3),
        Plot((272, 378, 78, 48), _WHEAT, paving.furrows, _SOIL, -0.25),
        Plot((270, 1050, 58, 40), _LAVENDER, paving.furrows, _SOIL, -0.3),
        Plot((-245, 1010, 72, 40), _WHEAT, paving.furrows, _SOIL, 0.3),
    ],
    landmarks=[
        (house(town.fruit_cart, 130, glow=LAMPLIGHT), -110 + 262j),
        (house(town.plum_house, 160, glow=LAMPLIGHT), 110 + 425j),
        (house(town.jam_mill, 165, glow=LAMPLIGHT), -105 + 715j),
        (borrowed(backdrop.cottage, 190, LAMPLIGHT), 100 + 945j),
        (house(town.treehouse, 150, glow=LAMPLIGHT), 290 + 765j),
        (house(town.pie_bakery, 140, glow=LAMPLIGHT), -118 + 1165j),
        (Thing(props.plum_tree, 124), 118 + 1310j),
        (Thing(props.jam_jar, 84), 172 + 150j),
        (house(props.windmill, 140), -280 + 1180j),
        (Thing(props.candyfloss, 116), 290 + 1190j),
        (house(houses.long_house, 100, RED, PLUM, CREAM, glow=LAMPLIGHT), 300 + 440j),
        (house(houses.turret, 88, CREAM, ORANGE, PLUM, glow=LAMPLIGHT), -290 + 685j),
    ],
    furniture=[
        *row(_FENCE, -300 + 218j, -190 + 218j, 6),
        *row(_FENCE, 225 + 315j, 313 + 315j, 5),
    ],
    rails=PLUM,
    lamps=[_LAMP],
    shrubs=kinds(plants.bush, 36, (_LEAVES, None, 1), (_PURPLE, None, 2), (_LEAVES, ROSE, 3)),
    groves=[
        Grove(_PLUMS, 74),
        Grove(kinds(furniture.barrel, 28, (TOFFEE, PLUM), (BISCUIT, BERRY)), 8),
        Grove(kinds(plants.bush, 22, (_LAVENDER, None, 1), (_LAVENDER, None, 2)), 60, [_LAVENDER]),
        Grove(kinds(plants.grass, 20, (_WHEAT, 1), (_WHEAT, 2)), 80, [_WHEAT]),
        Grove(kinds(plants.flowers, 19, (ROSE, 1), (SUGAR, 2), (LILAC, 3)), 22),
        Grove(kinds(plants.grass, 16, (_HEATH, 1), (_GRASS, 2)), 50),
    ],
)
