"""Time Attack's figures, which follow each bonus and each new level as it is shown."""

from math import ceil

from game.messages import _, ngettext
from game.rules.time_attack import LEVEL_TIME, Extended, Promoted, target_of
from game.ui.boards.clip import Sound, Status, Vibration
from game.ui.boards.match3.board import MatchBoard
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.style import Face, Font, fade, flat
from game.ui.look import theme
from game.ui.modes.time_attack.run_clock import RunClock
from game.ui.play.candy.layout import CandyLayout
from game.ui.play.candy.meter import Meter
from game.ui.play.listener import Listener
from game.ui.play.scoreboard import beside_score
from game.ui.play.state_machine import Play
from game.ui.widgets.figure import Figure

_TIME_BONUS = Font(Face.DISPLAY, 26, 0x8CFFB0, outline=theme.INK)
_ALARM = flat(0xFF2447)
TIME_LEFT = fade(0x2CD9A8, 0x0B9A78)
_BEST_WIDTH, _BEST_HEIGHT = 150, 54
URGENT_SECONDS = 10
_BAR_HEIGHT = 8
# How far its words move up to make room for the bar, as a share of their depth in the card.
_LIFT = 0.12


def promotion_in_words(promotion: Promoted, clock_before: int) -> str:
    """A clock that bonuses have already filled gains nothing."""
    if promotion.clock > clock_before:
        return _("Level {level}: clock refilled", level=promotion.level)
    return _("Level {level}: new target", level=promotion.level)


class _LooseFigure(Figure):
    """One that can be hidden, and so cannot leave its panel in the backdrop."""

    def draw_number(self, canvas: Canvas) -> None:
        self.draw_panel(canvas)
        super().draw_number(canvas)


class TimeCards(Listener):
    def __init__(self, play: Play, board: MatchBoard, run_clock: RunClock) -> None:
        kit, look = play.kit, play.look
        self._play, self._board, self._run_clock = play, board, run_clock
        self._time, self.meter = TimeLeft(kit), Meter(kit)
        self._level, self._target = Figure(kit, _("Level"), look), Figure(kit, _("Target"), look)
        self.best = _LooseFigure(kit, beside_score(play)[0], look)
        self.all = self._time, self._level, self._target, self.meter

    def place(self, places: CandyLayout) -> None:
        goals, tray = places.goals, places.controls.middle
        if goals.width > 2 * goals.height:
            level = goals._replace(width=goals.width * 0.36)
            gap = max(6, goals.x - places.limit.right)
            target = goals._replace(x=level.right + gap, width=goals.width - level.width - gap)
        else:
            level, target = goals.rows(2, 8)
        for card, rect in zip(self.all, (places.limit, level, target, places.meter), strict=True):
            card.place(rect)
        self.best.place(Rect.around(tray.centre, min(_BEST_WIDTH, tray.width), _BEST_HEIGHT))

    def update(self) -> None:
        self._time.show(self._run_clock.left)

    def on_deal(self) -> None:
        run = self._play.position
        self._time.set(ceil(run.clock / 1000))
        self._level.set(run.level)
        self._target.set(target_of(run.level))

    def on_rest(self) -> None:
        self._aim_at(self._play.position.level)

    def on_cue(self, event: object) -> None:
        if isinstance(event, Extended):
            self._extend(event)
        elif isinstance(event, Promoted):
            self._celebrate(event)

    def _extend(self, bonus: Extended) -> None:
        self._run_clock.shown += bonus.milliseconds
        effects, grid = self._play.effects, self._board.grid
        words, (x, y) = (
            _("+{seconds}s", seconds=f"{bonus.milliseconds / 1000:g}"),
            grid.middle_of(bonus.match.cells),
        )
        self._play.kit.play("time-bonus")
        effects.float_words(words, Point(x, y - grid.size * 0.7), _TIME_BONUS, grid.rect)
        effects.fly("candy/clock", Point(x, y), self._time.rect.centre, grid.size * 0.8)

    def _celebrate(self, promotion: Promoted) -> None:
        words = promotion_in_words(promotion, self._run_clock.shown)
        self._play.emit(Status(words), Sound("level-up"), Vibration(is_heavy=True))
        self._run_clock.shown = promotion.clock
        self._aim_at(max(promotion.level, self._level.value))
        effects, rect, size = self._play.effects, self._board.rect, self._board.grid.size
        effects.announce(_("Level {level}!", level=promotion.level), rect)
        effects.swell("candy/blast", rect.centre, size * 2, rect.width)
        effects.shatter("confetti", rect.centre, size * 2.6, count=22, scale=0.4)
        effects.sparkle(self._time.rect, count=8, size=34)

    def _aim_at(self, level: int) -> None:
        self._level.count_to(level)
        self._target.count_to(target_of(level))
        self.meter.span = target_of(level - 1), target_of(level)


class TimeLeft(Figure):
    """The seconds left, over a bar that drains, on a card that throbs when they are few."""

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit, _("Time"), theme.CANDY)

    def show(self, milliseconds: int) -> None:
        seconds = ceil(milliseconds / 1000)
        is_urgent = seconds <= URGENT_SECONDS
        self.font = self.look.record if is_urgent else self.look.figure
        if seconds > self.value:
            self.count_to(seconds)
        elif seconds < self.value:
            if 0 < seconds <= URGENT_SECONDS < self.value:
                self.kit.announcer.say(
                    ngettext("{count} second left", "{count} seconds left", seconds)
                )
            self.set(seconds)
            if is_urgent and seconds:
                self.bump.start()
                self.kit.play("tick")

    def line(self, share: float) -> Point:
        return super().line(share - _LIFT * share)

    @property
    def _bar(self) -> Rect:
        return Rect.around(super().line(0.82), self.rect.width - 28, _BAR_HEIGHT)

    def draw_panel(self, canvas: Canvas) -> None:
        super().draw_panel(canvas)
        canvas.surface(self._bar, theme.METER_TRACK)

    def draw_number(self, canvas: Canvas) -> None:
        super().draw_number(canvas)
        if share := min(1, round(self.shown_value) * 1000 / LEVEL_TIME):
            bar = self._bar
            paint = _ALARM if self.value <= URGENT_SECONDS else TIME_LEFT
            canvas.fill(bar._replace(width=bar.width * share), paint, _BAR_HEIGHT)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.value <= URGENT_SECONDS:
            throb = 0.55 + self.kit.motion(0.45 * arch(self.bump.progress))
            canvas.stroke(self.rect, _ALARM, self.look.panel.radius, 4, throb)
