"""The Events screen: a list of showcases, with whatever is on today at the top."""

from game.messages import N_, _
from game.progress.profile import Profile
from game.progress.rewards.dates import LAST_DAY, MONDAY, SUNDAY, WEEK, date_of, monday_of
from game.progress.rewards.diary import current_day, on_date
from game.progress.rewards.events import Event, claim_tier, event
from game.progress.rewards.race import claim_race, race
from game.progress.rewards.tasks import Task
from game.ui.core.item_names import bundle_in_words
from game.ui.core.style import fade
from game.ui.look.mascot.parts import SHEET as MASCOT_SHEET
from game.ui.screens.rewards.cards import wide
from game.ui.screens.rewards.events.event_card import (
    EventLadder,
    event_card,
    quiet_day_card,
    rule_of,
)
from game.ui.screens.rewards.events.podium import open_podium
from game.ui.screens.rewards.events.race_card import RaceDay, race_card
from game.ui.screens.rewards.events.runners import standings
from game.ui.screens.rewards.events.schedule import schedule
from game.ui.screens.rewards.events.trophy_shelf import TrophyShelf
from game.ui.screens.rewards.page import CardPage
from game.ui.screens.rewards.prize_stand import PrizeStand
from game.ui.screens.rewards.scene import RewardScene
from game.ui.screens.rewards.showcase import Showcase, spotlit
from game.ui.screens.rewards.tasks import goal_icon
from game.ui.shell.links import Link
from game.ui.shell.services import Services
from game.ui.widgets.widget import Widget

_CABINET = spotlit(fade(0x8A48E0, 0x34187C), down=0.3)
_PLANNER = spotlit(fade(0x22C4B8, 0x14689C))
_TIERS = N_("An event runs from Tuesday to Thursday. Fill its bar to win all three prizes.")
_RACE = N_("Race five bots from Friday to Sunday. They move only when you win a different level.")
_HOW_TO_WIN = N_("Finish a race in the first three, and the trophy is yours for good.")


class EventsPage(CardPage):
    screen, hero = "events", "trophy/gold"
    wall = fade(0x16287C, 0x2A62C8)
    sheets = (MASCOT_SHEET,)

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._race = RaceDay(self.kit, self._claim_race)
        self._ladder = EventLadder(self.kit, self._claim_tier)
        self.rules = _rules(event(self.saves.profile, self.today()))

    def show(self, profile: Profile, today: str) -> None:
        this_event, this_race = event(profile, today), race(profile, today)
        # The rules' own, which stands still while a clock that was set back catches up.
        day = current_day(on_date(profile, today))
        self._sunday = monday_of(day) + SUNDAY
        self._race.show(this_race, self._sunday)
        self._ladder.show(this_event)
        self.rules = _rules(this_event)
        notices: list[Widget] = [wide(quiet_day_card())] if day % WEEK == MONDAY else []
        rows = [event_card(this_event, self._ladder), race_card(this_race, self._race)]
        if this_race.is_unlocked:
            shelf = TrophyShelf(this_race.trophies)
            rows.append(Showcase(_("Trophy shelf"), _CABINET, shelf, _(_HOW_TO_WIN)))
            if this_race.is_on:
                rows.append(rows.pop(0))
        following = event(profile, date_of(min(day + WEEK, LAST_DAY)))
        note = _("After {event} comes {next}.", event=_(this_event.title), next=_(following.title))
        week = Showcase(_("Coming up"), _PLANNER, schedule(day % WEEK, this_event), note)
        self.cards.children = (
            *(self.notice_of_pause(this_event.is_frozen) or notices),
            *rows,
            week,
        )

    def make_room(self, is_low: bool) -> None:
        self._race.is_low = is_low

    def pause(self) -> None:
        self._race.track.finish()

    def _claim_tier(self, card: PrizeStand, task: Task) -> None:
        tier, reward = task.id, bundle_in_words(task.reward)
        if self.claim(lambda profile, today: claim_tier(profile, today, tier)):
            self.celebrate(card, card.prize.centre, _("Claimed {reward}", reward=reward))

    def _claim_race(self) -> None:
        if self.claim(claim_race):
            finished = race(self.saves.profile, self.today())
            open_podium(self.kit, self.stage, finished, standings(self._sunday, finished.steps))


def _rules(this_event: Event) -> tuple[tuple[str, str], ...]:
    counted = goal_icon(this_event.tiers[0].goal), rule_of(this_event)
    return (
        (f"event/{this_event.key}", _TIERS),
        counted,
        ("racer/0/0", _RACE),
        ("trophy/gold", _HOW_TO_WIN),
    )


def open_scene(services: Services, link: Link) -> RewardScene:
    return RewardScene(services, EventsPage(services))
