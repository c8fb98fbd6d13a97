"""The Events screen: a list of cards, with whatever is on today at the top."""

from game.messages import N_, _
from game.progress.profile import Profile
from game.progress.rewards.dates import LAST_DAY, MONDAY, SUNDAY, WEEK, date_of, monday_of
from game.progress.rewards.diary import current_day, on_date
from game.progress.rewards.events import claim_tier, event
from game.progress.rewards.race import claim_race, race
from game.ui.core.item_names import bundle_in_words
from game.ui.core.style import fade
from game.ui.look import theme
from game.ui.screens.rewards.cards import TitledCard, wide
from game.ui.screens.rewards.events.event_card import event_card, panel, quiet_day_card
from game.ui.screens.rewards.events.podium import open_podium
from game.ui.screens.rewards.events.race_card import RaceCard
from game.ui.screens.rewards.events.runners import standings
from game.ui.screens.rewards.events.schedule import schedule
from game.ui.screens.rewards.events.trophy_shelf import TrophyShelf
from game.ui.screens.rewards.page import CLOCK_SET_BACK, CardPage
from game.ui.screens.rewards.scene import RewardScene
from game.ui.screens.rewards.task_card import TaskCard
from game.ui.shell.links import Link
from game.ui.shell.services import Services
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_EVENTS_SKY = fade(0x0A4468, 0x1697A3)
_HOW_TO_WIN = N_("Finish a race in the first three, and the trophy is yours for good.")


class EventsPage(CardPage):
    screen = "events"
    sky = _EVENTS_SKY
    columns, width_for_columns = 3, 820

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._race = RaceCard(self.kit, self._claim_race)
        tiers = event(self.saves.profile, self.today()).tiers
        self._tiers = [TaskCard(services, self._claim_tier) for _tier in tiers]

    def show(self, profile: Profile, today: str) -> None:
        kit, this_event, this_race = self.kit, event(profile, today), race(profile, today)
        # The rules' own, which stands still while a clock that was set back catches up.
        day = current_day(on_date(profile, today))
        self._sunday = monday_of(day) + SUNDAY
        self._race.show(this_race, self._sunday)
        for card, tier in zip(self._tiers, this_event.tiers, strict=True):
            card.show(tier)
        notices: list[Widget] = [quiet_day_card(kit)] if day % WEEK == MONDAY else []
        if this_event.is_frozen:
            notices = [panel(Paragraph(kit, _(CLOCK_SET_BACK), theme.CARD_WARNING))]
        of_event = [event_card(kit, this_event), *(self._tiers if this_event.is_on else ())]
        of_race = [panel(self._race)]
        if this_race.is_unlocked:
            shelf = TrophyShelf(this_race.trophies)
            of_race.append(
                wide(TitledCard(kit, "trophy/gold", _("Trophy shelf"), _(_HOW_TO_WIN), shelf))
            )
        is_race_first = this_race.is_on and this_race.is_unlocked
        rows = of_race + of_event if is_race_first else of_event + of_race
        following = event(profile, date_of(min(day + WEEK, LAST_DAY)))
        note = _("After {event} comes {next}.", event=_(this_event.title), next=_(following.title))
        week = TitledCard(
            kit, "candy/clock", _("Coming up"), note, schedule(day % WEEK, this_event)
        )
        self.cards.children = (*notices, *rows, wide(week))

    def pause(self) -> None:
        self._race.track.finish()

    def _claim_tier(self, card: TaskCard) -> None:
        tier, reward = card.task.id, bundle_in_words(card.task.reward)
        if self.claim(lambda profile, today: claim_tier(profile, today, tier)):
            self.celebrate(card, card.prize.centre, _("Claimed {reward}", reward=reward))

    def _claim_race(self) -> None:
        if self.claim(claim_race):
            finished = race(self.saves.profile, self.today())
            open_podium(self.kit, self.stage, finished, standings(self._sunday, finished.steps))


def open_scene(services: Services, link: Link) -> RewardScene:
    return RewardScene(services, EventsPage(services))
