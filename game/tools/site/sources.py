"""Which Python goes into the page, and when: worked out from the imports themselves."""

import re
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from game.levels.campaign import ARCHIVE
from game.rules.modes import MODE_MODULES, TRAIL
from game.tools.imports import Imports
from game.tools.project import PACKAGE, ROOT
from game.ui.core.host import CORE, HOME_PACK
from game.ui.screens.home.scene import GREETER_MODULE, GREETER_PACK
from game.ui.shell.online_loader import ONLINE_MODULES, ONLINE_PACK
from game.ui.shell.registry import EVERY_SCREEN, REPLAY

# Source files by module name, and data files by path.
Sources = Mapping[str, Path]
_APP, _HOME = "game.ui.app", "game.ui.screens.home.scene"
# What main.py imports in the page.
_FIRST_MODULES = ("game.hosts.web", _APP)
_LATE_PACKS = {ONLINE_PACK: [*ONLINE_MODULES], GREETER_PACK: [GREETER_MODULE]}
_IMPORT = re.compile(r"^ *(?:from|import) ([\w.]+)(?= import | as |  #|$)", re.MULTILINE)


def bundles() -> dict[str, Sources]:
    """What the first screen needs, and what each mode and other screen needs besides."""
    imports = Imports()
    core = {"main": ROOT / "main.py"} | imports.reachable_from(_FIRST_MODULES)
    found: dict[str, Sources] = {CORE: core}
    for pack, modules in (_pack_modules() | _LATE_PACKS).items():
        needed = imports.reachable_from(modules)
        found[pack] = {module: file for module, file in needed.items() if module not in core}
        if MODE_MODULES[TRAIL] in needed:
            found[pack] = {**found[pack], **_level_files("trail/*.txt")}
    found[REPLAY] = {**found[REPLAY], **_level_files(ARCHIVE)}
    return found


def screen_modules() -> dict[str, list[str]]:
    """What each screen imports when a visit begins on it, but for the page's own host."""
    own = _pack_modules() | {HOME_PACK: [_HOME]}
    return {name: [_APP, *modules] for name, modules in own.items()}


def all_sources() -> Sources:
    return {module: file for bundle in bundles().values() for module, file in bundle.items()}


def standard_imports(files: Iterable[Path]) -> set[str]:
    """Not from the import graph, which knows only "importlib" of "importlib.machinery"."""
    texts = (file.read_text(encoding="utf-8") for file in files if file.suffix == ".py")
    names = {name for text in texts for name in _IMPORT.findall(text)}
    return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}


def path_in_page(module: str, file: Path) -> str:
    if file.suffix != ".py":
        return module
    return module.replace(".", "/") + ("/__init__.py" if file.stem == "__init__" else ".py")


def _pack_modules() -> dict[str, list[str]]:
    modules = {name: [screen.module] for name, screen in EVERY_SCREEN.items()}
    for mode, module in MODE_MODULES.items():
        modules[mode].append(module)
    return modules


def _level_files(pattern: str) -> Sources:
    files = sorted((PACKAGE / "levels").glob(pattern))
    return {file.relative_to(PACKAGE.parent).as_posix(): file for file in files}
