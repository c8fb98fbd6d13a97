"""The foot of an album page: what completing it pays, and the button that claims that."""

from collections.abc import Callable

from game.progress.rewards.album import Page
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.screens.rewards.items import BundleRow
from game.ui.widgets.button import Button
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_TICK = 30


class PageFooter(Widget):
    def __init__(self, kit: Kit, claim: Callable[[], None]) -> None:
        super().__init__()
        self.claim = Button(kit, "Claim", claim, look=theme.CANDY.button)
        self._kit = kit
        self._note = Paragraph(kit, "", theme.PAGE_NOTE)
        self._reward = Widget()
        self._page: Page | None = None

    def follow(self, page: Page) -> None:
        if self._page is None or page.reward != self._page.reward:
            self._reward = BundleRow(page.reward)
        self._page, missing = page, page.owned.count(False)
        self._note.text = "Claimed" if page.is_claimed else f"Find {missing} more to win these"
        self.claim.is_visible, self._note.is_visible = page.is_claimable, not page.is_claimable
        self.children = (self._note, self._reward, self.claim)
        self.place(self.rect)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        left = rect._replace(width=min(150, rect.width * 0.45))
        self._reward.place(Rect(left.right + 6, rect.y, rect.width - left.width - 6, rect.height))
        self.claim.place(left)
        is_claimed = self._page is not None and self._page.is_claimed
        self._note.place(left.inset(_TICK / 2, 0).moved(_TICK / 2, 0) if is_claimed else left)

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, (self.rect, self._page), self._draw)
        if self.claim.is_visible:
            self.claim.draw(canvas)

    def _draw(self, canvas: Canvas) -> None:
        is_claimed = self._page is not None and self._page.is_claimed
        with canvas.group(self.rect.centre, alpha=0.45 if is_claimed else 1):
            self._reward.draw(canvas)
        if self._note.is_visible:
            self._note.draw(canvas)
        if is_claimed:
            canvas.stamp("tick", self.rect.x + _TICK * 0.7, self.rect.centre.y, _TICK)
