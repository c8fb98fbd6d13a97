"""Reads and compiles the languages' files. Whatever else a language needs comes from Babel."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from game.messages import CONVENTION, sentence_case
from game.tools.languages.conventions import conventions_of
from game.tools.project import PACKAGE, ToolError

FOLDER = PACKAGE / "languages"
_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")


class UndatedCatalog(Catalog):
    """Babel would date each header, so that no two files or builds were alike."""

    @classmethod
    def like(cls, other: Catalog) -> "UndatedCatalog":
        """Empty, with the same language and plural rule."""
        catalogue = cls(other.locale, header_comment="", fuzzy=False)
        Catalog.mime_headers.fset(catalogue, [("Plural-Forms", other.plural_forms)])  # type: ignore[attr-defined]
        return catalogue

    @property  # type: ignore[misc]
    def mime_headers(self) -> list[tuple[str, str]]:
        return [header for header in super().mime_headers if header[0] in _HEADERS]


def language_files() -> dict[str, Path]:
    """By tag, such as "pt-BR". English has none."""
    return {file.stem.replace("_", "-"): file for file in sorted(FOLDER.glob("*.po"))}


def own_name(tag: str) -> str:
    return sentence_case(Locale.parse(tag, sep="-").get_display_name() or tag)


def read_translations(file: Path) -> Catalog:
    """What the file itself holds."""
    try:
        with file.open(encoding="utf-8-sig") as content:
            return read_po(content, Locale.parse(file.stem), charset="utf-8", abort_invalid=True)
    except (PoFileError, UnknownLocaleError, ValueError) as error:
        raise ToolError(f"{file.name} cannot be read: {error}") from None


def read_catalogue(file: Path) -> Catalog:
    """With the language's way of writing numbers and dates."""
    translations = read_translations(file)
    catalogue = UndatedCatalog.like(translations)
    for message in translations:
        if message.id:
            catalogue[message.id] = message
    for name, text in conventions_of(Locale.parse(file.stem)).items():
        catalogue.add(name, text, context=CONVENTION)
    return catalogue


def forms_of(words: str | Sequence[str] | None) -> tuple[str, ...]:
    """Of a message or its translation, which has several if it is a plural."""
    return (words or "",) if words is None or isinstance(words, str) else tuple(words)


def scripts_of(message: Message) -> set[str]:
    """Those of the page's scripts that use it."""
    return {file for file, _line in message.locations if file.endswith(".js")}


def compiled(catalogue: Catalog) -> bytes:
    """A .mo file, for `gettext.GNUTranslations`."""
    content = BytesIO()
    write_mo(content, catalogue)
    return content.getvalue()
