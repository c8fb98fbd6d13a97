"""Cascade's skies, and how each is drawn."""

from typing import NamedTuple

from game.messages import N_
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.look import theme
from game.ui.look.night_sky import draw_nebulae
from game.ui.look.sky_scores import DIFFERENT_SKIES

# A sprite fades out at its edges, so one that fills the screen reaches this far past it.
_BLEED = 6
_HORIZON_ASPECT = 5


class Body(NamedTuple):
    """Something round in the sky."""

    sprite: str
    # As shares of the screen's width, its height and its shorter side.
    upright: tuple[float, float, float]
    on_its_side: tuple[float, float, float]


class Sky(NamedTuple):
    key: str
    name: str
    bodies: tuple[Body, ...] = ()
    has_horizon: bool = False

    @property
    def sheet(self) -> str:
        return f"sky-{self.key}"

    @property
    def orb(self) -> str:
        return f"sky/{self.key}/orb"


# Translators: The name of a backdrop, or "sky", that a score unlocks.
SKIES = (
    Sky("night", N_("Violet Night")),
    Sky("aurora", N_("Northern Lights"), has_horizon=True),
    Sky("dusk", N_("Ember Dusk"), has_horizon=True),
    Sky("rings", N_("Ringed World"), (Body("sky/planet", (0.56, 0.955, 1.15), (0.86, 0.95, 1)),)),
    Sky("nebula", N_("Rose Nebula")),
    Sky(
        "clouds",
        N_("Sea of Clouds"),
        (Body("sky/moon", (0.5, 0.895, 0.8), (0.9, 0.16, 0.5)),),
        has_horizon=True,
    ),
    Sky("galaxy", N_("Golden Galaxy"), (Body("sky/spiral", (0.5, 0.93, 1.4), (0.86, 0.89, 1.2)),)),
)


def sky_numbered(number: int) -> Sky:
    return SKIES[number % DIFFERENT_SKIES]


def sky_after(sky: Sky) -> Sky:
    return sky_numbered(SKIES.index(sky) + 1)


def draw_light(canvas: Canvas, screen: Rect, sky: Sky) -> None:
    """All that has no sharp edge."""
    canvas.fill(screen, theme.SKY)
    if sky is SKIES[0]:
        draw_nebulae(canvas, screen)
    else:
        width, height = max(screen.width, screen.height), screen.height
        canvas.sprite(f"sky/{sky.key}", *screen.centre, width * 1.03, height * 1.03)


def draw_landmarks(canvas: Canvas, screen: Rect, sky: Sky) -> None:
    shorter = min(screen.width, screen.height)
    for body in sky.bodies:
        x, y, size = body.on_its_side if screen.width > screen.height else body.upright
        canvas.sprite(body.sprite, screen.width * x, screen.height * y, shorter * size)
    if sky.has_horizon:
        width = max(screen.width * 1.02, screen.height * 0.8)
        height = min(width / _HORIZON_ASPECT, screen.height * 0.32)
        y = screen.bottom + _BLEED - height / 2
        canvas.sprite(f"sky/{sky.key}/horizon", screen.centre.x, y, width, height)
