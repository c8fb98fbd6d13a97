"""The level editor: its pieces, brushes and icons, its bot, and what lies on its table."""

from functools import partial
from pathlib import Path

from PIL import Image

from game.artwork.sprites.rewards.bench import Bench, Drawing, icon
from game.artwork.sprites.series import Painters
from game.artwork.sprites.workshop import any_candy, blueprint, brushes, icons, robot, tools

_SKETCHES = ("red", "blue", "yellow")


def sheets(font: Path) -> dict[str, Painters]:
    editor = any_candy.SPRITES | brushes.SPRITES | icons.SPRITES | robot.SPRITES
    return {"workshop": editor | _table()}


def _table() -> Painters:
    return {
        "workshop/emblem": partial(icon, blueprint.emblem, 450, 300),
        "workshop/pencil": partial(_lengthwise, tools.pencil, 384, 64),
        "workshop/piping-bag": partial(_lengthwise, tools.piping_bag, 320, 128),
        "workshop/set-square": partial(icon, tools.set_square, 208),
        **{f"workshop/sketch/{colour}": partial(blueprint.sketch, colour) for colour in _SKETCHES},
    }


def _lengthwise(tool: Drawing, width: int, height: int) -> Image.Image:
    bench = Bench(width, height)
    tool(bench.at(0, 0.95 * width / height))
    return bench.lifted()
