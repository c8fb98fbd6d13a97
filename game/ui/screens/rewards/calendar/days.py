"""The seven days of the daily reward. Today's glows until it is claimed, and is then stamped."""

from collections.abc import Callable

from game.messages import _
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.calendar import Calendar
from game.progress.rewards.streak import GIFTS
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, ease_in, part
from game.ui.core.geometry import Point, Rect
from game.ui.core.item_names import bundle_in_words
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import Surface, fade, flat
from game.ui.look import theme
from game.ui.screens.rewards.cards import ClaimButton, draw_pill
from game.ui.screens.rewards.items import draw_bundle
from game.ui.screens.rewards.page import CLOCK_SET_BACK
from game.ui.widgets.widget import Widget

_GRAND_TILE = Surface(fade(0xF3E6FF, 0xD9BDFF), flat(0xA877E8), 14, 1.5)
_CLAIMED_TILE = theme.CLAIMED_CARD._replace(radius=14, rim_width=1.5)
_TODAY_GLOW = flat(0xFFB81F)
_GLOW_CYCLE = 1.6
_ACROSS, _GAP, _TILE_HEIGHT = 4, 7, 88
_NAME_HEIGHT, _PILL_HEIGHT, _LARGEST_PRIZE = 24, 26, 52


class DayGrid(Widget):
    """In two rows. The last day takes the room of two."""

    fixed_height = 2 * _TILE_HEIGHT + _GAP

    def __init__(self, kit: Kit, count: int, claim: Callable[[], None]) -> None:
        super().__init__()
        self.children = self._tiles = [DayTile(kit, claim) for _day in range(count)]

    def show(self, calendar: Calendar) -> None:
        self.today = self._tiles[calendar.today]
        for index, tile in enumerate(self._tiles):
            tile.show(calendar, index)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        slots = [slot for row in rect.rows(2, _GAP) for slot in row.columns(_ACROSS, _GAP)]
        for tile, slot in zip(self._tiles, slots, strict=False):
            tile.place(slot._replace(width=rect.right - slot.x) if tile.is_last else slot)


class DayTile(ClaimButton):
    def show(self, calendar: Calendar, index: int) -> None:
        self.day, self.is_last = calendar.days[index], index == len(calendar.days) - 1
        self.takes_input = index == calendar.today
        self.is_claimable = self.takes_input and calendar.is_claimable
        self._title, reward = _("Day {day}", day=index + 1), bundle_in_words(self.day.reward)
        self.name = _("Claim: {name}", name=self._title) if self.is_claimable else self._title
        self.note = _("{reward}. Claimed", reward=reward) if self.day.is_claimed else reward

    def describe(self) -> tuple[Node, ...]:
        if self.takes_input:
            return super().describe()
        # Another id, since an element of the mirror keeps the role that it was made with.
        words = _("{day}: {reward}", day=self._title, reward=self.note)
        return (Node(f"{self.id}-words", "text", "", self.rect, words),)

    def draw(self, canvas: Canvas) -> None:
        if self.is_claimable:
            glow = 1 - arch(self.kit.clock.drift() / _GLOW_CYCLE % 1)
            for reach in (2 + glow, 3 + 3 * glow):
                canvas.fill(self.rect.inset(-reach), _TODAY_GLOW, 14 + reach, 0.2 + 0.2 * glow)
        state = self.day, self.is_claimable, self.stamping.progress
        canvas.again(self.memo, (self.appearance, state), self._draw)

    def _draw(self, canvas: Canvas) -> None:
        rect, thud = self.rect, arch(part(self.stamping.progress, 0.4, 0.7))
        squeeze = 0.06 * self.pressed.value * self.is_claimable + 0.1 * thud
        usual = _GRAND_TILE if self.is_last else theme.DAY_TILE
        unclaimed = theme.TODAY_TILE if self.is_claimable else usual
        surface = _CLAIMED_TILE if self.day.is_claimed else unclaimed
        gift = round(min(rect.height - 6, rect.width * 0.44)) if self.is_last else 0
        with canvas.group(rect.centre, 1 - self.kit.motion(squeeze)):
            canvas.surface(rect, surface)
            if gift:
                canvas.stamp("calendar/gift", rect.x + 3 + gift / 2, rect.centre.y, gift)
            self._draw_face(canvas, rect._replace(x=rect.x + gift, width=rect.width - gift))
            if self.day.is_claimed:
                self._draw_stamp(canvas, Point(rect.right - 22, rect.bottom - 22))
        self.draw_focus(canvas, surface.radius)

    def _draw_face(self, canvas: Canvas, room: Rect) -> None:
        room, foot = room.inset(4, 0), _PILL_HEIGHT + 2 if self.is_claimable else 6
        canvas.text(
            self._title, room.band(2, _NAME_HEIGHT).centre, theme.TILE_NAME, room=room.width
        )
        prize = room.band(_NAME_HEIGHT - 2, room.height - _NAME_HEIGHT - foot)
        prize = Rect.around(prize.centre, prize.width, min(prize.height, _LARGEST_PRIZE))
        draw_bundle(canvas, self.day.reward, prize, alpha=0.55 if self.day.is_claimed else 1)
        if self.is_claimable:
            draw_pill(canvas, room.band(room.height - _PILL_HEIGHT - 4, _PILL_HEIGHT), _("Claim"))

    def _draw_stamp(self, canvas: Canvas, at: Point) -> None:
        landed = ease_in(part(self.stamping.progress, 0.1, 0.4))
        size = 40 * (1 + self.kit.motion(2 * (1 - landed)))
        canvas.sprite("calendar/stamp", *at, size, alpha=landed, angle=-0.2)


def calendar_note(calendar: Calendar) -> str:
    reward = calendar.days[calendar.today].reward
    words = bundle_in_words(reward)
    if calendar.is_frozen:
        return _(CLOCK_SET_BACK)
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
