"""Starlight Lane: a village on moonlit terraces, in an indigo sea."""

from game.artwork.sprites.map import furniture, houses, plants
from game.artwork.sprites.map.lands.kit import LAMPLIGHT, house, kinds, one
from game.artwork.sprites.map.plan import Cliff, Grove, Land, Light, River, Shelf, Thing, row
from game.artwork.sprites.rewards.materials import NIGHT, TEAL
from game.artwork.sprites.rewards.town import starlight as town
from game.artwork.sprites.trail.props import starlight as props
from game.artwork.sprites.trail.sweets import (
    CREAM,
    GRAPE,
    LEMON,
    LILAC,
    MINT,
    ORANGE,
    PINK,
    RED,
    ROSE,
    SKY,
    Sweet,
)

_MEADOW = Sweet(0x18105C, 0x40309C, 0x8C7CE8)
_DOWNS = Sweet(0x241470, 0x5840B8, 0xA894F8)
_SEA = Sweet(0x0E0C44, 0x262C94, 0xA8C4FF)
_STREAM = Sweet(0x2038A8, 0x4890F0, 0xDCF8FF)
_COBBLES = Sweet(0x6848A8, 0xC0A4E4, 0xFFECF0)
_PINES = Sweet(0x101860, 0x2C5CC0, 0x84D8F8, 0.2)
_LEAVES = Sweet(0x38107C, 0x9440D8, 0xF8A8FF)
_BLUE_LEAVES = Sweet(0x142070, 0x3878D0, 0x98F0F0)
_PINK_LEAVES = Sweet(0x701880, 0xE058B8, 0xFFC8E8)
_CLIFF = Cliff((0x8860C8, 0x7048B0, 0xF8B8E8, 0x7048B0, 0x502C90), _DOWNS)
_LAMP = one(furniture.lamp, 58, GRAPE, glow=LAMPLIGHT)
_FENCE = one(furniture.fence, 26, LILAC)
_WOODS = [(-300, 1100, 130, 420), (310, 760, 110, 560), (-290, 300, 120, 330), (0, -40, 400, 130)]

LAND = Land(
    Light(
        0x382880,
        Sweet(0x28207C, 0x5C50B8, 0xB8A8F4),
        dusk=0.65,
        river_glow=0x2858C0,
        sheen=0x3878C8,
    ),
    _SEA,
    _STREAM,
    (_COBBLES, LILAC),
    shelves=[
        Shelf(
            [
                (-230, 300, 150, 130),
                (240, 230, 140, 120),
                (230, 560, 170, 130),
                (-240, 760, 150, 160),
                (250, 860, 130, 110),
                (-220, 1150, 170, 170),
                (230, 1230, 160, 140),
                (0, -60, 300, 110),
            ],
            34,
            _MEADOW,
            _CLIFF,
        ),
        Shelf(
            [
                (-190, 1090, 175, 160),
                (-50, 1100, 150, 165),
                (130, 1070, 200, 165),
                (0, 1440, 250, 420),
            ],
            40,
            _DOWNS,
            _CLIFF,
            wander=0.6,
        ),
        Shelf([(-170, 1185, 150, 68)], 30, _DOWNS, _CLIFF, wander=0.6),
        Shelf([(-200, 300, 135, 62)], 24, _DOWNS, _CLIFF, wander=0.6),
    ],
    rivers=[
        River(
            [
                -270 + 1030j,
                -225 + 960j,
                -250 + 860j,
                -215 + 760j,
                -250 + 670j,
                -60 + 655j,
                30 + 560j,
                170 + 590j,
                270 + 540j,
                330 + 500j,
                320 + 380j,
            ],
            40,
            [(-285, 1035, 56, 26)],
        )
    ],
    landmarks=[
        (Thing(props.moon_sign, 96, LAMPLIGHT), 165 + 150j),
        (house(props.cottage, 124, glow=LAMPLIGHT), -135 + 280j),
        (house(town.star_stall, 128, glow=LAMPLIGHT), 118 + 405j),
        (house(town.moon_inn, 160, glow=LAMPLIGHT), -96 + 722j),
        (Thing(props.mushrooms, 118, 0x50B0FF), 138 + 945j),
        (house(town.observatory, 150, glow=LAMPLIGHT), -115 + 1160j),
        (house(town.nightcap_cottage, 128, glow=LAMPLIGHT), 135 + 1290j),
        (house(town.clock_palace, 170, glow=LAMPLIGHT), 280 + 1150j),
        (house(houses.turret, 96, ROSE, GRAPE, MINT, glow=LAMPLIGHT), 178 + 478j),
        (house(houses.shop, 84, CREAM, TEAL, PINK, glow=LAMPLIGHT), 62 + 490j),
        (house(houses.cottage, 78, LILAC, LEMON, RED, glow=LAMPLIGHT), 38 + 945j),
        (house(houses.gumdrop_house, 92, SKY, PINK, GRAPE, glow=LAMPLIGHT), 60 + 1365j),
        (Thing(props.lamps, 104, LAMPLIGHT), -290 + 285j),
        (house(houses.gumdrop_house, 92, CREAM, SKY, PINK, glow=LAMPLIGHT), 280 + 215j),
        (house(houses.townhouse, 96, LILAC, PINK, MINT, glow=LAMPLIGHT), 270 + 650j),
        (house(houses.long_house, 92, CREAM, NIGHT, PINK, glow=LAMPLIGHT), -270 + 1175j),
    ],
    furniture=[
        *row(_FENCE, 50 + 925j, 72 + 917j, 2),
        *row(_FENCE, -250 + 255j, -206 + 250j, 3),
    ],
    rails=GRAPE,
    lamps=[_LAMP],
    shrubs=kinds(
        plants.bush, 40, (_LEAVES, None, 1), (_BLUE_LEAVES, None, 2), (_BLUE_LEAVES, PINK, 3)
    ),
    groves=[
        Grove(
            [*kinds(plants.swirl, 92, (_PINES,), (NIGHT,)), one(plants.fir, 92, _PINES, LILAC, 3)],
            64,
            within=_WOODS,
        ),
        Grove(
            kinds(
                plants.tree,
                80,
                (_LEAVES, LEMON, 1),
                (_BLUE_LEAVES, None, 2),
                (_PINK_LEAVES, None, 3),
                (_BLUE_LEAVES, LEMON, 4),
            ),
            30,
        ),
        Grove(kinds(plants.lollipop, 50, (PINK,), (SKY,), (ORANGE,), glow=0x9060A0), 9),
        Grove(kinds(furniture.crystals, 38, (SKY, 1), (PINK, 2), glow=0x5070E0), 8),
        Grove(kinds(plants.toadstools, 28, (PINK,), (MINT,), glow=0x7050C0), 9),
        Grove(kinds(furniture.rocks, 40, (NIGHT, 1), (NIGHT, 2)), 12, [_SEA]),
        Grove(kinds(furniture.starfish, 14, (LEMON,)), 16),
        Grove(kinds(plants.grass, 16, (_DOWNS, 1), (_DOWNS, 2)), 50),
    ],
)
