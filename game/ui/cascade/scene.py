"""Cascade's screen: joins the session to the board, the figures and the status line."""

from typing import cast

from game.rules.cascade import MODE, CascadeState
from game.rules.errors import IllegalMoveError
from game.rules.match3.recording import Step, Wave
from game.rules.match3.swaps import Swap
from game.rules.modes import Table
from game.ui import theme
from game.ui.boards.playback import Playback
from game.ui.cascade.backdrop import draw_plate, draw_plate_glow
from game.ui.cascade.layout import FRAME, arrange
from game.ui.cascade.lessons import LESSONS
from game.ui.draw import Canvas
from game.ui.geometry import Viewport
from game.ui.match3.coach import Coach
from game.ui.match3.fanfare import Fanfare
from game.ui.match3.phases import Phase, Popping, Refused, Shuffling, phases_of, refusal_of
from game.ui.match3.view import MatchView
from game.ui.scenes.play import PlayScene
from game.ui.services import Services
from game.ui.sky import draw_fixed_stars, draw_nebulae, draw_stars
from game.ui.widgets.chip import Chip
from game.ui.widgets.figure import Figure
from game.ui.widgets.text import Label

# Any narrower and it would be too small to read.
_NARROWEST_TAGLINE = 170
_NOTE_HEIGHT = 16


class CascadeScene(PlayScene[CascadeState, Swap]):
    lessons = LESSONS

    def __init__(self, services: Services, table: Table, seed: int | None) -> None:
        super().__init__(services, table, seed)
        kit = services.kit
        self._playback: Playback[Phase] = Playback(kit.clock, self._begin_phase, self._come_to_rest)
        self._view = MatchView(kit, self.state.board, self._playback, self._swap)
        self._coach = Coach(kit, self._view, lambda: MODE.hint(self.state))
        self._fanfare = Fanfare(kit, self.effects)
        self._title = Label(kit, "GEM CASCADE", theme.TITLE, role="heading")
        self._tagline = Label(kit, "MATCH • CHAIN • CASCADE", theme.TAGLINE)
        self._moves = Figure(kit, "Moves")
        self._figures = (self.score, self.best, self._moves)
        self._chain = Chip(kit, theme.CHAIN, "spark")
        self._was_refused = False
        self.board = self.focus = self._view
        self._live = (*self._figures, self.status_line, self._chain, *self.controls)
        self.children = (self._title, self._tagline, self._view, *self._live)

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        places = arrange(viewport)
        self.effects.clear()
        self._view.set_grid(places.grid)
        self._title.font = theme.TITLE.sized(round(places.title.height * 0.86))
        self._title.place(places.title)
        self._tagline.place(places.tagline)
        self._tagline.is_visible = places.tagline.width >= _NARROWEST_TAGLINE
        for figure, rect in zip(self._figures, places.figures, strict=True):
            figure.place(rect)
        self.status_line.place(places.status)
        middle, above_note = places.chain, places.chain.height - _NOTE_HEIGHT
        note = middle.band(above_note, _NOTE_HEIGHT)
        self.place_controls(places.restart, places.pause, middle, note)
        self._chain.place(middle.band(0, above_note) if self.session.is_practice else middle)

    def update(self) -> None:
        self._playback.update()
        self._coach.update()

    def draw(self, canvas: Canvas) -> None:
        canvas.still(self.backdrop, self._draw_backdrop)
        if shake := self._fanfare.shake:
            self._draw_shaken_plate(canvas, shake)
        draw_stars(canvas, self.rect, self.kit.clock.drift(), solid=self._view.rect.inset(-FRAME))
        for widget in self._live:
            if widget.is_visible:
                widget.draw(canvas)
        with canvas.group(self.rect.centre, across=shake):
            self._view.draw(canvas)
        self.effects.draw(canvas)
        self._coach.draw(canvas)

    def show_game(self) -> None:
        self._moves.set(self.state.moves)
        self._come_to_rest()
        self._view.deal()

    def interrupt(self) -> None:
        self._playback.skip()
        self._fanfare.hush()
        self._coach.stop()
        self._view.show(self.state.board)
        self._moves.set(self.state.moves)

    def resume(self) -> None:
        super().resume()
        self._coach.wait(self.is_new_player)

    def _draw_backdrop(self, canvas: Canvas) -> None:
        title = self._title.rect
        with canvas.soft():
            canvas.fill(self.rect, theme.SKY)
            draw_nebulae(canvas, self.rect)
            canvas.sprite("glow/purple", *title.centre, title.width * 1.25, title.height * 3, 0.5)
            draw_plate_glow(canvas, self._view.grid)
        draw_fixed_stars(canvas, self.rect)
        self._title.draw(canvas)
        if self._tagline.is_visible:
            self._tagline.draw(canvas)
        draw_plate(canvas, self._view.grid)
        for figure in self._figures:
            figure.draw_panel(canvas)

    def _draw_shaken_plate(self, canvas: Canvas, shake: float) -> None:
        with canvas.clip(self._view.rect.inset(-FRAME - 12, -FRAME - 3)):
            canvas.still(self.backdrop, self._draw_backdrop, shift=shake)

    def _swap(self, swap: Swap) -> None:
        self._coach.stop()
        board = self.state.board
        self._view.show(board)
        try:
            recording = cast(list[Step], self.play(swap))
        except IllegalMoveError:
            self.status_line.flash("That swap needs a match.")
            self._playback.play(refusal_of(board, swap))
        else:
            self._playback.play(phases_of(board, recording))

    def _begin_phase(self, phase: Phase) -> None:
        self._fanfare.accompany(phase, self._view.grid)
        self._was_refused = isinstance(phase, Refused)
        if isinstance(phase, Popping):
            self._count(phase.wave)
        elif isinstance(phase, Shuffling):
            self._moves.count_to(self.state.moves)
            self.status_line.flash("No moves — shuffling")

    def _count(self, wave: Wave) -> None:
        self.add_points(wave.points)
        self.status_line.flash(f"{wave.number}x CASCADE!" if wave.number > 1 else "Match cleared")

    def _come_to_rest(self) -> None:
        state = self.state
        self._view.show(state.board)
        self._moves.count_to(state.moves)
        self._chain.say(f"BEST CHAIN {state.best_chain}x" if state.best_chain > 1 else "")
        resting = "Swap gems to line up three" if state.moves else "Swap two gems to begin"
        self.status_line.rest_on(resting)
        if self._was_refused:
            self._was_refused = False
            self.status_line.flash("No match — try another swap")
        self._coach.wait(self.is_new_player)
        self.settle()
