"""The panel that shows what a claim has just paid. It is already saved, so this only tells."""

from game.progress.rewards.bundle import Bundle
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import overshoot, part
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.screens.rewards.items import BundleRow, bundle_in_words
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.text import Paragraph


class _ShiningBundle(BundleRow):
    def __init__(self, kit: Kit, bundle: Bundle) -> None:
        super().__init__(bundle, height=92)
        self._kit = kit
        self._arrival = Animation(kit.clock, theme.BOUNCE_TIME)
        if not kit.clock.reduced_motion:
            self._arrival.start()

    def draw(self, canvas: Canvas) -> None:
        centre = self.rect.centre
        canvas.sprite("rays", *centre, 190, angle=self._kit.clock.drift() * 0.3)
        with canvas.group(centre, overshoot(part(self._arrival.progress, 0.2, 1))):
            super().draw(canvas)


def open_reveal(services: Services, title: str, bundle: Bundle) -> None:
    kit, stage = services.kit, services.stage
    rows = (
        _ShiningBundle(kit, bundle),
        Paragraph(kit, bundle_in_words(bundle), theme.CANDY.body),
        Button(kit, "OK", stage.close, look=theme.PRIMARY_BUTTON),
    )
    stage.open_dialog(title, rows, most_columns=1, has_close_button=False, look=theme.CANDY)
    kit.vibrate(theme.LIGHT_BUZZ)
