"""The album itself, open at its cover or at one page, with that page's reward at its foot."""

from collections.abc import Callable

from game.messages import _, ngettext
from game.progress.rewards.album import RARITIES, Album, Page, Sticker
from game.ui.core.canvas import Canvas, Memo
from game.ui.core.geometry import Point, Rect
from game.ui.core.item_names import bundle_in_words
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.screens.rewards.album.stickers import ASPECT, draw_new_tag, draw_slot, sticker_in_words
from game.ui.screens.rewards.items import draw_bundle
from game.ui.widgets.button import Button
from game.ui.widgets.pager import Pager
from game.ui.widgets.picture import Picture
from game.ui.widgets.text import Paragraph

# The cover's index, which leaves each page's index equal to its number.
COVER = 0
_PADDING, _GAP, _SLOT_GAP, _TICK = 9, 5, 6, 30


class Book(Pager):
    def __init__(
        self, kit: Kit, album: Album, claim: Callable[[], None], on_turn: Callable[[], None]
    ) -> None:
        self._note = Paragraph(kit, "", theme.PAGE_NOTE)
        self._reward = Picture(self._draw_reward, 0, self._reward_in_words, "output", _("Reward"))
        self._claim = Button(kit, _("Claim"), claim, look=theme.CANDY.button)
        names, foot = (_("Previous page"), _("Next page")), (self._note, self._reward, self._claim)
        super().__init__(kit, names, len(album.pages) + 1, on_turn, *foot)
        self.album = album
        # Those found on this visit.
        self.fresh: frozenset[Sticker] = frozenset()
        self._memos = [Memo() for _page in album.pages]

    def show(self, album: Album) -> None:
        self.album, is_open = album, self.index != COVER
        words = _page_words(self._page) if is_open else _cover_words(album)
        self.title.text, self._note.text = words
        self._reward.is_visible = is_open
        self._claim.is_visible = is_open and self._page.is_claimable
        self._note.is_visible = not self._claim.is_visible
        self.show_badges([0, *(page.is_claimable for page in album.pages)])
        self.place(self.rect)

    def place(self, rect: Rect) -> None:
        room, side = rect.inset(_PADDING), theme.TOUCH_TARGET
        self.arrange(rect, room, room.inset(0, side + _GAP))
        foot = room.band(room.height - side, side)
        left = foot._replace(width=min(150, foot.width * 0.45))
        self._reward.place(foot._replace(x=left.right + 6, width=foot.width - left.width - 6))
        self._claim.place(left)
        if self._page.is_claimed:
            left = left._replace(x=left.x + _TICK, width=left.width - _TICK)
        self._note.place(foot if self.index == COVER else left)

    def describe(self) -> tuple[Node, ...]:
        title, *rest = super().describe()
        stickers = (
            Node(f"{self.id}-{slot}", "text", "", rect, sticker_in_words(self._page, slot))
            for slot, rect in enumerate(() if self.index == COVER else self._slots())
        )
        return (title, *stickers, *rest)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface(self.rect, theme.CANDY.panel)
        with canvas.clip(self.rect.inset(3)):
            self.draw_pages(canvas, self._draw_page)
        super().draw(canvas)

    @property
    def _page(self) -> Page:
        return self.album.pages[self.index - 1]

    def _slots(self) -> list[Rect]:
        columns, rows = (2, 3) if self.window.height > self.window.width * 1.1 else (3, 2)
        lines = self.window.rows(rows, _SLOT_GAP)
        return [slot for line in lines for slot in line.columns(columns, _SLOT_GAP)]

    def _reward_in_words(self) -> str:
        return bundle_in_words(self._page.reward)

    def _draw_reward(self, canvas: Canvas, rect: Rect) -> None:
        draw_bundle(canvas, self._page.reward, rect, alpha=0.45 if self._page.is_claimed else 1)
        if self._page.is_claimed:
            canvas.stamp("tick", self._claim.rect.x + _TICK * 0.7, rect.centre.y, _TICK)

    def _draw_page(self, canvas: Canvas, index: int) -> None:
        if index == COVER:
            self._draw_cover(canvas, self.window)
        else:
            page = self.album.pages[index - 1]
            key = page, self.window, self.fresh
            canvas.again(self._memos[index - 1], key, lambda on: self._draw_stickers(on, page))

    def _draw_stickers(self, canvas: Canvas, page: Page) -> None:
        for slot, rect in enumerate(self._slots()):
            sticker = Sticker(page.number, slot)
            draw_slot(canvas, sticker, rect, page.owned[slot])
            if sticker in self.fresh:
                draw_new_tag(canvas, Point(rect.x + 22, rect.y + 11), 12)

    def _draw_cover(self, canvas: Canvas, room: Rect) -> None:
        height = round(min(room.height, room.width / ASPECT, 300))
        if self.album.has_golden_cover:
            canvas.sprite("glow/yellow", *room.centre, height * 1.3)
            canvas.sprite("rays", *room.centre, height * 1.4, angle=self.kit.clock.drift() * 0.25)
        sprite = "album/golden" if self.album.has_golden_cover else "album/cover"
        canvas.stamp(sprite, *room.centre, round(height * ASPECT), height)


def _page_words(page: Page) -> tuple[str, str]:
    owned, total = sum(page.owned), len(page.owned)
    goal = ngettext(
        "Find {count} more to win these", "Find {count} more to win these", total - owned
    )
    return f"{_(page.title)} {owned}/{total}", _("Claimed") if page.is_claimed else goal


def _cover_words(album: Album) -> tuple[str, str]:
    total = len(album.pages) * len(RARITIES)
    if album.has_golden_cover:
        note = _("You found all {total} stickers, and the cover is gold!", total=total)
        return _("Golden cover"), note
    note = _("Find all {total} stickers to turn the cover to gold.", total=total)
    return _("Found {owned}/{total}", owned=album.owned, total=total), note
