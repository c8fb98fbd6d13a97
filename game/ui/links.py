"""Places in the game, and the URL parameters that name them."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.dice import MAX_SEED
from game.rules.errors import MalformedError, quoted
from game.rules.fields import parse_count
from game.rules.modes import table_for
from game.ui.screens import SCREENS

# Opened over whatever else the link leads to.
_DIALOGS = ("settings",)


class Link(NamedTuple):
    mode: str | None = None
    shape: str | None = None
    seed: int | None = None
    screen: str | None = None

    @property
    def query(self) -> str:
        pairs = [f"{name}={value}" for name, value in self._asdict().items() if value is not None]
        return f"?{'&'.join(pairs)}" if pairs else ""

    @property
    def pack(self) -> str | None:
        """The mode or screen to load for it. A mode comes first, and home needs none."""
        return self.mode or (self.screen if self.screen in SCREENS else None)


HOME = Link()
RANKS = Link(screen="ranks")


def parse_link(query: Mapping[str, str]) -> Link:
    """Parameters that are not ours, such as a sharing site's, are ignored."""
    mode, shape, seed, screen = (query.get(name) for name in Link._fields)
    if mode is not None:
        table_for(mode, shape)
    if screen is not None and screen not in (*SCREENS, *_DIALOGS):
        raise MalformedError(f"there is no screen {quoted(screen)}")
    if mode is None and (seed is not None or shape is not None):
        raise MalformedError(f"it has a {'shape' if seed is None else 'seed'} but no mode")
    if "level" in query:
        raise MalformedError(f"there is no level {quoted(query['level'])}")
    if "board" in query:
        raise MalformedError("this version cannot play a pasted board")
    return Link(mode, shape, None if seed is None else _parse_seed(seed), screen)


def _parse_seed(text: str) -> int:
    try:
        return parse_count(text, MAX_SEED)
    except MalformedError as error:
        raise MalformedError(f"the seed {error}") from None
