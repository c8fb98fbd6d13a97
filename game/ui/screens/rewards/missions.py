"""The Missions screen: today's three missions and the week's one."""

from functools import partial

from game.messages import _, ngettext
from game.progress.profile import Profile
from game.progress.rewards.missions import Missions, claim_mission, missions
from game.rules.modes import TRAIL
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.item_names import bundle_in_words
from game.ui.core.style import fade
from game.ui.look import theme
from game.ui.screens.rewards.cards import TitledCard, wide
from game.ui.screens.rewards.page import CLOCK_SET_BACK, CardPage
from game.ui.screens.rewards.scene import RewardScene
from game.ui.screens.rewards.task_card import TaskCard
from game.ui.shell.links import Link
from game.ui.shell.services import Services
from game.ui.widgets.picture import Picture
from game.ui.widgets.widget import Widget

_MISSIONS_SKY = fade(0x0A3560, 0x1697A3)
_HEADING_HEIGHT, _INDENT, _NAME_SHARE = 26, 6, 0.42


class MissionsPage(CardPage):
    screen = "missions"
    sky = _MISSIONS_SKY

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        daily = missions(self.saves.profile, self.today()).daily
        self._daily = [TaskCard(services, self._claim) for _task in daily]
        self._weekly = TaskCard(services, self._claim)

    def show(self, profile: Profile, today: str) -> None:
        view = missions(profile, today)
        for card, task in zip(self._daily, view.daily, strict=True):
            card.show(task)
        self._weekly.show(view.weekly)
        self.cards.children = (
            wide(TitledCard(self.kit, "feature/missions", *_summary(view))),
            _heading(_("Today"), _("Paused") if view.is_frozen else _("New ones at midnight")),
            *self._daily,
            _heading(_("This week"), _("Paused") if view.is_frozen else _renewal(view.days_left)),
            self._weekly,
        )

    def _claim(self, card: TaskCard) -> None:
        mission, reward = card.task.id, bundle_in_words(card.task.reward)
        if self.claim(partial(claim_mission, mission=mission)):
            self.celebrate(card, card.prize.centre, _("Claimed {reward}", reward=reward))
        elif mission in self.saves.profile.paid:
            self.stage.notices.reply(_("Already yours: {reward}.", reward=reward))


def _summary(view: Missions) -> tuple[str, str]:
    if view.is_frozen:
        return _("Paused"), _(CLOCK_SET_BACK)
    if all(task.is_claimed for task in view.daily):
        return _("All done today!"), _("Come back tomorrow for new missions.")
    done = sum(task.is_done for task in view.daily)
    title = _("{done} of {total} done today", done=done, total=len(view.daily))
    if all(task.goal.mode == TRAIL for task in view.daily):
        return title, _("Play Candy Trail to finish missions.")
    return title, _("Two are on the Candy Trail, and one is in another mode.")


def _renewal(days: int) -> str:
    if days == 1:
        return _("New one at midnight")
    return ngettext("New one in {count} day", "New one in {count} days", days)


def _heading(name: str, renewal: str) -> Widget:
    def paint(canvas: Canvas, rect: Rect) -> None:
        line, y = rect.inset(_INDENT, 0), rect.centre.y + 2
        split = line.width * _NAME_SHARE
        canvas.text(name, Point(line.x, y), theme.CANDY.event, align=0, room=split - _INDENT)
        canvas.text(renewal, Point(line.right, y), theme.SKY_NOTE, align=1, room=line.width - split)

    return wide(Picture(paint, _HEADING_HEIGHT, f"{name}. {renewal}", "heading", is_still=True))


def open_scene(services: Services, link: Link) -> RewardScene:
    return RewardScene(services, MissionsPage(services))
