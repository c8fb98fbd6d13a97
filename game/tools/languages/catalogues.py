"""Reads and compiles the languages' files. Whatever else a language needs comes from Babel."""

from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from game.tools.project import PACKAGE

FOLDER = PACKAGE / "languages"


def language_files() -> dict[str, Path]:
    """By tag, such as "pt-BR". English has none."""
    return {file.stem.replace("_", "-"): file for file in sorted(FOLDER.glob("*.po"))}


def own_name(tag: str) -> str:
    name = Locale.parse(tag, sep="-").get_display_name() or tag
    return name[:1].upper() + name[1:]


def read_catalogue(file: Path) -> Catalog:
    with file.open("rb") as content:
        return read_po(content, file.stem, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    """A .mo file, for `gettext.GNUTranslations`."""
    content = BytesIO()
    write_mo(content, catalogue)
    return content.getvalue()
