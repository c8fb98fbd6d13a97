"""Everything in the site but the game's code: the runtime, scripts, art, licences and template."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from string import Template
from typing import Any, NamedTuple

from game.hosts.manifest import Manifest, files_of
from game.progress.names import MAX_TYPED
from game.progress.profile import Profile
from game.progress.saves import JOURNAL_KEY, PROFILE_KEY
from game.tools import fonts, node
from game.tools.assets import PAGE_WORDS, Assets
from game.tools.cache import fingerprint, write_hashed
from game.tools.project import ROOT, WEB_TEMPLATE
from game.tools.site.first_screens import INDEX
from game.tools.site.library import STDLIB
from game.tools.site.listing import write_listing
from game.tools.site.runtime import RUNTIME_FILES, WASM, runtime_folder
from game.tools.site.sources import screen_modules
from game.ui.app.loader import packs_of
from game.ui.app.traits import TRAITS_KEY, traits_of
from game.ui.core import draw_list, modelling
from game.ui.core.host import CORE
from game.ui.core.host_events import MOUSE
from game.ui.core.languages import LANGUAGE_KEY
from game.ui.shell.links import Link
from game.ui.shell.registry import EVERY_SCREEN

_PYODIDE_NOTICE = """Pyodide {version}, under the Mozilla Public License 2.0 below.
Its source is at https://github.com/pyodide/pyodide/tree/{version}

This copy is modified, and so is the CPython in it. Unused exports, OpenGL, the tables of East Asian
encodings and the names of Unicode's characters are removed, and the standard library is cut down.
The changes are made to the built files, by game/tools/site/ in Gem Cascade's source.

"""
# What the page's scripts must agree on with the game.
_CONSTANTS = {
    "OPS": {op.name: op.value for op in draw_list.Op},
    "ARGUMENT_COUNTS": draw_list.ARGUMENT_COUNTS,
    "COUNTED_OPS": draw_list.COUNTED_OPS,
    "PARTICLE_LENGTH": draw_list.PARTICLE_LENGTH,
    "NO_OUTLINE": draw_list.NO_OUTLINE,
    "OUTLINE_SHARE": draw_list.OUTLINE_SHARE,
    "MODELLED": draw_list.MODELLED,
    "COATS": modelling.COATS,
    "CAPITALS": modelling.CAPITALS,
    "MOUSE": MOUSE,
    "MAX_TYPED": MAX_TYPED,
    "LINK_FIELDS": Link._fields,
    "JOURNAL_KEY": JOURNAL_KEY,
    "PROFILE_KEY": PROFILE_KEY,
    "TRAITS_KEY": TRAITS_KEY,
}


class Parts(NamedTuple):
    """The folders of what has been built for the page."""

    library: Path
    first_screens: Path


def write_page(
    web: Path,
    assets: Assets,
    parts: Parts,
    bundles: Mapping[str, bytes],
    needs: Mapping[str, list[str]],
) -> str:
    """Fill `web`, and return the template from which pygbag makes index.html.

    `needs` names each pack's bundles. The core one is left for pygbag's archive.
    """
    web.mkdir(parents=True, exist_ok=True)
    runtime = _copy_runtime(web)
    stdlib = write_hashed(web, STDLIB, (parts.library / STDLIB).read_bytes())
    for file in _files_of(assets.manifest):
        shutil.copy(assets.folder / file, web)
    _write_licences(web / "licences")

    packed = {name: bundle for name, bundle in bundles.items() if name != CORE}
    # Named by content alone, so that one which has not changed keeps its name in the next build.
    files = {name: write_hashed(web, "code.bin", bundle) for name, bundle in packed.items()}
    code = {pack: [files[name] for name in needs[pack]] for pack in needs if pack != CORE}
    site = {
        "runtime": runtime,
        "runtimeInfo": _pyodide_json("pyodide-lock.json")["info"],
        "stdlib": stdlib,
        "bytes": sum((web / file).stat().st_size for file in (runtime + WASM, stdlib)),
        "manifest": {**assets.manifest, "code": code},
        # So that a link's packs can arrive while Python is starting, and be in its snapshot.
        "screens": {
            name: {"packs": packs_of(name) if name in EVERY_SCREEN else [name], "modules": modules}
            for name, modules in screen_modules().items()
        },
        "firstScreens": _copy_first_screens(web, parts.first_screens),
        "newPlayer": traits_of(Profile()),
        "constants": _CONSTANTS,
    }
    source = WEB_TEMPLATE / "page"
    loading_screen = _loading_screen(assets, source / "loading-screen.js")
    return Template((WEB_TEMPLATE / "index.tmpl").read_text(encoding="utf-8")).substitute(
        write_listing(web, assets),
        runtime=runtime,
        styles=write_hashed(web, "page.css", node.bundle(source / "page.css")),
        loading_screen=write_hashed(web, "loading-screen.js", loading_screen),
        script=write_hashed(web, "page.js", node.bundle(source / "main.js")),
        site=json.dumps(site, separators=(",", ":")),
    )


def _loading_screen(assets: Assets, script: Path) -> bytes:
    """With all that it needs to choose a language and speak it."""
    words = (assets.folder / PAGE_WORDS).read_text()
    keys = json.dumps({"language": LANGUAGE_KEY, "profile": PROFILE_KEY})
    return f"var WORDS = {words}, KEYS = {keys};\n".encode() + script.read_bytes()


def _files_of(manifest: Manifest) -> set[str]:
    return {
        *(face["file"] for face in manifest["faces"] if face["file"]),
        *(sheet["file"] for sheet in manifest["sheets"].values()),
        *(file for bank in manifest["sounds"].values() for file in bank.values()),
        *(track["file"] for track in manifest["tracks"].values()),
        *(file for one in manifest["languages"].values() for file in files_of(one)),
        *(file for one in manifest["languages"].values() for file in one["name_fonts"]),
    }


def _copy_first_screens(web: Path, folder: Path) -> Any:
    shutil.copytree(folder, web, ignore=shutil.ignore_patterns(INDEX), dirs_exist_ok=True)
    return json.loads((folder / INDEX).read_bytes())


def _pyodide_json(name: str) -> Any:
    return json.loads((node.packages() / "pyodide" / name).read_bytes())


def _copy_runtime(web: Path) -> str:
    files = [runtime_folder() / name for name in RUNTIME_FILES]
    # Pyodide's files must keep their names, so their folder carries the hash.
    folder = web / f"runtime.{fingerprint(files)}"
    folder.mkdir(exist_ok=True)
    for file in files:
        shutil.copyfile(file, folder / file.name)
    return f"{folder.name}/"


def _write_licences(folder: Path) -> None:
    shutil.copytree(WEB_TEMPLATE / "licences", folder, dirs_exist_ok=True)
    shutil.copy(ROOT / "LICENSE", folder / "gem-cascade.txt")
    for package in (fonts.font_package(node.packages(), family) for family in fonts.FAMILIES):
        shutil.copy(package / "LICENSE", folder / f"{package.name}.txt")
    version = _pyodide_json("package.json")["version"]
    terms = folder / "pyodide.txt"
    terms.write_bytes(_PYODIDE_NOTICE.format(version=version).encode() + terms.read_bytes())
