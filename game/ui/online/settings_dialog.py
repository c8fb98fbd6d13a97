"""The Online dialog of Settings."""

from functools import partial

from game.progress.online.api import OnlineError
from game.ui.core.style import Font
from game.ui.look import theme
from game.ui.online.account import Membership
from game.ui.online.connection import Connection
from game.ui.online.enter_code import CodeEntry
from game.ui.online.show_code import CodeOffer
from game.ui.widgets.button import Button
from game.ui.widgets.switch import Switch
from game.ui.widgets.text import LiveText, Paragraph

_SENT = (
    "Your save goes to this game's server, with the moves of your Time Attack runs and Dailies. "
    "Others see only your name and those scores. There is no sign-up."
)
_NEWER = "Online play was set up by a newer version of the game. Reload to update."
_DELETING = (
    "Your online scores and save are deleted for good, and linked devices are unlinked. "
    "Progress on this device stays, and online play is turned off."
)


def open_online(connection: Connection, membership: Membership) -> None:
    kit, stage, store = connection.services.kit, connection.services.stage, connection.store
    store.read()
    report = LiveText(kit, partial(_state_of, connection))
    switch = Switch(kit, "Play online", "globe", lambda: store.latest.is_on, membership.switch)
    rows = (
        Paragraph(kit, _SENT, theme.BODY_NOTE),
        report,
        switch,
        Button(kit, "Link another device", lambda: CodeOffer(connection, membership).open()),
        Button(kit, "Enter a code", lambda: CodeEntry(connection, membership).open()),
        Button(kit, "Delete online data", partial(_confirm_deleting, connection, membership)),
    )
    stage.open_dialog("Online", [report] if store.is_newer else rows)


def _state_of(connection: Connection) -> tuple[str, Font]:
    account = connection.store.latest
    waiting = {0: "", 1: " 1 result is waiting."}.get(
        len(account.outbox), f" {len(account.outbox)} results are waiting."
    )
    if connection.store.is_newer:
        return _NEWER, theme.BODY_WARNING
    if not account.is_on:
        held = " What was sent is still on the server." if account.token else ""
        return f"Off: no data is sent.{held}", theme.BODY
    if connection.trouble:
        return f"{connection.trouble}.{waiting} Play goes on here.", theme.BODY_WARNING
    if not connection.has_tried:
        return f"Connecting…{waiting}", theme.BODY
    return f"Connected.{waiting or ' Your progress is backed up as you play.'}", theme.BODY


def _confirm_deleting(connection: Connection, membership: Membership) -> None:
    services = connection.services
    kit, stage = services.kit, services.stage

    async def delete() -> None:
        try:
            await membership.delete()
            connection.tell("Your online data has been deleted.")
        except OnlineError as error:
            connection.tell(f"{error}, so your data may still be there. Try again later.")

    def confirm() -> None:
        services.start(delete())
        stage.close()

    rows = (
        Paragraph(kit, _DELETING),
        Button(kit, "Keep it", stage.close),
        Button(kit, "Delete", confirm, look=theme.DANGER_BUTTON),
    )
    stage.open_dialog("Delete it all?", rows)
