"""Cascade's skies, each in a sheet of its own, and what they share."""

from functools import partial
from pathlib import Path

from game.artwork.sprites import awards
from game.artwork.sprites import sky_landmarks as landmarks
from game.artwork.sprites.series import Painters
from game.artwork.sprites.skies import LIGHTS, night, picture
from game.ui.look import palette

_BODIES = {"rings": landmarks.planet, "clouds": landmarks.moon, "galaxy": landmarks.spiral}
_HORIZONS = {"aurora": landmarks.mountains, "dusk": landmarks.dunes, "clouds": landmarks.cloud_tops}


def sheets(font: Path) -> dict[str, Painters]:
    return {
        **{f"sky-{key}": _sky(key) for key in LIGHTS},
        "skies": {
            **{
                f"sky/{key}/orb": partial(landmarks.orb, light, _BODIES.get(key))
                for key, light in {"night": night, **LIGHTS}.items()
            },
            "sky/rays": partial(awards.rays, palette.STAR_BLUE),
            "sky/shade": landmarks.shade,
        },
    }


def _sky(key: str) -> Painters:
    painters: Painters = {f"sky/{key}": partial(picture, LIGHTS[key])}
    if body := _BODIES.get(key):
        painters |= {f"sky/{body.__name__}": body}
    if key in _HORIZONS:
        painters |= {f"sky/{key}/horizon": _HORIZONS[key]}
    return painters
