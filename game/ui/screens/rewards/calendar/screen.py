"""A showcase each for the daily reward, the star chest, the win streak and the player's stock."""

from game.messages import N_, _
from game.progress.profile import Profile
from game.progress.rewards.calendar import calendar, claim_day
from game.progress.rewards.chest import chest, claim_chest
from game.progress.rewards.features import features
from game.progress.rewards.streak import streak
from game.progress.trail.stock import stock
from game.ui.core.style import fade
from game.ui.screens.rewards.calendar.chest import ChestButton, chest_note
from game.ui.screens.rewards.calendar.chest_opening import ChestOpening
from game.ui.screens.rewards.calendar.days import (
    WeekPath,
    calendar_chip,
    calendar_note,
    claimed_in_words,
)
from game.ui.screens.rewards.calendar.stock import stock_shelves
from game.ui.screens.rewards.calendar.streak import StreakStairs
from game.ui.screens.rewards.cards import how_to_unlock
from game.ui.screens.rewards.ornaments import Chip
from game.ui.screens.rewards.page import CardPage
from game.ui.screens.rewards.scene import RewardScene
from game.ui.screens.rewards.showcase import Showcase, meadow, padlocked, spotlit
from game.ui.shell.links import Link
from game.ui.shell.services import Services
from game.ui.widgets.widget import Widget

_SETTINGS = {
    "calendar": meadow(0.3),
    "chest": spotlit(fade(0x36B4FF, 0x3A3CD0), 0.8, 0.55),
    "streak": spotlit(fade(0x8A1478, 0xFF5A2A), 0.9, 0.25),
}
_CABINET = spotlit(fade(0x22C4B8, 0x14689C), down=0)
_WEEK = N_("Claim a gift every day to reach the large one. Miss a day and the week starts again.")
_CHEST = N_("Stars from Candy Trail fill the chest. Every third chest is a grand one.")
_STREAK = N_("Win levels in a row to start with special candies. A shield saves it from one loss.")
_STOCK = N_("Boosters help when you are stuck. Choose the gifts below them on a level's card.")


class CalendarPage(CardPage):
    screen, hero = "rewards", "calendar/gift"
    wall = fade(0x3B1670, 0x8A2C9C)
    rules = (
        ("calendar/gift", _WEEK),
        ("chest/closed", _CHEST),
        ("streak/flame", _STREAK),
        ("booster/smash", _STOCK),
    )

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        days = calendar(self.saves.profile, self.today()).days
        self._days = WeekPath(self.kit, len(days), self._claim_day)
        self._chest = ChestButton(self.kit, self._open_chest)

    def show(self, profile: Profile, today: str) -> None:
        week, kit = calendar(profile, today), self.kit
        self._days.show(week)
        self._chest.show(chest(profile))
        by_key = {str(feature.key): feature for feature in features(profile, today)}

        def card(
            key: str, hero: str, content: Widget, note: str, chip: Chip | None = None
        ) -> Widget:
            feature = by_key[key]
            if not feature.is_unlocked:
                content, note = padlocked(hero, feature.level - 1), how_to_unlock(feature)
            return Showcase(_(feature.title), _SETTINGS[key], content, note, chip)

        self.cards.children = (
            *self.notice_of_pause(week.is_frozen),
            card("calendar", self.hero, self._days, calendar_note(week), calendar_chip(week)),
            card("chest", "chest/closed", self._chest, chest_note(self._chest.chest)),
            card("streak", "streak/flame", StreakStairs(kit.clock, streak(profile)), _(_STREAK)),
            # Translators: A heading over the player's boosters and gifts.
            Showcase(_("Your things"), _CABINET, stock_shelves(stock(profile)), _(_STOCK)),
        )

    def make_room(self, is_low: bool) -> None:
        self._days.is_low = is_low

    def first_to_claim(self) -> Widget | None:
        """Today's tile has the focus anyway, and its card's title should stay in view."""
        return None if self._days.today.is_claimable else super().first_to_claim()

    def _claim_day(self) -> None:
        if self.claim(claim_day):
            # Midnight may have passed, so today's tile is looked up after the claim.
            tile = self._days.today
            self.celebrate(tile, tile.prize.centre, claimed_in_words(tile.reward))

    def _open_chest(self) -> None:
        full = self._chest.chest
        if self.claim(lambda profile, _today: claim_chest(profile, full.number)):
            self.stage.open(opening := ChestOpening(self.kit, full, self.stage.close))
            opening.start()


def open_scene(services: Services, link: Link) -> RewardScene:
    return RewardScene(services, CalendarPage(services))
