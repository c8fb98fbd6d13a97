"""One town at a time, over a card with its name and the way to its next building."""

from collections.abc import Callable
from functools import partial

from game.progress.rewards.town import STAGE_STARS, District, Town
from game.ui.core.canvas import Canvas, Memo
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.look.effects import Effects
from game.ui.screens.rewards.tally_bar import TallyBar
from game.ui.screens.rewards.town.names import building_name, what_comes_next
from game.ui.screens.rewards.town.picture import draw_fireflies, draw_town
from game.ui.screens.rewards.town.raising import Raising
from game.ui.screens.rewards.town.site import survey
from game.ui.widgets.pager import Pager
from game.ui.widgets.text import Label, Paragraph

_PADDING, _BAR = 10, 30
_SIDE_CARD_WIDTHS = 236, 300
_NEWS = "Your stars have built something new."


class TownView(Pager):
    def __init__(self, kit: Kit, effects: Effects, town: Town, on_turn: Callable[[], None]) -> None:
        super().__init__(kit, "town", len(town.districts), on_turn)
        self.town = town
        self.site = survey(Rect())
        self.raising = Raising(kit, effects, lambda stage: self.site.plots[stage - 1])
        self.line = Paragraph(kit, "", theme.PAGE_NOTE)
        self._name = Label(kit, "", theme.CARD_TITLE)
        self._bar = TallyBar(kit, "Stars")
        self._card = Rect()
        self._memos = [Memo() for _ in town.districts]
        self.children = (self._name, *self.arrows, self._bar, self.line)

    @property
    def district(self) -> District:
        return self.town.districts[self.index]

    def update(self) -> None:
        district, raising = self.district, self.raising
        stage, line = district.stage + 1, what_comes_next(district)
        if raising.has_begun:
            stage = raising.stage
            line = f"The {building_name(district.chapter, stage)} lights up!"
        elif raising.is_running or district.stage_seen < district.stage:
            stage, line = int(self._built(district)) + 1, _NEWS
        self._name.text, self._bar.goal = district.name, STAGE_STARS[:stage][-1]
        self._bar.count = min(district.stars, self._bar.goal)
        if line != self.line.text:
            self.line.text = line
            self.line.place(self.line.rect)
        self.point_to([one.stage - one.stage_seen for one in self.town.districts])

    def place(self, rect: Rect) -> None:
        super().place(rect)
        side, is_beside = theme.TOUCH_TARGET, rect.width > rect.height * 1.3
        width = _SIDE_CARD_WIDTHS[rect.width > 700] if is_beside else rect.width - 16
        lines = self._tallest_line(width - 2 * _PADDING)
        height = side + _BAR + lines + 2 * _PADDING + 4
        if is_beside:
            self._card = Rect(rect.right - width - 8, rect.centre.y - height / 2, width, height)
            self.window = rect._replace(width=rect.width - width - 16)
        else:
            self._card = rect.inset(8, 0).band(rect.height - height, height)
            self.window = rect.band(0, rect.height - height - 6)
        self.site, room = survey(self.window), self._card.inset(_PADDING)
        for arrow, x in zip(self.arrows, (room.x, room.right - side), strict=True):
            arrow.place(Rect(x, room.y, side, side))
        self._name.place(room.inset(side + 6, 0).band(0, 32))
        self._bar.place(room.inset(6, 0).band(side + 4, _BAR))
        self.line.place(room.band(side + 4 + _BAR, lines))

    def describe(self) -> tuple[Node, ...]:
        district = self.district
        plots = (
            f"{building_name(district.chapter, stage)} "
            + ("built" if stage <= district.stage else f"at {stars} stars")
            for stage, stars in enumerate(STAGE_STARS, 1)
        )
        picture = Node(self.id, "output", "Buildings", self.window, ", ".join(plots))
        return (picture, *super().describe())

    def draw(self, canvas: Canvas) -> None:
        self.draw_pages(canvas)
        if self.is_at_rest and not self.kit.clock.reduced_motion:
            lit = int(self._built(self.district))
            draw_fireflies(canvas, self.site, lit, self.kit.clock.drift())
        canvas.surface(self._card, theme.CANDY.panel)
        self.draw_dots(canvas, Point(self._card.centre.x, self._name.rect.bottom + 7))
        super().draw(canvas)

    def draw_page(self, canvas: Canvas, index: int) -> None:
        district = self.town.districts[index]
        built = self._built(district)
        draw = partial(draw_town, kit=self.kit, site=self.site, district=district, built=built)
        canvas.again(self._memos[index], (self.window, district, built), draw)

    def _built(self, district: District) -> float:
        is_raising = self.raising.is_running and district is self.district
        return self.raising.built if is_raising else district.stage_seen

    def _tallest_line(self, width: float) -> float:
        """Of any town, so that the card keeps its size as the pages turn."""
        lines = (_NEWS, *map(what_comes_next, self.town.districts))
        return max(Paragraph(self.kit, line, self.line.font).height_for(width) for line in lines)
