"""Small drawings that the cards share: a meter, a pill to tap, and confetti."""

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.look.effects import Effects

_PILL_DEPTH = 4


def draw_meter(canvas: Canvas, rect: Rect, count: int, goal: int) -> None:
    canvas.surface(rect, theme.METER_TRACK)
    if count:
        track = rect.inset(2)
        filled = track._replace(width=track.height + (track.width - track.height) * count / goal)
        canvas.fill(filled, theme.METER_FILL, rect.height)
        canvas.fill(filled.inset(5, 2).band(0, track.height * 0.4), theme.GLOSS, rect.height)
    canvas.text(f"{count:,} / {goal:,}", rect.centre, theme.METER_COUNT)


def draw_pill(canvas: Canvas, kit: Kit, rect: Rect, words: str) -> None:
    """It looks like a button, on a card that takes the tap anywhere."""
    look, top = theme.CLAIM_BUTTON, rect.band(0, rect.height - _PILL_DEPTH)
    canvas.fill(top.moved(0, _PILL_DEPTH), look.edge, rect.height)
    canvas.surface(top, look.surface)
    gloss = top.inset(top.height * 0.24, 3).band(0, top.height * 0.3)
    canvas.fill(gloss, theme.GLOSS, rect.height, 0.7)
    font = look.font.sized(min(look.font.size, round(top.height * 0.7)))
    canvas.text(words, top.centre, kit.type.fitted(words, font, top.width - 12))


def celebrate(effects: Effects, at: Point, size: float = 60, delay: float = 0) -> None:
    effects.swell("candy/yellow/ring", at, size * 0.5, size * 2.6, delay)
    effects.shatter("confetti", at, size, 14, delay, scale=30 / size)
