"""Paints a frame with the desktop's painter, and notes what lies behind each line of text."""

from array import array
from functools import cache
from typing import NamedTuple

import numpy as np
import pygame

from game.hosts.desktop.painter import Painter
from game.tools.assets import build_assets
from game.ui.core.draw_list import MODELLED, NO_OUTLINE, Op, commands
from game.ui.core.style import TYPEFACES, Face
from tests.player import manifest

# WCAG's large text, in CSS pixels.
_LARGE, _LARGE_IF_BOLD, _BOLD = 24, 18.66, 700
# So that one star behind a letter does not stand for the sky.
_PERCENT_IGNORED = 2


class Line(NamedTuple):
    text: str
    size: float
    contrast: float
    contrast_needed: float
    # Round its ink, and the part of the screen that it may be painted in.
    box: pygame.Rect
    clip: pygame.Rect
    overprints: list[str]


def contrast(one, other):
    """WCAG's ratio, between colours or arrays of them."""
    shades = [np.asarray(colour) / 255 for colour in (one, other)]
    linear = [np.where(c <= 0.04045, c / 12.92, ((c + 0.055) / 1.055) ** 2.4) for c in shades]
    first, second = (colour @ (0.2126, 0.7152, 0.0722) + 0.05 for colour in linear)
    return np.maximum(first, second) / np.minimum(first, second)


def _over(colour, behind, alpha):
    return alpha * np.array(list(int(colour).to_bytes(3))) + (1 - alpha) * behind


class Proofreader(Painter):
    def read(self, draw_list, size):
        self.lines, self.picture = [], pygame.Surface(size)
        # Each line's words, where they are, and how that place looked once they were painted.
        self._painted = []
        # A still that is kept would not have its text painted again.
        self._stills.clear()
        self.paint(self.picture, draw_list, 1)
        return self.lines

    def _text(self, text, *arguments):
        x, y, face, size, tracking, swell, colour, outline, alpha = arguments
        size, clip = size * swell, self._target.get_clip()
        letters, origin = self.lettering.render(
            text, int(face), size, tracking * swell, int(colour), NO_OUTLINE
        )
        left, top = round(x - origin.x), round(y - origin.y)
        box = letters.get_bounding_rect(96).move(left, top)
        if not (alpha and (seen := box.clip(clip))):
            return
        ink = pygame.surfarray.array_alpha(letters.subsurface(seen.move(-left, -top)))
        behind = _pixels(self._target, seen)[ink >= ink.max() / 2]
        around = behind if outline == NO_OUTLINE else _over(outline, behind, alpha)
        worst = np.percentile(contrast(_over(colour, behind, alpha), around), _PERCENT_IGNORED)
        weight = TYPEFACES[Face(int(face) % MODELLED)].weight
        large = _LARGE_IF_BOLD if weight >= _BOLD else _LARGE
        needed, under = 3 if size >= large else 4.5, self._showing_in(seen.inflate(-2, -2))
        self.lines.append(Line(text, size, float(worst), needed, box, clip, under))
        super()._text(text, *arguments)
        self._painted.append((text, seen, self._target.subsurface(seen).copy()))

    def _showing_in(self, area):
        """The words there that nothing has covered yet."""
        return [
            text
            for text, box, then in self._painted
            if (met := box.clip(area))
            and (_pixels(then, met.move(-box.x, -box.y)) == _pixels(self._target, met)).all()
        ]


def _pixels(surface, area):
    return pygame.surfarray.array3d(surface.subsurface(area))


@cache
def proofreader():
    """Its sprites are numbered as the headless host numbers them."""
    pygame.font.init()
    built, folder = build_assets()
    sheets = {
        pack: built["sheets"][pack]
        | {"sprites": {name: built["sheets"][pack]["sprites"][name] for name in sheet["sprites"]}}
        for pack, sheet in manifest()["sheets"].items()
    }
    return Proofreader(built | {"sheets": sheets}, folder)


def text_commands(drawn):
    """Each line that shows, with its arguments and the clip round it, stills included."""
    clips = [None]
    for op, values in drawn:
        if op == Op.CLIP:
            clips.append(pygame.Rect(*values).clip(values if clips[-1] is None else clips[-1]))
        elif op == Op.UNCLIP:
            clips.pop()
        elif op in (Op.STILL, Op.SOFT):
            yield from text_commands(commands(values[4 if op == Op.STILL else 1 :]))
        elif op == Op.TEXT and values[8]:
            yield "".join(chr(int(code)) for code in values[10:]), values[:9], clips[-1]


def top_lines(reader, player, size):
    floats = [one for op, values in player.top_commands() for one in (op, *values)]
    return reader.read(array("f", floats), size)
