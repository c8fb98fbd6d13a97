"""The theme's colours that the artwork is painted with. A colour is 0xRRGGBB."""

GEMS = {
    "coral": 0xFF4F79,
    "orange": 0xFF8F1F,
    "teal": 0x16E0C0,
    "blue": 0x3585FF,
    "purple": 0xB05CFF,
    "yellow": 0xFFE94A,
}

NAVY = 0x0A0E2E
PLUM = 0x2E1256
STAR_BLUE = 0x7FB2FF
STAR_PURPLE = 0xC497FF
GOLD = 0xFFD75E
PINK = 0xFF5FA8
