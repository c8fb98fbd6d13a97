"""A world is three panoramas and some props, which are arranged to suit the screen."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.style import Paint

# Each panorama's size in its sheet.
FAR_SIZE, MIDDLE_SIZE, NEAR_SIZE = (1536, 512), (768, 512), (1536, 384)
# How far down the far panorama its horizon is. The middle one fades in over the rest.
FAR_HORIZON = 0.86
# The same for the screen, upright and on its side. Upright, it is in the band above the board.
_HORIZONS = 0.225, 0.46
# A sprite fades out at its edges, so a panorama is this much larger than what it covers.
_BLEED = 1.03
_AMBIENCE = 0.06


class Spot(NamedTuple):
    # A share of the screen's width.
    x: float
    # Of the prop's foot: -1 is the top of the screen, 0 the horizon and 1 the bottom.
    y: float
    # In the view's units. A negative one mirrors the prop.
    width: float


class Motion(NamedTuple):
    """A square sprite that goes round and round. Distances are in the view's units."""

    name: str
    # Whole seconds for one round.
    period: int
    # How much of it has faded as a round starts and ends. One that travels needs 1.
    fading: float = 1
    travel: tuple[float, float] = (0, 0)
    # The reach of a figure of eight.
    sway: tuple[float, float] = (0, 0)
    # Clockwise turns in a round.
    turn: float = 0
    # Radians to each side.
    swing: float = 0


class Mote(NamedTuple):
    """A motion in the open. Its spots are where its centre starts."""

    motion: Motion
    upright: Sequence[Spot] = ()
    on_its_side: Sequence[Spot] = ()


class Prop(NamedTuple):
    name: str
    # Its width over its height.
    aspect: float
    upright: Sequence[Spot] = ()
    on_its_side: Sequence[Spot] = ()
    # What moves on it. These spots are shares of the prop's own size, from its top left.
    motes: Sequence[tuple[Motion, Spot]] = ()


class View(NamedTuple):
    screen: Rect
    is_wide: bool
    horizon: float
    # About a phone's width, and the same share of any other screen.
    unit: float

    @staticmethod
    def of(screen: Rect) -> "View":
        width, height = screen.width, screen.height
        if width > height:
            return View(screen, True, height * _HORIZONS[1], min(width * 0.4, height * 0.8))
        return View(screen, False, height * _HORIZONS[0], min(width, height * 0.5))

    def spots(self, thing: Prop | Mote) -> Sequence[Spot]:
        return thing.on_its_side if self.is_wide else thing.upright

    def point(self, x: float, y: float) -> Point:
        reach = self.horizon if y < 0 else self.screen.height - self.horizon
        return Point(self.screen.width * x, self.horizon + reach * y)


class World(NamedTuple):
    key: str
    # Behind the near panorama and in front of it, each from back to front.
    middle: Sequence[Prop] = ()
    near: Sequence[Prop] = ()
    motes: Sequence[Mote] = ()

    def __hash__(self) -> int:
        """It is looked up at every frame, and hashing every spot would be slow."""
        return hash(self.key)

    @property
    def sheet(self) -> str:
        return f"world-{self.key}"

    def sprite(self, name: str) -> str:
        return f"{self.key}/{name}"


def draw_world(
    canvas: Canvas, screen: Rect, world: World, ambience: Paint, weather: World | None = None
) -> None:
    """For a still. Without its sheet, a world is only the colours of its ambience."""
    if not canvas.has(world.sprite("far")):
        canvas.fill(screen, ambience)
        return
    view, x = View.of(screen), screen.centre.x
    weather = weather if weather and canvas.has(weather.sprite("far")) else None
    _draw_far(canvas, view, world)
    ground = screen.height - view.horizon
    width, height = _covering(MIDDLE_SIZE, screen.width, ground)[0], ground * _BLEED
    canvas.sprite(world.sprite("middle"), x, view.horizon + height / 2, width, height)
    if weather:
        _draw_over(canvas, screen, weather.sprite("gloom"))
        _draw_far(canvas, view, weather)
    _draw_props(canvas, view, world, world.middle)
    width, height = _covering(NEAR_SIZE, screen.width, view.unit / 2)
    canvas.sprite(world.sprite("near"), x, screen.bottom + height * (_BLEED - 1.5), width, height)
    _draw_props(canvas, view, world, world.near)
    if weather:
        _draw_over(canvas, screen, weather.sprite("vignette"))
    else:
        canvas.fill(screen, ambience, alpha=_AMBIENCE)


def _draw_far(canvas: Canvas, view: View, world: World) -> None:
    width, height = _covering(FAR_SIZE, view.screen.width, view.horizon / FAR_HORIZON)
    y = view.horizon + height * (0.5 - FAR_HORIZON)
    canvas.sprite(world.sprite("far"), view.screen.centre.x, y, width, height)


def _draw_over(canvas: Canvas, screen: Rect, sprite: str) -> None:
    canvas.sprite(sprite, *screen.centre, screen.width * _BLEED, screen.height * _BLEED)


def _covering(size: tuple[int, int], width: float, height: float) -> tuple[float, float]:
    scale = _BLEED * max(width / size[0], height / size[1])
    return size[0] * scale, size[1] * scale


def _draw_props(canvas: Canvas, view: View, world: World, props: Sequence[Prop]) -> None:
    for prop in props:
        for spot in view.spots(prop):
            (x, foot), height = (
                view.point(spot.x, spot.y),
                view.unit * abs(spot.width) / prop.aspect,
            )
            canvas.sprite(
                world.sprite(prop.name), x, foot - height / 2, view.unit * spot.width, height
            )
