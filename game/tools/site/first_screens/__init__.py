"""What the page draws before Python has started: each screen's own drawing, for any window."""

import json
from importlib import import_module
from pathlib import Path

from game.hosts.manifest import Manifest
from game.rules.modes import MODE_MODULES
from game.tools.cache import cached
from game.tools.imports import Imports
from game.tools.project import PACKAGE
from game.ui.shell.registry import MODES

INDEX = "index.json"
_CATALOGUE = f"{__name__}.catalogue"


def first_screens(manifest: Manifest) -> Path:
    """A folder of recordings, and their index. The screens are imported only if they must be."""
    modules = [_CATALOGUE, *MODE_MODULES.values(), *(mode.module for mode in MODES.values())]
    code = [*Imports().reachable_from(modules).values(), PACKAGE / "levels/trail/001.txt"]
    sprites = {pack: list(sheet["sprites"]) for pack, sheet in manifest["sheets"].items()}

    def make(folder: Path) -> None:
        index = import_module(_CATALOGUE).write_first_screens(folder, manifest)
        (folder / INDEX).write_text(json.dumps(index))

    return cached("first-screens", [*code, json.dumps(sprites)], make)
