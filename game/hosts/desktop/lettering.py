"""Measures and renders text with pygame-ce."""

from functools import lru_cache
from math import cos, sin, tau
from pathlib import Path

import pygame

from game.hosts.desktop.modelling import model
from game.hosts.desktop.shapes import rgb
from game.hosts.manifest import FontFile
from game.ui.core.draw_list import MODELLED, NO_OUTLINE, OUTLINE_SHARE

_SYSTEM_FAMILIES = "segoeui,helveticaneue,roboto,notosans,liberationsans,arial,dejavusans"
# Widths are taken at one large size, where hinting does not distort them.
_MEASURING_SIZE = 200


class Lettering:
    def __init__(self, faces: list[FontFile], folder: Path) -> None:
        system = pygame.font.match_font(_SYSTEM_FAMILIES, bold=True)
        # The page's files are WOFF2, which pygame cannot read on Windows.
        files = (face["file"] for face in faces)
        bundled = [file and str((folder / file).with_suffix(".woff")) for file in files]
        self._paths = [path or system or next(filter(None, reversed(bundled))) for path in bundled]
        self._font = lru_cache(maxsize=32)(self._open)
        self.render = lru_cache(maxsize=128)(self._render)

    def measure(self, text: str, face: int, size: float) -> float:
        return self._font(face, _MEASURING_SIZE).size(text)[0] * size / _MEASURING_SIZE

    def _open(self, face: int, size: int) -> pygame.font.Font:
        return pygame.font.Font(self._paths[face], size)

    def _render(
        self, text: str, face: int, size: float, tracking: float, colour: int, outline: int
    ) -> tuple[pygame.Surface, pygame.Vector2]:
        """The picture, and where the start of its baseline is."""
        is_modelled, face = divmod(face, MODELLED)
        font = self._font(face, max(1, round(size)))
        if is_modelled and outline != NO_OUTLINE:
            return model(font, text, size, colour, outline)
        reach = 0 if outline == NO_OUTLINE else size * OUTLINE_SHARE
        margin = round(reach) + 2
        width = self.measure(text, face, size) + tracking * len(text) + size / 2
        picture = pygame.Surface(
            (width + 2 * margin, font.get_height() + 2 * margin), pygame.SRCALPHA
        )
        around = [(reach * cos(tau * n / 12), reach * sin(tau * n / 12)) for n in range(12)]
        passes = [(outline, x, y) for x, y in around if reach] + [(colour, 0, 0)]
        for ink, x, y in passes:
            for number, run in enumerate(text if tracking else [text]):
                start = self.measure(text[:number], face, size) + tracking * number
                picture.blit(font.render(run, True, rgb(ink)), (margin + start + x, margin + y))
        return picture, pygame.Vector2(margin, margin + font.get_ascent())
