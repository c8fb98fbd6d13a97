"""The mascot, in parts."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import Image

from game.artwork.sprites.mascot import body, face, signs
from game.artwork.sprites.mascot.gummy import Mould
from game.artwork.sprites.series import Painters
from game.ui.look.mascot.parts import EAR_CURLS, SHEET

# Most of the sheet's bytes are its edges, which need few.
_ALPHA_LEVELS = 15
_PARTS: dict[str, Callable[[Mould], None]] = {
    "shadow": body.shadow,
    "tail": body.tail,
    "foot": body.foot,
    "body": body.body,
    "arm": body.arm,
    "arm/pointing": partial(body.arm, is_pointing=True),
    "scarf": body.scarf,
    "scarf/end": body.scarf_end,
    "head": body.head,
    **{f"ear/{curl}": partial(body.ear, curl=curl) for curl in EAR_CURLS},
    "muzzle": face.muzzle,
    "cheek": face.cheek,
    "brow": face.brow,
    "iris": face.iris,
    "eye/white": face.white,
    "eye/open": partial(face.lid, level=-9, slope=0),
    "eye/heavy": partial(face.lid, level=-1.2, slope=0),
    "eye/sad": partial(face.lid, level=-4.4, slope=0.42),
    "eye/shut": partial(face.closed, bow=-4),
    "eye/glad": partial(face.closed, bow=7),
    "eye/tight": face.tight,
    "mouth/smile": face.smile,
    "mouth/grin": face.grin,
    "mouth/round": face.round_mouth,
    "mouth/wobble": face.wobble,
    "mouth/frown": face.frown,
    "speech": signs.speech,
    "drop": signs.drop,
    "sparkle": signs.sparkle,
    "note": signs.note,
    "bubble": signs.bubble,
    "heart": signs.heart,
}


def sheets(font: Path) -> dict[str, Painters]:
    return {SHEET: {f"{SHEET}/{part}": partial(_painted, part) for part in _PARTS}}


def _painted(part: str) -> Image.Image:
    _PARTS[part](mould := Mould(part))
    return mould.image(alpha_levels=_ALPHA_LEVELS)
