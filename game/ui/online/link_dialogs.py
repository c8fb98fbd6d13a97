"""The two dialogs that link devices: one shows a code, and the other takes it."""

from game.messages import N_, _, ngettext
from game.progress.online.account_actions import AccountActions
from game.progress.online.answers import CODE_LENGTH
from game.progress.online.api import DeclinedError, OnlineError
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.core.style import Face, Font, Paint, Surface, fade
from game.ui.look import theme
from game.ui.look.palette import GOLD
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.picture import Picture
from game.ui.widgets.text import LiveText, Paragraph
from game.ui.widgets.text_field import TextField

_CODE_TILE = Surface(fade(0x0F0A2E, 0x1D1250), Paint(GOLD, 0.9, GOLD, 0.4), 10, 1.5)
_CODE_LETTER = Font(Face.DISPLAY, 44, GOLD)
_HOW_TO_ENTER = N_("On the other device, open Settings, Online, Enter a code. Keep it private.")
_HOW_TO_SHOW = N_(
    "On the other device, choose Link another device. The progress of both is merged."
)
_WRONG = N_("That code is wrong, used or too old. Check it, or get a new one.")
_TILE_HEIGHT, _WIDEST_TILE, _TILE_GAP, _MIDDLE_GAP = 58, 46, 3, 12
# Seconds between asking whether the code has been used: often at first, when it is likeliest.
_FIRST_POLLS, _LATER_POLL = (3,) * 15, 10


class ShowCodeDialog:
    def __init__(self, services: Services, account: AccountActions) -> None:
        self._account, self._services = account, services
        kit, self._clock = self._services.kit, self._services.kit.clock
        self._code, self._report, self._is_used = "", ("", theme.BODY), False
        self._is_asking, self._polls = False, iter(_FIRST_POLLS)
        # Translators: A noun: the code that joins two devices.
        tiles = Picture(self._draw, _TILE_HEIGHT, self._spell, "output", _("Link code"))
        tiles.is_wide = True
        rows = (
            Paragraph(kit, _(_HOW_TO_ENTER), theme.BODY_NOTE),
            tiles,
            LiveText(kit, self._status),
            Button(kit, _("Done"), self._close, look=theme.PRIMARY_BUTTON),
            Button(kit, _("New code"), self._ask, "restart"),
        )
        stage = services.stage
        self._dialog = stage.open_dialog(
            _("Link a device"), rows, self._close, look=stage.scene.look
        )
        self._ask()

    def _ask(self) -> None:
        if not self._is_asking:
            self._is_asking = True
            self._clear(_("Asking for a code…"))
            self._services.start(self._fetch())

    async def _fetch(self) -> None:
        try:
            self._code, seconds = (await self._account.link_code())[:2]
        except OnlineError as error:
            self._clear(_("{cause}, so there is no code.", cause=error), theme.BODY_WARNING)
        else:
            self._report = _lifetime(seconds // 60, self._services.calendar.hour()), theme.BODY
            self._clock.after(seconds, self._expire)
            self._polls = iter(_FIRST_POLLS)
            self._poll()
        self._is_asking = False

    def _poll(self) -> None:
        if self._services.stage.top is self._dialog and self._code:
            self._account.connection.wake()
            self._clock.after(next(self._polls, _LATER_POLL), self._poll)

    def _status(self) -> tuple[str, Font]:
        if self._code and self._account.shown_code is None:
            self._clear(_("It worked. The two devices now share your progress."), is_used=True)
        return self._report

    def _expire(self) -> None:
        self._clear(_("That code has run out."), theme.BODY_WARNING)

    def _clear(self, words: str, font: Font = theme.BODY, is_used: bool = False) -> None:
        self._code, self._report, self._is_used = "", (words, font), is_used
        self._stop_timers()

    def _stop_timers(self) -> None:
        self._clock.cancel(self._expire)
        self._clock.cancel(self._poll)

    def _close(self) -> None:
        self._stop_timers()
        self._services.stage.close()
        self._account.sync_now()

    def _spell(self) -> str | None:
        return " ".join(self._code) or None

    def _draw(self, canvas: Canvas, rect: Rect) -> None:
        """A letter to a tile, in two groups of four."""
        row = Rect.around(rect.centre, min(rect.width, CODE_LENGTH * _WIDEST_TILE), _TILE_HEIGHT)
        if self._is_used:
            canvas.surface(row, _CODE_TILE)
            # Translators: The two devices are joined.
            canvas.text(_("Linked!"), row.centre, _CODE_LETTER)
            return
        halves = row.columns(2, _MIDDLE_GAP)
        tiles = [tile for half in halves for tile in half.columns(CODE_LENGTH // 2, _TILE_GAP)]
        font = canvas.type.fitted("W", _CODE_LETTER, tiles[0].width - 3)
        for tile in tiles:
            canvas.surface(tile, _CODE_TILE)
        for tile, letter in zip(tiles, self._code, strict=False):
            canvas.text(letter, tile.centre, font)


class EnterCodeDialog:
    def __init__(self, services: Services, account: AccountActions) -> None:
        self._account, self._services = account, services
        self._code, self._is_linking = "", False
        self._report: tuple[str, Font] = _(_HOW_TO_SHOW), theme.BODY_NOTE
        kit = self._services.kit
        rows = (
            # First, where a phone's keyboard cannot cover it.
            TextField(kit, _("Code"), lambda: self._code, self._type, CODE_LENGTH, _letters_of),
            LiveText(kit, lambda: self._report),
            # Translators: A verb, on a button: join this device to the other.
            Button(kit, _("Link"), self._link, look=theme.PRIMARY_BUTTON),
        )
        stage = self._services.stage
        self._dialog = stage.open_dialog(_("Enter a code"), rows, look=stage.scene.look)

    def _type(self, typed: str) -> None:
        self._code = "".join(_letters_of(typed))

    def _link(self) -> None:
        if len(self._code) != CODE_LENGTH:
            words = _("A code has {length} letters and digits.", length=CODE_LENGTH)
            self._report = words, theme.BODY_WARNING
        elif not self._is_linking:
            self._is_linking, self._report = True, (_("Linking…"), theme.BODY)
            self._services.start(self._send())

    async def _send(self) -> None:
        try:
            await self._account.link(self._code)
        except OnlineError as error:
            is_wrong = isinstance(error, DeclinedError) and error.reason == "no_such_code"
            self._report = _(_WRONG) if is_wrong else _("{cause}.", cause=error), theme.BODY_WARNING
        else:
            if self._services.stage.top is self._dialog:
                self._services.stage.close()
        self._is_linking = False


def _lifetime(minutes: int, hour: float) -> str:
    """The time of day stays true while the page is out of sight, as a countdown would not."""
    end = round(hour * 60) + minutes
    return ngettext(
        "It works once, for {count} minute: until {time}.",
        "It works once, for {count} minutes: until {time}.",
        minutes,
        time=f"{end // 60 % 24}:{end % 60:02}",
    )


def _letters_of(typed: str) -> list[str]:
    """Small letters, spaces and dashes are all forgiven."""
    return [letter.upper() for letter in typed if letter.isascii() and letter.isalnum()]
