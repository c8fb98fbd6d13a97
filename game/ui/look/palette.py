"""The theme's colours that the artwork is painted with. A colour is 0xRRGGBB."""

from game.messages import N_

# Translators: A colour of gem. Only spoken.
GEMS = {
    N_("coral"): 0xFF4F79,
    N_("orange"): 0xFF8F1F,
    N_("teal"): 0x16E0C0,
    N_("blue"): 0x3585FF,
    N_("purple"): 0xB05CFF,
    N_("yellow"): 0xFFE94A,
}

NAVY = 0x0A0E2E
PLUM = 0x2E1256
STAR_BLUE = 0x7FB2FF
STAR_PURPLE = 0xC497FF
GOLD = 0xFFD75E
PINK = 0xFF5FA8

# The merge modes' stones and the colours they glow in, from tier 1 up.
# Translators: A gem's name, which stands with no article in other messages.
DROP_TIERS = {
    N_("Ruby"): 0xFF2447,
    N_("Sapphire"): 0x2F74FF,
    N_("Emerald"): 0x14DB72,
    N_("Topaz"): 0xFFAA1C,
    N_("Amethyst"): 0xB04BFF,
    N_("Diamond"): 0x35E0FF,
    N_("Crystal"): 0xEDEBFF,
    N_("Prism"): 0xFFD84A,
}
# Translators: A stone's name, which stands with no article in other messages.
GEM11_TIERS = {
    N_("Obsidian"): 0xE060F0,
    N_("Granite"): 0xF0C4D0,
    N_("Slate"): 0x48B8F0,
    N_("Topaz"): 0xFF9A1C,
    N_("Amethyst"): 0xB04BFF,
    N_("Emerald"): 0x14DB72,
    N_("Sapphire"): 0x2F74FF,
    N_("Ruby"): 0xFF2447,
    N_("Sunstone"): 0xFFC82E,
    N_("Diamond"): 0xB5EEFF,
    N_("Prism"): 0xFF9BF0,
}

# By a piece's colour number, like GEMS.
CANDIES = {
    N_("red"): 0xF5224B,
    N_("orange"): 0xFF8A14,
    N_("green"): 0x2FCB3C,
    N_("blue"): 0x1E8FFF,
    N_("purple"): 0xB13BF5,
    N_("yellow"): 0xFFDB1F,
}
