"""The art, sound, fonts and languages, built once and cached."""

import json
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.hosts.manifest import FontFile, Manifest, Sheet
from game.tools import fonts, language_pack, node, recipes
from game.tools.cache import cached, folder_for
from game.tools.imports import Imports
from game.tools.languages.catalogues import language_files
from game.tools.project import PACKAGE
from game.tools.recipes import INDEX, Recipe
from game.tools.workers import Workers
from game.ui.core.style import TYPEFACES, Face, Typeface

ICON = "favicon.png"
PREVIEW = "preview.jpg"
# By tag, the translations of what the page says for itself.
PAGE_WORDS = "page-words.json"
_RECIPES = Path(recipes.__file__)
_SHEETS = "game.artwork.sprites.sheets"
_SHEET_MAKERS = ("game.artwork.sprites.atlas", "game.artwork.sprites.series")
_ICON_PAINTERS = ("game.artwork.sprites.app_icon", "game.artwork.sprites.link_preview")


class Assets(NamedTuple):
    manifest: Manifest
    # Holds every file that the manifest names, the icons and the link preview.
    folder: Path


class _Product(NamedTuple):
    name: str
    inputs: Sequence[Path | str]
    # Not called if the product is in the cache.
    plan: Callable[[], Recipe]


def build_assets() -> Assets:
    """Quick when nothing has changed: the generators are not even imported."""
    # The pictures wait for npm to fetch their font, and the sounds are made meanwhile.
    files = language_files()
    made = _make([_sounds()], _pictures(), _languages(files))
    sounds, _icon, *sprites = made[: len(made) - len(files)]
    packs = dict(zip(files, made[len(made) - len(files) :], strict=True))
    latin = {face: _font_file(typeface) for face, typeface in TYPEFACES.items()}

    def gather(folder: Path) -> None:
        audio = json.loads((sounds / INDEX).read_text())
        indexes = [json.loads((source / INDEX).read_text()) for source in sprites]
        languages = {tag: json.loads((packs[tag] / INDEX).read_text()) for tag in packs}
        manifest = Manifest(
            sheets={name: sheet for index in indexes for name, sheet in index.items()},
            sounds=audio["sounds"],
            code={},
            tracks=audio["tracks"],
            faces=[_add_font(folder, TYPEFACES[face], latin[face]) for face in Face],
            languages={tag: index["language"] for tag, index in languages.items()},
        )
        for source in made:
            shutil.copytree(source, folder, dirs_exist_ok=True)
        (folder / INDEX).write_text(json.dumps(manifest))
        words = {tag: index["words"] for tag, index in languages.items()}
        (folder / PAGE_WORDS).write_text(json.dumps(words, separators=(",", ":")))

    parts = [source.name for source in made]
    inputs: list[Path | str] = [
        Path(__file__),
        *parts,
        repr(TYPEFACES),
        *filter(None, latin.values()),
    ]
    folder = cached("assets", inputs, gather)
    return Assets(json.loads((folder / INDEX).read_text()), folder)


def painted_sheets(module: str) -> list[tuple[Path, Sheet]]:
    """Each of one module's sheets, with the folder that its file is in."""
    (folder,) = _make([_sheets(module, Imports())])
    return [(folder, sheet) for sheet in json.loads((folder / INDEX).read_text()).values()]


def _font_file(typeface: Typeface) -> Path | None:
    if typeface.family is None:
        return None
    return fonts.font_file(node.packages(), typeface.family, "latin", typeface.weight)


def _add_font(folder: Path, typeface: Typeface, source: Path | None) -> FontFile:
    file = fonts.add_font(folder, source) if source else None
    return FontFile(family=typeface.family, weight=typeface.weight, file=file)


def _make(*batches: Iterable[_Product]) -> list[Path]:
    """Each product's folder. The workers set about one batch while the next is being listed."""
    products: list[_Product] = []
    missing: dict[str, Recipe] = {}
    with Workers() as workers:
        for batch in map(list, batches):
            products += batch
            new = {p.name: p.plan() for p in batch if not folder_for(p.name, p.inputs).is_dir()}
            workers.start(job for recipe in new.values() for job in recipe.jobs)
            missing |= new
        if missing:
            workers.finish("Making the art and sound")

    def write(name: str, folder: Path) -> None:
        missing[name].write(folder)

    return [cached(name, inputs, partial(write, name)) for name, inputs, _ in products]


def _sounds() -> _Product:
    sources = sorted(PACKAGE.glob("artwork/sounds/**/*.py"))
    return _Product("sounds", [_RECIPES, *sources], recipes.sounds)


def _pictures() -> Iterator[_Product]:
    """The icons, and then each module's sheets."""
    imports = Imports()
    plan = partial(recipes.icons, _display_font(), PREVIEW)
    yield _Product("icon", _inputs_of(imports, *_ICON_PAINTERS), plan)
    for file in sorted(PACKAGE.glob("artwork/sprites/sheets/[a-z]*.py")):
        yield _sheets(file.stem, imports)


def _languages(files: Mapping[str, Path]) -> Iterator[_Product]:
    makers = [Path(language_pack.__file__), Path(fonts.__file__), *node.PACKAGE_FILES]
    makers += [*sorted(PACKAGE.glob("tools/languages/*.py")), PACKAGE / "messages.py"]
    for tag, file in files.items():
        plan = partial(language_pack.recipe, tag, file, node.packages())
        yield _Product(f"language-{tag}", [file, *makers, repr(TYPEFACES)], plan)


def _sheets(name: str, imports: Imports) -> _Product:
    """One module's, painted again only when something that it imports has changed."""
    module = f"{_SHEETS}.{name}"
    plan = partial(recipes.sheets, module, _display_font())
    return _Product(f"sheet-{name}", _inputs_of(imports, module, *_SHEET_MAKERS), plan)


def _inputs_of(imports: Imports, *painters: str) -> list[Path]:
    return [_RECIPES, _display_font(), *imports.reachable_from(painters).values()]


def _display_font() -> Path:
    font = _font_file(TYPEFACES[Face.DISPLAY])
    assert font is not None
    return font
