"""Praise can be read: it fits the smallest screen, and stays for long enough."""

from collections import Counter

import numpy as np
import pygame
import pytest

from game.ui.core.canvas import Canvas
from game.ui.core.clock import Clock
from game.ui.core.draw_list import Op, commands
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.typesetter import Typesetter
from game.ui.look import theme
from game.ui.look.effects import FIRST_PRAISED, Effects

BOARD, TICK = Rect(14, 14, 292, 292), 1 / 30


def frames_of(reader, chains, is_big=False):
    """Two seconds of them. Each chain is praised one frame after the one before."""
    kit = Kit(Clock(), None, Typesetter(reader.lettering.measure), None)
    kit.type.is_big = is_big
    effects, canvas = Effects(kit, theme.CANDY), Canvas({"spark": 0}, kit.type)
    for frame in range(60):
        for chain in chains[frame : frame + 1]:
            effects.praise(chain, BOARD, Point(0, 0))
        effects.draw(canvas)
        yield [values for op, values in commands(canvas.finish()) if op == Op.TEXT]
        kit.clock.advance(TICK)


@pytest.mark.parametrize("rank", range(len(theme.CANDY.praise)))
def test_praise_is_lettered_once_and_fits_the_smallest_phone(reader, rank):
    lines = [line for frame in frames_of(reader, [FIRST_PRAISED + rank], True) for line in frame]
    assert len({tuple(line[2:5]) for line in lines}) == 1
    largest = max(lines, key=lambda line: line[5])
    largest.insert(0, Op.TEXT)
    reader.read(largest, (400, 400))
    pixels = pygame.surfarray.array3d(reader.picture)
    inked = np.flatnonzero(pixels.any(axis=(1, 2)))
    assert 0 < inked[0] < 100
    assert 220 < inked[-1] < 320


def test_in_a_quick_cascade_the_first_and_the_greatest_praise_each_stay_to_be_read(reader):
    frames = frames_of(reader, [FIRST_PRAISED + rank for rank in range(5)])
    shown = Counter("".join(map(chr, map(int, line[10:]))) for frame in frames for line in frame)
    assert list(shown) == ["Yummy!", "Showstopper!"]
    assert min(shown.values()) * TICK > 0.5
