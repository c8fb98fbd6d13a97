"""A card each for the daily reward, the star chest, the win streak and the player's stock."""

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
from game.ui.screens.rewards.calendar.days import DayGrid, calendar_note, claimed_in_words
from game.ui.screens.rewards.calendar.streak_and_stock import stock_shelves, streak_steps
from game.ui.screens.rewards.cards import TitledCard, how_to_unlock
from game.ui.screens.rewards.page import CardPage
from game.ui.screens.rewards.scene import RewardScene
from game.ui.shell.links import Link
from game.ui.shell.services import Services
from game.ui.widgets.widget import Widget

_REWARDS_SKY = fade(0x3B1670, 0xB8478C)
_STREAK = N_("Win levels in a row to start with special candies. A shield saves it from one loss.")
_STOCK = N_("Boosters help when you are stuck. Choose the gifts below them on a level's card.")


class CalendarPage(CardPage):
    screen = "rewards"
    sky = _REWARDS_SKY

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        days = calendar(self.saves.profile, self.today()).days
        self._days = DayGrid(self.kit, len(days), self._claim_day)
        self._chest = ChestButton(self.kit, self._open_chest)

    def show(self, profile: Profile, today: str) -> None:
        week, kit = calendar(profile, today), self.kit
        self._days.show(week)
        self._chest.show(chest(profile))
        by_key = {str(feature.key): feature for feature in features(profile, today)}

        def card(key: str, icon: str, note: str, content: Widget) -> TitledCard:
            feature = by_key[key]
            if feature.is_unlocked:
                return TitledCard(kit, icon, _(feature.title), note, content)
            return TitledCard(kit, icon, _(feature.title), how_to_unlock(feature))

        self.cards.children = (
            card("calendar", "feature/rewards", calendar_note(week), self._days),
            card("chest", "star/full", chest_note(self._chest.chest), self._chest),
            card("streak", "streak/flame", _(_STREAK), streak_steps(kit.clock, streak(profile))),
            TitledCard(
                kit, "booster/smash", _("Your things"), _(_STOCK), stock_shelves(stock(profile))
            ),
        )

    def first_to_claim(self) -> Widget | None:
        """Today's tile has the focus anyway, and its card's title should stay in view."""
        return None if self._days.today.is_claimable else super().first_to_claim()

    def _claim_day(self) -> None:
        if self.claim(claim_day):
            # Midnight may have passed, so today's tile is looked up after the claim.
            tile = self._days.today
            self.celebrate(tile, tile.rect.centre, claimed_in_words(tile.day.reward))

    def _open_chest(self) -> None:
        full = self._chest.chest
        if self.claim(lambda profile, _today: claim_chest(profile, full.number)):
            self.stage.open(opening := ChestOpening(self.kit, full, self.stage.close))
            opening.start()


def open_scene(services: Services, link: Link) -> RewardScene:
    return RewardScene(services, CalendarPage(services))
