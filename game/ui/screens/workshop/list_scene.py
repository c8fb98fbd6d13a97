"""The Workshop's front page: the player's own levels, and those that they were sent."""

from functools import partial

from game.levels.draft import Draft
from game.messages import _, ngettext
from game.progress.workshop.kept import MOST_LEVELS, KeptLevel, levels_in
from game.progress.workshop.sending import read_sent, win_on
from game.rules.errors import RefusedError
from game.rules.trail.level_text import parse_level
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect, Viewport
from game.ui.core.style import Face, Font
from game.ui.look import theme
from game.ui.screens.workshop.actions import import_level
from game.ui.screens.workshop.backdrop import draw_backdrop
from game.ui.screens.workshop.level_row import LevelRow, Summary
from game.ui.screens.workshop.list_dialogs import open_new_level, open_sent, open_unreadable
from game.ui.shell.links import HOME, WORKSHOP
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.picture import Picture
from game.ui.widgets.scroll_list import ScrollList
from game.ui.widgets.text import Label, Paragraph
from game.ui.widgets.widget import Widget

_TITLE = theme.MODELLED_GOLD._replace(size=36, outline=0x18228C)
_SECTION = Font(Face.DISPLAY, 21, theme.YELLOW)
_WORDS = Font(Face.BODY, 16, theme.WHITE)
_WIDEST, _WIDEST_IN_COLUMNS = 480, 900
_HEADER, _BUTTON = 60, 58
# On a screen this flat, the button moves up beside the title.
_FLAT, _FLAT_BUTTON = 480, 170


class ListScene(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(WORKSHOP)
        self._services, self._kit = services, services.kit
        kit, go_home = services.kit, partial(services.stage.go, HOME)
        self._title = Label(kit, _("Workshop"), _TITLE, "heading")
        self._home = Button(kit, _("Home"), go_home, "home", theme.BLUE_BUTTON)
        new_level = partial(open_new_level, services)
        self.focus = self._new = Button(kit, _("New level"), new_level, "plus", theme.GO_BUTTON)
        self._list = ScrollList(kit, ())
        self._levels: dict[str, KeptLevel] | None = None
        self._latest: Widget | None = None
        self.children = (self._title, self._new, self._list, self._home)
        self.refresh()

    def refresh(self) -> None:
        if (levels := levels_in(self._services.saves.profile)) != self._levels:
            self._levels, self._list.children = levels, self._rows(levels)
            self.focus = self.focus if self.focus is self._home else self._new
            self.lay_out_again()

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        safe, side = viewport.safe.inset(8), theme.TOUCH_TARGET
        self._list.columns = 2 if viewport.is_landscape else 1
        width = min(safe.width, _WIDEST_IN_COLUMNS if viewport.is_landscape else _WIDEST)
        column = Rect.around(safe.centre, width, min(safe.height, 900))
        self._home.place(Rect(column.x, column.y + 4, side, side))
        self._title.place(column.band(0, _HEADER - 4).inset(side + 8, 0))
        body = column.band(_HEADER, column.height - _HEADER).inset(-6, 0)
        if not self._levels:
            body = Rect.around(body.centre, min(body.width - 20, _WIDEST), body.height)
        if viewport.is_landscape and safe.height < _FLAT:
            self._title.place(column.band(0, _HEADER - 4).inset(_FLAT_BUTTON + 8, 0))
            self._new.place(Rect(column.right - _FLAT_BUTTON, column.y + 2, _FLAT_BUTTON, side + 4))
            self._list.place(body)
            return
        room = body.height - _BUTTON - 10
        # With nothing in it, the list and its button stand together in the middle.
        height = room if self._levels else min(room, self._list.height_for(body.width) + 14)
        self._list.place(body.band((room - height) * 0.4, height))
        foot = body.band(self._list.rect.bottom - body.y + 6, _BUTTON)
        self._new.place(Rect.around(foot.centre, min(300, width - 28), _BUTTON))

    def enter(self) -> None:
        """A level that has just been kept may lie below all the player's own."""
        if self._latest:
            self._list.reveal(self._latest)

    def draw(self, canvas: Canvas) -> None:
        canvas.still(self.backdrop, partial(draw_backdrop, screen=self.rect))
        super().draw(canvas)

    def take_file(self, content: bytes | None) -> bool:
        import_level(self._services, content)
        return True

    def _rows(self, levels: dict[str, KeptLevel]) -> list[Widget]:
        kit = self._kit
        rows: dict[str, Widget] = {
            key: LevelRow(kit, partial(_summary_of, level), partial(self._open, key, level))
            for key, level in levels.items()
        }
        self._latest = next(iter(rows.values()), None)
        own = [row for key, row in rows.items() if not levels[key].is_sent]
        sent = [row for key, row in rows.items() if levels[key].is_sent]
        start = _(
            "Paint a board, see how hard a bot finds it, then win it and send it to a friend."
        )
        none_sent = _("When a friend sends you a level, you can keep it here.")
        count = ngettext(
            "{count} level, of at most {limit}",
            "{count} levels, of at most {limit}",
            len(levels),
            limit=MOST_LEVELS,
        )
        if not levels:
            return [
                _emblem(),
                Paragraph(kit, start, _WORDS.sized(18)),
                Paragraph(kit, none_sent, _WORDS),
            ]
        return [
            self._section(_("My levels")),
            *(_in_pairs(own) or [Paragraph(kit, start, _WORDS)]),
            self._section(_("Sent to me")),
            *(_in_pairs(sent) or [Paragraph(kit, none_sent, _WORDS)]),
            Paragraph(kit, count, _WORDS.sized(14)),
        ]

    def _section(self, title: str) -> Label:
        label = Label(self._kit, title, _SECTION, "heading")
        label.is_wide = True
        return label

    def _open(self, key: str, level: KeptLevel) -> None:
        try:
            draft = Draft.from_text(level.text)
            if level.is_sent:
                open_sent(self._services, key, level, draft)
            else:
                self._services.stage.go(WORKSHOP._replace(edit=key))
        except RefusedError as error:
            open_unreadable(self._services, key, level, error)


def _in_pairs(rows: list[Widget]) -> list[Widget]:
    """Or in two columns an odd row would take the whole width."""
    blank = Widget()
    blank.fixed_height = 1
    return [*rows, blank] if len(rows) % 2 else rows


def _emblem() -> Picture:
    def paint(canvas: Canvas, room: Rect) -> None:
        canvas.stamp("workshop/emblem", *room.centre, room.height * 1.5, room.height)

    picture = Picture(paint, 150)
    picture.is_wide = True
    return picture


def _summary_of(level: KeptLevel) -> Summary:
    try:
        draft = Draft.from_text(level.text)
        if level.is_sent:
            return Summary(
                draft.name, _("{score} to beat", score=read_sent(level.win).win.score), draft
            )
    except RefusedError:
        return Summary(_("Unreadable level"), _("Tap to see why"), None)
    is_won = _is_won(level)
    return Summary(draft.name, _("Ready to share") if is_won else _("Not won yet"), draft, is_won)


def _is_won(level: KeptLevel) -> bool:
    try:
        return bool(level.win and win_on(parse_level(level.text), level.win))
    except RefusedError:
        return False
