"""What the player sees after an unexpected error. Saving has stopped by then."""

from functools import partial

from game.messages import _
from game.progress.saves import Saves
from game.rules.fields import write_json
from game.ui.dialogs.export_import import export_button
from game.ui.look import theme
from game.ui.shell.links import Link
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.text import Paragraph

_CAUSE_LIMIT = 120


def open_crash_dialog(services: Services, error: Exception, link: Link) -> None:
    kit, reload = services.kit, services.platform.reload
    rows = [
        Paragraph(kit, _("The game hit an error and stopped saving. Your last save is safe.")),
        Paragraph(kit, f"{type(error).__name__}: {error}"[:_CAUSE_LIMIT], theme.BODY_NOTE),
        Button(kit, _("Reload"), reload, "restart", theme.PRIMARY_BUTTON),
        export_button(services),
    ]
    if link.mode and link.seed is None:
        start_over = partial(_start_over, services, link.table_in(services.saves.profile).key)
        advice = _("If it keeps happening, start over. Your best stays.")
        rows.append(Paragraph(kit, advice, theme.BODY_NOTE))
        rows.append(Button(kit, _("Start a new game"), start_over, "play"))
    services.stage.open_dialog(_("Something went wrong"), rows, reload, has_close_button=False)


def _start_over(services: Services, table: str) -> None:
    """The way out of a saved game that crashes at every load."""
    # Read afresh from storage: what is in memory can no longer be trusted.
    saves = Saves(services.platform.storage, services.stage.notices.add)
    saves.set_aside(write_json(saves.profile.game(table)))
    saves.update(lambda profile: profile.with_game(table, None))
    services.platform.reload()
