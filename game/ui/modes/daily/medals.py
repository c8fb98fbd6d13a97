"""The Daily's medals: the next one while playing, and all three on the end panel."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from game.messages import N_, _, as_sentence, format_number, in_turn, with_commas
from game.progress.daily_medals import MedalScores
from game.ui.core.canvas import Canvas
from game.ui.core.clock import FULL_RATE, Animation
from game.ui.core.easing import overshoot, part
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import Face, Font, MenuLook
from game.ui.look import theme
from game.ui.look.palette import GOLD
from game.ui.play.goal import Aim, Goal
from game.ui.play.listener import State
from game.ui.play.state_machine import Play
from game.ui.widgets.widget import Widget


class Medal(NamedTuple):
    sprite: str
    name: str
    aim: str
    label: str
    won: str


# Translators: The Daily's medals. "at {score}" is the score that wins one.
MEDALS = (
    Medal(
        "daily/bronze",
        N_("Bronze medal"),
        N_("Bronze at {score}"),
        N_("Bronze {score}"),
        N_("Bronze medal won!"),
    ),
    Medal(
        "daily/silver",
        N_("Silver medal"),
        N_("Silver at {score}"),
        N_("Silver {score}"),
        N_("Silver medal won!"),
    ),
    Medal(
        "daily/gold",
        N_("Gold medal"),
        N_("Gold at {score}"),
        N_("Gold {score}"),
        N_("Gold medal won!"),
    ),
)
# Slices of the bots' work in a frame of a game that is over, when no touch can be kept waiting.
_SLICES_AT_THE_END = 3
_SCORE = Font(Face.DISPLAY, 14, theme.PALE_BLUE)
_SOURCE = N_("Bots' games on this board set the scores.")
_LINE_HEIGHT, _PADDING = 17, 4


def medal_for(score: int, scores: Sequence[int]) -> Medal | None:
    return (None, *MEDALS)[bisect_right(scores, score)]


class NextMedal(Goal):
    """The bots play a little in each frame while the board is at rest."""

    def __init__(self, medals: MedalScores, play: Play) -> None:
        super().__init__(play.kit, play.effects, _("Medal"), play.look)
        self._medals, self._play = medals, play
        self._starts_at = play.kit.clock.now + theme.DEAL_TIME
        # The score up to which medals have been celebrated. A quick player can outrun the bots.
        self._compared = 0

    def describe_goals(self) -> list[str]:
        if not self._medals.scores:
            return []
        return [*(_(medal.won) for medal in MEDALS[: self._won][-1:]), self.bar.aim.words]

    def update(self) -> None:
        play, clock = self._play, self._play.kit.clock
        if self._medals.scores or play.state in (State.SHOWING, State.PAUSED):
            return
        clock.animate(2 * FULL_RATE)
        if play.is_over or clock.now >= self._starts_at:
            self._medals.work(_SLICES_AT_THE_END if play.is_over else 1)
            self.on_rest()

    def on_deal(self) -> None:
        self._compared = self._play.position.score
        self._show_aim()

    def on_resume(self) -> None:
        self._show_aim()

    def on_rest(self) -> None:
        self._show_aim()
        if not (scores := self._medals.scores):
            return
        if self._won > bisect_right(scores, self._compared):
            words, board = _(MEDALS[self._won - 1].won), self._play.mode.controller.board
            self.celebrate("daily/rays", words, 0.2 + self._won / 6, board.rect)
            self._play.kit.play("best")
        self._compared = self._play.position.score

    @property
    def _won(self) -> int:
        return bisect_right(self._medals.scores, self._play.position.score)

    def _show_aim(self) -> None:
        scores, won = self._medals.scores, self._won
        reached = MEDALS[won - 1].sprite if won else ""
        if not scores:
            aim = Aim(_("Bots are setting the medals…"), _("Medals…"))
        elif won == len(MEDALS):
            # Translators: The gold medal is won.
            aim = Aim(_(MEDALS[-1].won), _("Gold!"), (0, scores[-1]), reached, reached)
        else:
            medal, span = MEDALS[won], ((0, *scores)[won], scores[won])
            aim = Aim(
                _(medal.aim, score=span[1]), format_number(span[1]), span, reached, medal.sprite
            )
        self.bar.show(aim)


class MedalRow(Widget):
    """The three medals over their scores. The best one won stands out, and any not won are dim."""

    def __init__(self, kit: Kit, scores: Sequence[int], score: int) -> None:
        super().__init__()
        self._kit, self._scores, self._score = kit, scores, score
        self._medal = medal_for(score, scores)
        self._arrival = Animation(kit.clock, theme.FINAL_COUNT_TIME)
        self._arrival.start()
        self._surface = theme.ROW

    def restyle(self, menu: MenuLook) -> None:
        self._surface = menu.inset

    def height_for(self, width: float) -> float:
        return (42 if width < 300 else 58) + 2 * (_LINE_HEIGHT + _PADDING)

    def describe(self) -> tuple[Node, ...]:
        result = _(self._medal.won) if self._medal else _("No medal this time.")
        aims = [_(one.aim, score=score) for one, score in zip(MEDALS, self._scores, strict=True)]
        words = in_turn((result, as_sentence(with_commas(aims)), _(_SOURCE)))
        return (Node(self.id, "text", "", self.rect, words),)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface(self.rect, self._surface)
        inside = self.rect.inset(6, _PADDING)
        above = inside.band(0, inside.height - _LINE_HEIGHT)
        for number, slot in enumerate(above.columns(len(MEDALS), 0)):
            self._draw_medal(canvas, number, slot)
        at = Point(inside.centre.x, inside.bottom - _LINE_HEIGHT / 2)
        canvas.text(_(_SOURCE), at, theme.RANK_DATE, room=inside.width - 8)

    def _draw_medal(self, canvas: Canvas, number: int, slot: Rect) -> None:
        medal, score, size = MEDALS[number], self._scores[number], slot.height - _LINE_HEIGHT
        at, is_best = slot.band(0, size).centre, medal is self._medal
        arrival = part(self._arrival.progress, 0.15 + 0.2 * number, 0.55 + 0.2 * number)
        t = arrival if self._score >= score else 0
        if is_best:
            with canvas.clip(self.rect.inset(2)):
                canvas.sprite("daily/rays", *at, size * 1.7, alpha=t)
        canvas.stamp(medal.sprite, *at, size * 0.72, alpha=0.55 * (1 - t))
        landing = (1.06 if is_best else 0.92) + self._kit.motion(1 - overshoot(t))
        canvas.sprite(medal.sprite, *at, size * landing, alpha=t)
        font = _SCORE._replace(colour=GOLD) if is_best else _SCORE
        below = Point(at.x, slot.bottom - _LINE_HEIGHT / 2 + 1)
        canvas.text(_(medal.label, score=score), below, font, room=slot.width - 12)
