"""Compiles the game for the page, with the page's own interpreter."""

import json
from collections.abc import Mapping
from pathlib import Path

from game.rules.trail.level_text import decode_level, format_level
from game.tools import node
from game.tools.cache import cached
from game.tools.project import WEB_TEMPLATE
from game.tools.site.library import ZIP
from game.tools.site.packing import deflated
from game.tools.site.sources import Sources, path_in_page
from game.ui.core.host import CORE

_SCRIPT = "compile_bundles.py"


def compile_bundles(bundles: Mapping[str, Sources], library: Path) -> dict[str, bytes]:
    """Each is deflated, but for the core one, which pygbag will zip.

    They are cached in two parts, so that most changes leave one of them as it was.
    """
    packs = {name: sources for name, sources in bundles.items() if name != CORE}
    return _compiled("core", {CORE: bundles[CORE]}, library) | _compiled("packs", packs, library)


def _compiled(part: str, bundles: Mapping[str, Sources], library: Path) -> dict[str, bytes]:
    job = json.dumps(
        {
            name: {key: (path_in_page(key, file), _text_of(file)) for key, file in sources.items()}
            for name, sources in bundles.items()
        }
    )

    def make(folder: Path) -> None:
        (folder / "job.json").write_text(job)
        # Python starts much sooner on the compiled library.
        node.run_in_pyodide(_SCRIPT, folder, library / ZIP)
        for file in (folder / f"{name}.bin" for name in bundles if name != CORE):
            file.write_bytes(deflated(file.read_bytes()))

    recipe = Path(__file__), WEB_TEMPLATE / "node" / _SCRIPT
    folder = cached(f"bytecode-{part}", [*recipe, library.name, job], make)
    return {name: (folder / f"{name}.bin").read_bytes() for name in bundles}


def _text_of(file: Path) -> str:
    """A level is refused here, with its file and line, rather than in a player's hands."""
    content = file.read_bytes()
    is_level = file.parent.name == "trail" and file.suffix != ".py"
    return format_level(decode_level(content, str(file))) if is_level else content.decode()
