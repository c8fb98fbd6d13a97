"""What is round every candy board: its scenery, a title, and the mode's own cards."""

from collections.abc import Callable, Sequence

from game.ui.boards.candy.plate import FRAME, draw_exits, draw_plate
from game.ui.boards.candy.warm_up import placeholders, run_a_combination
from game.ui.boards.match3.board import MatchBoard
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect, Viewport
from game.ui.look import theme
from game.ui.look.candy_scenery import sky_at
from game.ui.look.worlds import starlight
from game.ui.look.worlds.motion import draw_motes
from game.ui.look.worlds.world import draw_world
from game.ui.play.candy.layout import CandyLayout, arrange
from game.ui.play.listener import Listener
from game.ui.play.mode import ControlPlaces
from game.ui.play.state_machine import Play
from game.ui.widgets.figure import Card, Figure
from game.ui.widgets.text import Label
from game.ui.widgets.widget import Widget


class CandyHud(Listener):
    best: Figure | None = None
    world = starlight.WORLD
    # The level whose ambience it has.
    level = 1
    has_exits = False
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
        self.title = Label(play.kit, "", theme.CANDY_TITLE, role="heading")
        self.headings: Sequence[Widget] = (self.title,)
        self.widgets: Sequence[Widget] = (*cards, *middle, play.status)
        self._play, self._board, self._place_widgets = play, board, place_widgets

    @property
    def sheets(self) -> tuple[str, ...]:
        return (self.world.sheet,)

    def layout(self, viewport: Viewport) -> ControlPlaces:
        board = self._play.position.board
        places = arrange(viewport, board.width, board.height)
        self._board.set_grid(places.grid)
        self.title.font = theme.CANDY_TITLE.sized(min(26, round(places.title.height * 0.78)))
        self.title.place(places.title)
        self._play.status.place(places.status)
        self._place_widgets(places)
        solids = places.title, places.limit, places.goals, places.meter, places.status
        self._solids = (places.grid.rect.inset(-FRAME), *solids, *places.controls)
        return places.controls

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.still(self._play.scene.backdrop, self._draw_backdrop)
        draw_motes(canvas, self._play.scene.rect, self.world, self._solids, self._play.kit.clock)

    def warm_up(self) -> None:
        run_a_combination()
        self._play.effects.warm_up_sprites(placeholders(self._board.grid.size))

    def _draw_backdrop(self, canvas: Canvas) -> None:
        screen, grid, board = self._play.scene.rect, self._board.grid, self._play.position.board
        draw_world(canvas, screen, self.world, sky_at(self.level))
        draw_plate(canvas, grid, board)
        self.title.draw(canvas)
        for card in self.cards:
            card.draw_panel(canvas)
        if self.has_exits:
            draw_exits(canvas, grid, board)
