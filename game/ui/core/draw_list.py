"""The draw list: one frame as a flat run of floats, which a host replays.

Each command is an `Op` and its arguments. The build hands these numbers to the page's painter.
"""

from array import array
from collections.abc import Iterator
from enum import IntEnum

NO_OUTLINE = -1
# How far an outline reaches past its letters, as a share of their size.
OUTLINE_SHARE = 0.11
# A scene's backdrop, and that scene frozen under a dialog.
STILLS_KEPT = 2


class Op(IntEnum):
    SPRITE = 1  # sprite, centre x, centre y, width (mirrored if negative), height, alpha, angle
    STAMP = 2  # sprite, centre x, centre y, width, height, alpha
    FILL = 3  # x, y, width, height, radius, paint (4)
    STROKE = 4  # x, y, width, height, radius, paint (4), line width
    SHADOW = 5  # x, y, width, height, radius, colour, alpha, blur
    TEXT = 6  # x, baseline, face, size, tracking, scale, colour, outline, alpha, count, letters
    CLIP = 7  # x, y, width, height
    UNCLIP = 8
    STILL = 9  # serial, shift, count, commands
    SOFT = 10  # count, commands
    PATH = 11  # colour, alpha, line width, count, the x and y of each point


ARGUMENT_COUNTS = dict(zip(Op, (7, 6, 9, 10, 8, 10, 4, 0, 3, 1, 4), strict=True))
# Their last argument says how many more floats follow.
COUNTED_OPS = (Op.TEXT, Op.STILL, Op.SOFT, Op.PATH)


def commands(buffer: "array[float]") -> Iterator[tuple[Op, "array[float]"]]:
    """Read a draw list back, for the hosts that are written in Python."""
    start = 0
    while start < len(buffer):
        op = Op(int(buffer[start]))
        end = start + 1 + ARGUMENT_COUNTS[op]
        if op in COUNTED_OPS:
            end += int(buffer[end - 1])
        yield op, buffer[start + 1 : end]
        start = end
