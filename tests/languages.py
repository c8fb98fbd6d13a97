"""Puts the game into a language for a while, and makes one up that has no English letter."""

import re
from contextlib import contextmanager
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from unittest.mock import patch

from babel.messages.pofile import write_po

from game.messages import use_catalogue
from game.tools.languages.catalogues import compiled, forms_of, read_catalogue, read_translations
from game.tools.languages.extraction import source_messages
from game.tools.languages.updating import update_file

_ACCENTED = "àþçðèƒĝĥìĵķĺɱñòƥɋŕšţùʋŵẋýž"
_DISGUISE = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _ACCENTED + _ACCENTED.upper())


def disguised(english):
    """A third longer, as many languages are."""
    parts = re.split(r"(\{.*?\})", english)
    words = "".join(part if part[:1] == "{" else part.translate(_DISGUISE) for part in parts)
    return "·" * (len(english) // 3) + words


def write_pseudo_language(file):
    update_file(file, source_messages())
    catalogue = read_translations(file)
    for message in filter(lambda one: one.id, catalogue):
        forms = tuple(map(disguised, forms_of(message.id)))
        plural = (forms[0], *forms[-1:] * (catalogue.num_plurals - 1))
        message.string = plural if message.pluralizable else forms[0]
    save(catalogue, file)


def save(catalogue, file):
    with file.open("wb") as content:
        write_po(content, catalogue, width=0)


@cache
def loaded(file):
    return GNUTranslations(BytesIO(compiled(read_catalogue(file))))


@cache
def pseudo_language():
    """It has Greek's dates and numbers."""
    with TemporaryDirectory() as folder:
        write_pseudo_language(file := Path(folder, "el.po"))
        return loaded(file)


@contextmanager
def speaking(catalogue):
    """An app that starts meanwhile is given it too, whichever language it asks for."""
    use_catalogue(catalogue)
    try:
        with patch("game.ui.core.languages.use_catalogue", lambda _own: use_catalogue(catalogue)):
            yield
    finally:
        use_catalogue(NullTranslations())
