"""Measures, shrinks and wraps text."""

from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate

from game.progress.names import characters_of
from game.ui.core.line_breaks import clusters_of, is_wide, pieces_of
from game.ui.core.modelling import REACH
from game.ui.core.style import Face, Font

BIG_TEXT = 1.22
_MOST_SQUEEZE = 0.8
# A last line of so few letters takes a word from the one before, so as not to stand alone.
_STRAY, _WIDE_STRAY = 6, 2


class Typesetter:
    def __init__(self, measure: Callable[[str, Face, float], float]) -> None:
        # Measuring crosses into the host, and the same lines are drawn frame after frame.
        self._measure = lru_cache(maxsize=512)(measure)
        self._fit = lru_cache(maxsize=256)(self._fit_afresh)
        self.is_big = False

    def preferred(self, font: Font) -> Font:
        """At the size that the player has chosen."""
        return font.sized(round(font.size * BIG_TEXT)) if self.is_big else font

    def width(self, text: str, font: Font) -> float:
        return self._measure(text, font.face, font.size) + font.tracking * max(0, len(text) - 1)

    def fitted(self, text: str, font: Font, room: float) -> Font:
        """At the preferred size, or smaller if the line would not fit."""
        return self._fit(text, font, room, self.is_big)

    def _fit_afresh(self, text: str, font: Font, room: float, is_big: bool) -> Font:
        font = self.preferred(font)
        width = self.width(text, font) + 2 * REACH * font.size * font.is_modelled
        return font if width <= max(0, room) else font.sized(max(1, int(font.size * room / width)))

    def shrunk(self, text: str, font: Font, room: float) -> Font:
        """For a place that cannot grow with big text."""
        return font.sized(min(font.size, self.fitted(text, font, room).size))

    def squeezed(self, text: str, font: Font, room: float) -> tuple[str, Font]:
        """A player's own words: a little smaller if that makes them fit, and then cut short."""
        font = font.sized(max(self.fitted(text, font, room).size, round(font.size * _MOST_SQUEEZE)))
        if self.width(text, font) <= room:
            return text, font
        characters = characters_of(text)
        starts = ("".join(characters[:kept]) for kept in reversed(range(len(characters))))
        whole = {"", *accumulate(clusters_of("".join(characters)))}
        cuts = (f"{start}…" for start in starts if start in whole)
        return next((cut for cut in cuts if self.width(cut, font) <= room), ""), font

    def wrap(self, text: str, font: Font, room: float) -> list[str]:
        lines: list[str] = []
        for piece in pieces_of(text):
            if lines and self.width(lines[-1] + piece, font) <= room:
                lines[-1] += piece
            else:
                lines += self._broken(piece.removeprefix(" "), font, room)
        if len(lines) > 1 and len(lines[-1]) <= _STRAY:
            lines[-2:] = _evened(text, *lines[-2:])
        return lines

    def _broken(self, word: str, font: Font, room: float) -> list[str]:
        """A word too long for a line, such as a path, is cut wherever it must be."""
        if self.width(word, font) <= room:
            return [word]
        first, *others = clusters_of(word)
        pieces = [first]
        for cluster in others:
            if self.width(pieces[-1] + cluster, font) <= room:
                pieces[-1] += cluster
            else:
                pieces.append(cluster)
        return pieces


def _evened(text: str, line: str, last: str) -> tuple[str, str]:
    """The last two lines, with one more word on the last if the other can spare it."""
    space = " " * text.endswith(f" {last}")
    if not (space or (is_wide(last) and len(last) <= _WIDE_STRAY)):
        return line, last
    word = pieces_of(line)[-1].removeprefix(" ")
    rest = line.removesuffix(word).removesuffix(" ")
    return (rest, word + space + last) if len(word) + len(last) < len(rest) - 2 else (line, last)
