"""The dialog that takes a code from another device."""

from game.progress.online.answers import CODE_LENGTH
from game.progress.online.api import DeclinedError, OnlineError
from game.ui.look import theme
from game.ui.online.account import Membership
from game.ui.online.connection import Connection
from game.ui.widgets.button import Button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.text import LiveText
from game.ui.widgets.text_field import TextField

_HOW = "On the other device, choose Link another device. The progress of both is merged."
_WRONG = "That code is wrong, used or too old. Check it, or get a new one."


class CodeEntry:
    def __init__(self, connection: Connection, membership: Membership) -> None:
        self._services = connection.services
        self._membership = membership
        self._code = ""
        self._report = _HOW, theme.BODY_NOTE
        self._is_linking = False
        kit = self._services.kit
        link = Button(kit, "Link", self._link, look=theme.PRIMARY_BUTTON)
        # The field comes first, where a phone's keyboard cannot cover it.
        field = TextField(kit, "Code", lambda: self._code, self._type, CODE_LENGTH, _letters_of)
        rows = (field, LiveText(kit, lambda: self._report), link)
        self._dialog = Dialog(kit, "Enter a code", rows, self._services.stage.close)

    def open(self) -> None:
        self._services.stage.open(self._dialog)

    def _type(self, typed: str) -> None:
        self._code = "".join(_letters_of(typed))

    def _link(self) -> None:
        if len(self._code) != CODE_LENGTH:
            self._report = f"A code has {CODE_LENGTH} letters and digits.", theme.BODY_WARNING
        elif not self._is_linking:
            self._is_linking, self._report = True, ("Linking…", theme.BODY)
            self._services.start(self._send())

    async def _send(self) -> None:
        try:
            await self._membership.link(self._code)
        except OnlineError as error:
            is_wrong = isinstance(error, DeclinedError) and error.reason == "no_such_code"
            self._report = _WRONG if is_wrong else f"{error}.", theme.BODY_WARNING
        else:
            if self._services.stage.top is self._dialog:
                self._services.stage.close()
        self._is_linking = False


def _letters_of(typed: str) -> list[str]:
    """Small letters, spaces and dashes are all forgiven."""
    return [letter.upper() for letter in typed if letter.isascii() and letter.isalnum()]
