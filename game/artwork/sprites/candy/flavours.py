"""What sweets are made of, each as a ramp from its deepest shadow to its brightest light."""

from functools import partial

from game.artwork.sprites.colours import Shades, spread
from game.ui.look.palette import CANDIES


def _ramp(*colours: int) -> Shades:
    return partial(spread, colours=colours)


# The hue turns along each ramp, because darkening alone makes sugar muddy.
FLAVOURS = {
    "red": _ramp(0x5E0020, 0xB8052E, CANDIES["red"], 0xFF5658, 0xFFB49C),
    "orange": _ramp(0x8E2400, 0xE25504, CANDIES["orange"], 0xFFB938, 0xFFEDB0),
    "green": _ramp(0x024A26, 0x0A922E, CANDIES["green"], 0x8CF04C, 0xE4FFB0),
    "blue": _ramp(0x0A1E86, 0x0C52DC, CANDIES["blue"], 0x4CD2FF, 0xCCFAFF),
    "purple": _ramp(0x36087A, 0x7418C8, CANDIES["purple"], 0xE678FF, 0xFFD2FF),
    "yellow": _ramp(0xA85400, 0xF5A300, CANDIES["yellow"], 0xFFF267, 0xFFFFDC),
}
CREAM = _ramp(0xA87A78, 0xE6C6B0, 0xFFF2DC, 0xFFFCF2, 0xFFFFFF)
ICING = _ramp(0x6670B8, 0xAEC0EC, 0xE6F0FF, 0xFCFEFF, 0xFFFFFF)
BERRY = _ramp(0x8A0A52, 0xDC2A86, 0xFF62AE, 0xFFA0D0, 0xFFE4F2)
MINT = _ramp(0x06605E, 0x1CAE9E, 0x62E6CC, 0xB0FAE4, 0xF0FFF8)
WAFER = _ramp(0x6A3010, 0xB87028, 0xE8AC58, 0xFAD48C, 0xFFF2CC)
CHOCOLATE = _ramp(0x240C06, 0x4E2210, 0x7E4020, 0xB06C3A, 0xE6B484)
LICORICE = _ramp(0x05030A, 0x140E1E, 0x2C2238, 0x5E5074, 0xBCB0D4)
GOLD = _ramp(0x6E2C04, 0xC8740C, 0xFAB826, 0xFFE470, 0xFFFFE8)
STEEL = _ramp(0x23264A, 0x5A6690, 0xA2B0D0, 0xDCE6F8, 0xFFFFFF)
