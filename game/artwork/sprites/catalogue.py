"""Every sprite's name and painter, by sheet: whatever the modules in `sheets` list."""

from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from game.artwork.sprites import sheets as package
from game.artwork.sprites.series import Painters


def sheets(font: Path) -> dict[str, Painters]:
    """Nothing is painted, and the font is not opened, until a painter is called."""
    found: dict[str, Painters] = {}
    for module in iter_modules(package.__path__, f"{package.__name__}."):
        found |= import_module(module.name).sheets(font)
    return found
