"""Bonbon Garden: mown lawns, flower beds and a canal, and then the palace's grounds."""

from game.artwork.sprites.map import furniture, houses, paving, plants
from game.artwork.sprites.map.lands.kit import borrowed, house, kinds, one
from game.artwork.sprites.map.plan import Cliff, Grove, Land, Light, Plot, River, Shelf, Thing, row
from game.artwork.sprites.rewards.town import garden as town
from game.artwork.sprites.trail.props import garden as props
from game.artwork.sprites.trail.sweets import (
    GRAPE,
    LEMON,
    LILAC,
    MINT,
    ORANGE,
    PINK,
    RED,
    ROSE,
    SKY,
    SUGAR,
    Sweet,
)
from game.artwork.sprites.worlds.garden import props as backdrop

_LAWN = Sweet(0x208850, 0x68CC60, 0xD8FC9C)
_TERRACE = Sweet(0x309858, 0x84DC6C, 0xE8FFB0)
_SEA = Sweet(0x3880D8, 0x70CCF8, 0xFFFFFF)
_MARBLE = Sweet(0xD06898, 0xFFC0D8, 0xFFFFFF)
_BED = Sweet(0x481810, 0x8C4830, 0xD08858)
_BOX = Sweet(0x0C5840, 0x289C48, 0xA8EC78)
_BLOSSOM = Sweet(0xC03C88, 0xFF9CC8, 0xFFF0F4)
_WISTERIA = Sweet(0x6840B8, 0xB890F8, 0xF8E8FF)
_CAKE = Cliff((0xFFD898, 0xFFD898, 0xFF78A8, 0xFFF4E4, 0xF8C880), ROSE, 0.15)
_HEDGE = one(plants.hedge, 34)
_TOPIARY = kinds(plants.topiary, 56, (_BOX, PINK, 1), (_BOX, SUGAR, 2), (_BLOSSOM, SKY, 1))
_LIGHT = Light(0x6078A8, Sweet(0xD8A0DC, 0xFFE4F4, 0xFFFFFF), sheen=0xE0E060)
_GROVES = [
    Grove(
        kinds(
            plants.tree,
            80,
            (_BLOSSOM, None, 1),
            (_WISTERIA, None, 2),
            (_BLOSSOM, RED, 3),
            (_BOX, PINK, 4),
        ),
        44,
    ),
    Grove(kinds(plants.lollipop, 52, (PINK,), (SKY,), (ORANGE,)), 7),
    Grove(kinds(furniture.gumdrop, 21, (SUGAR,), (LEMON,), (RED,), (LILAC,), (SKY,)), 190, [_BED]),
    Grove(kinds(plants.flowers, 18, (SUGAR, 5), (PINK, 6), (SKY, 7)), 30),
]

LAND = Land(
    _LIGHT,
    _SEA,
    _SEA,
    (_MARBLE, SUGAR),
    shelves=[
        Shelf(
            [
                (side * 235, up, 150 - 50 * (up == 590), 150)
                for side in (-1, 1)
                for up in (350, 590, 770, 1190)
            ],
            36,
            _LAWN,
            _CAKE,
            paving.mown,
        ),
        Shelf(
            [
                (-190, 1260, 160, 110),
                (190, 1260, 160, 110),
                (0, 1300, 215, 165),
                (0, 1480, 250, 260),
            ],
            36,
            _TERRACE,
            _CAKE,
            paving.mown,
            0,
        ),
    ],
    rivers=[
        River(
            [-290 + 700j, -200 + 620j, -130 + 570j, -40 + 555j, 50 + 650j, 190 + 665j, 290 + 700j],
            38,
            [(-285, 720, 66, 38), (285, 720, 66, 38)],
        )
    ],
    plots=[
        Plot((112, 278, 72, 34), _MARBLE, paving.rings, SUGAR),
        Plot((112, 1075, 56, 18), _BED, paving.sand, _BOX),
        *(Plot((side * 282, 305, 62, 34), _BED, paving.sand, _BOX) for side in (-1, 1)),
        *(Plot((side * 275, 1088, 46, 16), _BED, paving.sand, _BOX) for side in (-1, 1)),
    ],
    landmarks=[
        (borrowed(backdrop.fountain, 120), 115 + 268j),
        (house(town.bonbon_cottage, 150), -108 + 462j),
        (house(town.glasshouse, 146), 115 + 738j),
        (house(town.carousel, 156), -100 + 905j),
        (house(town.cupcake_kiosk, 150), 120 + 1170j),
        (Thing(props.cupcake_flowers, 116), -110 + 1310j),
        (Thing(props.macarons, 104), 285 + 385j),
        (Thing(props.doughnut_arch, 108), -285 + 385j),
        (house(props.castle, 140), -275 + 790j),
        (house(town.cake_palace, 160), 270 + 1230j),
        (house(houses.turret, 104, ROSE, MINT, GRAPE), 290 + 795j),
        (house(houses.gumdrop_house, 92, LEMON, PINK, SKY), -275 + 1235j),
    ],
    rails=PINK,
    lamps=_TOPIARY,
    hedge=kinds(furniture.gumdrop, 29, (_BOX,), (_BOX,), (ROSE,)),
    shrubs=kinds(plants.bush, 36, (_BOX, RED, 1), (_BOX, SUGAR, 2), (_BLOSSOM, None, 3)),
    furniture=row(_HEDGE, 50 + 228j, 182 + 228j, 8),
    groves=_GROVES,
)

PALACE_GROUNDS = LAND._replace(
    shelves=[
        Shelf([(0, 370, 380, 230)], 36, _LAWN, _CAKE, paving.mown),
        Shelf([(0, 410, 250, 115)], 40, _MARBLE, _CAKE, paving.chequers, 0),
    ],
    rivers=[],
    lamps=[],
    hedge=[],
    plots=[Plot((side * 165, 168, 46, 20), _BED, paving.sand, _BOX) for side in (-1, 1)],
    landmarks=[],
    furniture=[(_TOPIARY[1], side * 130 + 1j * up) for side in (-1, 1) for up in (235,)],
    groves=[
        grove._replace(most=grove.most // 2, grounds=grove.grounds or [_LAWN]) for grove in _GROVES
    ],
)
