"""Attempts on the edge of a win or a loss, and ways to look at what they saved."""

from game.hosts.headless import MemoryStorage
from game.progress.record import write_record
from game.progress.saves import PROFILE_KEY
from game.progress.trail.stock import stock_of
from tests.games import (
    about_to_lose,
    about_to_win,
    hinted,
    saved,
)
from tests.player import Player

WINNING = about_to_win(9)
WON = hinted(WINNING).state
LOSING = about_to_lose(9)
LOST = hinted(LOSING)


def stocks(storage):
    return [stock_of(saved(storage), item) for item in ("smash", "swap", "mix", "rescue")]


def with_spent(storage, **counts):
    spent = {f"elsewhere/{item}": count for item, count in counts.items()}
    storage.items[PROFILE_KEY] = write_record(saved(storage)._replace(spent=spent))


def reloads_until(player, is_done):
    """A player reopened on each different save and address that any frame leaves behind."""
    moments = {}
    for _ in range(2000):
        moments[player.host.location[0], *player.host.storage.items.items()] = None
        if is_done():
            break
        player.step()
    assert is_done()
    for address, *items in moments:
        reloaded = Player(MemoryStorage(dict(items)), address[1:], rate=20)
        yield reloaded
        reloaded.close()
