"""Today's three missions and the week's one."""

from functools import partial

from game.progress.rewards.missions import Missions, claim_mission, missions
from game.progress.rewards.tasks import Task
from game.ui.look import theme
from game.ui.screens.rewards.cards import CLOCK_SET_BACK, Card, CardList
from game.ui.screens.rewards.items import bundle_in_words
from game.ui.screens.rewards.marks import celebrate
from game.ui.screens.rewards.missions.heading import Heading
from game.ui.screens.rewards.scene import RewardScene
from game.ui.screens.rewards.tasks import TaskCard
from game.ui.shell.links import Link
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.widget import Widget


class MissionsScene(RewardScene):
    screen = "missions"
    sky = theme.MISSIONS_SKY

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        kit, view = self.kit, missions(self.profile, self.today)
        self._summary = Card(kit, "feature/missions", "")
        self._summary.is_wide = True
        self._day, self._week = Heading(kit, "Today"), Heading(kit, "This week")
        self._cards = [TaskCard(kit, task, self._claim) for task in (*view.daily, view.weekly)]
        *daily, weekly = self._cards
        self._list = CardList(kit, (self._summary, self._day, *daily, self._week, weekly))

    def make_body(self) -> Widget:
        view = missions(self.profile, self.today)
        for card, task in zip(self._cards, (*view.daily, view.weekly), strict=True):
            card.task = task
        self._summary.title, self._summary.note.text = _summary_of(view)
        self._day.renewal = "Paused" if view.is_frozen else "New ones at midnight"
        self._week.renewal = "Paused" if view.is_frozen else _weekly_renewal(view.days_left)
        return self._list

    def enter(self) -> None:
        super().enter()
        self.lead_to([card for card in self._cards if card.task.is_claimable])

    def _claim(self, task: Task) -> bool:
        card = next(card for card in self._cards if card.task == task)
        is_paid = self.claim(partial(claim_mission, mission=task.id))
        if is_paid:
            celebrate(self.effects, card.prize.centre)
            self.announce_claim(task.reward)
        elif task.id in self.profile.paid:
            self.services.stage.notices.reply(f"Already yours: {bundle_in_words(task.reward)}.")
        return is_paid


def _summary_of(view: Missions) -> tuple[str, str]:
    if view.is_frozen:
        return "Paused", CLOCK_SET_BACK
    done = sum(task.is_done for task in view.daily)
    if all(task.is_claimed for task in view.daily):
        return "All done today!", "Come back tomorrow for new missions."
    return f"{done} of {len(view.daily)} done today", "Play Candy Trail to finish missions."


def _weekly_renewal(days_left: int) -> str:
    return "New one at midnight" if days_left == 1 else f"New one in {days_left} days"


def open_scene(services: Services, link: Link) -> Scene:
    return MissionsScene(services)
