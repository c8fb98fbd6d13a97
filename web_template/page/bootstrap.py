"""The first of our Python to run in the page: makes the game importable, and starts it.

A release holds bundles of bytecode, each a marshalled {module: (is a package, code)}, with any
data files as {path: bytes}. The first is inside pygbag's archive, and a mode's arrives later. Under
pygbag's own server the archive holds the sources instead.

The page takes its snapshot between `prepare` and `start`.
"""

import gc
import marshal
import sys
import zipimport
from contextlib import suppress
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any


class Bundles:
    def __init__(self) -> None:
        self.files: set[str] = set()
        self._modules: dict[str, Any] = {}

    def add(self, file: str, bundle: bytes) -> None:
        self._modules |= marshal.loads(bundle)
        self.files.add(file)

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        loader: Any = self
        origin, is_package = name.replace(".", "/"), self._modules[name][0]
        return ModuleSpec(name, loader, origin=origin, is_package=is_package)

    def get_data(self, path: str) -> bytes:
        return bytes(self._modules[path])

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual kind will do."""

    def exec_module(self, module: ModuleType) -> None:
        exec(self._modules[module.__name__][1], module.__dict__)


def add_bundle(file: str, bundle: Any) -> None:
    if file not in bundles.files:
        bundles.add(file, bundle.to_bytes())


def prepare(*modules: str) -> bool:
    """Import ahead what the first screen is likely to need. True if any of it was new."""
    before = len(sys.modules)
    # The game will meet any failure again, and is better placed to report it.
    with suppress(Exception):
        for module in modules:
            __import__(module)
    return len(sys.modules) > before


def start() -> None:
    import page

    page.bundles = bundles
    __import__("main")
    gc.freeze()
    gc.enable()


# What is imported lasts for good, so the collector need never look at it.
gc.disable()
bundles = Bundles()
try:
    bundles.add("/game.apk", zipimport.zipimporter("/game.apk").get_data("assets/bytecode.bin"))
except OSError:
    sys.path.insert(0, "/game.apk/assets")
else:
    # Never beside the sources, where a mode's bundle from the last build would hide them.
    sys.meta_path.insert(0, bundles)
