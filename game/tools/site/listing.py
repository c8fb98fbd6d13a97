"""How the game looks from outside: on a home screen, and where a link to it is shared."""

import json
import os
import re
import shutil
from html import escape
from pathlib import Path

from game.rules.modes import MODE_NAMES
from game.tools.assets import ICON, PREVIEW, Assets
from game.tools.cache import write_hashed
from game.tools.project import ToolError
from game.ui.look import palette
from game.ui.shell.registry import MODES

ADDRESS_VARIABLE = "GEM_CASCADE_URL"
_NAME = "Gem Cascade"
_DESCRIPTION = "Match-3 puzzles of glowing gems and sweets. Free, offline, with no adverts."
_NIGHT = f"#{palette.NAVY:06x}"
_MANIFEST = "manifest.json"
_ICONS = (
    ("icon-192.png", "192x192", "any"),
    ("icon-512.webp", "512x512", "any"),
    ("icon-maskable.webp", "512x512", "maskable"),
)


def write_listing(web: Path, assets: Assets) -> dict[str, str]:
    """Write the pictures and the web manifest, and return what the template says of them."""

    def copied(name: str) -> str:
        return write_hashed(web, name, (assets.folder / name).read_bytes())

    icons = [
        {"src": copied(name), "type": f"image/{name.split('.')[1]}", "sizes": sizes, "purpose": use}
        for name, sizes, use in _ICONS
    ]
    (web / _MANIFEST).write_text(json.dumps(_manifest(icons), indent=1))
    # Not hashed: a preview that was shared long ago goes on asking for the same address.
    shutil.copy(assets.folder / PREVIEW, web)
    address = escape(_public_address())
    return {
        "name": _NAME,
        "description": _DESCRIPTION,
        "night": _NIGHT,
        "manifest": _MANIFEST,
        "icon": copied(ICON),
        "apple_icon": copied("icon-apple.png"),
        "address": address,
        "preview": f"{address}{PREVIEW}",
    }


def _manifest(icons: list[dict[str, str]]) -> dict[str, object]:
    # No "id": it is read against the origin, so two copies on one origin would be the same app.
    return {
        "name": _NAME,
        "short_name": _NAME,
        "description": _DESCRIPTION,
        "lang": "en",
        "categories": ["games"],
        "start_url": "./",
        "scope": "./",
        "display": "fullscreen",
        "orientation": "portrait",
        "background_color": _NIGHT,
        "theme_color": _NIGHT,
        "icons": icons,
        "shortcuts": [
            {"name": screen.title, "url": f"./?mode={mode}"}
            for mode, screen in MODES.items()
            if mode in MODE_NAMES
        ],
    }


def _public_address() -> str:
    """For shared links, and for a preview's picture, whose address most services need whole."""
    address = os.environ.get(ADDRESS_VARIABLE, "")
    if address and not re.fullmatch(r"https?://[^\s/?#{}]+[^\s?#{}]*", address):
        raise ToolError(f"{ADDRESS_VARIABLE} should be like https://example.com/gems/")
    return address and address.removesuffix("index.html").rstrip("/") + "/"
