"""Candy Town's screen: one chapter's town at a time, by night, over a card with its next goal."""

from collections.abc import Hashable
from functools import partial

from game.levels.chapters import chapter_of
from game.messages import N_, _, as_sentences
from game.progress.profile import Profile
from game.progress.rewards.town import STAGE_STARS, District, see_district, town
from game.progress.trail.standing import next_level
from game.ui.core.canvas import Canvas, Memo
from game.ui.core.geometry import Rect
from game.ui.core.host_events import Key
from game.ui.core.mirror import Node
from game.ui.core.style import fade
from game.ui.look import theme
from game.ui.look.mascot.acts import Mood
from game.ui.look.mascot.parts import SHEET as MASCOT_SHEET
from game.ui.look.mascot.rig import Mascot
from game.ui.look.night_sky import draw_fixed_stars, draw_nebulae, draw_stars
from game.ui.screens.rewards.page import RewardPage
from game.ui.screens.rewards.scene import RewardScene
from game.ui.screens.rewards.town.construction import Construction
from game.ui.screens.rewards.town.drawing import draw_fireflies, draw_town, lay_out_town
from game.ui.screens.rewards.town.goal import NextBuilding
from game.ui.screens.rewards.town.words import building_name, buildings_in_words, what_comes_next
from game.ui.shell.links import Link
from game.ui.shell.services import Services
from game.ui.widgets.pager import Pager

_PADDING, _GOAL = 10, 72
_CARD = theme.CANDY.panel._replace(rim=theme.GOLD_TRIM, radius=22, rim_width=5)
_SIDE_CARD_WIDTHS = 236, 300
_NEWS = N_("Your stars have built something new.")


class TownPage(RewardPage):
    screen, hero = "town", "town/6/5"
    wall = fade(0x1A1468, 0xB04CA8)
    sheets = (MASCOT_SHEET,)
    rules = (
        (
            "star/full",
            N_("The stars that you win in a chapter build its town. They are never spent."),
        ),
        (
            "town/1/5",
            N_("Each town has five buildings. Replay a level to win the stars that you missed."),
        ),
    )

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        kit, profile = self.kit, self.saves.profile
        self._districts = town(profile).districts
        self._card, self._layout = Rect(), lay_out_town(Rect())
        self._construction = Construction(kit, self.effects, lambda: self._layout)
        self._memos = [Memo() for _district in self._districts]
        self._goal, self._note = NextBuilding(), ""
        self._mascot = Mascot(kit.clock, Mood.WAVE)
        names = _("Previous town"), _("Next town")
        self._pager = Pager(kit, names, len(self._districts), self._turned, self._goal)
        self.children = (self._pager,)
        unseen = (one.chapter for one in self._districts if one.stage_seen < one.stage)
        chapter = next(unseen, chapter_of(next_level(profile)))
        self._pager.index, self.music = chapter - 1, f"chapter-{chapter}"

    def status(self) -> str:
        return as_sentences((_(self._district.name), self._note))

    def show(self, profile: Profile, today: str) -> None:
        self._districts = town(profile).districts

    def update(self) -> None:
        """Building starts here, not in `show`, so that a hidden tab does not use it up."""
        district, is_free = self._district, not self._construction.is_running
        if is_free and self._pager.is_at_rest and district.stage_seen < district.stage:
            self.saves.update(partial(see_district, chapter=district.chapter))
            self._construction.start(district.stage_seen, district.stage)
            self._mascot.act(Mood.CHEER, then=Mood.IDLE)
            self.stage.scene.refresh()
        self._update_card(self._district)

    def pause(self) -> None:
        self._construction.finish()

    def key(self, key: Key) -> bool:
        return self._pager.key(key)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        is_beside, header = rect.width > rect.height * 1.3, theme.TOUCH_TARGET + 4
        width = _SIDE_CARD_WIDTHS[rect.width > 700] if is_beside else rect.width - 16
        height = header + _GOAL + 2 * _PADDING
        if is_beside:
            self._card = Rect(rect.right - width - 8, rect.centre.y - height / 2, width, height)
            window = rect._replace(width=rect.width - width - 16)
        else:
            self._card = rect.inset(8, 0).band(rect.height - height - 14, height)
            window = rect.band(0, rect.height - height - 14)
        self._layout, room = lay_out_town(window), self._card.inset(_PADDING)
        self._pager.arrange(rect, room, window)
        self._goal.place(room.band(header, _GOAL))

    def describe(self) -> tuple[Node, ...]:
        words = buildings_in_words(self._district)
        picture = Node(self.id, "output", _("Buildings"), self._pager.window, words)
        return (picture, *super().describe())

    def draw(self, canvas: Canvas) -> None:
        self._pager.draw_pages(canvas, self._draw_district)
        if self._pager.is_at_rest and not self.kit.clock.reduced_motion:
            lit = int(self._built(self._district))
            draw_fireflies(canvas, self._layout, lit, self.kit.clock.drift())
        self._mascot.draw(canvas, *self._layout.mascot)
        canvas.surface(self._card, _CARD)
        super().draw(canvas)

    def draw_background(self, canvas: Canvas, screen: Rect, key: Hashable) -> None:
        canvas.still(key, partial(self._draw_night, screen))
        draw_stars(canvas, screen, self.kit.clock.drift())

    @property
    def _district(self) -> District:
        return self._districts[self._pager.index]

    def _built(self, district: District) -> float:
        is_building = self._construction.is_running and district is self._district
        return self._construction.built if is_building else district.stage_seen

    def _turned(self) -> None:
        self.effects.clear()
        self._construction.finish()

    def _update_card(self, district: District) -> None:
        stage, note = district.stage + 1, what_comes_next(district)
        if self._construction.has_begun:
            stage = self._construction.stage
            note = _("The {building} lights up!", building=building_name(district.chapter, stage))
        elif self._construction.is_running or district.stage_seen < district.stage:
            stage, note = int(self._built(district)) + 1, _(_NEWS)
        self._pager.title.text, self._note = _(district.name), note
        self._goal.show(district, min(stage, len(STAGE_STARS)))
        self._pager.show_badges([one.stage - one.stage_seen for one in self._districts])

    def _draw_district(self, canvas: Canvas, index: int) -> None:
        district = self._districts[index]
        shown = self._layout, district, self._built(district)
        canvas.again(self._memos[index], shown, lambda canvas: draw_town(canvas, *shown))

    def _draw_night(self, screen: Rect, canvas: Canvas) -> None:
        hill, moon = self._layout.hill, self._layout.moon
        with canvas.soft():
            canvas.fill(screen, self.wall)
            draw_nebulae(canvas, screen)
            canvas.sprite("glow/purple", hill.centre.x, hill.y, hill.width * 1.5, alpha=0.6)
        draw_fixed_stars(canvas, screen, strength=1.7)
        if self.is_visible:
            canvas.sprite("glow/white", *moon.centre, moon.width * 2.6, alpha=0.18)
            canvas.sprite("town/moon", *moon.centre, moon.width)


def open_scene(services: Services, link: Link) -> RewardScene:
    return RewardScene(services, TownPage(services))
