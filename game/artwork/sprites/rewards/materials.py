"""What the rewards are made of, beyond the trail's own sweets."""

from game.artwork.sprites.trail.sweets import GOLD, GRAPE, LEAF, ORANGE, RED, SKY, Sweet

BRONZE = Sweet(0x6E2A12, 0xD67C3C, 0xFFD2A0)
SILVER = Sweet(0x5A6494, 0xBCC8E2, 0xFFFFFF)
LICORICE = Sweet(0x120A26, 0x382A58, 0x8A7CB4)
GUMMY = Sweet(0x0E9468, 0x4CE088, 0xD8FFB8)
NIGHT = Sweet(0x241C78, 0x5450D8, 0xB0B4FF, 0.6)
TEAL = Sweet(0x08607C, 0x1CBCC8, 0xB0FCF4)
PLUM = Sweet(0x460E68, 0x9230B4, 0xE49CF0)
RAINBOW = (RED, ORANGE, GOLD, LEAF, SKY, GRAPE)
