"""The list of built art, sound and fonts that a host loads from."""

from typing import TypedDict


class Sheet(TypedDict):
    file: str
    # x, y, width and height.
    sprites: dict[str, list[int]]


class FontFile(TypedDict):
    # None for the system's sans-serif.
    family: str | None
    weight: int
    file: str | None


class Manifest(TypedDict):
    sheets: dict[str, Sheet]
    sounds: dict[str, str]
    # By `Face`.
    faces: list[FontFile]


def sprite_ids(manifest: Manifest) -> dict[str, int]:
    """Sprites are numbered in the manifest's order, here and in the page alike."""
    names = (name for sheet in manifest["sheets"].values() for name in sheet["sprites"])
    return {name: number for number, name in enumerate(names)}
