"""What is round every candy board: its scenery, and the frame that holds the mode's figures."""

from collections.abc import Callable, Sequence

from game.messages import _
from game.ui.boards.candy.plate import FRAME, draw_exits, draw_plate
from game.ui.boards.candy.warm_up import placeholders, run_a_combination
from game.ui.boards.match3.board import MatchBoard
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect, Viewport
from game.ui.core.style import Face, Font, Surface, fade, flat
from game.ui.look import theme
from game.ui.look.ambience import sky_at
from game.ui.look.hud_plan import WIDE
from game.ui.look.worlds import starlight
from game.ui.look.worlds.motion import draw_motes
from game.ui.look.worlds.world import World, draw_world
from game.ui.play.candy.layout import CandyLayout, arrange
from game.ui.play.listener import Listener
from game.ui.play.mode import ControlPlaces
from game.ui.play.state_machine import Play
from game.ui.widgets.figure import Card, Figure
from game.ui.widgets.text import Label
from game.ui.widgets.widget import Widget

_TITLE = Font(Face.DISPLAY, 16, theme.WHITE, outline=0x0A1E86)
_LETTERS_THAT_FIT, _NARROWEST_LETTER = 14, 5.6
_HARD_BADGE = Surface(fade(0xC4123C, 0x6E0630), flat(theme.SUN_GOLD), 999, 1.5)


class CandyHud(Listener):
    best: Figure | None = None
    world = starlight.WORLD
    weather: World | None = None
    # The level whose ambience it has.
    level = 1
    has_exits = False
    # The sheets that its board needs.
    terrain: tuple[str, ...] = ()
    # Shown on a ribbon where the title would be too small to read.
    short_title = ""
    # What the world's motes keep clear of.
    _solids: tuple[Rect, ...] = ()

    def __init__(
        self,
        play: Play,
        board: MatchBoard,
        score: Figure,
        cards: Sequence[Card],
        middle: Sequence[Widget],
        place_widgets: Callable[[CandyLayout], None],
    ) -> None:
        self.score, self.cards, self.middle = score, cards, middle
        self.title = Label(play.kit, "", _TITLE, role="heading")
        # Translators: A small tag on a difficult level. Up to 7 letters.
        self.hard_tag = Label(play.kit, _("HARD"), theme.HARD_TAG)
        self.hard_tag.is_visible = False
        self.headings: Sequence[Widget] = self.title, self.hard_tag
        self._plan = WIDE
        self.widgets: Sequence[Widget] = (*cards, *middle, play.status)
        self._play, self._board, self._place_widgets = play, board, place_widgets

    @property
    def sheets(self) -> tuple[str, ...]:
        places = (place.sheet for place in (self.world, self.weather) if place)
        return *places, *self.terrain

    def layout(self, viewport: Viewport) -> ControlPlaces:
        board = self._play.position.board
        places = arrange(viewport, board.width, board.height)
        self._board.set_grid(places.grid)
        plan, tag = places.hud, self.hard_tag
        tag.font = theme.HARD_TAG.sized(round(plan.tag.height * 0.66))
        if tag.is_visible:
            plan = plan.with_tag_of(self._play.kit.type.width(tag.text, tag.font) + 4)
        self._plan = plan
        self.title.font = _TITLE.sized(round(plan.title.height * 0.76))
        self.title.place(plan.title)
        tag.place(plan.tag.inset(2, 0))
        self._play.status.place(places.status)
        self._place_widgets(places)
        solids = places.hud.whole, places.status
        self._solids = (places.grid.rect.inset(-FRAME), *solids, *places.controls)
        return places.controls

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.still(self._play.scene.backdrop, self._draw_backdrop)
        moving = self.weather or self.world
        draw_motes(canvas, self._play.scene.rect, moving, self._solids, self._play.kit.clock)

    def warm_up(self) -> None:
        run_a_combination()
        self._play.effects.warm_up_sprites(placeholders(self._board.grid.size))

    def _draw_backdrop(self, canvas: Canvas) -> None:
        screen, grid, board = self._play.scene.rect, self._board.grid, self._play.position.board
        draw_world(canvas, screen, self.world, sky_at(self.level), self.weather)
        draw_plate(canvas, grid, board)
        if self.has_exits:
            draw_exits(canvas, grid, board)
        self._draw_frame(canvas)

    def _shown_title(self) -> str:
        """By letters, since a first screen cannot measure."""
        letters = len(self.title.text)
        may_be_cramped = self.short_title and letters > _LETTERS_THAT_FIT
        if may_be_cramped and self._plan.title.width < letters * _NARROWEST_LETTER:
            return self.short_title
        return self.title.text

    def _draw_frame(self, canvas: Canvas) -> None:
        plan = self._plan
        canvas.sprite(plan.sprite, *plan.backing.centre, *plan.backing[2:])
        for card in self.cards:
            card.draw_panel(canvas)
        canvas.sprite("hud/ribbon", *plan.ribbon.centre, *plan.ribbon[2:])
        canvas.text(self._shown_title(), plan.title.centre, self.title.font, room=plan.title.width)
        if self.hard_tag.is_visible:
            canvas.surface(plan.tag.inset(-2, 0), _HARD_BADGE)
            self.hard_tag.draw(canvas)
