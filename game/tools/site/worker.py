"""Makes a finished site playable offline: stamps its page and writes its service worker."""

import json
import re
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from game.hosts.manifest import Manifest, files_of
from game.server.static import HASHED
from game.tools import node
from game.tools.cache import fingerprint
from game.tools.project import WEB_TEMPLATE

WORKER = "service-worker.js"
# The template leaves it empty, so the page that pygbag's own server renders installs no worker.
_STAMP = '<meta name="gem-cascade-build" content="{}">'
# With this in it, a page starts only on pygbag's server.
_PREVIEW = re.compile(r' *<p id="preview".*\n')
# The system keeps its own copies of these.
_ICONS = "icon-"


def add_worker(web: Path, manifest: Manifest) -> None:
    index = web / "index.html"
    page = _PREVIEW.sub("", index.read_text(encoding="utf-8"))
    script = node.bundle(WEB_TEMPLATE / "page/worker/main.js")
    # The page names every other file by its content.
    build = fingerprint([page, script])
    index.write_text(page.replace(_STAMP.format(""), _STAMP.format(build)), encoding="utf-8")

    names = (path.relative_to(web).as_posix() for path in web.rglob("*") if path.is_file())
    files = {name for name in names if HASHED.search(name) and not name.startswith(_ICONS)}
    music = {track["file"] for track in manifest["tracks"].values()}
    languages = {tag: files_of(language) for tag, language in manifest["languages"].items()}
    listing = {
        "id": build,
        "files": _digests(web, files.difference(music, *languages.values())),
        "music": _digests(web, music),
        "languages": {tag: _digests(web, own) for tag, own in languages.items()},
    }
    (web / WORKER).write_bytes(f"const BUILD = {json.dumps(listing)};\n".encode() + script)


def _digests(web: Path, files: Iterable[str]) -> dict[str, str]:
    return {file: sha256((web / file).read_bytes()).hexdigest()[:16] for file in sorted(files)}
