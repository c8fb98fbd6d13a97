"""Brings a language's file into step with the game's messages."""

from io import BytesIO
from itertools import takewhile
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from game.rules.errors import MalformedError, quoted
from game.tools.languages import catalogues
from game.tools.languages.catalogues import UndatedCatalog, read_translations

_HEADER = """\
# Gem Cascade in {language}.
# This file is model-translated. No native speaker has checked it.
#
# Glossary:
"""


def file_for(tag: str) -> Path:
    try:
        locale = Locale.parse(tag.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        raise MalformedError(f"{quoted(tag)} is not a locale such as de or pt_BR") from None
    if locale.language == "en":
        raise MalformedError("English is the source, and has no file")
    return catalogues.FOLDER / f"{locale}.po"


def update_file(file: Path, source: Catalog) -> int:
    """Returns how many messages are left to translate."""
    is_new = not file.exists()
    old = Catalog(file.stem) if is_new else read_translations(file)
    new = UndatedCatalog.like(old)
    for message in filter(lambda one: one.id, source):
        empty = ("",) * new.num_plurals if message.pluralizable else ""
        added = new.add(
            message.id,
            empty,
            message.locations,
            auto_comments=message.auto_comments,
            context=message.context,
        )
        # Babel guesses at formats, and takes "10% up" for one.
        added.flags.clear()
        if (kept := old.get(message.id, message.context)) and kept.id == message.id:
            added.string, added.user_comments = kept.string, kept.user_comments
            added.flags |= kept.flags & {"fuzzy"}
    content = BytesIO()
    write_po(content, new, width=0, include_lineno=False)
    header = _new_header(file) if is_new else _header_of(file)
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(header.encode() + content.getvalue().strip() + b"\n")
    return sum(one.fuzzy or not all(catalogues.forms_of(one.string)) for one in new if one.id)


def _new_header(file: Path) -> str:
    return _HEADER.format(language=Locale.parse(file.stem).english_name)


def _header_of(file: Path) -> str:
    """As it was typed, which Babel would not keep."""
    lines = file.read_text(encoding="utf-8-sig").splitlines(keepends=True)
    return "".join(takewhile(lambda line: line.startswith("#") or line.isspace(), lines))
