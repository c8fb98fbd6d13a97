"""The shelf of packs, above the album or beside it."""

from game.ui.core.geometry import Rect, clamp
from game.ui.core.host_events import Key
from game.ui.screens.rewards.album.book import Book
from game.ui.screens.rewards.album.shelf import Shelf
from game.ui.widgets.widget import Widget

_GAP = 8


class Spread(Widget):
    def __init__(self, shelf: Shelf, book: Book) -> None:
        super().__init__()
        self.children = (shelf, book)
        self._shelf = shelf
        self._book = book

    def key(self, key: Key) -> bool:
        return self._book.key(key)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        room = rect.inset(_GAP, 0)
        if room.width > room.height * 1.3:
            shelf = room._replace(width=room.width * 0.26)
            book = room._replace(x=shelf.right + _GAP, width=room.width - shelf.width - _GAP)
        else:
            shelf = room.band(0, clamp(room.height * 0.15, 74, 108))
            book = room.band(shelf.height + _GAP, room.height - shelf.height - _GAP)
        self._shelf.place(shelf)
        self._book.place(book)
