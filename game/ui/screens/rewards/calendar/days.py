"""The week as a path of gifts, which leads to the seventh day's large one."""

from collections.abc import Callable
from math import cos, pi, sin

from game.messages import _, pgettext
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.calendar import Calendar
from game.progress.rewards.streak import GIFTS
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.item_names import bundle_in_words
from game.ui.core.kit import Kit
from game.ui.core.style import flat
from game.ui.screens.rewards.items import draw_bundle
from game.ui.screens.rewards.ornaments import Chip, draw_bubble, draw_shine
from game.ui.screens.rewards.prize_stand import PrizeStand
from game.ui.widgets.widget import Widget

_VERGE, _KERB, _ROAD, _TRODDEN = flat(0x1F8A3C), flat(0xE0964A), flat(0xFFEDC4), flat(0xFF5FA8)
_PEBBLE = flat(0xE8B878)
# Of each day, as shares of the width: its middle and its width. Then which row it is in.
_STOPS = (
    (0.125, 0.225, 0), (0.35, 0.225, 0), (0.575, 0.225, 0), (0.8, 0.225, 0),
    (0.8, 0.225, 1), (0.575, 0.225, 1), (0.24, 0.44, 1),
)  # fmt: skip
_PLANTS = (("bush", 0.06, 0.56, 34), ("flowers", 0.04, 0.95, 24), ("flowers", 0.95, 0.97, 26))
_TILE, _GRAND_TILE, _LOW_GRAND_TILE, _SKY, _BEND_STEPS = 92, 152, 136, 36, 10


class WeekPath(Widget):
    is_low = False

    def __init__(self, kit: Kit, count: int, claim: Callable[[], None]) -> None:
        super().__init__()
        heroes = [""] * (count - 1) + ["calendar/gift"]
        self.children = self._tiles = [PrizeStand(kit, claim, hero) for hero in heroes]

    def show(self, calendar: Calendar) -> None:
        self.today = self._tiles[calendar.today]
        for index, tile in enumerate(self._tiles):
            _show_day(tile, calendar, index)

    def height_for(self, width: float) -> float:
        return _TILE + (_LOW_GRAND_TILE if self.is_low else _GRAND_TILE + _SKY)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        grand = min(_GRAND_TILE, rect.height - _TILE)
        feet = rect.bottom - grand, rect.bottom
        for tile, (x, share, row) in zip(self._tiles, _STOPS, strict=True):
            width, height = rect.width * share, grand if tile is self._tiles[-1] else _TILE
            tile.place(Rect(rect.x + rect.width * x - width / 2, feet[row] - height, width, height))

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, (self.rect, self.today, self._tiles[-1].reward), self._draw_ground)
        # Today's first, so that its light does not wash out its neighbours' tags.
        for tile in sorted(self._tiles, key=lambda tile: tile is not self.today):
            tile.draw(canvas)

    def _draw_ground(self, canvas: Canvas) -> None:
        rect, last = self.rect, self._tiles[-1]
        self._draw_road(canvas)
        draw_shine(canvas, last.prize.centre, 130)
        height = min(46, last.rect.height - _TILE - 4)
        bubble = Rect(last.prize.right + 18, last.rect.y + 8, rect.width * 0.39, height)
        draw_bubble(canvas, bubble, Point(last.prize.right + 2, bubble.bottom - 6))
        draw_bundle(canvas, last.reward, bubble.inset(4))

    def _draw_road(self, canvas: Canvas) -> None:
        rect, feet = self.rect, [tile.foot for tile in self._tiles]
        for plant, x, y, size in _PLANTS:
            canvas.stamp(f"meadow/{plant}", rect.x + rect.width * x, rect.y + rect.height * y, size)
        bend = _bend(feet[3], feet[4], rect.right - 20 - feet[3].x)
        road = [Point(rect.x + 19, feet[0].y), *feet[:4], *bend, *feet[4:]]
        for paint, width, drop in ((_VERGE, 36, 4), (_KERB, 34, 1), (_ROAD, 27, 0)):
            canvas.path([(x, y + drop) for x, y in road], paint, width)
        for pebble in bend:
            canvas.fill(Rect.around(pebble, 6, 6), _PEBBLE, 3)
        canvas.path(road[: road.index(self.today.foot) + 1], _TRODDEN, 9)


def _bend(start: Point, end: Point, reach: float) -> list[Point]:
    turns = (pi * step / _BEND_STEPS for step in range(1, _BEND_STEPS))
    middle, half = (start.y + end.y) / 2, (end.y - start.y) / 2
    return [Point(start.x + reach * sin(turn) ** 0.7, middle - half * cos(turn)) for turn in turns]


def _show_day(stand: PrizeStand, calendar: Calendar, index: int) -> None:
    stand.reward, stand.is_claimed = calendar.days[index]
    stand.takes_input = index == calendar.today
    stand.is_claimable = stand.takes_input and calendar.is_claimable
    stand.tag, reward = _("Day {day}", day=index + 1), bundle_in_words(stand.reward)
    stand.name = _("Claim: {name}", name=stand.tag) if stand.is_claimable else stand.tag
    stand.note = _("{reward}. Claimed", reward=reward) if stand.is_claimed else reward


def calendar_chip(calendar: Calendar) -> Chip:
    if calendar.is_frozen:
        return Chip(pgettext("rewards are on hold", "Paused"))
    return Chip(
        _("Miss a day, back to day 1") if calendar.is_claimable else _("Next gift tomorrow")
    )


def calendar_note(calendar: Calendar) -> str:
    reward = calendar.days[calendar.today].reward
    words = bundle_in_words(reward)
    if calendar.is_frozen:
        return pgettext("rewards are on hold", "Paused")
    if calendar.is_claimable:
        return _("Today: {reward}. Miss a day and the week starts again.", reward=words)
    if _has_gift(reward):
        return _(
            "You got {reward}, to choose on a level's card. Come back tomorrow for more.",
            reward=words,
        )
    return _("You got {reward}. Come back tomorrow for more.", reward=words)


def claimed_in_words(reward: Bundle) -> str:
    if _has_gift(reward):
        return _("Claimed {reward}, to choose on a level's card", reward=bundle_in_words(reward))
    return _("Claimed {reward}", reward=bundle_in_words(reward))


def _has_gift(reward: Bundle) -> bool:
    """A gift has no place among the boosters, so the player is told where it is used."""
    return any(getattr(reward, gift) for gift in GIFTS)
