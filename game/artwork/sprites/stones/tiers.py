"""The stones of the merge modes, from tier 1 up."""

from collections.abc import Mapping

from game.artwork.sprites.stones import models, rock
from game.artwork.sprites.stones.glass import Glass
from game.artwork.sprites.stones.jewel import Jewel
from game.artwork.sprites.stones.models import Model
from game.artwork.sprites.stones.rock import Rock
from game.ui.look import palette

_OBSIDIAN = Rock((0x06030F, 0x120A28, 0x261250, 0x7030D0, 0xE8B8FF), rock.volcanic, 0.7, 0xC050FF)
_GRANITE = Rock((0x2C3044, 0x5E647C, 0x969CB0, 0xCED2DE, 0xFAFCFF), rock.crystalline, 0.4, 0xFFE9A0)
_SLATE = Rock((0x0A1840, 0x163878, 0x2C64A8, 0x5498D4, 0xC0ECFF), rock.layered, 0.3, 0x70F0FF)

_RUBY = Glass((0x3C0118, 0x900322, 0xE20A30, 0xFF3A50, 0xFF9CA4), (0xFF8A3C, 0xFF4FA8))
_SAPPHIRE = Glass((0x080C5C, 0x102CC0, 0x1E66FA, 0x3FABFF, 0xA8E6FF), (0x3CE6FF, 0x8A6BFF))
_EMERALD = Glass((0x01302A, 0x02733F, 0x08BC5C, 0x4DF08A, 0xC4FFC8), (0xC0FF5A, 0x2CF5D0))
_TOPAZ = Glass((0x7A2402, 0xD05E04, 0xFF9410, 0xFFC234, 0xFFF0A8), (0xFFF05A, 0xFF7A2E))
_AMETHYST = Glass((0x22065C, 0x5812BA, 0x9A32F5, 0xCC72FF, 0xF2C2FF), (0xFF6BD8, 0x7A8CFF))
_CYAN = Glass((0x06428F, 0x0790D6, 0x1FD2F8, 0x80F4FF, 0xD6FFFF), (0xFFC2F2, 0x9CFFD8))
_QUARTZ = Glass((0x5658AC, 0x9CA2E2, 0xD2D8F8, 0xECEEFF, 0xFAFAFF), (0xFFD0EE, 0xB5F4FF))
_SUNSTONE = Glass((0xA82402, 0xF8800A, 0xFFCC1C, 0xFFE95C, 0xFFFBC4), (0xFF5A2E, 0xFFFFB0))
_DIAMOND = Glass((0x2C4490, 0x74A4E0, 0xBCE4FA, 0xE8FAFF, 0xFFFFFF), (0xFF9CE6, 0xFFE98A))
_GOLD_PRISM = Glass(
    (0xB8560A, 0xF5A014, 0xFFD430, 0xFFF07A, 0xFFFCD6), (0xFF7AD0, 0x5CF5F0), iridescence=0.24
)
_PRISM = Glass(
    (0x5A1CC8, 0xC84BF0, 0xFF8ADC, 0xFFD0F2, 0xF2FFFF), (0xFFF28A, 0x8AFFF0), iridescence=2
)

# Each stone's model, material and radiance.
_Designs = Mapping[str, tuple[Model, Glass | Rock, float]]

_DROP: _Designs = {
    "Ruby": (models.trillion, _RUBY, 0.5),
    "Sapphire": (models.pear, _SAPPHIRE, 0.55),
    "Emerald": (models.baguette, _EMERALD, 0.55),
    "Topaz": (models.marquise, _TOPAZ, 0.6),
    "Amethyst": (models.heart, _AMETHYST, 0.7),
    "Diamond": (models.upright_brilliant, _CYAN, 0.8),
    "Crystal": (models.crystals, _QUARTZ, 0.8),
    "Prism": (models.star, _GOLD_PRISM, 1),
}
_GEM11: _Designs = {
    "Obsidian": (models.flint, _OBSIDIAN, 0.8),
    "Granite": (models.boulder, _GRANITE, 0.4),
    "Slate": (models.slabs, _SLATE, 0.4),
    "Topaz": (models.trillion, _TOPAZ, 0.4),
    "Amethyst": (models.marquise, _AMETHYST, 0.45),
    "Emerald": (models.baguette, _EMERALD, 0.5),
    "Sapphire": (models.pear, _SAPPHIRE, 0.55),
    "Ruby": (models.heart, _RUBY, 0.9),
    "Sunstone": (models.round_brilliant, _SUNSTONE, 1),
    "Diamond": (models.upright_brilliant, _DIAMOND, 1),
    "Prism": (models.starburst, _PRISM, 1),
}


def _ladder(designs: _Designs, glows: Mapping[str, int], rim_light: float) -> list[Jewel]:
    return [
        Jewel(model, material, glows[name], radiance, rim_light)
        for name, (model, material, radiance) in designs.items()
    ]


DROP = _ladder(_DROP, palette.DROP_TIERS, rim_light=0.35)
GEM11 = _ladder(_GEM11, palette.GEM11_TIERS, rim_light=0.9)
