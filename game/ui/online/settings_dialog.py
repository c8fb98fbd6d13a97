"""The Online dialog of Settings."""

from functools import partial

from game.messages import N_, _, in_turn, ngettext
from game.progress.online.account_actions import AccountActions
from game.progress.online.api import OnlineError
from game.progress.online.connection import Connection
from game.ui.core.style import Font
from game.ui.look import theme
from game.ui.online.link_dialogs import EnterCodeDialog, ShowCodeDialog
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.switch import Switch
from game.ui.widgets.text import LiveText, Paragraph

_SENT = N_(
    "Your save goes to this game's server, with the moves of your Time Attack runs and Dailies. "
    "Others see only your name and those scores. There is no sign-up."
)
_NEWER = N_("Online play was set up by a newer version of the game. Reload to update.")
_DELETING = N_(
    "Your online scores and save are deleted for good, and linked devices are unlinked. "
    "Progress on this device stays, and online play is turned off."
)


def open_online(services: Services, account: AccountActions) -> None:
    store = account.connection.store
    kit = services.kit
    store.read()
    status = LiveText(kit, partial(_status_of, account.connection))
    rows = (
        Paragraph(kit, _(_SENT), theme.BODY_NOTE),
        status,
        Switch(kit, _("Play online"), "globe", lambda: store.latest.is_on, account.switch),
        Button(kit, _("Link another device"), partial(ShowCodeDialog, services, account)),
        Button(kit, _("Enter a code"), partial(EnterCodeDialog, services, account)),
        Button(kit, _("Delete online data"), partial(_confirm_deleting, services, account)),
    )
    services.stage.open_dialog(
        _("Online"), [status] if store.is_newer else rows, look=services.stage.scene.look
    )


def _status_of(connection: Connection) -> tuple[str, Font]:
    account, count = connection.store.latest, len(connection.store.latest.outbox)
    waiting = (
        ngettext("{count} result is waiting.", "{count} results are waiting.", count)
        if count
        else ""
    )
    if connection.store.is_newer:
        return _(_NEWER), theme.BODY_WARNING
    if not account.is_on:
        held = _("What was sent is still on the server.") if account.token else ""
        return _joined(_("Off: no data is sent."), held), theme.BODY
    if connection.trouble:
        trouble = _("{cause}.", cause=connection.trouble)
        return _joined(trouble, waiting, _("Play goes on here.")), theme.BODY_WARNING
    if not connection.has_tried:
        return _joined(_("Connecting…"), waiting), theme.BODY
    backed_up = _("Your progress is backed up as you play.")
    return _joined(_("Connected."), waiting or backed_up), theme.BODY


def _joined(*sentences: str) -> str:
    return in_turn(sentences)


def _confirm_deleting(services: Services, account: AccountActions) -> None:
    notify = account.connection.notify
    kit, stage = services.kit, services.stage

    async def delete() -> None:
        try:
            await account.delete()
            notify(_("Your online data has been deleted."))
        except OnlineError as error:
            notify(_("{cause}, so your data may still be there. Try again later.", cause=error))

    def confirm() -> None:
        services.start(delete())
        stage.close()

    rows = (
        Paragraph(kit, _(_DELETING)),
        # Translators: A button: keep the online data.
        Button(kit, _("Keep it"), stage.close),
        Button(kit, _("Delete"), confirm, look=theme.DANGER_BUTTON),
    )
    stage.open_dialog(_("Delete it all?"), rows, look=stage.scene.look)
