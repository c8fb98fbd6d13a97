"""Cascade's skies."""

from functools import partial
from pathlib import Path

from game.artwork.sprites import awards
from game.artwork.sprites import sky_landmarks as landmarks
from game.artwork.sprites.series import Painters
from game.artwork.sprites.skies import LIGHTS, night, picture
from game.ui.look import palette

_BODIES = {"rings": landmarks.planet, "clouds": landmarks.moon, "galaxy": landmarks.spiral}


def sheets(font: Path) -> dict[str, Painters]:
    return {
        "skies": {
            **{f"sky/{key}": partial(picture, light) for key, light in LIGHTS.items()},
            **{
                f"sky/{key}/orb": partial(landmarks.orb, light, _BODIES.get(key))
                for key, light in {"night": night, **LIGHTS}.items()
            },
            **{f"sky/{body.__name__}": body for body in _BODIES.values()},
            "sky/aurora/horizon": landmarks.mountains,
            "sky/dusk/horizon": landmarks.dunes,
            "sky/clouds/horizon": landmarks.cloud_tops,
            "sky/rays": partial(awards.rays, palette.STAR_BLUE),
            "sky/shade": landmarks.shade,
        }
    }
