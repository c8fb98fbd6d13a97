"""Small made-up languages, so that no test here depends on a translator's words."""

from functools import cache
from unittest.mock import patch

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from game.tools.assets import build_assets
from game.tools.languages.catalogues import compiled

UNSTARTED = "The game could not be downloaded. Check your connection."
_OF_THE_PAGE = (
    "Retry",
    UNSTARTED,
    "The game could not start: {cause}",
    "a file could not be downloaded. Check your connection.",
)
WORDS = {
    "es": {
        "Settings": "Ajustes",
        "Language": "Idioma",
        "Pause": "Pausa",
        "Score": "Puntos",
        "Retry": "Reintentar",
        UNSTARTED: "No se pudo descargar.",
        "The game could not start: {cause}": "No arrancó: {cause}",
        "a file could not be downloaded. Check your connection.": "falta un archivo.",
    },
    "pt-BR": {"Settings": "Opções", "Pause": "Pausar"},
    "hi": {"Settings": "सेटिंग्स", "Language": "भाषा", "Pause": "रोकें"},
    "ja": {"Settings": "設定", "Language": "言語", "Pause": "一時停止"},
}


def catalogue_of(tag, words):
    catalogue = Catalog(tag.replace("-", "_"), fuzzy=False)
    for source, translation in words.items():
        place = "web_template/page/main.js" if source in _OF_THE_PAGE else "game/ui/app/app.py"
        catalogue.add(source, translation, [(place, 1)])
    return catalogue


@cache
def compiled_catalogues():
    return {tag: compiled(catalogue_of(tag, words)) for tag, words in WORDS.items()}


def write_language(folder, tag, words):
    file = folder / f"{tag.replace('-', '_')}.po"
    with file.open("wb") as content:
        write_po(content, catalogue_of(tag, words))
    return file


def assets_with(folder, languages=WORDS):
    files = {tag: write_language(folder, tag, words) for tag, words in languages.items()}
    with patch("game.tools.assets.language_files", lambda: files):
        return build_assets()
