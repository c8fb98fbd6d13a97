"""The medals, cup, laurels and icons of Ranks."""

from functools import partial
from pathlib import Path

from game.artwork.sprites import awards, shapes
from game.artwork.sprites.fields import Field, Points
from game.artwork.sprites.icons import icon
from game.artwork.sprites.series import Painters


def sheets(font: Path) -> dict[str, Painters]:
    return {
        "ranks": {
            **{f"ranks/medal/{place}": partial(awards.medal, font, place) for place in (1, 2, 3)},
            "ranks/cup": awards.cup,
            "ranks/laurel/left": partial(awards.laurel, -1),
            "ranks/laurel/right": partial(awards.laurel, 1),
            "icon/top": partial(icon, _top),
            "icon/latest": partial(icon, _pin),
        }
    }


def _top(points: Points) -> Field:
    paths = ([-0.6 - 0.68j, 0.6 - 0.68j], [-0.48 + 0.2j, -0.26j, 0.48 + 0.2j], [-0.2j, 0.7j])
    return shapes.union(*(shapes.stroke(points, path, 0.135) for path in paths))


def _pin(points: Points) -> Field:
    tip = shapes.polygon(points, [-0.43 + 0.08j, 0.43 + 0.08j, 0.78j]) - 0.07
    body = shapes.union(shapes.circle(points + 0.24j, 0.6), tip)
    return shapes.without(body, shapes.circle(points + 0.24j, 0.24))
