"""A candy dialog's panel, made like the HUD: a candy-cane frame, and a ribbon for the title."""

from collections.abc import Iterator
from math import cos, pi, sin

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect, lerp
from game.ui.core.style import Paint, Surface, blend, fade, flat
from game.ui.look import theme

_OUTLINE = flat(0x4A0834)
_CANE, _STRIPE = fade(0xF5489A, 0xDB1F7C), flat(0xFFE9F4)
_SHINE, _SHADOW = flat(theme.WHITE, 0.45), flat(0x8A4A1C, 0.2)
_CANE_WIDTH, _OVERHANG, _RADIUS = 11, 4, 30
_STRIPE_WIDTH, _PITCH, _SLANT = 8, 30, 3.5
# The ribbon stands above the frame by this much, and its tails reach this far from its face.
_RISE, _TAIL = 22, 21
_RIBBON_HEIGHT, _TAIL_HEIGHT, _WIDEST_RIBBON = 54, 36, 340


def ribbon_on(panel: Rect, corner: float) -> Rect:
    """Its face. The tails leave `corner` free at each end of the panel."""
    width = min(panel.width - 2 * (_TAIL + corner), _WIDEST_RIBBON)
    return Rect(panel.centre.x - width / 2, panel.y, width, _RIBBON_HEIGHT)


def frame_of(panel: Rect) -> Rect:
    return panel.band(_RISE, panel.height - _RISE + _OVERHANG / 2).inset(-_OVERHANG, 0)


def tray_of(panel: Rect) -> Rect:
    return frame_of(panel).inset(_CANE_WIDTH - 1)


def draw_frame(canvas: Canvas, frame: Rect, surface: Surface) -> None:
    """Only the tray is filled, which saves pixels, and keeps it cream while it fades."""
    canvas.stroke(frame.inset(-1.5).moved(0, 3), _OUTLINE, _RADIUS + 1.5, 6)
    canvas.stroke(frame, _CANE, _RADIUS, _CANE_WIDTH)
    for (x, y), angle in _round(frame.inset(_CANE_WIDTH / 2), _RADIUS - _CANE_WIDTH / 2):
        out, on = cos(angle), sin(angle)
        across, down = 2.4 * out - _SLANT * on, 2.4 * on + _SLANT * out
        canvas.path([(x - across, y - down), (x + across, y + down)], _STRIPE, _STRIPE_WIDTH)
    canvas.stroke(frame.inset(2), _SHINE, _RADIUS - 2, 2)
    canvas.stroke(frame.inset(-1.5), _OUTLINE, _RADIUS + 1.5, 2.5)
    tray = surface._replace(radius=_RADIUS - _CANE_WIDTH + 1, rim_width=3)
    canvas.surface(frame.inset(_CANE_WIDTH - 2), tray)


def draw_ribbon(canvas: Canvas, face: Rect, cloth: Surface) -> None:
    canvas.fill(face.moved(0, 7), _SHADOW, cloth.radius)
    shade = flat(blend(cloth.fill.bottom, cloth.fill.top, 0.25))
    for side, x in ((-1, face.x), (1, face.right)):
        _draw_tail(canvas, Point(x, face.centre.y + 6), side, shade)
    canvas.fill(face.inset(-1.5, -2.5).moved(0, 1), _OUTLINE, cloth.radius + 2)
    canvas.surface(face, cloth)
    canvas.fill(face.inset(9, 5).band(0, face.height * 0.36), theme.GLOSS, cloth.radius, 0.8)


def _draw_tail(canvas: Canvas, root: Point, side: int, cloth: Paint) -> None:
    """A host fills no polygons, so it is shaded in with a line that goes to and fro."""

    def at(out: float, down: float) -> Point:
        return Point(root.x + side * out, root.y + down)

    half, notch = _TAIL_HEIGHT // 2, _TAIL * 0.55
    edge = [at(0, -half), at(_TAIL, -half), at(notch, 0), at(_TAIL, half), at(0, half)]
    ends = ((lerp(notch, _TAIL, abs(y) / half) - 3, y) for y in range(2 - half, half, 4))
    canvas.path(edge, _OUTLINE, 5.5)
    canvas.path([at(out, y) for end, y in ends for out in (-2, end, -2)], cloth, 6)
    canvas.path(edge, flat(0xFFC838), 2)


def _round(rect: Rect, radius: float) -> Iterator[tuple[Point, float]]:
    """Points at even steps round a rounded rectangle, each with the angle that faces outward."""
    core = rect.inset(radius)
    corners = (core.right, core.y), (core.right, core.bottom), (core.x, core.bottom), core[:2]
    for number, (x, y) in enumerate(corners):
        angle, (to_x, to_y) = number * pi / 2, corners[(number + 1) % 4]
        steps = max(1, round((abs(to_x - x) + abs(to_y - y)) / _PITCH - 0.3))
        places = [(0.0, angle - pi / 4)]
        places += [((step + 0.35) / (steps - 0.3), angle) for step in range(steps)]
        for share, facing in places:
            left, top = x + (to_x - x) * share, y + (to_y - y) * share
            yield Point(left + radius * cos(facing), top + radius * sin(facing)), facing
