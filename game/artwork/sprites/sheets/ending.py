"""The ending."""

from functools import partial
from pathlib import Path

from game.artwork.sprites.ending import dusk, parade, sparks
from game.artwork.sprites.rewards.bench import bare
from game.artwork.sprites.series import Painters

_FIRES = {"gold": 0xFFC030, "pink": 0xFF60B8, "blue": 0x48D0FF, "green": 0x68FF88}


def sheets(font: Path) -> dict[str, Painters]:
    painters: Painters = {
        "palace": dusk.palace,
        "horizon": dusk.horizon,
        "floor": dusk.floor,
        "lamp": dusk.lamp_post,
        "crown": parade.crown,
        "bridge": parade.bridge,
        "cloud": parade.cloud,
        **{f"friend/{n}": partial(bare, draw, 180) for n, draw in enumerate(parade.FRIENDS)},
        **{
            f"{paint.__name__}/{name}": partial(paint, fire)
            for paint in (sparks.streak, sparks.ember, sparks.haze)
            for name, fire in _FIRES.items()
        },
    }
    return {"ending": {f"ending/{name}": paint for name, paint in painters.items()}}
