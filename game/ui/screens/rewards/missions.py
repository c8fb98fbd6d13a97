"""The Missions screen: today's three missions and the week's one."""

from functools import partial

from game.messages import N_, _, ngettext, pgettext
from game.progress.profile import Profile
from game.progress.rewards.missions import Missions, claim_mission, missions
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.core.host import HOME_PACK
from game.ui.core.item_names import bundle_in_words
from game.ui.core.style import fade
from game.ui.screens.rewards.cards import VBox, wide
from game.ui.screens.rewards.mission_card import DAILY_CARD, WEEKLY_CARD, MissionCard
from game.ui.screens.rewards.ornaments import (
    CHIP_HEIGHT,
    CLOCK,
    RIBBON_HEIGHT,
    Chip,
    draw_chip,
    draw_title,
)
from game.ui.screens.rewards.page import CardPage
from game.ui.screens.rewards.scene import RewardScene
from game.ui.shell.links import Link
from game.ui.shell.services import Services
from game.ui.widgets.picture import Picture
from game.ui.widgets.widget import Widget

_HEADING_HEIGHT = 78


class MissionsPage(CardPage):
    screen, hero = "missions", "feature/missions"
    wall = fade(0x0B4A78, 0x0E8C9C)
    # For the jewel of the mission in another mode.
    sheets = (HOME_PACK,)
    rules = (
        (
            "feature/missions",
            N_("Play to fill a bar. One mission a day is in another mode."),
        ),
        (CLOCK, N_("There are three new missions at midnight, and a larger one every Monday.")),
        ("feature/rewards", N_("A prize that you earn but do not claim is kept for you.")),
    )

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        daily = missions(self.saves.profile, self.today()).daily
        self._daily = [MissionCard(services, self._claim, DAILY_CARD) for _task in daily]
        self._weekly = MissionCard(services, self._claim, WEEKLY_CARD)

    def show(self, profile: Profile, today: str) -> None:
        view = missions(profile, today)
        for card, task in zip(self._daily, view.daily, strict=True):
            card.show(task)
        self._weekly.show(view.weekly)
        tomorrow = (
            pgettext("rewards are on hold", "Paused")
            if view.is_frozen
            else _("New ones at midnight")
        )
        self.cards.children = (
            *self.notice_of_pause(view.is_frozen),
            _heading(_("Today"), tomorrow, summary=_summary(view)),
            *self._daily,
            _heading(
                _("This week"),
                pgettext("rewards are on hold", "Paused")
                if view.is_frozen
                else _renewal(view.days_left),
            ),
            self._weekly,
        )

    def _claim(self, card: MissionCard) -> None:
        mission, reward = card.task.id, bundle_in_words(card.task.reward)
        if self.claim(partial(claim_mission, mission=mission)):
            self.celebrate(card, card.prize.centre, _("Claimed {reward}", reward=reward))
        elif mission in self.saves.profile.paid:
            self.stage.notices.reply(_("Already yours: {reward}.", reward=reward))


def _summary(view: Missions) -> str:
    if all(task.is_claimed for task in view.daily):
        return _("All done today!")
    done = sum(task.is_done for task in view.daily)
    return _("{done} of {total} done today", done=done, total=len(view.daily))


def _renewal(days: int) -> str:
    if days == 1:
        return _("New one at midnight")
    return ngettext("New one in {count} day", "New one in {count} days", days)


def _heading(name: str, renewal: str, summary: str | None = None) -> Widget:
    """A `summary` is on the ribbon in place of the name."""

    def ribbon(canvas: Canvas, rect: Rect) -> None:
        draw_title(canvas, rect.band(8, RIBBON_HEIGHT).centre, summary or name)

    def chip(canvas: Canvas, rect: Rect) -> None:
        draw_chip(canvas, rect, Chip(renewal))

    # Translators: Spoken: a heading, and when its missions change.
    words = _("{title}. {renewal}", title=name, renewal=renewal)
    above = Picture(ribbon, _HEADING_HEIGHT - CHIP_HEIGHT, summary, "heading", is_still=True)
    return wide(VBox(above, Picture(chip, CHIP_HEIGHT, words, "heading", is_still=True), gap=0))


def open_scene(services: Services, link: Link) -> RewardScene:
    return RewardScene(services, MissionsPage(services))
