"""The dialog that shows a code for another device to enter."""

from game.progress.online.answers import CODE_LENGTH
from game.progress.online.api import OnlineError
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import Font
from game.ui.look import theme
from game.ui.online.account import Membership
from game.ui.online.connection import Connection
from game.ui.widgets.button import Button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.text import LiveText, Paragraph
from game.ui.widgets.widget import Widget

_HOW = "On the other device, open Settings, Online, Enter a code. Keep it private."
_WORKED = "It worked. The two devices now share your progress."
_TILE_HEIGHT, _WIDEST_TILE, _TILE_GAP, _MIDDLE_GAP = 58, 46, 3, 12
_DAY = 24 * 60
# Seconds between asking whether the code has been used: often at first, when it is likeliest.
_FIRST_POLLS, _LATER_POLL = (3,) * 15, 10


class CodeOffer:
    def __init__(self, connection: Connection, membership: Membership) -> None:
        self._services = connection.services
        self._membership = membership
        self._tiles = _Tiles(self._services.kit)
        self._report = "", theme.BODY
        self._is_asking = False
        self._polls = iter(_FIRST_POLLS)
        kit = self._services.kit
        rows = (
            Paragraph(kit, _HOW, theme.BODY_NOTE),
            self._tiles,
            LiveText(kit, self._state),
            Button(kit, "Done", self._close, look=theme.PRIMARY_BUTTON),
            Button(kit, "New code", self._ask, "restart"),
        )
        self._dialog = Dialog(kit, "Link a device", rows, self._close)

    def open(self) -> None:
        self._ask()
        self._services.stage.open(self._dialog)

    def _ask(self) -> None:
        if not self._is_asking:
            self._is_asking, self._tiles.code, self._tiles.is_used = True, "", False
            self._report = "Asking for a code…", theme.BODY
            self._stop_timers()
            self._services.start(self._fetch())

    async def _fetch(self) -> None:
        try:
            self._tiles.code, seconds, _ = await self._membership.link_code()
        except OnlineError as error:
            self._report = f"{error}, so there is no code.", theme.BODY_WARNING
        else:
            # The time of day stays true while the page is out of sight, as a countdown would not.
            end = (round(self._services.calendar.hour() * 60) + seconds // 60) % _DAY
            life = f"It works once, for {seconds // 60} minutes: until {end // 60}:{end % 60:02}."
            self._report = life, theme.BODY
            self._services.kit.clock.after(seconds, self._expire)
            self._polls = iter(_FIRST_POLLS)
            self._poll()
        self._is_asking = False

    def _poll(self) -> None:
        if self._services.stage.top is self._dialog and self._tiles.code:
            self._membership.wake()
            self._services.kit.clock.after(next(self._polls, _LATER_POLL), self._poll)

    def _state(self) -> tuple[str, Font]:
        if self._tiles.code and self._membership.shown_code is None:
            self._stop_timers()
            self._tiles.code, self._report = "", (_WORKED, theme.BODY)
            self._tiles.is_used = True
        return self._report

    def _stop_timers(self) -> None:
        for timer in (self._expire, self._poll):
            self._services.kit.clock.cancel(timer)

    def _expire(self) -> None:
        self._tiles.code, self._report = "", ("That code has run out.", theme.BODY_WARNING)

    def _close(self) -> None:
        self._stop_timers()
        self._services.stage.close()
        self._membership.catch_up()


class _Tiles(Widget):
    """A letter to a tile, in two groups of four."""

    fixed_height = _TILE_HEIGHT
    is_wide = True

    def __init__(self, kit: Kit) -> None:
        super().__init__()
        self.code = ""
        self.is_used = False
        self._type = kit.type

    def describe(self) -> tuple[Node, ...]:
        # Spaced, so that a screen reader spells it.
        spelled = " ".join(self.code)
        return (Node(self.id, "output", "Link code", self.rect, spelled),) if spelled else ()

    def draw(self, canvas: Canvas) -> None:
        width = min(self.rect.width, CODE_LENGTH * _WIDEST_TILE)
        row = Rect.around(self.rect.centre, width, _TILE_HEIGHT)
        if self.is_used:
            canvas.surface(row, theme.CODE_TILE)
            canvas.text("Linked!", row.centre, theme.CODE_LETTER)
            return
        halves = row.columns(2, _MIDDLE_GAP)
        tiles = [tile for half in halves for tile in half.columns(CODE_LENGTH // 2, _TILE_GAP)]
        font = self._type.fitted("W", theme.CODE_LETTER, tiles[0].width - 3)
        for tile in tiles:
            canvas.surface(tile, theme.CODE_TILE)
        for tile, letter in zip(tiles, self.code, strict=False):
            canvas.text(letter, tile.centre, font)
