"""The podium ceremony. The prize is already saved, so this only celebrates."""

from collections.abc import Sequence
from math import pi, sin

from game.progress.rewards.race import MEDALS, Race
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import ease_in, ease_out, overshoot, part
from game.ui.core.geometry import Point
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.look.confetti import Confetti
from game.ui.screens.rewards.events.parts import Stack
from game.ui.screens.rewards.events.standings import Runner, ordinal
from game.ui.screens.rewards.events.track import draw_bot_tag
from game.ui.screens.rewards.items import BundleRow, bundle_in_words
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_HEIGHT, _RUNNER, _TROPHY = 206, 64, 76
# By place: which of the three blocks, and its height.
_BLOCKS = ((1, 72), (0, 58), (2, 46))


class _Podium(Widget):
    fixed_height = _HEIGHT

    def __init__(self, kit: Kit, runners: Sequence[Runner]) -> None:
        super().__init__()
        self._clock = kit.clock
        self._winners = sorted(runners, key=lambda runner: runner.place)[: len(MEDALS)]
        self._ceremony = Animation(kit.clock, theme.CEREMONY_TIME)
        if not kit.clock.reduced_motion:
            self._ceremony.start()

    def describe(self) -> tuple[Node, ...]:
        words = ", ".join(f"{ordinal(one.place)} {one.label}" for one in self._winners)
        return (Node(self.id, "output", "Podium", self.rect, words),)

    def draw(self, canvas: Canvas) -> None:
        # The player first, so that the rays lie behind everyone.
        for runner in sorted(self._winners, key=lambda one: one.is_bot):
            turn = 0.14 * (len(MEDALS) - runner.place)
            self._draw_winner(canvas, runner, part(self._ceremony.progress, turn, turn + 0.72))
        canvas.fill(self.rect.band(_HEIGHT - 7, 7), theme.METER_FILL, 4)

    def _draw_winner(self, canvas: Canvas, runner: Runner, t: float) -> None:
        column, height = _BLOCKS[runner.place - 1]
        slot = self.rect.inset(10, 0).columns(len(_BLOCKS), 3)[column]
        risen = height * ease_out(part(t, 0, 0.3))
        block = slot.band(_HEIGHT - risen, risen)
        x, y = block.centre.x, block.y - _RUNNER * 0.42
        if not runner.is_bot:
            self._draw_trophy(canvas, runner, Point(x, y - 66), part(t, 0.6, 1))
        canvas.surface(block, theme.ROSETTES[runner.place - 1]._replace(radius=9))
        with canvas.group(block.centre, alpha=part(t, 0.2, 0.35)):
            canvas.text(ordinal(runner.place), Point(x, block.y + 14), theme.CARD_TITLE)
            if runner.is_bot:
                draw_bot_tag(canvas, Point(x, block.y + 31))
            else:
                canvas.text(runner.name, Point(x, block.y + 31), theme.PLACE_NUMBER)
        hops = 0 if runner.is_bot or t < 1 else self._clock.drift() / theme.JOG_TIME
        y -= 60 * (1 - ease_in(part(t, 0.3, 0.55))) + 5 * abs(sin(pi * hops))
        canvas.stamp(f"{runner.sprite}/{int(hops) % 2}", x, y, _RUNNER, alpha=part(t, 0.3, 0.4))

    def _draw_trophy(self, canvas: Canvas, runner: Runner, at: Point, t: float) -> None:
        if t:
            canvas.sprite("rays", *at, 1.2 * _TROPHY, alpha=t, angle=self._clock.drift() * 0.3)
            canvas.sprite(f"trophy/{MEDALS[runner.place - 1]}", *at, _TROPHY * overshoot(t))


def open_ceremony(services: Services, race: Race, runners: Sequence[Runner]) -> None:
    kit, stage = services.kit, services.stage
    has_medal = race.place <= len(MEDALS)
    title = f"{MEDALS[race.place - 1].title()} trophy!" if has_medal else "Race finished!"
    prize = Stack(
        BundleRow(race.reward),
        Paragraph(kit, bundle_in_words(race.reward), theme.CANDY.body),
        Button(kit, "OK", stage.close, look=theme.CLAIM_BUTTON),
    )
    rows = (_Podium(kit, runners), prize)
    dialog = Dialog(kit, title, rows, stage.close, has_close_button=False, look=theme.CANDY)
    dialog.confetti = Confetti(kit, theme.CANDY.confetti) if has_medal else None
    stage.open(dialog)
    kit.play("trophy" if has_medal else "claim")
    kit.vibrate(theme.HEAVY_BUZZ)
