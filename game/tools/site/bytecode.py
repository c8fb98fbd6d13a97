"""Compiles Python for the page, with the page's own interpreter."""

import json
import zlib
from collections.abc import Mapping
from pathlib import Path

from game.rules.trail.level_text import decode_level, format_level
from game.tools import node
from game.tools.cache import cached
from game.tools.project import WEB_TEMPLATE
from game.tools.site.sources import Sources, all_sources, path_in_page, standard_imports

_SCRIPT = "compile_modules.py"
_UNICODE_FORMS = ("8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le")
# Imported by the library itself, only when first needed.
_IMPORTED_LATE = (
    "ast",  # for tracebacks
    "encodings.ascii",
    "encodings.cp437",  # for the names in a zip
    *(f"encodings.utf_{form}" for form in _UNICODE_FORMS),  # for an imported save
    "pyodide.ffi",
)


def deflated(content: bytes) -> bytes:
    """Not gzip, which itch.io knows by its first bytes and has the browser unpack on the way."""
    return zlib.compress(content, 9)


def standard_library() -> bytes:
    return (_library_folder() / "library.bin").read_bytes()


def _library_folder() -> Path:
    """Holds a zip, plain and deflated, of just the modules that Pyodide and the game import."""
    files = [*all_sources().values(), WEB_TEMPLATE / "page/bootstrap.py"]
    wanted = sorted({*_IMPORTED_LATE, *standard_imports(files)})

    def make(folder: Path) -> None:
        _compile({"library": wanted}, folder)
        (folder / "library.bin").write_bytes(deflated((folder / "library.zip").read_bytes()))

    scripts = [WEB_TEMPLATE / "node" / name for name in (_SCRIPT, node.RUNNER)]
    recipe = [Path(__file__), *scripts, *node.PACKAGE_FILES]
    return cached("stdlib", [*recipe, *wanted], make)


def compile_bundles(bundles: Mapping[str, Sources], work: Path) -> dict[str, bytes]:
    job = {
        name: {
            module: (path_in_page(module, file), _text_of(file)) for module, file in sources.items()
        }
        for name, sources in bundles.items()
    }
    # Python starts much sooner on the compiled library.
    _compile({"bundles": job}, work, _library_folder() / "library.zip")
    return {name: (work / f"{name}.bin").read_bytes() for name in bundles}


def _text_of(file: Path) -> str:
    """A level is refused here, with its file and line, rather than in a player's hands."""
    content = file.read_bytes()
    return (
        content.decode() if file.suffix == ".py" else format_level(decode_level(content, str(file)))
    )


def _compile(job: Mapping[str, object], work: Path, *library: Path) -> None:
    (work / "job.json").write_text(json.dumps(job))
    node.run_in_pyodide(_SCRIPT, work, *library)
