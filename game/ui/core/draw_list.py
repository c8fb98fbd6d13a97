"""The draw list: one frame as a flat run of floats, which a host replays.

Each command is an `Op` and its arguments. The build hands these numbers to the page's painter.
"""

from array import array
from collections.abc import Callable, Iterator
from enum import IntEnum
from functools import cache, partial
from struct import Struct

NO_OUTLINE = -1
# Added to the face of text that is modelled.
MODELLED = 8
# How far an outline reaches past its letters, as a share of their size.
OUTLINE_SHARE = 0.11
# A scene's backdrop, and either the one that it is fading from or the scene frozen under a dialog.
STILLS_KEPT = 2


class Op(IntEnum):
    SPRITE = 1  # sprite, centre x, centre y, width (mirrored if negative), height, alpha, angle
    STAMP = 2  # sprite, centre x, centre y, width, height, alpha
    FILL = 3  # x, y, width, height, radius, paint (4)
    STROKE = 4  # x, y, width, height, radius, paint (4), line width
    SHADOW = 5  # x, y, width, height, radius, colour, alpha, blur
    TEXT = 6  # x, baseline, face, size, tracking, scale, colour, outline, alpha, count, letters
    CLIP = 7  # x, y, width, height, inside any clip that is already on
    UNCLIP = 8
    STILL = 9  # serial, shift, alpha, count, commands
    SOFT = 10  # count, commands
    PATH = 11  # colour, alpha, line width, count, the x and y of each point
    PARTICLES = 12  # time, x, y, scale, alpha, count, particles


ARGUMENT_COUNTS = dict(zip(Op, (7, 6, 9, 10, 8, 10, 4, 0, 4, 1, 4, 6), strict=True))
# Their last argument says how many more floats follow.
COUNTED_OPS = (Op.TEXT, Op.STILL, Op.SOFT, Op.PATH, Op.PARTICLES)
# A particle is SPRITE or STAMP, its sprite, its birth and its life. Then come its x, y, size, alpha
# and angle, each as the four terms of a cubic in the share of its life that has passed.
PARTICLE_LENGTH = 24
PARTICLE = Struct(f"{PARTICLE_LENGTH}f")
FLOAT_SIZE = 4


@cache
def packer(op: Op) -> Callable[..., bytes]:
    """From a command's arguments to its bytes."""
    return partial(Struct(f"{1 + ARGUMENT_COUNTS[op]}f").pack, float(op))


def commands(buffer: "array[float]") -> Iterator[tuple[Op, "array[float]"]]:
    """Read a draw list back, for the hosts that are written in Python.

    Particles come out as the sprites and stamps that they are at this moment.
    """
    start = 0
    while start < len(buffer):
        op = Op(int(buffer[start]))
        end = start + 1 + ARGUMENT_COUNTS[op]
        if op in COUNTED_OPS:
            end += int(buffer[end - 1])
        values, start = buffer[start + 1 : end], end
        yield from _particles(values) if op is Op.PARTICLES else [(op, values)]


def _particles(values: "array[float]") -> Iterator[tuple[Op, "array[float]"]]:
    time, left, top, scale, opacity = values[:5]
    for start in range(ARGUMENT_COUNTS[Op.PARTICLES], len(values), PARTICLE_LENGTH):
        kind, sprite, born, life, *terms = values[start : start + PARTICLE_LENGTH]
        if 0 <= (t := (time - born) / life) < 1:
            cubics = zip(*[iter(terms)] * 4, strict=True)
            x, y, size, alpha, angle = (a + t * (b + t * (c + t * d)) for a, b, c, d in cubics)
            place = x * scale + left, y * scale + top, size * scale, size * scale
            op = Op(int(kind))
            yield op, array("f", (sprite, *place, alpha * opacity, angle))[: ARGUMENT_COUNTS[op]]
