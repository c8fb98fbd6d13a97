"""Measures, shrinks and wraps text."""

from collections.abc import Callable
from functools import lru_cache

from game.progress.names import characters_of
from game.ui.core.modelling import REACH
from game.ui.core.style import Face, Font

BIG_TEXT = 1.22
_MOST_SQUEEZE = 0.8
# A last line of so few letters takes a word from the one before, so as not to stand alone.
_STRAY = 6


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

    def squeezed(self, text: str, font: Font, room: float) -> tuple[str, Font]:
        """A player's own words: a little smaller if that makes them fit, and then cut short."""
        font = font.sized(max(self.fitted(text, font, room).size, round(font.size * _MOST_SQUEEZE)))
        if self.width(text, font) <= room:
            return text, font
        characters = characters_of(text)
        cuts = (f"{''.join(characters[:kept])}…" for kept in reversed(range(len(characters))))
        return next((cut for cut in cuts if self.width(cut, font) <= room), ""), font

    def wrap(self, text: str, font: Font, room: float) -> list[str]:
        lines: list[str] = []
        for word in text.split():
            if lines and self.width(f"{lines[-1]} {word}", font) <= room:
                lines[-1] += f" {word}"
            else:
                lines += self._broken(word, font, room)
        if len(lines) > 1 and len(lines[-1]) <= _STRAY and text.endswith(f" {lines[-1]}"):
            rest, _space, word = lines[-2].rpartition(" ")
            if len(word) + len(lines[-1]) < len(rest) - 2:
                lines[-2:] = rest, f"{word} {lines[-1]}"
        return lines

    def _broken(self, word: str, font: Font, room: float) -> list[str]:
        """A word too long for a line, such as a path, is cut wherever it must be."""
        if self.width(word, font) <= room:
            return [word]
        pieces = [word[0]]
        for letter in word[1:]:
            if self.width(pieces[-1] + letter, font) <= room:
                pieces[-1] += letter
            else:
                pieces.append(letter)
        return pieces
