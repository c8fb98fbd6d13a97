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

# The merge modes' stones and the colours they glow in, from tier 1 up.
DROP_TIERS = {
    "Ruby": 0xFF2447,
    "Sapphire": 0x2F74FF,
    "Emerald": 0x14DB72,
    "Topaz": 0xFFAA1C,
    "Amethyst": 0xB04BFF,
    "Diamond": 0x35E0FF,
    "Crystal": 0xEDEBFF,
    "Prism": 0xFFD84A,
}
GEM11_TIERS = {
    "Obsidian": 0x7D6CB8,
    "Granite": 0xBDB9B6,
    "Slate": 0x6F93B8,
    "Topaz": 0xFF9A1C,
    "Amethyst": 0xB04BFF,
    "Emerald": 0x14DB72,
    "Sapphire": 0x2F74FF,
    "Ruby": 0xFF2447,
    "Sunstone": 0xFFC82E,
    "Diamond": 0xB5EEFF,
    "Prism": 0xFF9BF0,
}

# By a piece's colour number, like GEMS.
CANDIES = {
    "red": 0xF5224B,
    "orange": 0xFF8A14,
    "green": 0x2FCB3C,
    "blue": 0x1E8FFF,
    "purple": 0xB13BF5,
    "yellow": 0xFFDB1F,
}
