"""The editor's white icons."""

from functools import partial

from game.artwork.sprites.fields import Field, Points
from game.artwork.sprites.icons import ICONS, icon
from game.artwork.sprites.series import Painters
from game.artwork.sprites.shapes import (
    box,
    circle,
    curve,
    mirrored,
    outline,
    polygon,
    stroke,
    symmetric,
    turned,
    union,
    without,
)


def _redo(points: Points) -> Field:
    return ICONS["undo"](-points.conj())


def _mirror(points: Points) -> Field:
    wing = [0.32 - 0.52j, 0.79 + 0.52j, 0.32 + 0.52j]
    wings = polygon(-points.conj(), wing) - 0.08, outline(polygon(points, wing), 0.08)
    dashes = (stroke(points, [y - 0.11j, y + 0.11j], 0.065) for y in (-0.6j, 0, 0.6j))
    return union(*wings, *dashes)


def _back(points: Points) -> Field:
    head = stroke(points, [-0.08 - 0.56j, -0.64, -0.08 + 0.56j], 0.15)
    return union(head, stroke(points, [-0.6, 0.64], 0.15))


def _plus(points: Points) -> Field:
    return union(_minus(points), _minus(turned(points, 90)))


def _minus(points: Points) -> Field:
    return stroke(points, [-0.6, 0.6], 0.165)


def _pencil(points: Points) -> Field:
    local = turned(points, 45)
    tip = polygon(local, [-0.19 + 0.6j, 0.19 + 0.6j, 0.97j]) - 0.06
    return union(tip, box(local + 0.02j, 0.26, 0.46, 0.04), box(local + 0.76j, 0.26, 0.19, 0.11))


def _copy(points: Points) -> Field:
    behind = [-0.62 + 0.34j, *curve(-0.42 - 0.5j, 0.2, 270, 360)[::4], -0.42 - 0.7j, 0.24 - 0.7j]
    return union(box(points - (0.18 + 0.19j), 0.52, 0.61, 0.16), stroke(points, behind, 0.1))


def _trash(points: Points) -> Field:
    can = polygon(points, symmetric(0.44 - 0.14j, 0.36 + 0.68j)) - 0.12
    slots = stroke(mirrored(points), [0.19 + 0.02j, 0.16 + 0.52j], 0.07)
    lid = union(
        stroke(points, [-0.6 - 0.49j, 0.6 - 0.49j], 0.11), box(points + 0.64j, 0.25, 0.16, 0.1)
    )
    return union(without(can, slots, 0.02), lid)


def _more(points: Points) -> Field:
    return union(*(circle(points - x, 0.2) for x in (-0.6, 0, 0.6)))


def _tick(points: Points) -> Field:
    return stroke(points, [-0.62 + 0.06j, -0.2 + 0.48j, 0.62 - 0.46j], 0.17)


def _warning(points: Points) -> Field:
    sign = polygon(points, [-0.6j, 0.68 + 0.56j, -0.68 + 0.56j]) - 0.17
    mark = union(stroke(points, [-0.28j, 0.1j], 0.105), circle(points - 0.43j, 0.12))
    return without(sign, mark, 0.02)


def _keep(points: Points) -> Field:
    return polygon(points, symmetric(0.44 - 0.66j, 0.44 + 0.68j, 0.3j)) - 0.13


def _bot(points: Points) -> Field:
    half = mirrored(points)
    eyes = circle(half - (0.26 + 0.08j), 0.14)
    face = union(eyes, stroke(points, [-0.18 + 0.46j, 0.18 + 0.46j], 0.06))
    aerial = union(stroke(points, [-0.3j, -0.6j], 0.07), circle(points + 0.65j, 0.16))
    ears = box(half - (0.77 + 0.2j), 0.085, 0.22, 0.08)
    return union(without(box(points - 0.2j, 0.61, 0.54, 0.24), face, 0.02), aerial, ears)


_SHAPES = {
    "redo": _redo,
    "mirror": _mirror,
    "back": _back,
    "plus": _plus,
    "minus": _minus,
    "pencil": _pencil,
    "copy": _copy,
    "trash": _trash,
    "more": _more,
    "tick": _tick,
    "warning": _warning,
    "keep": _keep,
    "bot": _bot,
}
SPRITES: Painters = {f"icon/{name}": partial(icon, shape) for name, shape in _SHAPES.items()}
