"""Soda Bay: sandbanks and palms, with a boardwalk over fizzing water."""

from game.artwork.sprites.map import furniture, houses, life, paving, plants
from game.artwork.sprites.map.lands.kit import borrowed, house, kinds
from game.artwork.sprites.map.plan import Cliff, Grove, Land, Light, Shelf, Thing
from game.artwork.sprites.rewards.materials import TEAL
from game.artwork.sprites.rewards.town import bay as town
from game.artwork.sprites.trail.props import bay as props
from game.artwork.sprites.trail.sweets import (
    CREAM,
    GRAPE,
    LEAF,
    LILAC,
    MINT,
    ORANGE,
    PINK,
    RED,
    SKY,
    SUGAR,
    Sweet,
)
from game.artwork.sprites.worlds.bay import props as backdrop

_SAND = Sweet(0xD8985C, 0xFCDC9C, 0xFFF8DC)
_GRASS = Sweet(0x108868, 0x48D090, 0xC4FCB0)
_SEA = Sweet(0x065C98, 0x14BCCC, 0xF0FFFC)
_SHELLS = Sweet(0xC85880, 0xFFB4C0, 0xFFF4F0)
_FRONDS = Sweet(0x087058, 0x24BC70, 0xB8F890, 0.4)
_BEACH = Cliff((0xF0C484, 0xE0AC70), _SAND, 0)
_BLUFF = Cliff((0xF8B878, 0xFFE4B8, 0xF08C78, 0xFFE4B8, 0xE09860), _GRASS, 0.6)
_CORAL = Sweet(0xB84868, 0xFF8C8C, 0xFFDCC8, 0.3)

LAND = Land(
    Light(0x8C80C0, Sweet(0x68B8DC, 0xD4F4FA, 0xFFFFFF)),
    _SEA,
    _SEA,
    (_SHELLS, SUGAR),
    shelves=[
        Shelf(
            [
                (-220, 230, 150, 90),
                (170, 500, 170, 100),
                (-220, 760, 160, 130),
                (260, 900, 120, 90),
                (-230, 1220, 150, 120),
                (240, 1310, 130, 80),
                (-330, 480, 56, 40),
            ],
            7,
            _SAND,
            _BEACH,
            paving.sand,
        ),
        Shelf(
            [(-250, 790, 110, 62), (-240, 1260, 120, 70), (-130, 1380, 110, 60)], 30, _GRASS, _BLUFF
        ),
        Shelf([(-230, 250, 100, 46), (-150, 170, 70, 60), (160, 150, 70, 50)], 18, _GRASS, _BLUFF),
        Shelf([(140, 722, 70, 40), (270, 530, 70, 44)], 32, _GRASS, _BLUFF, wander=0.6),
        Shelf([(290, 930, 70, 40), (260, 1335, 90, 44)], 22, _GRASS, _BLUFF),
    ],
    bays=[
        (-150, 460, 130, 85),
        (-7, 376, 36, 40),
        (150, 300, 130, 62),
        (220, 690, 170, 85),
        (-130, 990, 150, 85),
        (39, 1036, 36, 40),
        (170, 1140, 160, 85),
    ],
    landmarks=[
        (house(houses.turret, 92, _SAND, ORANGE, TEAL), 168 + 142j),
        (Thing(props.boat, 112), 135 + 275j),
        (Thing(town.steamer_inn, 150), -112 + 435j),
        (Thing(props.lighthouse, 156), 135 + 708j),
        (borrowed(backdrop.spring, 178), -112 + 925j),
        (Thing(props.clam, 90), -290 + 1020j),
        (Thing(props.coral, 116), 130 + 1120j),
        (house(town.float_parlour, 140), -120 + 1345j),
        (house(town.beach_hut, 116), -245 + 235j),
        (house(town.can_kiosk, 120), 270 + 520j),
        (house(town.bottle_lighthouse, 160), -260 + 775j),
        (house(houses.shop, 84, SKY, SUGAR, RED), 290 + 915j),
        (house(houses.cottage, 92, CREAM, TEAL, PINK), -280 + 1250j),
        (house(houses.townhouse, 92, _SAND, ORANGE, TEAL), 270 + 1325j),
    ],
    rails=TEAL,
    shrubs=kinds(plants.bush, 34, (_FRONDS, None, 1), (_FRONDS, PINK, 2), (LEAF, None, 3)),
    groves=[
        Grove(
            kinds(
                plants.palm,
                104,
                (_FRONDS, 0.16),
                (_FRONDS, -0.2),
                (LEAF, 0.06),
                (_FRONDS, -0.08),
                (MINT, 0.24),
            ),
            40,
        ),
        Grove(kinds(furniture.parasol, 56, (RED,), (SKY,), (ORANGE,), (GRAPE,)), 6, [_SAND]),
        Grove(kinds(furniture.rocks, 50, (_CORAL, 1), (LILAC, 2), (_CORAL, 3)), 9, [_SEA]),
        Grove(kinds(furniture.rocks, 28, (_CORAL, 4), (CREAM, 5)), 6, [_SAND]),
        Grove(kinds(furniture.starfish, 19, (ORANGE,), (PINK,), (SKY,)), 12, [_SAND]),
        Grove(kinds(life.bubble, 18, ()), 50, [_SEA]),
        Grove(kinds(plants.grass, 16, (_GRASS, 1), (_FRONDS, 2)), 24),
    ],
)
