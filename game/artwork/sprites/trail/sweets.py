"""What things on the trail are made of."""

from dataclasses import dataclass

from game.artwork.sprites.colours import ramp, rgb
from game.artwork.sprites.fields import Field

BODY_TONE = 0.6


@dataclass(frozen=True)
class Sweet:
    """Shadows have a hue of their own, because darkening alone looks inedible."""

    shadow: int
    body: int
    light: int
    shine: float = 0.85

    def shades(self, tone: Field) -> Field:
        shadow = rgb(self.shadow)
        stops = {-0.2: 0.7 * shadow, 0.12: shadow, BODY_TONE: rgb(self.body), 1.05: rgb(self.light)}
        return ramp(tone, stops)


PINK = Sweet(0xBE1A68, 0xFF5FA8, 0xFFC6E2)
ROSE = Sweet(0xDC6CA0, 0xFFB2D4, 0xFFEEF6, 0.5)
RED = Sweet(0x9C0A32, 0xF5284B, 0xFF9E98)
ORANGE = Sweet(0xCC460A, 0xFF8F24, 0xFFDA8C)
GOLD = Sweet(0xD06C08, 0xFFC422, 0xFFF8B0)
HONEY = Sweet(0xB84A04, 0xFF9E0C, 0xFFE670)
LEMON = Sweet(0xE0A030, 0xFFE670, 0xFFFEE0, 0.5)
LEAF = Sweet(0x12783E, 0x48CA44, 0xCCFA8C, 0.7)
MINT = Sweet(0x1C9488, 0x68E8BE, 0xDCFFEE, 0.6)
SKY = Sweet(0x1C60CC, 0x48B8FF, 0xCCF4FF)
GRAPE = Sweet(0x54169E, 0xA44CF0, 0xE6BAFF)
LILAC = Sweet(0x8460CC, 0xC8A8FA, 0xF6ECFF, 0.5)
BERRY = Sweet(0x4E0638, 0xA8145E, 0xF2649A)
CREAM = Sweet(0xD4A08E, 0xFFF1DC, 0xFFFFFF, 0.6)
SUGAR = Sweet(0xB4A4DA, 0xF8F4FF, 0xFFFFFF, 0.6)
BISCUIT = Sweet(0xA85A24, 0xEEB262, 0xFFE8B0, 0.15)
TOFFEE = Sweet(0x5E2A12, 0xAC6630, 0xE8B078, 0.45)
CHOCOLATE = Sweet(0x2A0F0A, 0x64321C, 0xB87C52, 0.5)
STEEL = Sweet(0x52609C, 0xC6D4F0, 0xFFFFFF)
DUST = Sweet(0x5E567E, 0x9C94B8, 0xCAC4DE, 0.15)
ASH = Sweet(0x766E96, 0xBEB8D4, 0xE4E0F0, 0.1)
