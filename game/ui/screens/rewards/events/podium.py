"""The dialog with the race's podium. The prize is already saved, so this only celebrates."""

from collections.abc import Sequence
from math import pi, sin

from game.messages import N_, _, with_commas
from game.progress.rewards.race import MEDALS, Race, ordinal
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Clock
from game.ui.core.easing import ease_in, ease_out, overshoot, part
from game.ui.core.geometry import Point, Rect
from game.ui.core.item_names import bundle_in_words
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.look.confetti import Confetti
from game.ui.screens.rewards.cards import VBox
from game.ui.screens.rewards.events.runners import Runner, draw_bot_tag, draw_runner
from game.ui.screens.rewards.items import bundle_picture, start_reveal
from game.ui.shell.stage import Stage
from game.ui.widgets.button import Button
from game.ui.widgets.picture import Picture
from game.ui.widgets.text import Paragraph

_CEREMONY_TIME = 1.8
_HEIGHT, _RUNNER, _TROPHY, _ALOFT = 206, 64, 76, 95
# By place: which of the three blocks, and its height.
_BLOCKS = ((1, 72), (0, 58), (2, 46))
_TITLES = (N_("Gold trophy!"), N_("Silver trophy!"), N_("Bronze trophy!"))


def open_podium(kit: Kit, stage: Stage, race: Race, runners: Sequence[Runner]) -> None:
    has_medal = race.place <= len(MEDALS)
    title = _(_TITLES[race.place - 1]) if has_medal else _("Race finished!")
    prize = VBox(
        bundle_picture(race.reward, 56),
        Paragraph(kit, bundle_in_words(race.reward), theme.CANDY.body),
        Button(kit, _("OK"), stage.close, look=theme.CLAIM_BUTTON),
    )
    rows = (_podium(kit.clock, runners), prize)
    dialog = stage.open_dialog(title, rows, has_close_button=False, look=theme.CANDY)
    dialog.confetti = Confetti(kit, theme.CANDY.confetti) if has_medal else None
    kit.play("trophy" if has_medal else "claim")
    kit.vibrate(theme.HEAVY_BUZZ)


def _podium(clock: Clock, runners: Sequence[Runner]) -> Picture:
    winners = sorted(runners, key=lambda runner: runner.place)[: len(MEDALS)]
    arrival = start_reveal(clock, _CEREMONY_TIME)

    def paint(canvas: Canvas, rect: Rect) -> None:
        # The player first, so that the rays lie behind everyone.
        for runner in sorted(winners, key=lambda one: one.is_bot):
            turn = 0.14 * (len(MEDALS) - runner.place)
            _draw_winner(canvas, clock, rect, runner, part(arrival.progress, turn, turn + 0.72))
        canvas.fill(rect.band(_HEIGHT - 7, 7), theme.METER_FILL, 4)

    # Translators: As in "1st Teddy".
    places = [_("{place} {name}", place=ordinal(one.place), name=one.label) for one in winners]
    return Picture(paint, _HEIGHT, with_commas(places), "output", _("Podium"))


def _draw_winner(canvas: Canvas, clock: Clock, rect: Rect, runner: Runner, t: float) -> None:
    column, height = _BLOCKS[runner.place - 1]
    risen = height * ease_out(part(t, 0, 0.3))
    block = rect.inset(10, 0).columns(len(_BLOCKS), 3)[column].band(_HEIGHT - risen, risen)
    x, y = block.centre.x, block.y
    if not runner.is_bot and (shine := part(t, 0.6, 1)):
        canvas.sprite("rays", x, y - _ALOFT, 1.2 * _TROPHY, alpha=shine, angle=clock.drift() * 0.3)
        canvas.sprite(
            f"trophy/{MEDALS[runner.place - 1]}", x, y - _ALOFT, _TROPHY * overshoot(shine)
        )
    canvas.surface(block, theme.ROSETTES[runner.place - 1]._replace(radius=9))
    with canvas.group(block.centre, alpha=part(t, 0.2, 0.35)):
        canvas.text(ordinal(runner.place), Point(x, block.y + 14), theme.CARD_TITLE)
        if runner.is_bot:
            draw_bot_tag(canvas, Point(x, block.y + 31))
        else:
            canvas.text(runner.name, Point(x, block.y + 31), theme.PLACE_NUMBER)
    hops = 0 if runner.is_bot or t < 1 else clock.drift() / theme.JOG_TIME
    y -= 60 * (1 - ease_in(part(t, 0.3, 0.55))) + 5 * abs(sin(pi * hops))
    with canvas.group(block.centre, alpha=part(t, 0.3, 0.4)):
        draw_runner(canvas, runner, Point(x, y), _RUNNER, hops)
