"""The Events screen: a list of cards, with whatever is on today at the top."""

from game.progress.rewards.dates import LAST_DAY, MONDAY, SUNDAY, WEEK, date_of, monday_of
from game.progress.rewards.diary import current_day, on_date
from game.progress.rewards.events import Event, claim_tier, event
from game.progress.rewards.features import features
from game.progress.rewards.race import Race, claim_race, race
from game.progress.rewards.tasks import Task
from game.ui.core.geometry import Viewport
from game.ui.look import theme
from game.ui.screens.rewards.cards import CLOCK_SET_BACK, Card
from game.ui.screens.rewards.events.ceremony import open_ceremony
from game.ui.screens.rewards.events.event_card import event_summary, quiet_summary
from game.ui.screens.rewards.events.parts import Slab
from game.ui.screens.rewards.events.race_card import RaceCard
from game.ui.screens.rewards.events.shelf import Shelf
from game.ui.screens.rewards.events.standings import standings
from game.ui.screens.rewards.events.week import Week
from game.ui.screens.rewards.marks import celebrate
from game.ui.screens.rewards.scene import RewardScene
from game.ui.screens.rewards.tasks import TaskCard
from game.ui.shell.links import Link
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.scroll_list import ScrollList
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_HOW_TO_WIN_A_TROPHY = "Finish a race in the first three, and the trophy is yours for good."
_TIERS_ABREAST_FROM = 820


class EventsScene(RewardScene):
    screen = "events"
    sky = theme.CONTEST_SKY

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._list = ScrollList(self.kit, ())
        self._race = RaceCard(self.kit, self._claim_race)
        tiers = event(self.profile, self.today).tiers
        self._tiers = [TaskCard(self.kit, tier, self._claim_tier) for tier in tiers]

    def make_body(self) -> Widget:
        contest, running = event(self.profile, self.today), race(self.profile, self.today)
        lock = next(one for one in features(self.profile, self.today) if one.key == "race")
        self._race.show(running, self._sunday, lock.how_to_unlock)
        of_event, of_race = self._event_rows(contest), [Slab(self._race), *self._shelf(running)]
        is_race_first = running.is_on and running.is_unlocked
        rows = [*of_race, *of_event] if is_race_first else [*of_event, *of_race]
        self._list.children = (*self._notices(contest), *rows, self._diary(contest))
        return self._list

    def layout(self, viewport: Viewport) -> None:
        is_roomy = viewport.is_landscape and viewport.safe.width >= _TIERS_ABREAST_FROM
        self._list.columns = len(self._tiers) if is_roomy else 1
        super().layout(viewport)

    def enter(self) -> None:
        super().enter()
        self.lead_to([card for card in self._tiers if card.task.is_claimable])

    def pause(self) -> None:
        super().pause()
        self._race.track.halt()

    @property
    def _day(self) -> int:
        """The rules' own, which stands still while a clock that was set back catches up."""
        return current_day(on_date(self.profile, self.today))

    @property
    def _sunday(self) -> int:
        return monday_of(self._day) + SUNDAY

    def _notices(self, contest: Event) -> list[Widget]:
        if contest.is_frozen:
            return [Slab(Paragraph(self.kit, CLOCK_SET_BACK, theme.CARD_WARNING))]
        return [Slab(quiet_summary(self.kit))] if self._day % WEEK == MONDAY else []

    def _event_rows(self, contest: Event) -> list[Widget]:
        for card, tier in zip(self._tiers, contest.tiers, strict=True):
            card.task = tier
        return [Slab(event_summary(self.kit, contest)), *(self._tiers if contest.is_on else ())]

    def _shelf(self, running: Race) -> list[Widget]:
        shelf = Shelf(self.kit, running.trophies)
        card = self._card("trophy/gold", "Trophy shelf", _HOW_TO_WIN_A_TROPHY, shelf)
        return [card] if running.is_unlocked else []

    def _diary(self, contest: Event) -> Widget:
        following = event(self.profile, date_of(min(self._day + WEEK, LAST_DAY)))
        week = Week(self.kit, self._day % WEEK, contest)
        note = f"After {contest.title} comes {following.title}."
        return self._card("candy/clock", "Coming up", note, week)

    def _card(self, icon: str, title: str, note: str, picture: Widget) -> Widget:
        card = Card(self.kit, icon, title, picture)
        card.note.text, card.is_wide = note, True
        return card

    def _claim_tier(self, tier: Task) -> bool:
        card = self._tiers[tier.id.slot]
        is_paid = self.claim(lambda profile, today: claim_tier(profile, today, tier.id))
        if is_paid:
            celebrate(self.effects, card.prize.centre)
            self.announce_claim(tier.reward)
        return is_paid

    def _claim_race(self) -> None:
        if self.claim(claim_race):
            running = race(self.profile, self.today)
            open_ceremony(self.services, running, standings(self._sunday, running.steps))


def open_scene(services: Services, link: Link) -> Scene:
    return EventsScene(services)
