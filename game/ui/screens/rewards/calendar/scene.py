"""A card each for the daily reward, the star chest, the win streak and the player's stock."""

from game.progress.rewards.calendar import calendar, claim_day
from game.progress.rewards.chest import chest, claim_chest
from game.progress.rewards.features import features
from game.progress.rewards.streak import streak
from game.progress.trail.stock import stock
from game.ui.look import theme
from game.ui.screens.rewards.calendar.calendar import Week
from game.ui.screens.rewards.calendar.chest import ChestButton
from game.ui.screens.rewards.calendar.opening import ChestOpening
from game.ui.screens.rewards.calendar.stock import Stock
from game.ui.screens.rewards.calendar.streak import Flames
from game.ui.screens.rewards.cards import Card, CardList
from game.ui.screens.rewards.items import when_it_applies
from game.ui.screens.rewards.marks import celebrate
from game.ui.screens.rewards.scene import RewardScene
from game.ui.shell.links import Link
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.widget import Widget


class RewardsScene(RewardScene):
    screen = "rewards"
    sky = theme.REWARDS_SKY

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        kit, profile = self.kit, self.profile
        self._week = Week(kit, calendar(profile, self.today), self._claim_day)
        self._chest = ChestButton(kit, chest(profile), self._open_chest)
        self._flames, self._stock = Flames(kit, streak(profile)), Stock(kit)
        self._cards = {
            "calendar": Card(kit, "feature/rewards", "Daily reward", self._week),
            "chest": Card(kit, "star/full", "Star chest", self._chest),
            "streak": Card(kit, "streak/flame", "Win streak", self._flames),
            "stock": Card(kit, "booster/smash", "Your things", self._stock),
        }
        self._list = CardList(kit, tuple(self._cards.values()))

    def make_body(self) -> Widget:
        profile = self.profile
        self._week.follow(calendar(profile, self.today))
        self._chest.chest, self._flames.streak = chest(profile), streak(profile)
        self._stock.owned = stock(profile)
        found = features(profile, self.today)
        locks = {str(one.key): one.how_to_unlock for one in found if not one.is_unlocked}
        notes = (self._week.note, self._chest.note, self._flames.note, self._stock.note)
        for (key, card), note in zip(self._cards.items(), notes, strict=True):
            card.children[0].is_visible = key not in locks
            card.note.text = f"{locks[key]} to unlock this." if key in locks else note
        return self._list

    def enter(self) -> None:
        super().enter()
        if self._chest.chest.is_claimable and not self._week.today.is_claimable:
            self.lead_to([self._chest])

    def _claim_day(self) -> None:
        if self.claim(claim_day):
            # Midnight may have passed, so today's tile is looked up after the claim.
            tile = self._week.today
            tile.stamping.start()
            celebrate(self.effects, tile.rect.centre)
            self.announce_claim(tile.reward, when_it_applies(tile.reward))
            self.kit.play("claim")
            self.kit.vibrate(theme.LIGHT_BUZZ)

    def _open_chest(self) -> None:
        full, stage = self._chest.chest, self.services.stage
        if self.claim(lambda profile, _: claim_chest(profile, full.number)):
            opening = ChestOpening(self.kit, full, stage.close)
            stage.open(opening)
            opening.burst.start()
            self.kit.play("chest")
            self.kit.vibrate(theme.HEAVY_BUZZ)


def open_scene(services: Services, link: Link) -> Scene:
    return RewardsScene(services)
