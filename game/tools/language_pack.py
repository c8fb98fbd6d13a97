"""Makes what a host needs of one language: its catalogue, its fonts and the page's own words."""

import json
import tempfile
import zlib
from functools import partial
from pathlib import Path

from game.hosts.catalogue import parse_catalogue
from game.hosts.manifest import Language
from game.rules.fields import Json
from game.tools import fonts
from game.tools.cache import write_hashed
from game.tools.languages.catalogues import compiled, own_name, read_catalogue, scripts_of
from game.tools.recipes import INDEX, Recipe
from game.tools.workers import Job

_COST = 300


def recipe(tag: str, file: Path, packages: Path) -> Recipe:
    job = Job(partial(_pack, tag, file, packages), _COST)

    def write(folder: Path) -> None:
        index, files = job.result
        for name, content in files.items():
            (folder / name).write_bytes(content)
        (folder / INDEX).write_text(json.dumps(index))

    return Recipe([job], write)


def _pack(tag: str, file: Path, packages: Path) -> tuple[Json, dict[str, bytes]]:
    """The `Language` with the words of the page's scripts, and its files by name."""
    catalogue, name = read_catalogue(file), own_name(tag)
    content = compiled(catalogue)
    words = {
        message.id: message.string
        for message in catalogue
        if message.string and not message.fuzzy and scripts_of(message)
    }
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        language = Language(
            name=name,
            catalogue=write_hashed(folder, f"language-{tag}.bin", zlib.compress(content, 9)),
            fonts=fonts.add_fonts_for(folder, packages, _new_characters(content) + name, file.name),
            name_fonts=fonts.add_name_fonts(folder, packages, name),
        )
        files = {path.name: path.read_bytes() for path in folder.iterdir()}
    return {"language": language, "words": words}, files


def _new_characters(content: bytes) -> str:
    """Not those that English has too, such as the emoji of a shared result."""
    # The compiled header is searched as well, since it has the language's ways with numbers.
    messages = vars(parse_catalogue(content))["_catalog"]
    text = "".join(messages.values())
    english = "".join(map(str, messages))
    return "".join(sorted(set(text + text.upper()) - set(english)))
