"""The album's screen: opening sticker packs, and claiming what full pages pay."""

from functools import partial

from game.messages import N_, _
from game.progress.profile import Profile
from game.progress.rewards.album import Album, Sticker, album, claim_page
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.packs import next_pack, open_pack
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Clock
from game.ui.core.easing import overshoot, part
from game.ui.core.geometry import Rect, clamp
from game.ui.core.host_events import Key
from game.ui.core.item_names import bundle_in_words
from game.ui.core.style import fade
from game.ui.look import theme
from game.ui.screens.rewards.album.book import COVER, Book
from game.ui.screens.rewards.album.pack_opening import PackOpening
from game.ui.screens.rewards.album.pack_shelf import PackShelf
from game.ui.screens.rewards.cards import GAP
from game.ui.screens.rewards.items import bundle_picture, draw_bundle, start_reveal
from game.ui.screens.rewards.page import RewardPage
from game.ui.screens.rewards.scene import RewardScene
from game.ui.screens.rewards.shopfront import OVERHANG
from game.ui.shell.links import Link
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget


class AlbumPage(RewardPage):
    screen, hero = "album", "sticker/1/5"
    wall = fade(0x6A1460, 0xC03C84)
    rules = (
        (
            "item/pack",
            N_("Fill the bar with stars to earn a pack of stickers."),
        ),
        ("sticker/1/0", N_("Fill a page to win its prizes. A duplicate pays a booster.")),
        ("feature/album", N_("Fill every page to turn the cover to gold.")),
    )

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._book = Book(self.kit, self._album(), self._claim_page, self._turned)
        self._book.index = _page_to_open(self._book.album)
        self._shelf = PackShelf(self.kit, self._open_pack)
        self._opening: PackOpening | None = None
        self._found: list[Sticker] = []
        self.children = (self._shelf, self._book)

    def status(self) -> str:
        return self._book.title.text

    def show(self, profile: Profile, today: str) -> None:
        found = album(profile, today)
        self._shelf.show(found)
        # The book waits, or it would give the stickers away as the opening fades in.
        (self._opening or self._book).show(found)

    def resume(self) -> None:
        if self._found:
            found = self._album()
            self._book.fresh = self._book.fresh.union(self._found)
            is_done = found.has_golden_cover
            self._book.index = COVER if is_done else _page_to_open(found, self._found[-1].page)
        self._opening, self._found = None, []
        self.stage.scene.refresh()

    def key(self, key: Key) -> bool:
        return self._book.key(key)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        room = rect.inset(GAP, 0).band(OVERHANG + 4, rect.height - OVERHANG - 18)
        if room.width > room.height * 1.3:
            shelf = room._replace(width=room.width * 0.26)
            book = room._replace(x=shelf.right + GAP, width=room.width - shelf.width - GAP)
        else:
            shelf = room.band(0, clamp(room.height * 0.16, 74, 112))
            book = room.band(shelf.height + GAP, room.height - shelf.height - GAP)
        self._shelf.place(shelf)
        self._book.place(book)

    def _album(self) -> Album:
        return album(self.saves.profile, self.today())

    def _turned(self) -> None:
        self._book.show(self._book.album)
        scene = self.stage.scene
        if scene.focus and not scene.focus.is_visible:
            scene.focus = self._book.arrows[1]

    def _open_pack(self) -> None:
        pack = next_pack(self.saves.profile, self.today())
        if pack is None:
            return
        is_first = self._opening is None
        self._opening = self._opening or PackOpening(self.kit, self.stage, pack, self._open_pack)
        if self.claim(partial(open_pack, number=pack.number)):
            self._found += [card.sticker for card in pack.cards if card.is_new]
            if is_first:
                self.stage.open(self._opening)
            self._opening.start(pack)
        elif is_first:
            self.resume()

    def _claim_page(self) -> None:
        kit, page = self.kit, self._book.album.pages[self._book.index - 1]
        if self.claim(lambda profile, _today: claim_page(profile, page.number)):
            rows = (
                _shining(kit.clock, page.reward),
                Paragraph(kit, bundle_in_words(page.reward), theme.CANDY.body),
                Button(kit, _("OK"), self.stage.close, look=theme.PRIMARY_BUTTON),
            )
            title = _("{page} complete!", page=_(page.title))
            self.stage.open_dialog(
                title, rows, most_columns=1, has_close_button=False, look=theme.CANDY
            )
            kit.play("claim")
            kit.vibrate(theme.LIGHT_BUZZ)


def _shining(clock: Clock, reward: Bundle) -> Widget:
    arrival = start_reveal(clock, theme.BOUNCE_TIME)

    def paint(canvas: Canvas, rect: Rect) -> None:
        canvas.sprite("rays", *rect.centre, 190, angle=clock.drift() * 0.3)
        with canvas.group(rect.centre, overshoot(part(arrival.progress, 0.2, 1))):
            draw_bundle(canvas, reward, rect)

    return bundle_picture(reward, 92, paint)


def _page_to_open(found: Album, otherwise: int | None = None) -> int:
    """One with a reward to claim comes first, and then the first that has been begun."""
    due = (page.number for page in found.pages if page.is_claimable)
    begun = (page.number for page in found.pages if any(page.owned) and not page.is_complete)
    return next(due, otherwise or next(begun, COVER if found.has_golden_cover else 1))


def open_scene(services: Services, link: Link) -> RewardScene:
    return RewardScene(services, AlbumPage(services))
