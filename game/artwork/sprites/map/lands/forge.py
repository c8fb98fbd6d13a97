"""Cocoa Forge: slabs of chocolate, lit from below by molten caramel."""

from game.artwork.sprites.map import furniture, paving
from game.artwork.sprites.map.lands.kit import LAMPLIGHT, borrowed, house, kinds, one
from game.artwork.sprites.map.plan import Cliff, Grove, Land, Light, River, Shelf, Thing
from game.artwork.sprites.rewards.materials import BRONZE, LICORICE, TEAL
from game.artwork.sprites.rewards.town import forge as town
from game.artwork.sprites.trail.props import forge as props
from game.artwork.sprites.trail.sweets import (
    BISCUIT,
    CHOCOLATE,
    CREAM,
    GOLD,
    HONEY,
    ORANGE,
    RED,
    TOFFEE,
    Sweet,
)
from game.artwork.sprites.worlds.forge import props as backdrop

_COCOA = Sweet(0x200C14, 0x64302C, 0xFF8C28)
_BAR = Sweet(0x481C10, 0x985028, 0xE8A060)
_SEA = Sweet(0x180828, 0x48143C, 0xFF8C50)
_CARAMEL = Sweet(0xC82808, 0xFF8410, 0xFFF490)
_BRICKS = Sweet(0xA05830, 0xF0BC84, 0xFFF0CC)
_CRAG = Sweet(0x240C10, 0x643024, 0xC87C4C, 0.25)
_CLIFF = Cliff((0x54281C, 0x6C3420, 0xE8B888, 0x54281C, 0xA84418), _BAR, 0.9)
_EMBER = 0xFF6818
_LAMP = one(furniture.lamp, 54, BRONZE, glow=LAMPLIGHT)
_CRAGS = [(-310, 800, 90, 640), (320, 800, 80, 640)]

LAND = Land(
    Light(
        0x582838, Sweet(0x381848, 0x843860, 0xF89870), dusk=0.2, river_glow=0xFF5810, sheen=0x902810
    ),
    _SEA,
    _CARAMEL,
    (_BRICKS, BRONZE),
    shelves=[
        Shelf(
            [
                (230, 280, 160, 110),
                (-240, 420, 150, 170),
                (240, 650, 150, 150),
                (-240, 800, 150, 120),
                (240, 1090, 150, 180),
                (-230, 1170, 160, 190),
            ],
            38,
            _COCOA,
            _CLIFF,
            paving.slabs,
        ),
        Shelf(
            [
                (170, 1085, 190, 160),
                (60, 1090, 150, 165),
                (-150, 1070, 210, 160),
                (0, 1440, 250, 420),
            ],
            40,
            _COCOA,
            _CLIFF,
            paving.slabs,
            wander=0.6,
        ),
        Shelf([(165, 290, 150, 56), (-150, 470, 150, 52)], 22, _BAR, _CLIFF, paving.chocolate, 0.3),
        Shelf([(160, 760, 135, 54), (175, 1190, 140, 56)], 24, _BAR, _CLIFF, paving.chocolate, 0.3),
    ],
    rivers=[
        River(
            [
                -150 + 1390j,
                -205 + 1290j,
                -170 + 1150j,
                -240 + 1040j,
                -195 + 900j,
                -240 + 780j,
                -180 + 600j,
                -30 + 555j,
                60 + 660j,
                200 + 630j,
                290 + 590j,
                280 + 440j,
            ],
            38,
            [(-125, 1400, 58, 24)],
        ),
    ],
    landmarks=[
        (house(town.kiln, 156, glow=_EMBER), 118 + 270j),
        (house(town.workshop, 150, glow=LAMPLIGHT), -108 + 448j),
        (borrowed(backdrop.works, 156, _EMBER), 122 + 730j),
        (borrowed(backdrop.crucible, 150, _EMBER), -112 + 940j),
        (Thing(props.volcano, 150, _EMBER), -315 + 770j),
        (house(town.fountain_hall, 155, glow=_EMBER), 116 + 1168j),
        (Thing(props.campfire, 84, _EMBER), -95 + 1300j),
        (Thing(props.chocolate_stack, 104), 255 + 280j),
        (house(town.teapot_house, 124, glow=LAMPLIGHT), -250 + 455j),
        (Thing(props.mug, 104), 265 + 1180j),
        (house(town.factory, 116, glow=LAMPLIGHT), 258 + 750j),
    ],
    rails=CHOCOLATE,
    lamps=[_LAMP],
    shrubs=kinds(furniture.rocks, 34, (_CRAG, 1), (TOFFEE, 2), (_CRAG, 3)),
    groves=[
        Grove(
            kinds(
                furniture.mountain,
                140,
                (_CRAG, _CARAMEL, 1),
                (_CRAG, CREAM, 2),
                (_CRAG, _CARAMEL, 5),
            ),
            13,
            [_COCOA],
            _CRAGS,
        ),
        Grove(kinds(furniture.chimney, 96, (TOFFEE,), (BRONZE,), (RED,), glow=_EMBER), 6),
        Grove(kinds(furniture.vat, 70, (LICORICE, _CARAMEL), (BRONZE, CREAM), glow=_EMBER), 5),
        Grove(kinds(furniture.pipe, 66, (BRONZE,), (TEAL,)), 4),
        Grove(kinds(furniture.cogs, 66, (BISCUIT, BRONZE), (BRONZE, GOLD)), 5),
        Grove(kinds(furniture.rocks, 46, (_CRAG, 6), (_CRAG, 7)), 12, [_SEA]),
        Grove(kinds(furniture.crystals, 50, (ORANGE, 1), (HONEY, 2), (RED, 3), glow=_EMBER), 9),
    ],
)
