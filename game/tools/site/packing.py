"""Calls pygbag, with the flags that keep it off the network."""

import shutil
import sys
from pathlib import Path

from game.tools.assets import ICON, Assets

TEMPLATE = "default.tmpl"
# pygbag's server asks its CDN for any file that it lacks. Nothing listens on this port.
_NO_CDN = "http://127.0.0.1:0/"


def give_pygbag_its_files(folder: Path, template: str, assets: Assets) -> None:
    """It picks both up from the folder it runs in, and would otherwise ask its CDN for ever."""
    (folder / TEMPLATE).write_text(template, encoding="utf-8")
    shutil.copy(assets.folder / ICON, folder)


def pygbag_command(app: Path, *flags: str) -> list[str]:
    """To be run in a folder that has been given pygbag's files."""
    local = ["--template", TEMPLATE, "--icon", ICON, "--cdn", _NO_CDN, "--no_opt"]
    return [sys.executable, "-m", "pygbag", *local, *flags, str(app)]
