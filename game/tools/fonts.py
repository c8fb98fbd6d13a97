"""Finds the fonts that a text needs beyond the Latin ones, and cuts a large one down to it."""

from collections.abc import Set
from functools import cache
from io import BytesIO
from pathlib import Path
from unicodedata import category

from game.tools.cache import write_hashed
from game.tools.project import ToolError
from game.ui.core.style import TYPEFACES, Face, Typeface

_SUBSETS = ("vietnamese", "latin-ext", "cyrillic", "cyrillic-ext")
# For what a face's own family lacks: a family, a subset and a weight. Every face shares them.
_FALLBACKS = (
    *(("Nunito", subset, 700) for subset in _SUBSETS),
    ("Baloo 2", "devanagari", 700),
    ("Mochiy Pop One", "japanese", 400),
)
FAMILIES = sorted({family for family, _, _ in _FALLBACKS})
# In bytes. A smaller font goes whole, as WOFF2, which is smaller than most cuts of its WOFF.
_LARGEST_WHOLE = 100_000
# HarfBuzz makes a narrow no-break space and a no-break hyphen from the ordinary ones.
_MADE_BY_SHAPER = "\u202f\u2011"


def font_package(packages: Path, family: str) -> Path:
    return packages / "@fontsource" / family.lower().replace(" ", "-")


def font_file(packages: Path, family: str, subset: str, weight: int) -> Path:
    package = font_package(packages, family)
    return package / "files" / f"{package.name}-{subset}-{weight}-normal.woff2"


def add_font(folder: Path, source: Path) -> str:
    file = write_hashed(folder, source.name, source.read_bytes())
    # For the window: on Windows, pygame cannot read WOFF2.
    (folder / file).with_suffix(".woff").write_bytes(source.with_suffix(".woff").read_bytes())
    return file


def add_fonts_for(folder: Path, packages: Path, text: str, owner: str) -> list[list[str]]:
    """The files, by `Face`. `owner` is blamed for a character that no font has."""
    sources = [_sources(packages, TYPEFACES[face], text, owner) for face in Face]
    files = {
        source: (
            add_font(folder, source)
            if source.stat().st_size <= _LARGEST_WHOLE
            else _add_cut(folder, source, text)
        )
        for source in {source for of_face in sources for source in of_face}
    }
    return [[files[source] for source in of_face] for of_face in sources]


def add_name_fonts(folder: Path, packages: Path, name: str) -> list[str]:
    """Just enough to write a language's name on a button."""
    sources = _sources(packages, TYPEFACES[Face.DISPLAY], name, name)
    return [_add_cut(folder, source, name) for source in sources]


def _sources(packages: Path, typeface: Typeface, text: str, owner: str) -> list[Path]:
    # The system's font is trusted for no more than the Latin ones have.
    family, weight, _ = typeface if typeface.family else TYPEFACES[Face.BODY]
    assert family is not None
    missing = {one for one in text if category(one)[0] != "C" and one not in _MADE_BY_SHAPER}
    missing -= _characters_in(font_file(packages, family, "latin", weight))
    sources = []
    for candidate in (*((family, subset, weight) for subset in _SUBSETS), *_FALLBACKS):
        source = font_file(packages, *candidate)
        if missing and source.is_file() and missing & _characters_in(source):
            sources.append(source)
            missing -= _characters_in(source)
    if missing:
        listing = ", ".join(f"{one} (U+{ord(one):04X})" for one in sorted(missing))
        raise ToolError(f"{owner}: no font has {listing}. Reword it, or add one in tools/fonts.py")
    return sources


@cache
def _characters_in(source: Path) -> Set[str]:
    from fontTools.ttLib import TTFont

    with TTFont(source.with_suffix(".woff")) as font:
        return frozenset(map(chr, font.getBestCmap()))


def _add_cut(folder: Path, source: Path, text: str) -> str:
    from fontTools.subset import Options, Subsetter
    from fontTools.ttLib import TTFont

    subsetter, content = Subsetter(Options(hinting=False)), BytesIO()
    subsetter.populate(text=text)
    with TTFont(source.with_suffix(".woff"), recalcBBoxes=False, recalcTimestamp=False) as font:
        subsetter.subset(font)
        font.save(content)
    return write_hashed(folder, f"{source.stem}.woff", content.getvalue())
