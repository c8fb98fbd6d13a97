"""A font with others behind it for the letters that it lacks, since SDL has no fallback."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby

import pygame
from fontTools.ttLib import TTFont
from fontTools.unicodedata import script

# Those of punctuation and of marks, which belong to whatever is round them.
_NO_SCRIPT = ("Zyyy", "Zinh", "Zzzz")


class FontStack:
    def __init__(self, path: str, others: Sequence[str]) -> None:
        self._path, self._others = path, others
        self._font = lru_cache(maxsize=16)(pygame.font.Font)

    def width(self, text: str, size: int) -> int:
        return sum(font.size(run)[0] for font, run in self._runs(text, size))

    def render(self, text: str, size: int) -> tuple[pygame.Surface, int]:
        """White letters, and how far down their baseline is."""
        runs = [
            (font.render(run, True, "white"), font.get_ascent())
            for font, run in self._runs(text, size)
            if font.size(run)[0]
        ]
        ascent = max((rise for _, rise in runs), default=0)
        height = max((ascent - rise + run.get_height() for run, rise in runs), default=0)
        letters = pygame.Surface((sum(run.get_width() for run, _ in runs), height), pygame.SRCALPHA)
        letters.fill((255, 255, 255, 0))
        left = 0
        for run, rise in runs:
            letters.blit(run, (left, ascent - rise), special_flags=pygame.BLEND_RGBA_MAX)
            left += run.get_width()
        return letters, ascent

    def _runs(self, text: str, size: int) -> Iterator[tuple[pygame.font.Font, str]]:
        """Each is shaped whole, by the rules of its script."""
        for path, letters in groupby(text, self._path_for):
            font, run = self._font(path, size), "".join(letters)
            font.set_script(
                next((one for one in map(script, run) if one not in _NO_SCRIPT), "Latn")
            )
            yield font, run

    def _path_for(self, letter: str) -> str:
        if letter <= "\xff":
            return self._path
        paths = (self._path, *self._others)
        return next((path for path in paths if ord(letter) in _characters_in(path)), self._path)


@cache
def _characters_in(path: str) -> frozenset[int]:
    with TTFont(path, fontNumber=0) as font:
        return frozenset(font.getBestCmap())
