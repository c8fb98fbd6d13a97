"""The dialogs that stop a game."""

from functools import partial

from game.messages import _
from game.ui.dialogs.how_to_play import open_how_to_play
from game.ui.dialogs.put_by import put_by_buttons
from game.ui.dialogs.settings import open_settings
from game.ui.look import theme
from game.ui.play.end_panel import home_button
from game.ui.play.state_machine import Play
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.text import Paragraph


def open_pause(play: Play) -> None:
    services, kit, stage = play.services, play.kit, play.services.stage
    # Translators: A button: go on with the game.
    resume = Button(kit, _("Resume"), stage.close, "play", theme.PRIMARY_BUTTON)
    resume.is_wide = True
    first = (
        resume,
        *[Button(kit, _("Restart"), play.play_again, "restart")] * play.session.can_restart,
        Button(
            kit, _("How to play"), lambda: open_how_to_play(services, play.mode.lessons), "help"
        ),
        Button(kit, _("Settings"), partial(open_settings, services), "settings"),
    )

    def rows() -> list[Button]:
        return [
            *first,
            *play.mode.pause_buttons(),
            *put_by_buttons(services),
            home_button(services),
        ]

    # Translators: The title of the pause menu.
    stage.open_dialog(_("Paused"), rows, has_close_button=False, look=play.look)


def open_takeover(services: Services) -> None:
    """Closing it resumes the scene, which then takes up the stored game."""
    kit, stage = services.kit, services.stage
    if services.network.has_server:
        words = _("This game has moved on in another tab or on another device.")
    else:
        words = _("This game has moved on in another tab or window.")
    here = Button(kit, _("Play here"), stage.close, "play", theme.PRIMARY_BUTTON)
    rows = Paragraph(kit, words), here, home_button(services)
    # Translators: A title: the game is open in another tab.
    stage.open_dialog(_("Open elsewhere"), rows, has_close_button=False, look=stage.scene.look)
