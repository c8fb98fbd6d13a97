"""The box of each of the mascot's sprites, for its painter and its rig alike.

The mascot is 100 units tall. A box is measured from the point that its part turns about.
"""

from game.ui.core.geometry import Rect

SHEET = "mascot"
HEIGHT = 100
# An ear is painted once for each of these curls, in degrees from root to tip.
EAR_CURLS = (0, 38, 78, 120)
# The speech bubble, whose tail is a sprite. That one's box is in pixels.
BUBBLE_FILL, BUBBLE_RIM, BUBBLE_RIM_WIDTH = 0xFFFBF0, 0xFFBE2E, 3

_EYE = Rect(-8.5, -9.5, 17, 19)
_MOUTH = Rect(-8, -2, 16, 13)
_EAR_BOXES = (
    Rect(-10, -37, 20, 41),
    Rect(-7, -36, 25, 40),
    Rect(-7, -32, 32, 36),
    Rect(-7, -27, 36, 31),
)

BOXES = {
    "shadow": Rect(-26, -6, 52, 12),
    "tail": Rect(-8, -8, 16, 16),
    "foot": Rect(-10, -7, 20, 14),
    "body": Rect(-18, -34, 36, 38),
    "arm": Rect(-6.5, -5, 13, 23.5),
    "arm/pointing": Rect(-6.5, -5, 13, 28.5),
    "scarf": Rect(-17, -6, 34, 18),
    "scarf/end": Rect(-2, -7, 25, 15),
    "head": Rect(-29, -23, 58, 46),
    **{f"ear/{curl}": box for curl, box in zip(EAR_CURLS, _EAR_BOXES, strict=True)},
    "muzzle": Rect(-13, -7, 26, 18),
    "cheek": Rect(-7, -5, 14, 10),
    "brow": Rect(-5, -3, 10, 6),
    "iris": Rect(-6.5, -7.5, 13, 15),
    **{f"eye/{kind}": _EYE for kind in ("white", "open", "heavy", "sad", "shut", "glad", "tight")},
    **{f"mouth/{kind}": _MOUTH for kind in ("smile", "grin", "round", "wobble", "frown")},
    "speech": Rect(-18, -14, 36, 28),
    "drop": Rect(-4, -7, 8, 12),
    "sparkle": Rect(-6, -6, 12, 12),
    "note": Rect(-6, -7, 12, 14),
    "bubble": Rect(-6, -6, 12, 12),
    "heart": Rect(-6, -6, 12, 12),
}
