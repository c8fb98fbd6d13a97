"""The dialogs that stop a game."""

from collections.abc import Callable, Sequence

from game.ui.core.style import Look
from game.ui.dialogs.how_to_play import Lesson, open_how_to_play
from game.ui.dialogs.put_by import put_by_buttons
from game.ui.dialogs.settings import open_settings
from game.ui.look import theme
from game.ui.shell.links import HOME
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.text import Paragraph


def open_pause(
    services: Services,
    lessons: Sequence[Lesson],
    restart: Callable[[], None] | None,
    look: Look,
    more_buttons: Sequence[Button] = (),
) -> None:
    kit, stage = services.kit, services.stage

    resume = Button(kit, "Resume", stage.close, "play", theme.PRIMARY_BUTTON)
    resume.is_wide = True
    first = (
        resume,
        *([Button(kit, "Restart", restart, "restart")] if restart else []),
        Button(kit, "How to play", lambda: open_how_to_play(services, lessons), "help"),
        Button(kit, "Settings", lambda: open_settings(services), "settings"),
        *more_buttons,
    )
    home = Button(kit, "Home", lambda: stage.go(HOME), "home")

    def rows() -> list[Button]:
        return [*first, *put_by_buttons(services), home]

    stage.open_dialog("Paused", rows, has_close_button=False, look=look)


def open_takeover(services: Services) -> None:
    """Closing it resumes the scene, which then takes up the stored game."""
    kit, stage = services.kit, services.stage
    elsewhere = "on another device" if services.network.has_server else "window"
    rows = (
        Paragraph(kit, f"This game has moved on in another tab or {elsewhere}."),
        Button(kit, "Play here", stage.close, "play", theme.PRIMARY_BUTTON),
        Button(kit, "Home", lambda: stage.go(HOME), "home"),
    )
    stage.open_dialog("Open elsewhere", rows, has_close_button=False)
