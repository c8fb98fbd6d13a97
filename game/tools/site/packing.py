"""Packs files for the page: with zlib, and with pygbag, which is kept off the network."""

import shutil
import sys
import zlib
from pathlib import Path

from game.tools.assets import ICON, Assets

TEMPLATE = "default.tmpl"
# pygbag's server asks its CDN for any file that it lacks. Nothing listens on this port.
_NO_CDN = "http://127.0.0.1:0/"


def deflated(content: bytes) -> bytes:
    """Not gzip, which itch.io knows by its first bytes and has the browser unpack on the way."""
    return zlib.compress(content, 9)


def give_pygbag_its_files(folder: Path, template: str, assets: Assets) -> None:
    """It picks both up from the folder it runs in, and would otherwise ask its CDN for ever."""
    (folder / TEMPLATE).write_text(template, encoding="utf-8")
    shutil.copy(assets.folder / ICON, folder)


def pygbag_command(app: Path, *flags: str) -> list[str]:
    """To be run in a folder that has been given pygbag's files."""
    local = ["--template", TEMPLATE, "--icon", ICON, "--cdn", _NO_CDN, "--no_opt"]
    return [sys.executable, "-m", "pygbag", *local, *flags, str(app)]
