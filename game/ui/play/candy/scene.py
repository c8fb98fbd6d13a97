"""What every candy screen has: the board, its scenery, and a title, cards and buttons round it."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Protocol

from game.rules.candy.advice import advise
from game.rules.candy.obstacles.countdown import bombs_on
from game.rules.candy.obstacles.hole import Hole
from game.rules.match3.board import Board
from game.rules.match3.swaps import Swap
from game.rules.mode import Event, M
from game.ui.boards.candy.blasting import Blasting
from game.ui.boards.candy.descriptors import words_for
from game.ui.boards.candy.fanfare import CandyFanfare
from game.ui.boards.candy.fusing import Fusing
from game.ui.boards.candy.phases import phases_of
from game.ui.boards.candy.plate import draw_plate, draw_plate_shadow, draw_scenery, draw_sky
from game.ui.boards.candy.skin import SHORT_FUSE, CandySkin
from game.ui.boards.candy.warm_up import likenesses, rehearse_a_combination
from game.ui.boards.match3.phases import Phase
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect, Viewport
from game.ui.core.style import Paint
from game.ui.look import theme
from game.ui.play.candy.layout import Layout, arrange
from game.ui.play.context import Occasion
from game.ui.play.swap_scene import P, SwapScene
from game.ui.shell.services import Services
from game.ui.widgets.text import Label
from game.ui.widgets.widget import Widget

# Blasts shake the pieces less than a refusal shakes Cascade's whole board.
_SHAKE_SHARE = 0.55


class Card(Protocol):
    rect: Rect

    def draw_panel(self, canvas: Canvas) -> None:
        """The part that never changes."""


class CandyScene(SwapScene[P, M]):
    look = theme.CANDY
    sky: Paint
    # How long the board stands still for each kind of event that only the mode knows.
    interludes: Mapping[type, float] = MappingProxyType({})
    fanfare: CandyFanfare

    def __init__(self, services: Services, occasion: Occasion) -> None:
        super().__init__(services, occasion, CandySkin(services.kit))
        self.fanfare = CandyFanfare(self.kit, self.effects)
        self.title = Label(self.kit, "", theme.CANDY_TITLE, role="heading")
        self._cards: Sequence[Card] = ()
        self._live: Sequence[Widget] = ()

    def furnish(self, cards: Sequence[Card], widgets: Sequence[Widget]) -> None:
        """`widgets` are drawn each frame, over the panels of the `cards`."""
        self._cards = cards
        self._live = (*widgets, self.status_line, *self.controls.widgets)
        self.children = (self.title, self.view, *self._live)

    def place_furniture(self, places: Layout) -> None:
        raise NotImplementedError

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        places = arrange(viewport, self.state.board.width, self.state.board.height)
        self.effects.clear()
        self.view.set_grid(places.grid)
        self.title.font = theme.CANDY_TITLE.sized(min(26, round(places.title.height * 0.78)))
        self.title.place(places.title)
        self.status_line.place(places.status)
        self.controls.place(places.restart, places.pause, places.middle, places.note)
        self.place_furniture(places)

    def hint(self) -> Swap:
        return advise(self.state.board)

    def phases_for(self, board: Board, recording: Sequence[Event]) -> Iterable[Phase]:
        return phases_of(board, recording, self.interludes)

    def swap(self, swap: Swap) -> None:
        pieces = [self.state.board.pieces[cell] for cell in swap]
        stuck = next((piece for piece in pieces if not piece.is_movable), None)
        if self.view.is_closed or any(isinstance(piece, Hole) for piece in pieces):
            return
        if stuck is None:
            super().swap(swap)
        else:
            what = "A locked piece" if stuck.kind == "lock" else words_for(stuck).split(",")[0]
            self.refuse(f"{what.capitalize()} cannot move")

    def outlook(self) -> list[str]:
        warnings = [
            f"Bomb at {cell}, fuse {bomb.fuse}"
            for cell, bomb in bombs_on(self.state.board).items()
            if bomb.fuse <= SHORT_FUSE
        ]
        return [*super().outlook(), *warnings]

    def refuse(self, reason: str) -> None:
        self.kit.play("refuse")
        self.fanfare.jolt()
        self.status_line.flash(reason)

    def begin_phase(self, phase: Phase) -> None:
        super().begin_phase(phase)
        if isinstance(phase, Fusing):
            self.status_line.glimpse(phase.dance.name)
        elif isinstance(phase, Blasting):
            self.add_points(phase.wave.points)

    def rehearse(self) -> None:
        super().rehearse()
        rehearse_a_combination()
        self.effects.rehearse_sprites(likenesses(self.view.grid.size))

    def update(self) -> None:
        super().update()
        self.fanfare.script.update()

    def draw(self, canvas: Canvas) -> None:
        canvas.still(self.backdrop, self.draw_backdrop)
        for widget in self._live:
            if widget.is_visible:
                widget.draw(canvas)
        self.draw_board(canvas)
        self.effects.draw(canvas)
        self.coach.draw(canvas)

    def draw_board(self, canvas: Canvas) -> None:
        with canvas.group(self.rect.centre, across=self.fanfare.shake * _SHAKE_SHARE):
            self.view.draw(canvas)

    def draw_backdrop(self, canvas: Canvas) -> None:
        grid, board = self.view.grid, self.state.board
        with canvas.soft():
            draw_sky(canvas, self.rect, self.sky)
            draw_plate_shadow(canvas, grid, board)
            for card in self._cards:
                canvas.shadow(card.rect.moved(0, 4), theme.CARD_SHADOW, self.look.panel.radius, 8)
        draw_scenery(canvas, self.rect)
        draw_plate(canvas, grid, board)
        self.title.draw(canvas)
        for card in self._cards:
            card.draw_panel(canvas)
