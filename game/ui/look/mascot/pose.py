"""How the mascot stands and what its face does, at one instant."""

from typing import NamedTuple


class Pose(NamedTuple):
    """Lengths are hundredths of its height, and angles are degrees. Left and right are ours."""

    shift: float = 0
    lift: float = 0
    # The share by which it is wider and shorter. Below 0 it is stretched.
    squash: float = 0
    # Clockwise: the body from the hips, and the head from the neck.
    lean: float = 0
    tilt: float = 0
    # How far the head has sunk into the scarf.
    sink: float = 0
    # Where it faces, from -1 to 1: to the right, and down.
    turn: float = 0
    nod: float = 0
    # Outward from upright, at the root and then along its length.
    left_ear: float = 10
    right_ear: float = 9
    left_curl: float = 0
    right_curl: float = 76
    # Outward from hanging straight down.
    left_arm: float = 32
    right_arm: float = 32
    left_foot: float = 0
    right_foot: float = 0
    brows: float = 0
    # How far the brows slope up to the middle.
    worry: float = 0
    # The mouth's height, as a share of how it is painted.
    jaw: float = 1
    # How much its face follows what it has been told to look at.
    attention: float = 1
    # The rest name sprites, and cannot blend.
    eyes: str = "open"
    mouth: str = "smile"
    right_paw: str = "arm"
    sign: str = ""


_NUMBERS = Pose._fields.index("eyes")


def between(start: Pose, end: Pose, share: float) -> Pose:
    """The face changes early, since it leads the body."""
    pairs = zip(start[:_NUMBERS], end[:_NUMBERS], strict=True)
    numbers = [one + (other - one) * share for one, other in pairs]  # type: ignore[operator]
    return Pose._make((*numbers, *(end if share > 0.25 else start)[_NUMBERS:]))
