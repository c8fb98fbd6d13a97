"""Honey Peaks: golden terraces that climb between mountains, above the clouds."""

from game.artwork.sprites.map import furniture, paving, plants
from game.artwork.sprites.map.lands.kit import house, kinds, one
from game.artwork.sprites.map.plan import Cliff, Grove, Land, Light, Plot, River, Shelf, Thing
from game.artwork.sprites.rewards.town import peaks as town
from game.artwork.sprites.trail.props import peaks as props
from game.artwork.sprites.trail.sweets import (
    CREAM,
    GOLD,
    HONEY,
    SKY,
    SUGAR,
    Sweet,
)

_VALLEY = Sweet(0x888820, 0xE0C840, 0xFFF498)
_ALP = Sweet(0xD08818, 0xFCCC48, 0xFFF8B8)
_COMB = Sweet(0xE08818, 0xFFE098, 0xFFFCE8)
_SKY = Sweet(0xA84C90, 0xF08C88, 0xFFF0D0)
_SYRUP = Sweet(0xB04400, 0xF88C08, 0xFFF0A0)
_FLAGS = Sweet(0x582418, 0xB87040, 0xF8CC98)
_ROCK = Sweet(0x743020, 0xD08430, 0xFFDC80, 0.2)
_CRAG = Sweet(0x482880, 0x9C60B0, 0xFFB890, 0.2)
_PINES = Sweet(0x0C4848, 0x2C9068, 0xB8E880, 0.2)
_AUTUMN = Sweet(0x982808, 0xF07818, 0xFFDC68)
_CLIFF = Cliff((0xD08838, 0xB86C30, 0xE8A850, 0xA85C30, 0x8C4830), HONEY, 1)
_RANGES = [(-290, 800, 130, 660), (300, 800, 110, 660)]

LAND = Land(
    Light(0x9C5860, Sweet(0xE0947C, 0xFFE0BC, 0xFFFFFF), sheen=0xFFC050, overcast=0.9),
    _SKY,
    _SYRUP,
    (_FLAGS, CREAM),
    shelves=[
        Shelf(
            [
                (-230, 330, 160, 130),
                (240, 380, 150, 150),
                (-240, 720, 150, 170),
                (240, 800, 150, 160),
                (-230, 1130, 160, 180),
                (240, 1180, 150, 160),
            ],
            58,
            _VALLEY,
            _CLIFF,
        ),
        Shelf(
            [
                (-190, 800, 170, 115),
                (110, 830, 240, 135),
                (-200, 1120, 160, 150),
                (10, 1200, 220, 450),
            ],
            44,
            _ALP,
            _CLIFF,
            wander=0.7,
        ),
        Shelf(
            [(-130, 1110, 220, 160), (160, 1130, 200, 140), (0, 1440, 250, 420)],
            42,
            _COMB,
            _CLIFF,
            paving.honeycomb,
            wander=0.7,
        ),
    ],
    rivers=[
        River(
            [130 + 520j, 10 + 490j, -60 + 385j, -190 + 400j, -290 + 340j, -280 + 130j],
            38,
            [(135, 525, 60, 28)],
        ),
        River(
            [-235 + 1030j, -215 + 900j, -250 + 780j, -225 + 660j, -265 + 480j],
            30,
            [(-235, 1030, 46, 22)],
        ),
    ],
    plots=[
        Plot((-115, 275, 74, 34), HONEY, paving.honeycomb, GOLD, 0.2),
        Plot((288, 378, 62, 34), HONEY, paving.honeycomb, GOLD, -0.2),
    ],
    landmarks=[
        (Thing(props.beehive, 116), -112 + 262j),
        (house(town.honey_pot, 136), 125 + 415j),
        (house(town.comb_flats, 148), -102 + 730j),
        (house(town.chalet, 128), 128 + 878j),
        (house(town.hive_palace, 175), -100 + 1130j),
        (one(furniture.mountain, 180, _CRAG, GOLD, 9), 125 + 1295j),
        (house(town.cable_station, 140), 285 + 770j),
        (house(props.waffle_tower, 116), 290 + 375j),
        (Thing(props.balloon, 116, lift=40), -340 + 860j),
        (Thing(props.mountains, 130), 285 + 1080j),
    ],
    furniture=[
        (one(furniture.mountain, 190, _CRAG, HONEY, 11), -150 + 790j),
        (one(furniture.mountain, 170, _CRAG, GOLD, 12), 160 + 960j),
        (one(furniture.mountain, 150, _CRAG, GOLD, 14), -215 + 520j),
        (one(furniture.mountain, 130, _CRAG, HONEY, 16), 215 + 290j),
        (one(furniture.mountain, 150, _CRAG, GOLD, 17), -195 + 1390j),
    ],
    rails=HONEY,
    shrubs=kinds(furniture.rocks, 30, (_ROCK, 1), (CREAM, 3))
    + kinds(plants.bush, 32, (_AUTUMN, None, 1), (_PINES, None, 2)),
    groves=[
        Grove(
            kinds(
                furniture.mountain,
                200,
                (_CRAG, GOLD, 1),
                (_CRAG, HONEY, 2),
                (_CRAG, GOLD, 5),
                (_CRAG, HONEY, 7),
            ),
            14,
            within=_RANGES,
        ),
        Grove(kinds(plants.fir, 74, (_PINES, GOLD, 3), (_PINES, None, 4), (_PINES, GOLD, 4)), 34),
        Grove(kinds(plants.tree, 64, (_AUTUMN, None, 1), (_AUTUMN, GOLD, 2)), 14, [_VALLEY, _ALP]),
        Grove(kinds(furniture.crystals, 32, (HONEY, 1), (GOLD, 2)), 6, [_COMB]),
        Grove(kinds(plants.flowers, 19, (SUGAR, 1), (SKY, 2)), 18, [_VALLEY, _ALP]),
        Grove(kinds(plants.grass, 16, (_VALLEY, 1), (_ALP, 2)), 36, [_VALLEY, _ALP]),
    ],
)
