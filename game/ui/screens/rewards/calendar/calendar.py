"""The seven days of the daily reward, in two rows. The last takes the room of two."""

from collections.abc import Callable

from game.progress.rewards.calendar import Calendar
from game.ui.core.geometry import Rect
from game.ui.core.kit import Kit
from game.ui.screens.rewards.calendar.day import DayTile
from game.ui.screens.rewards.cards import CLOCK_SET_BACK
from game.ui.screens.rewards.items import bundle_in_words, when_it_applies
from game.ui.widgets.widget import Widget

_ACROSS, _GAP, _TILE_HEIGHT = 4, 7, 88


class Week(Widget):
    fixed_height = 2 * _TILE_HEIGHT + _GAP

    def __init__(self, kit: Kit, calendar: Calendar, claim: Callable[[], None]) -> None:
        super().__init__()
        self._tiles = [DayTile(kit, index, claim) for index in range(len(calendar.days))]
        self.children = self._tiles
        self.follow(calendar)

    def follow(self, calendar: Calendar) -> None:
        self.calendar = calendar
        self.today = self._tiles[calendar.today]
        for tile in self._tiles:
            tile.follow(calendar)

    @property
    def note(self) -> str:
        calendar = self.calendar
        if calendar.is_frozen:
            return CLOCK_SET_BACK
        reward = calendar.days[calendar.today].reward
        today = bundle_in_words(reward)
        if calendar.is_claimable:
            return f"Today: {today}. Miss a day and the week starts again."
        return f"You got {today}{when_it_applies(reward)}. Come back tomorrow for more."

    def place(self, rect: Rect) -> None:
        super().place(rect)
        slots = [slot for row in rect.rows(2, _GAP) for slot in row.columns(_ACROSS, _GAP)]
        for tile, slot in zip(self._tiles, slots, strict=False):
            tile.place(slot)
        last = self._tiles[-1]
        last.place(last.rect._replace(width=rect.right - last.rect.x))
