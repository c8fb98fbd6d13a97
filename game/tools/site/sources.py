"""Which Python goes into the page, and when: worked out from the imports themselves."""

import ast
import sys
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

from game.rules.modes import MODE_MODULES, TRAIL
from game.tools.project import PACKAGE, ROOT, ToolError
from game.ui.core.host import CORE
from game.ui.shell.online_loader import ONLINE_MODULES, ONLINE_PACK
from game.ui.shell.registry import EVERY_SCREEN

# Source files by module name, and data files by path.
Sources = Mapping[str, Path]
_IMPORTED_BY_THE_BYTECODE = "game.hosts.plain_tuple"


def bundles() -> dict[str, Sources]:
    """What the first screen needs, and what each mode and other screen needs besides."""
    files = _module_files()
    first = (*imports_of(ROOT / "main.py"), _IMPORTED_BY_THE_BYTECODE)
    core = {"main": ROOT / "main.py"} | reachable_from(first, files)
    found: dict[str, Sources] = {CORE: core}
    roots = {name: [screen.module] for name, screen in EVERY_SCREEN.items()}
    for mode, module in MODE_MODULES.items():
        roots[mode].append(module)
    roots[ONLINE_PACK] = [*ONLINE_MODULES]
    for pack, modules in roots.items():
        needed = reachable_from(modules, files)
        found[pack] = {module: file for module, file in needed.items() if module not in core}
        if MODE_MODULES[TRAIL] in needed:
            found[pack] = {**found[pack], **_level_files()}
    return found


def all_sources() -> Sources:
    return {module: file for bundle in bundles().values() for module, file in bundle.items()}


def standard_imports(files: Iterable[Path]) -> set[str]:
    names = (name for file in files if file.suffix == ".py" for name in imports_of(file))
    # Each name ends in whatever was taken from the module, or in nothing.
    return {
        name.rpartition(".")[0] for name in names if name.split(".")[0] in sys.stdlib_module_names
    }


def path_in_page(module: str, file: Path) -> str:
    if file.suffix != ".py":
        return module
    return module.replace(".", "/") + ("/__init__.py" if file.stem == "__init__" else ".py")


def imports_of(file: Path) -> tuple[str, ...]:
    """`from a.b import c` gives "a.b.c", and `import a.b` gives "a.b."."""
    try:
        return _imports_in(file.read_bytes())
    except SyntaxError as error:
        raise ToolError(f"{file}, line {error.lineno}: {error.msg}") from None


def _level_files() -> Sources:
    files = sorted(PACKAGE.glob("levels/trail/*.txt"))
    return {file.relative_to(PACKAGE.parent).as_posix(): file for file in files}


@lru_cache(maxsize=1024)
def _imports_in(source: bytes) -> tuple[str, ...]:
    names = []
    # Statements only: walking every expression too would be most of a quick build.
    statements: list[ast.AST] = [ast.parse(source)]
    for statement in statements:
        for block in ("body", "orelse", "handlers", "finalbody", "cases"):
            statements += getattr(statement, block, ())
        if isinstance(statement, ast.Import):
            names += [f"{alias.name}." for alias in statement.names]
        elif isinstance(statement, ast.ImportFrom):
            names += [f"{statement.module}.{alias.name}" for alias in statement.names]
    return tuple(names)


def reachable_from(names: Iterable[str], files: Sources | None = None) -> dict[str, Path]:
    """`files` saves listing the package again, for a caller that asks many times."""
    files = files or _module_files()
    found: dict[str, Path] = {}
    waiting = list(names)
    while waiting:
        for module in _modules_along(waiting.pop()):
            if module in files and module not in found:
                found[module] = files[module]
                waiting += imports_of(files[module])
    return dict(sorted(found.items()))


def _module_files() -> Sources:
    paths = (
        (file.relative_to(PACKAGE.parent).with_suffix(""), file) for file in PACKAGE.rglob("*.py")
    )
    return {".".join(path.parts).removesuffix(".__init__"): file for path, file in paths}


def _modules_along(name: str) -> Iterable[str]:
    """Each package or module that a dotted name may pass through."""
    parts = [part for part in name.split(".") if part]
    # main.py names the tools too, but only for the desktop.
    return () if parts[1:2] == ["tools"] else accumulate(parts, "{}.{}".format)
