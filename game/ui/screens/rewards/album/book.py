"""The album itself, open at its cover or at one page, with that page's reward at its foot."""

from collections.abc import Callable

from game.messages import _, ngettext
from game.progress.rewards.album import RARITIES, Album, Page, Sticker
from game.ui.core.canvas import Canvas, Memo
from game.ui.core.geometry import Point, Rect
from game.ui.core.item_names import bundle_in_words
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import Surface, fade, flat
from game.ui.look import theme
from game.ui.screens.rewards.album.stickers import ASPECT, draw_new_tag, draw_slot, sticker_in_words
from game.ui.screens.rewards.items import draw_bundle
from game.ui.screens.rewards.ornaments import draw_meter, draw_meter_count
from game.ui.widgets.button import Button
from game.ui.widgets.pager import Pager
from game.ui.widgets.picture import Picture
from game.ui.widgets.text import Paragraph

# The cover's index, which leaves each page's index equal to its number.
COVER = 0
_BINDING = Surface(fade(0xA050F0, 0x5A22B0), theme.GOLD_TRIM, 22, 3)
_PAPER = Surface(fade(0xFFFDF5, 0xFFEFD2), flat(0xE2C398), 15, 1)
_RING, _HOLE = Surface(theme.GOLD_TRIM, flat(0xA85A08), 999, 1), flat(0x42128C)
_PADDING, _GAP, _SLOT_GAP, _SPINE, _RING_PITCH = 14, 4, 6, 8, 44


class Book(Pager):
    def __init__(
        self, kit: Kit, album: Album, claim: Callable[[], None], on_turn: Callable[[], None]
    ) -> None:
        self._note = Paragraph(kit, "", theme.PAGE_NOTE)
        self._meter = Picture(self._draw_meter, words=self._progress_in_words, is_still=True)
        self._reward = Picture(self._draw_reward, 0, self._reward_in_words, "output", _("Reward"))
        # Translators: A button: take a prize. Up to 8 letters.
        self._claim = Button(kit, _("Claim"), claim, look=theme.CLAIM_BUTTON)
        names = _("Previous page"), _("Next page")
        foot = self._note, self._meter, self._reward, self._claim
        super().__init__(kit, names, len(album.pages) + 1, on_turn, *foot)
        self.album = album
        # Those found on this visit.
        self.fresh: frozenset[Sticker] = frozenset()
        self._memos = [Memo() for _page in album.pages]

    def show(self, album: Album) -> None:
        self.album, is_open = album, self.index != COVER
        self.title.text, self._note.text = _cover_words(album)
        if is_open:
            owned = self._page.owned
            self.title.text = f"{_(self._page.title)} {sum(owned)}/{len(owned)}"
        self._reward.is_visible = is_open
        self._claim.is_visible = is_open and self._page.is_claimable
        self._meter.is_visible = is_open and not self._claim.is_visible
        self._note.is_visible = not is_open
        self.show_badges([0, *(page.is_claimable for page in album.pages)])
        self.place(self.rect)

    def place(self, rect: Rect) -> None:
        room, side = rect.inset(_PADDING), theme.TOUCH_TARGET
        room = room._replace(x=room.x + _SPINE, width=room.width - _SPINE)
        self.arrange(rect, room, room.inset(0, side + _GAP))
        foot = room.band(room.height - side, side)
        left = foot._replace(width=foot.width - min(160, foot.width * 0.5))
        self._reward.place(foot._replace(x=left.right + 6, width=foot.width - left.width - 6))
        self._claim.place(left)
        self._meter.place(left)
        self._note.place(foot)

    def describe(self) -> tuple[Node, ...]:
        title, *rest = super().describe()
        stickers = (
            Node(f"{self.id}-{slot}", "text", "", rect, sticker_in_words(self._page, slot))
            for slot, rect in enumerate(() if self.index == COVER else self._slots())
        )
        return (title, *stickers, *rest)

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, self.rect, self._draw_binding)
        with canvas.clip(self.window.inset(-4)):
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

    def _progress_in_words(self) -> str:
        missing = self._page.owned.count(False)
        goal = ngettext("Find {count} more to win these", "Find {count} more to win these", missing)
        # Translators: The prize has been taken.
        return _("Claimed") if self._page.is_claimed else goal

    def _draw_binding(self, canvas: Canvas) -> None:
        rect, paper = self.rect, self.rect.inset(8)
        canvas.fill(rect.moved(0, 4), _HOLE, _BINDING.radius)
        canvas.surface(rect, _BINDING)
        for leaf in (3, 1.5, 0):
            canvas.surface(paper.moved(leaf - 1, leaf - 1), _PAPER)
        for band in paper.inset(0, 10).rows(max(1, int(paper.height / _RING_PITCH)), 0):
            canvas.fill(Rect.around(Point(paper.x + 7, band.centre.y), 8, 10), _HOLE, 4)
            canvas.surface(Rect(rect.x - 4, band.centre.y - 3.5, 20, 7), _RING)

    def _draw_meter(self, canvas: Canvas, rect: Rect) -> None:
        meter, owned = Rect.around(rect.centre, rect.width, 28), self._page.owned
        draw_meter(canvas, meter, sum(owned) / len(owned))
        draw_meter_count(canvas, meter, sum(owned), len(owned))

    def _draw_reward(self, canvas: Canvas, rect: Rect) -> None:
        canvas.surface(rect.inset(0, 1), theme.GOLD_BUTTON.surface)
        draw_bundle(canvas, self._page.reward, rect.inset(8, 2))
        if self._page.is_claimed:
            canvas.stamp("showcase/stamp", rect.x - 4, rect.centre.y, 42)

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


def _cover_words(album: Album) -> tuple[str, str]:
    total = len(album.pages) * len(RARITIES)
    if album.has_golden_cover:
        note = _("You found all {total} stickers, and the cover is gold!", total=total)
        return _("Golden cover"), note
    note = _("Find all {total} stickers to turn the cover to gold.", total=total)
    return _("Found {owned}/{total}", owned=album.owned, total=total), note
