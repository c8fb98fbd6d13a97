"""How a host paints modelled lettering, which is like the logo's but can be any text.

It is the same line painted many times over, in shades of the font's colour and of its outline.
Lengths are shares of the font's size. The build hands these numbers to the page.
"""

from typing import NamedTuple


class Stop(NamedTuple):
    """A colour's channels, from 0 to 1, are raised to `power` and multiplied by `gain`.

    A power turns the hue as thick sugar does, where mixing in black would be muddy.
    """

    # From 0 at the top of the capitals to 1 at the baseline.
    place: float
    power: float
    gain: float = 1


class Coat(NamedTuple):
    is_outline: bool
    # How far it spreads past the letters.
    reach: float
    # It is painted at each of these distances below them, which gives it a side.
    drops: tuple[float, ...]
    stops: tuple[Stop, ...]


CAPITALS = 0.64
# The most that any coat reaches, and the most that any is dropped.
REACH, DEPTH = 0.19, 0.15
_FACE = Stop(0, 0.12), Stop(0.44, 0.62), Stop(0.47, 1.1), Stop(0.85, 2.1), Stop(1, 1.5)
# From back to front: the slab's bright edge, side and top, and then the letters'.
COATS = (
    Coat(True, REACH, (DEPTH, 0.075, 0.01), (Stop(0, 0.04), Stop(1, 0.2))),
    Coat(True, 0.155, (DEPTH, 0.075), (Stop(0, 1.5, 0.55),)),
    Coat(True, 0.155, (0.07, 0.01), (Stop(0, 0.72), Stop(1, 1.15))),
    Coat(True, 0.055, (0.09, 0.045, 0.005), (Stop(0, 1.7, 0.4),)),
    Coat(False, 0.02, (0.075, 0.05, 0.025), (Stop(0, 5, 0.7),)),
    Coat(False, 0.02, (0.005,), (Stop(0, 1.2), Stop(1, 3.4, 0.95))),
    Coat(False, 0.008, (-0.012,), (Stop(0, 0.02), Stop(1, 0.3))),
    Coat(False, 0, (0.002,), _FACE),
)
