"""Builds the site: bytecode, packed by pygbag, beside the page's files."""

import os
import shutil
import tempfile
import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from game.tools.assets import Assets, build_assets
from game.tools.cache import fingerprint
from game.tools.project import IS_CHECKOUT, ROOT, ToolError, run, say
from game.tools.site.bytecode import compile_bundles
from game.tools.site.chunks import chunks_of
from game.tools.site.first_screens import first_screens
from game.tools.site.library import library_folder
from game.tools.site.packing import give_pygbag_its_files, pygbag_command
from game.tools.site.page import Parts, write_page
from game.tools.site.sources import Sources, bundles
from game.tools.site.worker import add_worker
from game.ui.core.host import CORE

_SIGNATURE = b'<meta name="generator" content="gem-cascade">'
# A zip holds its files' local times, and an archive that keeps its name must keep its bytes.
_PACKED_AT = time.mktime((2020, 1, 1, 0, 0, 0, 0, 0, -1))


def build(folder: Path) -> Path:
    """Make build/web and build/web.zip under `folder`, and return the first."""
    web = folder / "build" / "web"
    _check_replaceable(web)
    assets = build_assets()
    say("Compiling and packing the game")
    template = build_site(web, bundles(), assets)
    shutil.make_archive(str(web), "zip", web)
    if IS_CHECKOUT and folder.resolve() == ROOT:
        give_pygbag_its_files(folder, template, assets)
    return web


def build_site(web: Path, sources: Mapping[str, Sources], assets: Assets) -> str:
    """Replace `web`, but only once the new site is whole. Returns pygbag's template."""
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        chunks = chunks_of(sources)
        library = library_folder(sources)
        with ThreadPoolExecutor() as pool:
            code = {name: chunk.sources for name, chunk in chunks.items()}
            compiling = pool.submit(compile_bundles, code, library)
            parts = Parts(library, first_screens(assets.manifest))
        bytecode = compiling.result()
        # pygbag names its archive after this folder.
        app = work / f"game.{fingerprint([bytecode[CORE]])}"
        staged = app / "build" / "web"
        needs = {pack: [name for name in chunks if pack in chunks[name].packs] for pack in sources}
        template = write_page(staged, assets, parts, bytecode, needs)
        (app / "bytecode.bin").write_bytes(bytecode[CORE])
        shutil.copy(sources[CORE]["main"], app / "main.py")
        for file in (app / "bytecode.bin", app / "main.py"):
            os.utime(file, (_PACKED_AT, _PACKED_AT))
        give_pygbag_its_files(work, template, assets)
        run(pygbag_command(app, "--build"), "pygbag", work)
        # A second copy of the archive, which the page does not use.
        (staged / f"{app.name}.tar.gz").unlink()
        add_worker(staged, assets.manifest)
        shutil.rmtree(web, ignore_errors=True)
        shutil.copytree(staged, web)
    return template


def _check_replaceable(web: Path) -> None:
    index = web / "index.html"
    is_ours = index.is_file() and _SIGNATURE in index.read_bytes()
    if not is_ours and web.is_dir() and any(web.iterdir()):
        raise ToolError(f"{web} holds files that this build did not make: move them away first")
