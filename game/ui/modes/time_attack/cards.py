"""Time Attack's figures, which follow each bonus and each new level as it is shown."""

from math import ceil

from game.messages import _, ngettext
from game.rules.time_attack import LEVEL_TIME, Extended, Promoted, target_of
from game.ui.boards.clip import Sound, Status, Vibration
from game.ui.boards.match3.board import MatchBoard
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.style import Face, Font
from game.ui.look import theme
from game.ui.modes.time_attack.run_clock import RunClock
from game.ui.play.candy.figures import Medallion, TrayFigure, share_tray
from game.ui.play.candy.layout import CandyLayout
from game.ui.play.candy.meter import Meter
from game.ui.play.listener import Listener
from game.ui.play.scoreboard import beside_score
from game.ui.play.state_machine import Play
from game.ui.widgets.figure import Figure

_TIME_BONUS = Font(Face.DISPLAY, 26, 0x8CFFB0, outline=theme.INK)
_BEST_LOOK = theme.CANDY._replace(
    panel=theme.PLAQUE._replace(radius=25, rim_width=2.5),
    label=Font(Face.DISPLAY, 15, 0xE3CCFF, tracking=0.8),
    figure=Font(Face.DISPLAY, 30, theme.WHITE),
    record=Font(Face.DISPLAY, 30, theme.SUN_GOLD),
)
_BEST_WIDTH, _BEST_HEIGHT = 140, 50
URGENT_SECONDS = 10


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
        kit = play.kit
        self._play, self._board, self._run_clock = play, board, run_clock
        # Translators: Over the seconds left, on a small disc. Up to 6 letters.
        self._time, self.meter = Medallion(kit, _("Time"), full=LEVEL_TIME / 1000), Meter(kit)
        # Translators: Over a number, in up to 8 letters. The target is a score to reach.
        self._level, self._target = TrayFigure(kit, _("Level")), TrayFigure(kit, _("Target"))
        self.best = _LooseFigure(kit, beside_score(play)[0], _BEST_LOOK)
        self.all = self._time, self._level, self._target, self.meter

    def place(self, places: CandyLayout) -> None:
        self._time.place(places.hud.medallion)
        share_tray(places.hud.tray, self._level, self._target)
        self.meter.place(places.hud.channel)
        tray = places.controls.middle
        self.best.place(Rect.around(tray.centre, min(_BEST_WIDTH, tray.width), _BEST_HEIGHT))

    def update(self) -> None:
        time, kit, seconds = self._time, self._play.kit, ceil(self._run_clock.left / 1000)
        time.is_urgent = seconds <= URGENT_SECONDS
        if seconds > time.value:
            time.count_to(seconds)
        elif seconds < time.value:
            if 0 < seconds <= URGENT_SECONDS < time.value:
                kit.announcer.say(ngettext("{count} second left", "{count} seconds left", seconds))
            time.set(seconds)
            if time.is_urgent and seconds:
                time.bump.start()
                kit.play("tick")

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
            # Translators: Seconds added to the clock.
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
