"""The bot, its win rate, and a scale on which the likely range narrows as games come in."""

from collections.abc import Callable
from math import sin

from game.messages import N_, _, format_percent, in_turn, ngettext
from game.progress.trials import FULL_SAMPLE
from game.progress.workshop.rating import EASY, GRADES, HARD, MEDIUM, Rating, grade_of
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Tween
from game.ui.core.geometry import Point, Rect, lerp
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import Face, Font, Surface, flat
from game.ui.look import theme
from game.ui.widgets.widget import Widget

# Translators: How difficult a level is, on a button with room for 8 letters.
GRADE_NAMES = {EASY: N_("Easy"), MEDIUM: N_("Medium"), HARD: N_("Hard")}
GRADE_LOOKS = {EASY: theme.GO_BUTTON, MEDIUM: theme.GOLD_BUTTON, HARD: theme.DANGER_BUTTON}

_RATE = Font(Face.DISPLAY, 44, theme.BERRY)
_CAPTION = Font(Face.BODY, 14, theme.INDIGO)
_RANGE = Surface(flat(theme.WHITE, 0.4), flat(theme.INDIGO), 9, 2.5)
_NEEDLE = flat(theme.INDIGO)
_BOT, _GLIDE_TIME = 92, 0.35
# Fewer games than this say nothing.
_FIRST_ESTIMATE = 5


class Gauge(Widget):
    fixed_height = 172

    def __init__(
        self, kit: Kit, rating: Rating, moves: Callable[[], int], on_game: Callable[[], None]
    ) -> None:
        super().__init__()
        self._kit, self._rating, self._moves, self._on_game = kit, rating, moves, on_game
        # The range's ends, and the rate.
        self._marks = [Tween(kit.clock, _GLIDE_TIME, start) for start in (0, 1, 0.5)]
        self._seen: tuple[int, int] | None = None
        self._percent: int | None = None
        self.words: str = ""
        self._range: str = ""
        self.catch_up()

    def catch_up(self) -> bool:
        rating, moves = self._rating, self._moves()
        if (rating.games, moves) == self._seen:
            return False
        self._seen, games = (rating.games, moves), rating.games
        self.words = _("The bot is playing your level…")
        if games >= _FIRST_ESTIMATE:
            marks = *rating.range_in(moves), rating.rate_in(moves)
            for tween, mark in zip(self._marks, marks, strict=True):
                tween.to(mark)
            low, high, self._percent = (round(100 * mark) for mark in marks)
            self.words = ngettext(
                "The bot won {wins} of {count} game.",
                "The bot won {wins} of {count} games.",
                games,
                wins=rating.wins_in(moves),
            )
            self._range = _(
                "Its true rate is likely {low} to {high}.",
                low=format_percent(low),
                high=format_percent(high),
            )
        self._on_game()
        return False

    def describe(self) -> tuple[Node, ...]:
        top, _middle, bottom = self.rect.rows(3, 0)
        words = Node(self.id, "text", "", bottom, in_turn((self.words, self._range)))
        if self._percent is None:
            return (words,)
        figures = {
            _("Bot's win rate"): self._percent,
            _("Games"): self._seen[0] if self._seen else 0,
        }
        places = zip(figures.items(), top.columns(2, 0), strict=True)
        outputs = (
            Node(f"{self.id}-{number}", "output", name, rect, str(value))
            for number, ((name, value), rect) in enumerate(places)
        )
        return *outputs, words

    def draw(self, canvas: Canvas) -> None:
        rect, is_done = self.rect, self._rating.games >= FULL_SAMPLE
        bob = 0 if is_done else 2 * sin(self._kit.clock.drift() * 5)
        canvas.stamp(
            "bot/pleased" if is_done else "bot/thinking",
            rect.x + _BOT / 2,
            rect.y + _BOT / 2 + bob,
            _BOT,
        )
        beside = Rect(rect.x + _BOT, rect.y, rect.width - _BOT, _BOT)
        x, room = beside.centre.x, beside.width - 4
        canvas.text(_("Bot's win rate"), Point(x, rect.y + 12), _CAPTION, room=room)
        rate = "…" if self._percent is None else format_percent(self._percent)
        canvas.text(rate, Point(x, rect.y + 46), _RATE)
        if self._percent is not None:
            grade = _(GRADE_NAMES[grade_of(self._rating.rate_in(self._moves()))])
            verdict = _("{grade}, in {moves} moves", grade=grade, moves=self._moves())
            canvas.text(verdict, Point(x, rect.y + 78), theme.TILE_NAME.sized(17), room=room)
        self._draw_scale(canvas, rect.band(_BOT + 10, 16).inset(4, 0))
        for line, words in enumerate((self.words, self._range)):
            at = Point(rect.centre.x, rect.bottom - 30 + 20 * line)
            canvas.text(words, at, _CAPTION, room=rect.width)

    def _draw_scale(self, canvas: Canvas, track: Rect) -> None:
        """From easy to hard, as the buttons under it are."""

        def between(higher: float, lower: float) -> Rect:
            return track._replace(
                x=lerp(track.right, track.x, higher), width=track.width * (higher - lower)
            )

        for grade, top in zip(GRADES, (1, EASY.lowest, MEDIUM.lowest), strict=True):
            canvas.fill(between(top, grade.lowest).inset(1, 0), GRADE_LOOKS[grade].surface.fill, 8)
        low, high, rate = (tween.value for tween in self._marks)
        canvas.surface(between(high, low).inset(-4, -5), _RANGE)
        if self._percent is not None:
            canvas.fill(between(rate, rate).inset(-2, -9), _NEEDLE, 2)
