"""The page's standard library: bytecode of just the modules that Pyodide and the game import."""

import json
from collections.abc import Mapping
from pathlib import Path

from game.tools import node
from game.tools.cache import cached
from game.tools.project import WEB_TEMPLATE
from game.tools.site.packing import deflated
from game.tools.site.sources import Sources, standard_imports

# As it is, and deflated for the page.
ZIP, STDLIB = "library.zip", "stdlib.bin"

_SCRIPT = "compile_library.py"
_UNICODE_FORMS = ("8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le")
# Imported by the library itself, only when first needed.
_IMPORTED_LATE = (
    "ast",  # for tracebacks
    "encodings.ascii",
    "encodings.cp437",  # for the names in a zip
    *(f"encodings.utf_{form}" for form in _UNICODE_FORMS),  # for an imported save
    "pyodide.ffi",
)


def library_folder(bundles: Mapping[str, Sources]) -> Path:
    files = {file for sources in bundles.values() for file in sources.values()}
    imported = standard_imports([*files, WEB_TEMPLATE / "page/bootstrap.py"])
    wanted = sorted({*imported, *_IMPORTED_LATE})

    def make(folder: Path) -> None:
        (folder / "job.json").write_text(json.dumps(wanted))
        node.run_in_pyodide(_SCRIPT, folder)
        (folder / STDLIB).write_bytes(deflated((folder / ZIP).read_bytes()))

    scripts = [WEB_TEMPLATE / "node" / name for name in (_SCRIPT, node.RUNNER)]
    recipe = [Path(__file__), *scripts, WEB_TEMPLATE / "page/sitecustomize.py", *node.PACKAGE_FILES]
    return cached("stdlib", [*recipe, *wanted], make)
