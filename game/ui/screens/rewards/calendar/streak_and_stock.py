"""The win streak's steps and figures, and shelves of the boosters and gifts that are owned."""

from math import sin

from game.messages import _, ngettext
from game.progress.rewards.bundle import Bundle, Item
from game.progress.rewards.streak import GIFTS, HEAD_STARTS, WINS_FOR_HEAD_STARTS, Streak
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Clock
from game.ui.core.geometry import Point, Rect
from game.ui.core.item_names import item_caption, item_name, item_sprite
from game.ui.look import theme
from game.ui.screens.rewards.cards import HBox, VBox
from game.ui.widgets.badge import draw_count
from game.ui.widgets.containers import Panel
from game.ui.widgets.picture import Picture
from game.ui.widgets.widget import Widget

_BOOSTERS: tuple[Item, ...] = ("smash", "swap", "mix", "rescue", "shield")
_STEP_HEIGHT, _FIGURE_HEIGHT, _SHELF_HEIGHT = 116, 48, 90
_GAP, _FLAME, _ICON = 7, 56, 44


def streak_steps(clock: Clock, streak: Streak) -> Widget:
    ladder = zip(WINS_FOR_HEAD_STARTS, HEAD_STARTS, strict=True)
    steps = (_step(clock, wins, item, wins <= streak.wins) for wins, item in ladder)
    figures = (
        _figure(_("In a row"), streak.wins),
        _figure(_("Best"), streak.best),
        _figure(_("Shields"), streak.shields),
    )
    upper = HBox(*steps, height=_STEP_HEIGHT, gap=_GAP)
    return VBox(upper, HBox(*figures, height=_FIGURE_HEIGHT, gap=_GAP), gap=_GAP)


def stock_shelves(owned: Bundle) -> Widget:
    def shelf(items: tuple[Item, ...]) -> Widget:
        pictures = (_stock_of(item, getattr(owned, item)) for item in items)
        return Panel(HBox(*pictures, height=_SHELF_HEIGHT, margin=3), theme.GOAL_WELL, 0)

    return VBox(shelf(_BOOSTERS), shelf(GIFTS), gap=_GAP)


def _step(clock: Clock, wins: int, item: Item, is_lit: bool) -> Picture:
    title, caption = ngettext("{count} win", "{count} wins", wins), f"+ {item_caption(item)}"

    def paint(canvas: Canvas, rect: Rect) -> None:
        x, y, room = rect.centre.x, rect.y, rect.width - 8
        canvas.surface(rect, theme.TODAY_TILE if is_lit else theme.DAY_TILE)
        canvas.text(title, Point(x, y + 15), theme.TILE_NAME, room=room)
        if is_lit:
            canvas.stamp("tick", rect.right - 7, y + 7, 22)
        else:
            canvas.stamp("streak/ember", x - 14, y + 54, _FLAME)
        canvas.stamp(item_sprite(item), x + 21, y + 70, 38)
        canvas.text(caption, Point(x, rect.bottom - 15), theme.PRIZE_NAME, room=room)
        if is_lit:
            lick = 2.5 * sin(clock.drift() * 5 + 2 * (wins - 1))
            canvas.sprite("streak/flame", x - 14, y + 54 - lick / 2, _FLAME - lick, _FLAME + lick)

    words = _("{wins}: {item}", wins=title, item=item_name(item))
    return Picture(
        paint, 0, _("{step}. Earned", step=words) if is_lit else words, is_still=not is_lit
    )


def _figure(name: str, value: int) -> Picture:
    def paint(canvas: Canvas, rect: Rect) -> None:
        (x, y), room = rect.centre, rect.width - 12
        canvas.surface(rect, theme.GOAL_WELL)
        canvas.text(f"{value:,}", Point(x, y - 8), theme.CARD_TITLE, room=room)
        canvas.text(name, Point(x, y + 12), theme.PRIZE_NAME, room=room)

    return Picture(paint, 0, str(value), "output", name, is_still=True)


def _stock_of(item: Item, count: int) -> Picture:
    def paint(canvas: Canvas, rect: Rect) -> None:
        x, y, room = rect.centre.x, rect.y + 6 + _ICON / 2, rect.width - 4
        canvas.stamp(item_sprite(item), x, y, _ICON, alpha=1 if count else 0.4)
        draw_count(canvas, count, Point(x + 14, y + 15))
        caption, font = item_caption(item), canvas.type.preferred(theme.PRIZE_NAME)
        lines = caption.split() if canvas.type.width(caption, font) > room else [caption]
        for number, line in enumerate(lines):
            at = Point(x, rect.bottom - 18 + font.size * (number - (len(lines) - 1) / 2))
            canvas.text(line, at, theme.PRIZE_NAME, room=room)

    return Picture(paint, 0, str(count), "output", item_name(item), is_still=True)
