"""What a land is made of. Places are in map pixels, across from its middle and up from its foot."""

from collections.abc import Sequence
from typing import NamedTuple

from game.artwork.sprites.rewards.bench import Drawing, Pattern
from game.artwork.sprites.trail.sweets import RED, Sweet

# Its middle across and up, and half its width and height.
Oval = tuple[float, float, float, float]


class Cliff(NamedTuple):
    # From top to bottom.
    strata: Sequence[int]
    # What drips over its edge.
    icing: Sweet
    # From 0 for a cut cake to 1 for broken rock.
    roughness: float = 0.5


class Shelf(NamedTuple):
    """Level ground that stands on a cliff. The ovals run together to make its top."""

    ovals: Sequence[Oval]
    height: int
    turf: Sweet
    cliff: Cliff
    # Its relief, if it is not grass.
    pattern: Pattern | None = None
    # How far its outline wanders.
    wander: float = 1


class Plot(NamedTuple):
    """A field, bed or pavement."""

    oval: Oval
    sweet: Sweet
    pattern: Pattern
    edging: Sweet
    # How far it leans to the right for each pixel up.
    skew: float = 0


class River(NamedTuple):
    course: Sequence[complex]
    width: float
    pools: Sequence[Oval] = ()


class Thing(NamedTuple):
    """It is drawn in a square from -1 to 1, with the ground at y = 0.84."""

    draw: Drawing
    size: float
    # The light that it throws on the ground.
    glow: int = 0
    # How far above the ground it floats.
    lift: float = 0
    # Whether a path leads to it from the road.
    has_door: bool = False


class Grove(NamedTuple):
    """Things strewn wherever there is room, no two of them the same size and shade."""

    things: Sequence[Thing]
    most: int
    # The turfs and plots that they stand on, or the sea. Any turf will do if there are none.
    grounds: Sequence[Sweet] = ()
    # Where they gather, if not everywhere.
    within: Sequence[Oval] = ()


class Light(NamedTuple):
    # What a shadow multiplies by.
    shade: int
    cloud: Sweet
    # How much of the night falls on things.
    dusk: float = 0
    # What the rivers shine with.
    river_glow: int = 0
    # What the rises of the ground catch.
    sheen: int = 0
    # How much of the sea has clouds over it.
    overcast: float = 0.25


class Land(NamedTuple):
    light: Light
    sea: Sweet
    river: Sweet
    # The road's stones and its kerb.
    paving: tuple[Sweet, Sweet]
    # From the lowest up. The first is joined to a spine that runs the whole way.
    shelves: Sequence[Shelf]
    # Each is seen once on the whole map.
    landmarks: Sequence[tuple[Thing, complex]]
    groves: Sequence[Grove]
    rivers: Sequence[River] = ()
    plots: Sequence[Plot] = ()
    # Where the sea has taken the lowest shelf.
    bays: Sequence[Oval] = ()
    # What the bridges' rails are striped with.
    rails: Sweet = RED
    # They take turns along the road's edge.
    lamps: Sequence[Thing] = ()
    # They take turns in a close row along both its sides.
    hedge: Sequence[Thing] = ()
    # They take turns round the feet of the landmarks and along the tops of the cliffs.
    shrubs: Sequence[Thing] = ()
    # Fences and the like, in set places.
    furniture: Sequence[tuple[Thing, complex]] = ()


def row(thing: Thing, start: complex, end: complex, count: int) -> list[tuple[Thing, complex]]:
    return [(thing, start + (end - start) * step / (count - 1)) for step in range(count)]
