"""Reads a language's compiled catalogue."""

from gettext import GNUTranslations
from io import BytesIO

from game.ui.core.host import HostError


def parse_catalogue(content: bytes) -> GNUTranslations:
    try:
        return GNUTranslations(BytesIO(content))
    except Exception as error:
        # gettext has no one error for a damaged file.
        raise HostError(str(error)) from error
