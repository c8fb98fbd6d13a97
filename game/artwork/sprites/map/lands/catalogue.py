"""The lands in order, each with the wall that parts it from the next."""

from game.artwork.sprites.map import furniture
from game.artwork.sprites.map.lands import bay, forge, garden, orchard, peaks, starlight
from game.artwork.sprites.map.lands.kit import one
from game.artwork.sprites.map.plan import Cliff, Land, Shelf, row
from game.artwork.sprites.trail.sweets import SUGAR
from game.ui.screens.map.road import CHAPTER_HEIGHT, PALACE_LAND

LANDS = (
    starlight.LAND,
    bay.LAND,
    orchard.LAND,
    forge.LAND,
    peaks.LAND,
    garden.LAND,
    garden.PALACE_GROUNDS,
)
_WAFER = Cliff((0xF4C070, 0xF4C070, 0xFF8CB8, 0xF4C070, 0xE0A050), SUGAR, 0.6)
WALL_TOP = 111
_WALL = Shelf(
    [(x, CHAPTER_HEIGHT + WALL_TOP - 7, 110, 9) for x in (-175, 175)], 30, SUGAR, _WAFER, wander=0
)


def land_numbered(number: int) -> Land:
    land = LANDS[number - 1]
    if number == PALACE_LAND:
        return land
    sweet, top = LANDS[number].rails, 1j * (CHAPTER_HEIGHT + WALL_TOP)
    merlon, tower = one(furniture.gumdrop, 20, sweet), one(furniture.bastion, 72, sweet)
    trimmings = [
        *(
            pair
            for side in (-1, 1)
            for pair in row(merlon, top + 122 * side - 11j, top + 212 * side - 11j, 5)
        ),
        *((tower, top + 243 * side - 55j) for side in (-1, 1)),
    ]
    return land._replace(shelves=[*land.shelves, _WALL], furniture=[*land.furniture, *trimmings])
