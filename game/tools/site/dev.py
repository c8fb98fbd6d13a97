"""pygbag's own server on the sources: edit, reload, see it."""

import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.tools.assets import build_assets
from game.tools.languages.catalogues import language_files
from game.tools.project import PACKAGE, WEB_TEMPLATE, ToolError, say
from game.tools.site.first_screens import first_screens
from game.tools.site.library import library_folder
from game.tools.site.packing import give_pygbag_its_files, pygbag_command
from game.tools.site.page import Parts, write_page
from game.tools.site.serve import LOOPBACK
from game.tools.site.sources import all_sources, bundles, path_in_page, standard_imports

_POLL_SECONDS = 1
_STAGE = "import sys, pathlib, game.tools.site.dev as dev; dev.stage(pathlib.Path(sys.argv[1]))"


def develop(port: int) -> None:
    """pygbag re-packs edited Python at each reload. Anything else needs it started afresh."""
    while True:
        ingredients = _ingredients()
        with tempfile.TemporaryDirectory() as scratch, _serving(Path(scratch), port) as server:
            print(f"Play at http://localhost:{port}/  (edit, then reload)", flush=True)
            while not _has_changed(ingredients):
                if server.poll() is not None:
                    raise ToolError("pygbag's server stopped")
                time.sleep(_POLL_SECONDS)
        say("Rebuilding")


def stage(work: Path) -> None:
    app, assets = work / "gem-cascade", build_assets()
    for module, source in all_sources().items():
        link = app / path_in_page(module, source)
        link.parent.mkdir(parents=True, exist_ok=True)
        try:
            link.symlink_to(source)
        except OSError as error:
            sys.exit(f"No link can be made ({error.strerror}): on Windows, turn on Developer Mode.")
    parts = Parts(library_folder(bundles()), first_screens(assets.manifest))
    template = write_page(app / "build" / "web", assets, parts, bundles={}, needs={})
    give_pygbag_its_files(work, template, assets)


@contextmanager
def _serving(work: Path, port: int) -> Iterator["subprocess.Popen[bytes]"]:
    # In a new interpreter, which sees the painters and the theme as they are now.
    if subprocess.run([sys.executable, "-c", _STAGE, work], check=False).returncode:
        raise ToolError("the page could not be built: see above")
    command = pygbag_command(work / "gem-cascade", "--bind", LOOPBACK, "--port", str(port))
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, cwd=work, stdout=quiet, stderr=quiet) as server:
        try:
            while server.poll() is None and not _is_listening(port):
                time.sleep(0.05)
            yield server
        finally:
            server.terminate()


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def _ingredients() -> object:
    """All that pygbag does not follow: which files there are, their imports, the page, the art."""
    sources = all_sources()
    watched = [WEB_TEMPLATE / "index.tmpl", PACKAGE / "ui/look/palette.py"]
    watched += [*WEB_TEMPLATE.glob("page/*"), *PACKAGE.glob("artwork/**/*.py")]
    watched += language_files().values()
    changed = {path: path.stat().st_mtime for path in watched}
    return set(sources), standard_imports(sources.values()), changed


def _has_changed(ingredients: object) -> bool:
    # A file in the middle of an edit or a save is no reason to rebuild.
    with suppress(ToolError, OSError):
        return _ingredients() != ingredients
    return False
