"""Puts the mascot's parts together in a pose. A place is a complex number, so turning is `*`."""

from cmath import rect as polar
from math import pi, radians, sin

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point
from game.ui.look.mascot.parts import BOXES, EAR_CURLS, HEIGHT, SHEET
from game.ui.look.mascot.pose import Pose

_SPRITES = {
    part: (f"{SHEET}/{part}", *box.centre, box.width, box.height) for part, box in BOXES.items()
}
_OPEN_EYES = ("open", "heavy", "sad")
_DEGREE = pi / 180
# From the feet, the hips, the neck and the middle of the head.
_HIPS, _NECK, _HEAD, _EAR = -5j, -30j, -18j, 11 - 15j
_SHOULDER = 11.8 - 22.5j
# From this angle, an arm is in front of the scarf and the head.
_RAISED = 100
# Where each sign floats, from the middle of the head.
_SIGNS = {
    "sparkle": (-35 - 12j, 36 - 17j, -33j),
    "note": (-37 - 16j, 38 - 22j),
    "heart": (-34 - 14j, 35 - 20j),
    "drop": (23 - 10j,),
    "bubble": (31 - 2j, 38 - 14j),
}
# How far above its feet the middle of its face is, as a share of its height.
FACE_HEIGHT = -(_HIPS + _NECK + _HEAD).imag / HEIGHT


class Puppet:
    """One drawing of the mascot."""

    def __init__(self, canvas: Canvas, pose: Pose, foot: Point, height: float, facing: int) -> None:
        self._canvas, self._pose, self._facing = canvas, pose, facing
        self._unit = unit = height / HEIGHT
        self._foot = foot
        self._x, self._y = foot.x + pose.shift * unit * facing, foot.y - pose.lift * unit
        self._wide, self._tall = unit * (1 + pose.squash), unit * (1 - pose.squash)

    def draw_shadow(self) -> None:
        name, _x, _y, width, height = _SPRITES["shadow"]
        size = self._unit / (1 + self._pose.lift / 40)
        self._canvas.sprite(name, self._x, self._foot.y, width * size, height * size)

    def draw(self, swing: float, turns: float) -> tuple[Point, float]:
        """`swing` is how far the scarf has flown up, in degrees, and `turns` floats the signs.

        It returns the middle of the head, and its angle.
        """
        pose, put = self._pose, self._put
        lean = polar(1, radians(pose.lean))
        neck = _HIPS + _NECK * lean
        put("scarf/end", neck + (-8 + 2j) * lean, pose.lean - 24 + swing, -1)
        put("tail", _HIPS + (-14.5 - 2 * pose.turn - 5j) * lean, swing)
        put("body", _HIPS, pose.lean)
        for side, lift in ((-1, pose.left_foot), (1, pose.right_foot)):
            put(
                "foot",
                side * (8.8 + 0.5 * lift) - (4 + lift) * 1j,
                side * (pose.lift - 6 * lift),
                side,
            )
        arms = (-1, "arm", pose.left_arm), (1, pose.right_paw, pose.right_arm)
        for arm in arms:
            if abs(arm[2]) < _RAISED:
                self._draw_arm(lean, *arm)
        put("scarf", neck + 2j * lean, pose.lean)
        tilt = pose.lean + pose.tilt
        head = neck + pose.sink * 1j + _HEAD * polar(1, radians(tilt))
        self._draw_head(head, tilt)
        for arm in arms:
            if abs(arm[2]) >= _RAISED:
                self._draw_arm(lean, *arm)
        if pose.sign:
            self._draw_signs(head, turns)
        x, y = self._x + head.real * self._wide * self._facing, self._y + head.imag * self._tall
        return Point(x, y), radians(tilt) * self._facing

    def _draw_arm(self, lean: complex, side: int, paw: str, angle: float) -> None:
        """Flung out, it stretches to clear the cheek. Folded in, it comes towards us."""
        out, folded = max(0, angle - 50) / 70, min(1, max(0, -angle) / 120)
        shoulder = complex(side * (_SHOULDER.real + 1.5 * out), _SHOULDER.imag + out + 2 * folded)
        reach = 1 + 0.26 * out - 0.22 * folded
        self._put(paw, _HIPS + shoulder * lean, self._pose.lean - side * angle, side, reach)

    def _draw_head(self, head: complex, tilt: float) -> None:
        pose, put, turned = self._pose, self._put, polar(1, radians(tilt))
        ears = (-1, pose.left_ear, pose.left_curl), (1, pose.right_ear, pose.right_curl)
        for side, angle, curl in ears:
            painted = min(EAR_CURLS, key=lambda one: abs(one - curl))
            root = complex(
                side * (_EAR.real + angle / 14) - 1.5 * pose.turn, _EAR.imag + angle / 25
            )
            # Turning it makes up the rest of the curl, so that the tip moves smoothly.
            angle += (curl - painted) / 2
            put(f"ear/{painted}", head + root * turned, tilt + side * angle, side)
        put("head", head, tilt)
        gaze = complex(pose.turn, pose.nod)
        face = head + complex(4.2 * pose.turn, 2.6 * pose.nod) * turned
        for side in (-1, 1):
            put("cheek", face + (side * 17.4 - 1.4 * pose.turn + 8.6j) * turned, tilt)
        muzzle = face + (8.2j + 0.9 * pose.turn) * turned
        put("muzzle", muzzle, tilt)
        for side in (-1, 1):
            eye = face + (side * 11 - 1j) * turned
            self._draw_eye(eye, eye + (1.05 * gaze - 0.4 * side) * turned, tilt, side)
            brow = eye + (side * 0.6 - (10.4 + pose.brows) * 1j) * turned
            put("brow", brow, tilt + side * (pose.worry + 6), side)
        put(f"mouth/{pose.mouth}", muzzle, tilt, 1, pose.jaw)

    def _draw_eye(self, eye: complex, iris: complex, tilt: float, side: int) -> None:
        if self._pose.eyes in _OPEN_EYES:
            self._put("eye/white", eye, tilt)
            self._put("iris", iris, tilt)
        self._put(f"eye/{self._pose.eyes}", eye, tilt, side)

    def _draw_signs(self, head: complex, turns: float) -> None:
        sign = self._pose.sign
        for number, place in enumerate(_SIGNS[sign]):
            phase = (0.5 + turns + 0.23 * number) % 1
            size, rise = (
                1.25 * sin(pi * phase) ** 0.6,
                (phase - 0.5) * (-9j if sign == "drop" else 9j),
            )
            # A note must not be mirrored with the rest.
            self._put(sign, head + place - rise, 24 * (phase - 0.5), size * self._facing, size)

    def _put(
        self, part: str, pivot: complex, degrees: float, wide: float = 1, tall: float = 1
    ) -> None:
        """A negative `wide` mirrors it."""
        name, x, y, width, height = _SPRITES[part]
        angle = degrees * _DEGREE
        turned = polar(1, angle)
        centre = pivot + complex(x * wide, y * tall) * turned
        # A part that lies on its side takes the squash along its other axis.
        swap = (self._tall - self._wide) * turned.imag**2
        self._canvas.sprite(
            name,
            self._x + centre.real * self._wide * self._facing,
            self._y + centre.imag * self._tall,
            width * wide * (self._wide + swap) * self._facing,
            height * tall * (self._tall - swap),
            1,
            angle * self._facing,
        )
