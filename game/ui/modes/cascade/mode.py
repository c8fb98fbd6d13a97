"""Cascade's screen: joins the session to the board, the figures and the status line."""

from collections.abc import Iterable, Sequence
from typing import cast

from game.rules.cascade import MODE, CascadeState
from game.rules.match3.board import Board
from game.rules.match3.recording import Step, Wave
from game.rules.match3.swaps import Swap
from game.rules.mode import Event
from game.ui.boards.match3.fanfare import Fanfare
from game.ui.boards.match3.phases import Phase, Popping, Shuffling, phases_of
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Viewport
from game.ui.dialogs.sharing import replay_buttons
from game.ui.look import theme
from game.ui.look.night_sky import draw_fixed_stars, draw_nebulae, draw_stars
from game.ui.modes.cascade.backdrop import draw_plate, draw_plate_glow
from game.ui.modes.cascade.layout import FRAME, arrange
from game.ui.modes.cascade.lessons import LESSONS
from game.ui.modes.cascade.skin import GemSkin
from game.ui.play.context import Occasion
from game.ui.play.swap_scene import SwapScene
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.chip import Chip
from game.ui.widgets.figure import Figure
from game.ui.widgets.text import Label

# Any narrower and it would be too small to read.
_NARROWEST_TAGLINE = 170
_NOTE_HEIGHT = 16


class CascadeScene(SwapScene[CascadeState, Swap]):
    lessons = LESSONS

    def __init__(self, services: Services, occasion: Occasion) -> None:
        kit = services.kit
        super().__init__(services, occasion, GemSkin(kit))
        self.fanfare = Fanfare(kit, self.effects)
        title = occasion.title or "Gem Cascade"
        self._title = Label(kit, title.upper(), theme.TITLE, role="heading")
        self._tagline = Label(kit, "MATCH • CHAIN • CASCADE", theme.TAGLINE)
        self._moves = Figure(kit, "Moves")
        self._figures = (self.score, self.best, self._moves)
        self._chain = Chip(kit, theme.CHAIN, "spark")
        self._live = (*self._figures, self.status_line, self._chain, *self.controls.widgets)
        self.children = (self._title, self._tagline, self.view, *self._live)

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        places = arrange(viewport)
        self.effects.clear()
        self.view.set_grid(places.grid)
        self._title.font = theme.TITLE.sized(round(places.title.height * 0.86))
        self._title.place(places.title)
        self._tagline.place(places.tagline)
        self._tagline.is_visible = places.tagline.width >= _NARROWEST_TAGLINE
        for figure, rect in zip(self._figures, places.figures, strict=True):
            figure.place(rect)
        self.status_line.place(places.status)
        middle, above_note = places.chain, places.chain.height - _NOTE_HEIGHT
        note = middle.band(above_note, _NOTE_HEIGHT)
        self.controls.place(places.restart, places.pause, middle, note)
        self._chain.place(middle.band(0, above_note) if self.controls.has_note else middle)

    def draw(self, canvas: Canvas) -> None:
        canvas.still(self.backdrop, self._draw_backdrop)
        if shake := self.fanfare.shake:
            self._draw_shaken_plate(canvas, shake)
        draw_stars(canvas, self.rect, self.kit.clock.drift(), solid=self.view.rect.inset(-FRAME))
        for widget in self._live:
            if widget.is_visible:
                widget.draw(canvas)
        with canvas.group(self.rect.centre, across=shake):
            self.view.draw(canvas)
        self.effects.draw(canvas)
        self.coach.draw(canvas)

    def hint(self) -> Swap:
        return MODE.hint(self.state)

    def move_for(self, swap: Swap) -> Swap:
        return swap

    def phases_for(self, board: Board, recording: Sequence[Event]) -> Iterable[Phase]:
        return phases_of(board, cast(Sequence[Step], recording))

    def prompt(self) -> str:
        if self.session.game.is_over:
            return "No moves left"
        return "Swap gems to line up three" if self.state.moves else "Swap two gems to begin"

    def pause_buttons(self) -> Sequence[Button]:
        """An endless game has no end panel to share it from."""
        is_endless = self.session.moves_left is None
        game = self.session.game
        return replay_buttons(self.services, game) if is_endless and game.log else ()

    def show_game(self) -> None:
        self._moves.set(self.moves_shown)
        super().show_game()

    def interrupt(self) -> None:
        super().interrupt()
        self._moves.set(self.moves_shown)

    def begin_phase(self, phase: Phase) -> None:
        super().begin_phase(phase)
        if isinstance(phase, Popping):
            self._count(phase.wave)
        elif isinstance(phase, Shuffling):
            self._moves.count_to(self.moves_shown)

    def come_to_rest(self) -> None:
        chain = self.state.best_chain
        self._moves.count_to(self.moves_shown)
        self._chain.say(f"BEST CHAIN {chain}x" if chain > 1 else "")
        super().come_to_rest()

    def _draw_backdrop(self, canvas: Canvas) -> None:
        title = self._title.rect
        with canvas.soft():
            canvas.fill(self.rect, theme.SKY)
            draw_nebulae(canvas, self.rect)
            canvas.sprite("glow/purple", *title.centre, title.width * 1.25, title.height * 3, 0.5)
            draw_plate_glow(canvas, self.view.grid)
        draw_fixed_stars(canvas, self.rect)
        self._title.draw(canvas)
        if self._tagline.is_visible:
            self._tagline.draw(canvas)
        draw_plate(canvas, self.view.grid)
        for figure in self._figures:
            figure.draw_panel(canvas)

    def _draw_shaken_plate(self, canvas: Canvas, shake: float) -> None:
        with canvas.clip(self.view.rect.inset(-FRAME - 12, -FRAME - 3)):
            canvas.still(self.backdrop, self._draw_backdrop, shift=shake)

    def _count(self, wave: Wave) -> None:
        self.add_points(wave.points)
        self.status_line.glimpse(f"{wave.number}x CASCADE!" if wave.number > 1 else "Match cleared")
