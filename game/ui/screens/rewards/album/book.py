"""The album itself, open at its cover or at one page."""

from collections.abc import Callable
from functools import partial

from game.progress.rewards.album import RARITIES, Album, Sticker
from game.ui.core.canvas import Canvas, Memo
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.screens.rewards.album.footer import PageFooter
from game.ui.screens.rewards.album.leaves import draw_cover, draw_leaf, mounts_in, sticker_in_words
from game.ui.widgets.pager import Pager
from game.ui.widgets.text import Label, Paragraph

# The cover's index, which leaves each page's index equal to its number.
COVER = 0
_PADDING, _GAP = 9, 5


class Book(Pager):
    def __init__(
        self, kit: Kit, album: Album, claim: Callable[[], None], on_turn: Callable[[], None]
    ) -> None:
        super().__init__(kit, "page", len(album.pages) + 1, on_turn)
        self.album = album
        # Those found on this visit.
        self.fresh: frozenset[Sticker] = frozenset()
        self.footer = PageFooter(kit, claim)
        self.title = Label(kit, "", theme.CARD_TITLE)
        self._cover_note = Paragraph(kit, "", theme.PAGE_NOTE)
        self._memos = [Memo() for _ in album.pages]
        self._mounts: tuple[Node, ...] = ()
        self.children = (self.title, *self.arrows, self.footer, self._cover_note)

    def follow(self, album: Album) -> None:
        self.album, is_cover = album, self.index == COVER
        self.footer.is_visible, self._cover_note.is_visible = not is_cover, is_cover
        if is_cover:
            self._show_cover()
        else:
            page = album.pages[self.index - 1]
            self.title.text = f"{page.title} {sum(page.owned)}/{len(page.owned)}"
            self.footer.follow(page)
        self.point_to([0, *(page.is_claimable for page in album.pages)])
        self.place(self.rect)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        room, side = rect.inset(_PADDING), theme.TOUCH_TARGET
        for arrow, x in zip(self.arrows, (room.x, room.right - side), strict=True):
            arrow.place(Rect(x, room.y, side, side))
        self.title.place(room.inset(side + 6, 0).band(0, 32))
        self.window = room.inset(0, side + _GAP)
        for foot in (self.footer, self._cover_note):
            foot.place(room.band(room.height - side, side))
        self._mounts = () if self.index == COVER else self._describe_mounts()

    def describe(self) -> tuple[Node, ...]:
        title, *rest = super().describe()
        return (title, *self._mounts, *rest)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface(self.rect, theme.CANDY.panel)
        with canvas.clip(self.rect.inset(3)):
            self.draw_pages(canvas)
        self.draw_dots(canvas, Point(self.rect.centre.x, self.title.rect.bottom + 7))
        super().draw(canvas)

    def draw_page(self, canvas: Canvas, index: int) -> None:
        if index == COVER:
            is_golden = self.album.has_golden_cover
            draw_cover(canvas, self.window, is_golden, self.kit.clock.drift() if is_golden else 0)
            return
        page = self.album.pages[index - 1]
        draw = partial(draw_leaf, kit=self.kit, page=page, window=self.window, fresh=self.fresh)
        key = page, self.window, self.fresh
        canvas.again(self._memos[index - 1], key, draw)

    def _show_cover(self) -> None:
        total = len(self.album.pages) * len(RARITIES)
        if self.album.has_golden_cover:
            title, note = "Golden cover", f"You found all {total} stickers, and the cover is gold!"
        else:
            title = f"Found {self.album.owned}/{total}"
            note = f"Find all {total} stickers to turn the cover to gold."
        self.title.text, self._cover_note.text = title, note

    def _describe_mounts(self) -> tuple[Node, ...]:
        page = self.album.pages[self.index - 1]
        return tuple(
            Node(f"{self.id}-{slot}", "text", "", mount, sticker_in_words(page, slot))
            for slot, mount in enumerate(mounts_in(self.window))
        )
