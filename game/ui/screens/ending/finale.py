"""The party at the palace: its title, fireworks and sounds, and the ways on from it."""

from functools import partial
from math import inf

from game.messages import _
from game.progress.trail.standing import total_stars
from game.ui.core.canvas import Canvas
from game.ui.core.clock import FULL_RATE
from game.ui.core.easing import ease_out, overshoot, part
from game.ui.core.geometry import Point, Rect, Viewport
from game.ui.core.line_breaks import is_tall
from game.ui.core.mirror import Node
from game.ui.dialogs.sharing import share
from game.ui.look import theme
from game.ui.look.confetti import Confetti
from game.ui.screens.ending import fireworks
from game.ui.screens.ending.card import ALL_STARS, Card
from game.ui.screens.ending.grounds import draw_grounds
from game.ui.screens.ending.layout import card_width, places_for
from game.ui.screens.ending.party import CROWNED, Party
from game.ui.screens.ending.sparks import RISE_TIME
from game.ui.shell.links import ENDING, HOME, MAP
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.widget import Widget

# After this many rockets the display goes on in silence, and at the ambient frame rate.
_LOUD_ROCKETS = 30
# One in this many is heard going up.
_WHISTLING = 5
_GAP = 8
# The size of each line of the title, and how far below the middle it is, as shares of its height.
_TITLE_LINES, _TALL_TITLE_LINES = ((0.33, -0.3), (0.56, 0.17)), ((0.28, -0.36), (0.46, 0.3))


class Finale(Widget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        kit, go = services.kit, services.stage.go
        self._services, self._kit, self._clock = services, kit, kit.clock
        self._party, self._card = Party(kit.clock), Card(kit)
        self._confetti: Confetti | None = None
        self._began, self._rockets = kit.clock.now, 0
        self.lead = Button(kit, _("Map"), partial(go, MAP), "flag", theme.PRIMARY_BUTTON)
        self._again = Button(kit, _("Watch again"), partial(go, ENDING), "restart")
        self._others = (
            Button(kit, _("Share the news"), self._share, "share", theme.BUTTON),
            self._again,
            Button(kit, _("Home"), partial(go, HOME), "home"),
        )
        self.children = (self._card, self.lead, *self._others)

    def begin(self) -> None:
        self._began = self._clock.now
        # Afresh, so that its act starts now.
        self._party = Party(self._clock)
        self._kit.play("fanfare")
        if not self._clock.reduced_motion:
            self._clock.after(CROWNED, self._crown)
            self._await_burst()

    def stop(self) -> None:
        for action in (self._crown, self._burst):
            self._clock.cancel(action)

    def layout(self, viewport: Viewport) -> None:
        self._card.show(total_stars(self._services.saves.profile))
        places = places_for(viewport, self._card.height_for(card_width(viewport)))
        self.rect, self._places, self._card.is_beside = viewport.full, places, places.is_beside
        self._card.place(places.card)
        # Under reduced motion there is nothing to watch.
        self._again.is_visible = not self._clock.reduced_motion
        row, others = places.buttons, [one for one in self._others if one.is_visible]
        side = min(row.height, (row.width - 104) / len(others) - _GAP)
        self.lead.place(row._replace(width=row.width - len(others) * (side + _GAP)))
        for number, button in enumerate(others):
            x = self.lead.rect.right + _GAP + number * (side + _GAP)
            button.place(Rect(x, row.y, side, row.height))

    def describe(self) -> tuple[Node, ...]:
        picture = _("Sprig is crowned at the Candy Palace, and six friends dance under fireworks.")
        return (
            Node(self.id, "heading", "", self._places.title, _("Candy Trail Champion!")),
            Node(f"{self.id}-picture", "text", "", self._places.picture, picture),
            *super().describe(),
        )

    def draw_land(self, canvas: Canvas, shift: float) -> None:
        paint = partial(draw_grounds, screen=self.rect, places=self._places)
        canvas.still((self.id, self.rect, self._places), paint, shift)

    def draw(self, canvas: Canvas) -> None:
        places, is_moving = self._places, not self._clock.reduced_motion
        time = self._clock.drift() - self._began if is_moving else inf
        if is_moving:
            places.display.draw(canvas, time)
        else:
            places.display.draw_posed(canvas)
        self._party.draw(canvas, places, time, is_moving)
        if self._confetti and is_moving:
            self._confetti.draw(canvas, self.rect)
        self._draw_title(canvas, time)
        self._card.counted = ease_out(part(time, 0.5, CROWNED))
        super().draw(canvas)

    def _draw_title(self, canvas: Canvas, time: float) -> None:
        rect, first, second = self._places.title, _("Candy Trail"), _("Champion!")
        tall = min(rect.height, 0.34 * rect.width)
        upper, lower = _TALL_TITLE_LINES if is_tall(second) else _TITLE_LINES
        lines = (first, theme.MODELLED_PINK, *upper), (second, theme.MODELLED_GOLD, *lower)
        for number, (words, font, size, down) in enumerate(lines):
            at = Point(rect.centre.x, rect.centre.y + down * tall)
            with canvas.group(at, overshoot(part(time - 0.25 * number, 0.35, 0.75))):
                canvas.text(words, at, font.sized(round(size * tall)), room=rect.width)

    def _crown(self) -> None:
        self._party.cheer()
        self._confetti = Confetti(self._kit, theme.NEON.confetti)
        self._kit.vibrate(theme.HEAVY_BUZZ)

    def _burst(self) -> None:
        if self._clock.reduced_motion:
            return
        self._kit.play(fireworks.firework(self._rockets).shell.sound)
        self._rockets += 1
        if self._rockets % _WHISTLING == 1:
            self._kit.play("rocket")
        if self._rockets < _LOUD_ROCKETS:
            self._await_burst()

    def _await_burst(self) -> None:
        """By the finale's own time, so that late frames do not put the sounds out of step."""
        wait = self._began + self._rockets * fireworks.INTERVAL + RISE_TIME - self._clock.now
        self._clock.after(wait, self._burst)
        self._clock.animate(wait + FULL_RATE)

    def _share(self) -> None:
        words = _(
            "Gem Cascade: I finished Candy Trail, with {won} of {most} stars!",
            won=total_stars(self._services.saves.profile),
            most=ALL_STARS,
        )
        share(self._services, words, HOME)
