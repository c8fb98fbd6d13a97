"""Paints modelled lettering, by the recipe in game/ui/core/modelling.py."""

from math import cos, sin, tau

import numpy as np
import pygame

from game.hosts.desktop.shapes import rgb
from game.ui.core.modelling import CAPITALS, COATS, DEPTH, REACH, Coat

_DIRECTIONS = 36


def model(
    letters: pygame.Surface, ascent: int, size: float, colour: int, outline: int
) -> tuple[pygame.Surface, pygame.Vector2]:
    """From white letters. The picture, and where the start of its baseline is."""
    margin = round(REACH * size) + 2
    area = letters.get_width() + 2 * margin, letters.get_height() + 2 * margin + round(DEPTH * size)
    picture, baseline = pygame.Surface(area, pygame.SRCALPHA), margin + ascent
    places = 1 + (np.arange(area[1]) - baseline) / (CAPITALS * size)
    for coat in COATS:
        layer = pygame.Surface(area, pygame.SRCALPHA)
        for x, y in {(round(x * size), round(y * size)) for x, y in _shifts(coat)}:
            layer.blit(letters, (margin + x, margin + y), special_flags=pygame.BLEND_RGBA_MAX)
        ink = np.array(rgb(outline if coat.is_outline else colour)) / 255
        shades = np.array([255 * stop.gain * ink**stop.power for stop in coat.stops])
        stops = [stop.place for stop in coat.stops]
        rows = [np.interp(places, stops, channel) for channel in shades.T]
        pygame.surfarray.pixels3d(layer)[:] = np.transpose(rows)
        picture.blit(layer, (0, 0))
    return picture, pygame.Vector2(margin, baseline)


def _shifts(coat: Coat) -> list[tuple[float, float]]:
    """pygame cannot stroke text, so the letters are copied round two circles."""
    angles = [tau * step / _DIRECTIONS for step in range(_DIRECTIONS)] if coat.reach else [0]
    return [
        (radius * cos(angle), radius * sin(angle) + drop)
        for radius in {coat.reach, coat.reach / 2}
        for angle in angles
        for drop in coat.drops
    ]
