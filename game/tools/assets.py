"""The art, sound and fonts, built once and cached."""

import json
import shutil
from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.hosts.manifest import FontFile, Manifest, Sheet, Track
from game.tools import node
from game.tools.cache import cached, write_hashed
from game.tools.imports import Imports
from game.tools.project import PACKAGE
from game.ui.core.style import TYPEFACES, Face, Typeface

T = TypeVar("T")

ICON = "favicon.png"
PREVIEW = "preview.jpg"
_INDEX = "index.json"
_RECIPE = Path(__file__)
_SHEETS = "game.artwork.sprites.sheets"
_ATLAS = "game.artwork.sprites.atlas"
_ICON_PAINTERS = ("game.artwork.sprites.app_icon", "game.artwork.sprites.link_preview")


class Assets(NamedTuple):
    manifest: Manifest
    # Holds every file that the manifest names, the icons and the link preview.
    folder: Path


def build_assets() -> Assets:
    """Quick when nothing has changed: the generators are not even imported."""
    artwork = PACKAGE / "artwork"
    fonts = {face: _font_file(typeface) for face, typeface in TYPEFACES.items()}
    modules = sorted(file.stem for file in artwork.glob("sprites/sheets/[a-z]*.py"))
    imports = Imports()
    sprites = [_painted(module, imports) for module in modules]
    icon = cached("icon", _inputs_of(imports, *_ICON_PAINTERS), _paint_icons)
    sounds = cached("sounds", [_RECIPE, *sorted(artwork.glob("sounds/**/*.py"))], _synthesise)

    def gather(folder: Path) -> None:
        audio = json.loads((sounds / _INDEX).read_text())
        indexes = [json.loads((source / _INDEX).read_text()) for source in sprites]
        manifest = Manifest(
            sheets={name: sheet for index in indexes for name, sheet in index.items()},
            sounds=audio["sounds"],
            code={},
            tracks=audio["tracks"],
            faces=[_add_font(folder, TYPEFACES[face], fonts[face]) for face in Face],
        )
        for source in (*sprites, icon, sounds):
            shutil.copytree(source, folder, dirs_exist_ok=True)
        (folder / _INDEX).write_text(json.dumps(manifest))

    parts = [source.name for source in (*sprites, icon, sounds)]
    folder = cached("assets", [*parts, repr(TYPEFACES), *filter(None, fonts.values())], gather)
    return Assets(json.loads((folder / _INDEX).read_text()), folder)


def painted_sheet(name: str) -> tuple[Path, Sheet]:
    """A sheet that has its module's name, and the folder that its file is in."""
    folder = _painted(name, Imports())
    return folder, json.loads((folder / _INDEX).read_text())[name]


def font_package(family: str) -> Path:
    return node.packages() / "@fontsource" / family.lower().replace(" ", "-")


def _font_file(typeface: Typeface) -> Path | None:
    if typeface.family is None:
        return None
    package = font_package(typeface.family)
    return package / "files" / f"{package.name}-latin-{typeface.weight}-normal.woff2"


def _add_font(folder: Path, typeface: Typeface, source: Path | None) -> FontFile:
    file = write_hashed(folder, source.name, source.read_bytes()) if source else None
    if source and file:
        # For the window: on Windows, pygame cannot read WOFF2.
        shutil.copy(source.with_suffix(".woff"), (folder / file).with_suffix(".woff"))
    return FontFile(family=typeface.family, weight=typeface.weight, file=file)


def _painted(name: str, imports: Imports) -> Path:
    """One module's sheets, painted again only when something that it imports has changed."""
    module = f"{_SHEETS}.{name}"
    return cached(f"sheet-{name}", _inputs_of(imports, module, _ATLAS), partial(_paint, module))


def _inputs_of(imports: Imports, *painters: str) -> list[Path]:
    return [_RECIPE, _display_font(), *imports.reachable_from(painters).values()]


def _display_font() -> Path:
    font = _font_file(TYPEFACES[Face.DISPLAY])
    assert font is not None
    return font


def _paint(module: str, folder: Path) -> None:
    from game.artwork.sprites import atlas

    sheets: dict[str, Sheet] = {}
    for name, painters in import_module(module).sheets(_display_font()).items():
        image, boxes = atlas.pack(_run_all(f"Painting {name}", painters))
        file = write_hashed(folder, f"{name}.webp", atlas.encode(image))
        sheets[name] = Sheet(file=file, sprites={name: list(boxes[name]) for name in painters})
    (folder / _INDEX).write_text(json.dumps(sheets))


def _paint_icons(folder: Path) -> None:
    from game.artwork.sprites.app_icon import icon_files
    from game.artwork.sprites.link_preview import link_preview

    for name, content in icon_files().items():
        (folder / name).write_bytes(content)
    link_preview(_display_font()).save(folder / PREVIEW, quality=85, optimize=True)


def _synthesise(folder: Path) -> None:
    from game.artwork.sounds import catalogue, encoding
    from game.artwork.sounds.synth.signals import RATE

    sounds = {
        pack: {
            name: write_hashed(folder, f"{name}.mp3", encoding.encode(samples))
            for name, samples in _run_all(f"Synthesising {pack}", bank).items()
        }
        for pack, bank in catalogue.BANKS.items()
    }
    tracks = {
        name: Track(
            file=write_hashed(folder, f"{name}.mp3", encoding.encode_loop(period)),
            start=encoding.LOOP_LEAD,
            end=encoding.LOOP_LEAD + len(period) / RATE,
        )
        for name, period in _run_all("Composing", catalogue.TRACKS).items()
    }
    (folder / _INDEX).write_text(json.dumps({"sounds": sounds, "tracks": tracks}))


def _run_all(activity: str, makers: Mapping[str, Callable[[], T]]) -> dict[str, T]:
    """On every core, with a progress bar."""
    from concurrent.futures import ProcessPoolExecutor

    from tqdm import tqdm

    with ProcessPoolExecutor() as pool:
        running = {name: pool.submit(make) for name, make in makers.items()}
        bar = tqdm(
            running.items(), activity, bar_format="{l_bar}{bar:24}| {n}/{total}", mininterval=0.5
        )
        return {name: future.result() for name, future in bar}
