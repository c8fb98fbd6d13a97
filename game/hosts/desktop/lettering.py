"""Measures and renders text with pygame-ce."""

from functools import lru_cache
from math import cos, sin, tau
from pathlib import Path

import pygame

from game.hosts.desktop.font_stack import FontStack
from game.hosts.desktop.modelling import model
from game.hosts.desktop.shapes import rgb
from game.hosts.manifest import Manifest
from game.ui.core.draw_list import MODELLED, NO_OUTLINE, OUTLINE_SHARE
from game.ui.core.host import ENGLISH

_SYSTEM_FAMILIES = "segoeui,helveticaneue,roboto,notosans,liberationsans,arial,dejavusans"
# Widths are taken at one large size, where hinting does not distort them.
_MEASURING_SIZE = 200


class Lettering:
    def __init__(self, manifest: Manifest, folder: Path) -> None:
        self._folder, self._languages = folder, manifest["languages"]
        system = pygame.font.match_font(_SYSTEM_FAMILIES, bold=True)
        bundled = [face["file"] and self._path(face["file"]) for face in manifest["faces"]]
        self._paths = [path or system or next(filter(None, reversed(bundled))) for path in bundled]
        self.render = lru_cache(maxsize=128)(self._render)
        self.use_language(ENGLISH)

    def use_language(self, tag: str) -> None:
        names = [file for language in self._languages.values() for file in language["name_fonts"]]
        own = self._languages[tag]["fonts"] if tag != ENGLISH else [[] for _ in self._paths]
        self._stacks = [
            FontStack(path, [self._path(file) for file in (*files, *names)])
            for path, files in zip(self._paths, own, strict=True)
        ]
        self.render.cache_clear()

    def measure(self, text: str, face: int, size: float) -> float:
        return self._stacks[face].width(text, _MEASURING_SIZE) * size / _MEASURING_SIZE

    def _path(self, file: str) -> str:
        # The page's files are WOFF2, which pygame cannot read on Windows.
        return str((self._folder / file).with_suffix(".woff"))

    def _render(
        self, text: str, face: int, size: float, tracking: float, colour: int, outline: int
    ) -> tuple[pygame.Surface, pygame.Vector2]:
        """The picture, and where the start of its baseline is."""
        is_modelled, face = divmod(face, MODELLED)
        letters, ascent = self._letters(text, face, size)
        if is_modelled and outline != NO_OUTLINE:
            return model(letters, ascent, size, colour, outline)
        reach = 0 if outline == NO_OUTLINE else size * OUTLINE_SHARE
        margin = round(reach) + 2
        picture = pygame.Surface(
            letters.get_rect().inflate(2 * margin, 2 * margin).size, pygame.SRCALPHA
        )
        around = [(reach * cos(tau * n / 12), reach * sin(tau * n / 12)) for n in range(12)]
        for ink, x, y in [(outline, x, y) for x, y in around if reach] + [(colour, 0, 0)]:
            inked = letters.copy()
            inked.fill(rgb(ink), special_flags=pygame.BLEND_RGB_MULT)
            picture.blit(inked, (margin + x, margin + y))
        # SDL cannot space letters, so a tracked line keeps to the middle of its room.
        return picture, pygame.Vector2(margin - tracking * (len(text) - 1) / 2, margin + ascent)

    def _letters(self, text: str, face: int, size: float) -> tuple[pygame.Surface, int]:
        letters, ascent = self._stacks[face].render(text, max(1, round(size)))
        # A small font has a whole size and whole advances, which can add up to a longer line.
        width = round(self.measure(text, face, size)) + 1
        if letters.get_width() > width:
            letters = pygame.transform.smoothscale(letters, (width, letters.get_height()))
        return letters, ascent
