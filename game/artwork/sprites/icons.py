"""The interface's white icons: one family of chunky, rounded shapes."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE
from game.artwork.sprites.fields import Field, Points
from game.artwork.sprites.shapes import (
    bearing,
    blend,
    box,
    circle,
    corners,
    curve,
    mirrored,
    outline,
    polygon,
    stroke,
    turned,
    union,
    without,
)

_BOLD = 0.135
_FINE = 0.09


def icon(shape: Callable[[Points], Field]) -> Image.Image:
    canvas = Canvas(96)
    canvas.fill(WHITE, shape(canvas.points))
    return canvas.image()


def _arrowhead(points: Points, degrees: float) -> Field:
    return polygon(turned(points, degrees), [-0.28j, 0.29 + 0.05j, -0.29 + 0.05j]) - _FINE


def _pause(points: Points) -> Field:
    return box(mirrored(points) - 0.37, 0.23, 0.74, 0.16)


def _play(points: Points) -> Field:
    return polygon(points, [-0.42 - 0.6j, 0.6, -0.42 + 0.6j]) - 0.17


def _restart(points: Points) -> Field:
    loop = stroke(points, curve(0.1j, 0.58, 95, 360), _BOLD)
    return union(loop, _arrowhead(points - 0.1j - bearing(8, 0.56), 98))


def _undo(points: Points) -> Field:
    path = [-0.4 - 0.36j, *curve(0.16 + 0.13j, 0.49, 0, 180), -0.3 + 0.62j]
    return union(stroke(points, path, _BOLD), _arrowhead(points + (0.44 + 0.36j), -90))


def _settings(points: Points) -> Field:
    teeth = union(*(box(turned(points, angle), 0.16, 0.82, 0.09) for angle in range(0, 180, 45)))
    return without(blend(circle(points, 0.6), teeth, 0.07), circle(points, 0.27))


def _home(points: Points) -> Field:
    roof = polygon(points, [-0.68j, 0.7 - 0.04j, -0.7 - 0.04j]) - 0.11
    house = union(roof, box(points - 0.3j, 0.58, 0.47, 0.14))
    return without(house, box(points - 0.65j, 0.18, 0.42, 0.17))


def _close(points: Points) -> Field:
    return stroke(mirrored(points), [0.54 - 0.54j, 0, 0.54 + 0.54j], 0.165)


def _help(points: Points) -> Field:
    hook = [*curve(-0.33j, 0.35, -80, 140), *curve(0.22 + 0.2j, 0.22, -35, -90)]
    return union(stroke(points, hook, _BOLD), circle(points - 0.65j, 0.165))


def _sound(points: Points) -> Field:
    cone = polygon(points, [-0.5 - 0.14j, -0.06 - 0.56j, -0.06 + 0.56j, -0.5 + 0.14j]) - _FINE
    waves = (stroke(points, curve(0, radius, 48, 132), _FINE) for radius in (0.38, 0.74))
    return union(cone, box(points + 0.55, 0.27, 0.3, 0.12), *waves)


def _vibration(points: Points) -> Field:
    phone = without(box(points, 0.4, 0.76, 0.18), box(points + 0.06j, 0.23, 0.5, 0.06))
    zigzag = [0.63 - 0.4j, 0.77 - 0.2j, 0.63, 0.77 + 0.2j, 0.63 + 0.4j]
    return union(phone, stroke(mirrored(points), zigzag, 0.075))


def _fullscreen(points: Points) -> Field:
    quarter = np.abs(points.real) + 1j * np.abs(points.imag)
    return stroke(quarter, [0.28 + 0.63j, 0.63 + 0.63j, 0.63 + 0.28j], _BOLD)


def _hint(points: Points) -> Field:
    bulb = blend(circle(points + 0.28j, 0.55), box(points - 0.2j, 0.26, 0.24, 0.1), 0.16)
    gleam = stroke(points, curve(-0.28j, 0.32, -85, -15), 0.065)
    return union(without(bulb, gleam), box(points - 0.68j, 0.24, 0.14, 0.13))


def _motion(points: Points) -> Field:
    trails = ([-0.52 - 0.34j, -0.24 - 0.34j], [-0.74, -0.36], [-0.52 + 0.34j, -0.24 + 0.34j])
    return union(circle(points - 0.36, 0.48), *(stroke(points, path, _FINE) for path in trails))


def _tray(points: Points) -> Field:
    return stroke(mirrored(points), [0.66j, *curve(0.48 + 0.48j, 0.18, 180, 90), 0.66 + 0.2j], 0.12)


def _export(points: Points) -> Field:
    shaft = stroke(points, [-0.4j, 0.2j], _BOLD)
    return union(_tray(points), shaft, _arrowhead(points + 0.44j, 0))


def _import(points: Points) -> Field:
    shaft = stroke(points, [-0.66j, 0], _BOLD)
    return union(_tray(points), shaft, _arrowhead(points, 180))


def _teacup(points: Points) -> Field:
    bowl = without(circle(points + (0.12 + 0.06j), 0.62), box(points + 0.68j, 1, 0.6, 0))
    handle = outline(circle(points - (0.54 + 0.17j), 0.2), 0.075)
    steam = (stroke(points, [x - 0.34j, x + 0.08 - 0.52j, x - 0.7j], 0.07) for x in (-0.34, 0.04))
    return union(bowl, handle, stroke(points, [-0.62 + 0.72j, 0.42 + 0.72j], 0.08), *steam)


def _music(points: Points) -> Field:
    stems = stroke(points, [-0.27 + 0.5j, -0.27 - 0.5j, 0.63 - 0.68j, 0.63 + 0.34j], 0.1)
    beam = stroke(points, [-0.24 - 0.36j, 0.6 - 0.53j], 0.12)
    heads = (circle(points - centre, 0.28) for centre in (-0.45 + 0.52j, 0.45 + 0.36j))
    return union(stems, beam, *heads)


def _eye(points: Points) -> Field:
    lids = np.maximum(circle(points - 0.42j, 0.88), circle(points + 0.42j, 0.88)) - 0.1
    pupil = without(circle(points, 0.25), circle(points + (0.13 + 0.13j), 0.1))
    return union(without(lids, circle(points, 0.39)), pupil)


def _text(points: Points) -> Field:
    def letter(points: Points, height: float, weight: float) -> Field:
        legs = stroke(mirrored(points), [-1j * height, 0.33 * height], weight)
        bar = stroke(mirrored(points + 0.26j * height), [0, 0.23 * height], 0.8 * weight)
        return union(legs, bar)

    large = letter(points + 0.34 - 0.55j, 1.14, 0.115)
    return union(large, letter(points - 0.55 - 0.58j, 0.64, 0.08))


def _hexagon(points: Points) -> Field:
    return outline(polygon(points, corners(6, 0.63)) - 0.07, _BOLD)


def _square(points: Points) -> Field:
    """A grid, since one square reads as Stop."""
    steps = (-0.53, 0, 0.53)
    return union(*(box(points - complex(x, y), 0.2, 0.2, 0.06) for x in steps for y in steps))


def _flag(points: Points) -> Field:
    pennant = polygon(points, [-0.46 - 0.64j, 0.62 - 0.28j, -0.46 + 0.08j]) - _FINE
    return union(stroke(points, [-0.5 - 0.66j, -0.5 + 0.72j], 0.11), pennant)


def _bell(points: Points) -> Field:
    dome = blend(box(points + 0.06j, 0.46, 0.58, 0.46), box(points - 0.4j, 0.72, 0.12, 0.12), 0.2)
    clapper = without(circle(points - 0.62j, 0.24), box(points, 1, 0.62, 0))
    return union(dome, circle(points + 0.7j, 0.13), clapper)


def _globe(points: Points) -> Field:
    meridians = stroke(mirrored(points), curve(-0.62, 0.96, 41, 139), 0.065)
    parallels = (stroke(points, [-0.66 + y, 0.66 + y], 0.065) for y in (-0.25j, 0.25j))
    return union(outline(circle(points, 0.73), _FINE), meridians, *parallels)


def _share(points: Points) -> Field:
    nodes = (0.44 - 0.5j, -0.48, 0.44 + 0.5j)
    return union(stroke(points, nodes, _FINE), *(circle(points - node, 0.29) for node in nodes))


def _film(points: Points) -> Field:
    holes = (box(mirrored(points) - (0.62 + row * 0.4j), 0.08, 0.11, 0.03) for row in (-1, 0, 1))
    arrow = polygon(points, [-0.17 - 0.27j, 0.26, -0.17 + 0.27j]) - 0.06
    return without(box(points, 0.84, 0.68, 0.18), union(arrow, *holes), 0.02)


ICONS: dict[str, Callable[[Points], Field]] = {
    "pause": _pause,
    "play": _play,
    "restart": _restart,
    "undo": _undo,
    "settings": _settings,
    "home": _home,
    "close": _close,
    "help": _help,
    "sound": _sound,
    "vibration": _vibration,
    "fullscreen": _fullscreen,
    "hint": _hint,
    "motion": _motion,
    "export": _export,
    "import": _import,
    "teacup": _teacup,
    "music": _music,
    "eye": _eye,
    "text": _text,
    "hexagon": _hexagon,
    "square": _square,
    "flag": _flag,
    "bell": _bell,
    "globe": _globe,
    "share": _share,
    "film": _film,
}
