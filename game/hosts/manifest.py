"""The list of built art, sound, fonts and code that a host loads from."""

from collections.abc import Collection
from typing import TypedDict


class Sheet(TypedDict):
    file: str
    # x, y, width and height.
    sprites: dict[str, list[int]]


class Track(TypedDict):
    file: str
    # The loop's ends, in seconds.
    start: float
    end: float


class FontFile(TypedDict):
    # None for the system's sans-serif.
    family: str | None
    weight: int
    file: str | None


class Language(TypedDict):
    # In the language itself.
    name: str
    # A deflated .mo file.
    catalogue: str
    # By `Face`, the files with the letters that its own font lacks.
    fonts: list[list[str]]
    # Enough of them to write the name.
    name_fonts: list[str]


class Manifest(TypedDict):
    """A pack is the sheet, the sounds and the code that share a name. Any may be absent."""

    sheets: dict[str, Sheet]
    sounds: dict[str, dict[str, str]]
    # Packs share files of code.
    code: dict[str, list[str]]
    tracks: dict[str, Track]
    # By `Face`.
    faces: list[FontFile]
    # By tag, such as "pt-BR". English has no entry.
    languages: dict[str, Language]


def files_of(language: Language) -> list[str]:
    """What only its own players download."""
    return sorted({language["catalogue"], *(file for face in language["fonts"] for file in face)})


def language_names(manifest: Manifest) -> dict[str, str]:
    return {tag: language["name"] for tag, language in manifest["languages"].items()}


class SpriteIndex:
    """The numbers of the sprites that are loaded. They count through the manifest in order."""

    def __init__(self, manifest: Manifest) -> None:
        self.ids: dict[str, int] = {}
        self._loaded: list[str] = []
        sheets = manifest["sheets"].items()
        self._all = [(pack, name) for pack, sheet in sheets for name in sheet["sprites"]]

    def pack_of(self, sprite: int) -> str:
        return self._all[sprite][0]

    def add(self, pack: str) -> None:
        self._load_only([*self._loaded, pack])

    def keep_only(self, packs: Collection[str]) -> None:
        self._load_only([pack for pack in self._loaded if pack in packs])

    def _load_only(self, packs: list[str]) -> None:
        self._loaded = packs
        # In place, because the canvas holds this very dictionary.
        self.ids.clear()
        self.ids |= {name: n for n, (pack, name) in enumerate(self._all) if pack in packs}
