"""Time Attack's screen: the clock runs only while the player can see the board and move."""

from collections.abc import Sequence
from functools import partial
from types import MappingProxyType

from game.progress.session import Session
from game.rules.match3.swaps import Swap, legal_swaps
from game.rules.mode import Event
from game.rules.time_attack import Extended, Promoted, Timed, TimeState, promoting_swap, target_of
from game.ui.boards.candy.phases import Interlude
from game.ui.boards.match3.fanfare import middle_of
from game.ui.boards.match3.phases import Phase
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.dialogs.how_to_play import Lesson
from game.ui.look import theme
from game.ui.look.candy_scenery import sky_at
from game.ui.modes.time_attack.ending import open_ending
from game.ui.modes.time_attack.stopwatch import Stopwatch
from game.ui.modes.time_attack.time_left import Dial
from game.ui.play.candy.layout import Layout
from game.ui.play.candy.lessons import MATCHING, SPECIALS, draw_icon
from game.ui.play.candy.meter import Meter
from game.ui.play.candy.scene import CandyScene
from game.ui.play.context import Occasion
from game.ui.shell.links import Link
from game.ui.shell.services import Services
from game.ui.widgets.figure import Figure

_CLOCK_LESSON = Lesson(
    "Reach the target to refill the clock. Matches of four or more add time.",
    partial(draw_icon, "candy/clock"),
)
_TAP = "Tap to go on"
_BEST_SIZE = (150, 54)


class TimeScene(CandyScene[TimeState, Timed]):
    lessons = (MATCHING, SPECIALS, _CLOCK_LESSON)
    music = "time-attack"
    sky = sky_at(66)
    interludes = MappingProxyType({Promoted: theme.CELEBRATION_TIME})

    def __init__(self, services: Services, occasion: Occasion) -> None:
        super().__init__(services, occasion)
        kit = self.kit
        self.title.text = "Time Attack"
        self.score = self._meter = Meter(kit)
        self.best = _LooseFigure(kit, self.best_mark[0], self.look)
        self._dial = Dial(kit)
        self._level, self._target = (
            Figure(kit, "Level", self.look),
            Figure(kit, "Target", self.look),
        )
        self._stopwatch = Stopwatch(kit.clock, lambda: self.state.clock, self._bank)
        # The clock as far as the move has been shown.
        self._shown_clock = self._clock_at_swap = 0
        # A run that is opened part-way waits, with its board hidden, for a touch or a key.
        self._is_paused = bool(self.state.moves and self.state.clock)
        self.in_the_middle = (self.best,)
        cards = (self._dial, self._level, self._target, self._meter)
        self.furnish(cards, (*cards, self.best))

    def open_session(self, link: Link) -> Session[TimeState, Timed]:
        saves, new_seed = self.services.saves, self.services.new_seed
        return Session(
            link.table_in(saves.profile), saves, new_seed, link.seed, self.services.calendar.today
        )

    def place_furniture(self, places: Layout) -> None:
        goals = places.goals
        if goals.width > 2 * goals.height:
            level = goals._replace(width=goals.width * 0.36)
            gap = max(6, goals.x - places.limit.right)
            target = goals._replace(x=level.right + gap, width=goals.width - level.width - gap)
        else:
            level, target = goals.rows(2, 8)
        self._dial.place(places.limit)
        self._level.place(level)
        self._target.place(target)
        self._meter.place(places.meter)
        width, height = _BEST_SIZE
        self.best.place(Rect.around(places.tray.centre, min(width, places.tray.width), height))

    def prompt(self) -> str:
        if not self.state.clock:
            return "Time's up!"
        if self._is_paused:
            return "The clock is stopped"
        return "Reach the target" if self.state.moves else "The clock starts with your first move"

    def hint(self) -> Swap:
        return promoting_swap(self.state) or super().hint()

    def move_for(self, swap: Swap) -> Timed:
        """The clock runs on through a swap that is refused."""
        if min(swap, swap.reversed) not in legal_swaps(self.state.board):
            return Timed(0, swap)
        # A swap in the clock's very last millisecond still counts.
        wait = min(self._stopwatch.take(), self.state.clock - 1)
        self._shown_clock = self._clock_at_swap = self.state.clock - wait
        return Timed(wait, swap)

    def enact(self, move: Timed) -> None:
        self._shown_clock = self._clock_at_swap = self.state.clock - move.wait
        if move.swap:
            self.perform(move)
        else:
            self._spend(move.wait)

    def deeds(self, recording: Sequence[Event]) -> list[str]:
        won = sum(event.milliseconds for event in recording if isinstance(event, Extended))
        promotions = (event for event in recording if isinstance(event, Promoted))
        news = (_in_words(promotion, self._clock_at_swap + won) for promotion in promotions)
        return [*super().deeds(recording), *news]

    def outlook(self) -> list[str]:
        return [f"Target {target_of(self.state.level):,}", *super().outlook()]

    def is_idle(self, move: Timed) -> bool:
        return move.swap is None

    def update(self) -> None:
        super().update()
        is_resolving = self.view.is_busy and not self._stopwatch.is_running
        left = self.state.clock - self._stopwatch.unbanked
        self._dial.show(self._shown_clock if is_resolving and left else left)

    def begin_phase(self, phase: Phase) -> None:
        super().begin_phase(phase)
        if isinstance(phase, Interlude) and isinstance(phase.event, Extended):
            self._extend(phase.event)
        elif isinstance(phase, Interlude) and isinstance(phase.event, Promoted):
            self._celebrate(phase.event)

    def show_game(self) -> None:
        self._dial.set(-(-self.state.clock // 1000))
        self._level.set(self.state.level)
        self._target.set(target_of(self.state.level))
        super().show_game()

    def come_to_rest(self) -> None:
        self._aim_at(self.state.level)
        super().come_to_rest()

    def await_move(self) -> None:
        super().await_move()
        if self._is_paused:
            self.coach.stop()
        elif self.state.moves and not self.occasion.is_watched:
            self._stopwatch.start()

    def interrupt(self) -> None:
        # Skipping to the end of a move starts the clock, and stopping it may end the run.
        self.playback.skip()
        self._stopwatch.stop()
        super().interrupt()

    def pause(self) -> None:
        super().pause()
        self._is_paused = True

    def resume(self) -> None:
        self._is_paused = False
        super().resume()
        self.status_line.rest_on(self.prompt())

    def notice_input(self) -> None:
        if self._is_paused:
            self.resume()

    def back(self) -> None:
        """The next screen may be slow to come."""
        self.pause()
        super().back()

    def hide(self) -> None:
        stage = self.services.stage
        if stage.top is self and self.state.moves and self.state.clock and not self._is_paused:
            self.open_pause()

    def draw_board(self, canvas: Canvas) -> None:
        """A paused board is hidden, or pausing would be free time to think."""
        if not (self._is_paused and self.state.clock):
            super().draw_board(canvas)
        elif self.services.stage.top is self:
            (x, y), side = self.view.rect.centre, self.view.rect.width
            canvas.stamp("candy/clock", x, y - side * 0.1, round(side * 0.34))
            font = self.kit.type.fitted(_TAP, self.look.banner, side * 0.8)
            canvas.text(_TAP, Point(x, y + side * 0.17), font)

    def show_ending(self) -> None:
        open_ending(self.services, self.session, self.restart_from_dialog)

    def _bank(self, milliseconds: int) -> None:
        self.services.saves.refresh()
        if self.session.is_superseded:
            # Saving now would put this tab's game back over the other's.
            self._stopwatch.take()
            self.kit.clock.after(0, self.refresh)
        else:
            self._spend(milliseconds)

    def _spend(self, milliseconds: int) -> None:
        self.play(Timed(milliseconds))
        if not self.state.clock:
            self._run_out()

    def _run_out(self) -> None:
        self._stopwatch.take()
        self.coach.stop()
        self.kit.play("time-up")
        self.kit.vibrate(theme.HEAVY_BUZZ)
        self.effects.announce("Time's up!", self.view.rect)
        if not self.view.is_busy:
            self.come_to_rest()

    def _extend(self, bonus: Extended) -> None:
        self._shown_clock += bonus.milliseconds
        grid, words = self.view.grid, f"+{bonus.milliseconds / 1000:g}s"
        x, y = middle_of(bonus.match.cells, grid)
        self.kit.play("time-bonus")
        self.effects.float_words(words, Point(x, y - grid.size * 0.7), theme.TIME_BONUS, grid.rect)
        self.effects.fly("candy/clock", Point(x, y), self._dial.rect.centre, grid.size * 0.8)

    def _celebrate(self, promotion: Promoted) -> None:
        self.status_line.glimpse(_in_words(promotion, self._shown_clock))
        self._shown_clock = promotion.clock
        self._aim_at(promotion.level)
        self.kit.play("level-up")
        self.kit.vibrate(theme.HEAVY_BUZZ)
        rect, size = self.view.rect, self.view.grid.size
        self.effects.announce(f"Level {promotion.level}!", rect)
        self.effects.swell("candy/blast", rect.centre, size * 2, rect.width)
        self.effects.shatter("confetti", rect.centre, size * 2.6, count=22, scale=0.4)
        self.effects.sparkle(self._dial.rect, count=8, size=34)

    def _aim_at(self, level: int) -> None:
        self._level.count_to(level)
        self._target.count_to(target_of(level))
        self._meter.span = target_of(level - 1), target_of(level)


def _in_words(promotion: Promoted, clock_before: int) -> str:
    """A clock that bonuses have already filled gains nothing."""
    news = "clock refilled" if promotion.clock > clock_before else "new target"
    return f"Level {promotion.level}: {news}"


class _LooseFigure(Figure):
    """One that can be hidden, and so cannot leave its panel in the backdrop."""

    def draw_number(self, canvas: Canvas) -> None:
        self.draw_panel(canvas)
        super().draw_number(canvas)
