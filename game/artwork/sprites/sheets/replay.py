"""The icons of the replay viewer."""

from functools import partial
from pathlib import Path

from game.artwork.sprites.fields import Field, Points
from game.artwork.sprites.icons import icon
from game.artwork.sprites.series import Painters
from game.artwork.sprites.shapes import box, curve, polygon, stroke, union

_TIMES = 0.5 + 0.2j
_NUMERALS = {
    1: [-0.62 - 0.26j, -0.3 - 0.52j, -0.3 + 0.52j],
    2: [*curve(-0.42 - 0.23j, 0.3, -80, 130), -0.72 + 0.52j, -0.1 + 0.52j],
    4: [-0.06 + 0.22j, -0.8 + 0.22j, -0.24 - 0.52j, -0.24 + 0.52j],
}


def sheets(font: Path) -> dict[str, Painters]:
    speeds = {f"icon/speed-{speed}": partial(icon, partial(_speed, speed)) for speed in _NUMERALS}
    return {"replay": {"icon/step": partial(icon, _step), **speeds}}


def _step(points: Points) -> Field:
    arrow = polygon(points, [-0.56 - 0.5j, 0.16, -0.56 + 0.5j]) - 0.14
    return union(arrow, box(points - 0.56, 0.16, 0.66, 0.13))


def _speed(speed: int, points: Points) -> Field:
    arms = (stroke(points - _TIMES, [-arm, arm], 0.1) for arm in (0.23 + 0.25j, 0.23 - 0.25j))
    return union(stroke(points, _NUMERALS[speed], 0.125), *arms)
