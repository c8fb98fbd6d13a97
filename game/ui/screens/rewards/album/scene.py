"""The album's screen: opening packs, and claiming what full pages pay."""

from functools import partial

from game.progress.rewards.album import Album, Sticker, album, claim_page
from game.progress.rewards.packs import next_pack, open_pack
from game.ui.core.geometry import Rect
from game.ui.look import theme
from game.ui.screens.rewards.album.book import COVER, Book
from game.ui.screens.rewards.album.opening import PackOpening
from game.ui.screens.rewards.album.shelf import Shelf
from game.ui.screens.rewards.album.spread import Spread
from game.ui.screens.rewards.paged_scene import PagedScene
from game.ui.screens.rewards.reveal import open_reveal
from game.ui.shell.links import Link
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.widget import Widget


class AlbumScene(PagedScene):
    screen = "album"
    sky = theme.ALBUM_SKY

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        found = album(self.profile, self.today)
        self._book = Book(self.kit, found, self._claim_page, self._turned)
        self._book.index = _page_to_open(found)
        self._shelf = Shelf(self.kit, self._open_pack)
        self._spread = Spread(self._shelf, self._book)
        self._opening: PackOpening | None = None
        self._found: list[Sticker] = []

    @property
    def status(self) -> tuple[str, Rect]:
        return self._book.title.text if self.body is self._spread else "", Rect()

    def make_body(self) -> Widget:
        found = album(self.profile, self.today)
        self._shelf.follow(found)
        if self._opening:
            # The book waits, or it would give the stickers away as the opening fades in.
            self._opening.follow(found)
        else:
            self._book.follow(found)
        return self._spread

    def resume(self) -> None:
        if self._found:
            found = album(self.profile, self.today)
            self._book.fresh = self._book.fresh.union(self._found)
            is_done = found.has_golden_cover
            self._book.index = COVER if is_done else _page_to_open(found, self._found[-1].page)
        self._opening, self._found = None, []
        self.refresh()

    def _turned(self) -> None:
        self._book.follow(self._book.album)
        if self.focus and self.focus not in self.focusable():
            self.focus = self._book.arrows[1]

    def _open_pack(self) -> None:
        pack = next_pack(self.profile, self.services.calendar.today())
        if pack is None:
            return
        is_first = self._opening is None
        opening = self._opening = self._opening or PackOpening(self.services, pack, self._open_pack)
        if self.claim(partial(open_pack, number=pack.number)):
            self._found += [card.sticker for card in pack.cards if card.is_new]
            if is_first:
                self.services.stage.open(opening)
            opening.show(pack)
        elif is_first:
            self.resume()

    def _claim_page(self) -> None:
        page = self._book.album.pages[self._book.index - 1]
        if self.claim(lambda profile, _: claim_page(profile, page.number)):
            self.kit.play("claim")
            open_reveal(self.services, f"{page.title} complete!", page.reward)


def _page_to_open(found: Album, otherwise: int | None = None) -> int:
    """One with a reward to claim comes first, and then the first that has been begun."""
    due = (page.number for page in found.pages if page.is_claimable)
    begun = (page.number for page in found.pages if any(page.owned) and not page.is_complete)
    return next(due, otherwise or next(begun, COVER if found.has_golden_cover else 1))


def open_scene(services: Services, link: Link) -> Scene:
    return AlbumScene(services)
