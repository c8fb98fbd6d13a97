"""Links: the URL parameters that name each place in the game."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from game.levels.chapters import LEVEL_COUNT
from game.messages import N_, _
from game.progress.daily import day_due
from game.progress.profile import Profile
from game.rules.dice import MAX_SEED
from game.rules.errors import MalformedError, quoted
from game.rules.fields import parse_count
from game.rules.modes import FREE_PLAY, MODE_NAMES, TRAIL, Table, table_for
from game.rules.notation import check_board_length, join_rows, split_rows
from game.ui.shell.link_cleaning import clean_board, clean_code, clean_name, clean_word
from game.ui.shell.registry import CUSTOM, REPLAY, SCREENS

# Opened over whatever else the link leads to.
_DIALOGS = ("settings",)
# Hosts refuse long queries. A longer replay goes after a "#", which is never sent to them.
_LONGEST_QUERY = 2000

# By hand, since urllib.parse would add 41 kB and 17 ms (Pyodide 0.29) to every first visit.
_TO_ESCAPE = re.compile(r"[^A-Za-z0-9./*!-]")
# An unescaped "+" in a query arrives as a space.
_PARTED_SUFFIX = re.compile(r" (?=(?:L|JJ?|V|[IO][1-9]|B[NESW])(?![^\s/+]))")


class Link(NamedTuple):
    mode: str | None = None
    shape: str | None = None
    seed: int | None = None
    screen: str | None = None
    level: int | None = None
    board: str | None = None
    # A replay code to watch, or to play against. Either says all the rest.
    replay: str | None = None
    challenge: str | None = None
    # Of a pasted board. The candy rules check it, once they have loaded.
    gravity: str | None = None
    # A level from the Workshop, as the replay code of its maker's win.
    custom: str | None = None
    # The key of one of the player's own levels, to change or to play.
    edit: str | None = None
    test: str | None = None
    # These two go only with a code, and are no part of its address.
    # Where Back leads from a replay.
    back: "Link | None" = None
    # Whether to come back to the game of a sent level that was left for its solution.
    is_resumed: bool | None = None

    @property
    def code(self) -> str | None:
        return self.replay or self.challenge or self.custom

    @property
    def query(self) -> str:
        return _query_of(self)

    @property
    def pack(self) -> str | None:
        """The mode or screen to load for it. A board comes first, and home needs none."""
        if self.custom or self.test:
            return CUSTOM
        if self.code:
            return REPLAY
        if self.board is not None:
            return FREE_PLAY
        return self.mode or (self.screen if self.screen in SCREENS else None)

    def day_in(self, profile: Profile, today: str) -> int:
        """That of the Daily which it leads to."""
        return day_due(profile, today) if self.seed is None else self.seed

    def table_in(self, profile: Profile) -> Table:
        """The board last played, unless the link picks one. A seed is one game for everyone."""
        assert self.mode is not None
        recent = [table for table in profile.recent_tables() if table.mode == self.mode]
        is_open = self.shape is None and self.seed is None
        return recent[0] if recent and is_open else table_for(self.mode, self.shape)


BAD_LINK = N_("That link did not work: {cause}.")
HOME = Link()
RANKS = Link(screen="ranks")
MAP = Link(screen="map")
ENDING = Link(screen="ending")
WORKSHOP = Link(screen="workshop")


def parse_link(query: Mapping[str, str]) -> Link:
    """Parameters that are not ours, such as a sharing site's, are ignored."""
    query = {clean_name(name): value for name, value in query.items()}
    if "replay" in query:
        return Link(replay=_code(query["replay"]))
    if "challenge" in query:
        return Link(challenge=_code(query["challenge"]))
    if "custom" in query:
        return Link(custom=_code(query["custom"], N_("its level code is missing")))
    link = _parse_place(query)
    if link == WORKSHOP:
        return link._replace(edit=query.get("edit") or None, test=query.get("test") or None)
    return link


def _parse_place(query: Mapping[str, str]) -> Link:
    words = {name: clean_word(value) for name, value in query.items()}
    mode, shape, seed, screen, level = map(words.get, Link._fields[:5])
    if mode is not None:
        if mode not in MODE_NAMES:
            raise MalformedError(_("there is no mode {mode}", mode=quoted(mode)))
        table_for(mode, shape)
    if screen is not None and screen not in (*SCREENS, *_DIALOGS):
        raise MalformedError(_("there is no screen {screen}", screen=quoted(screen)))
    # Translators: {cause} is like "'x' is not a whole number from 0 to 9".
    number = None if seed is None else _number(N_("the seed {cause}"), seed, 0, MAX_SEED)
    if "board" in query:
        return Link(
            seed=number, screen=screen, board=_board(query["board"]), gravity=words.get("gravity")
        )
    if level is not None:
        if mode not in (None, TRAIL):
            raise MalformedError(_("{mode} has no levels", mode=mode))
        chosen = _number(N_("the level {cause}"), level, 1, LEVEL_COUNT)
        return Link(TRAIL, None, number, screen, chosen)
    if mode is None and seed is not None:
        raise MalformedError(_("it has a seed but no mode"))
    if mode is None and shape is not None:
        raise MalformedError(_("it has a shape but no mode"))
    return Link(mode, shape, number, screen)


def _code(text: str, refusal: str = N_("its replay code is missing")) -> str:
    """It is checked once the replay's screen has loaded."""
    if code := clean_code(text):
        return code
    raise MalformedError(_(refusal))


def _board(text: str) -> str:
    """Only its size is checked here. The candy rules read the rest, once they have loaded."""
    check_board_length(text)
    return join_rows(split_rows(_PARTED_SUFFIX.sub("+", clean_board(text))))


def _number(refusal: str, text: str, least: int, most: int) -> int:
    try:
        return parse_count(text, most, least)
    except MalformedError as error:
        raise MalformedError(_(refusal, cause=error)) from None


@lru_cache(maxsize=4)
def _query_of(link: Link) -> str:
    """Kept, since the place is read at every frame."""
    if link.code:
        name = "replay" if link.replay else "challenge" if link.challenge else "custom"
        parameter = f"{name}={link.code}"
        return f"{'?' if len(parameter) <= _LONGEST_QUERY else '#'}{parameter}"
    given = ((name, value) for name, value in link._asdict().items() if value is not None)
    pairs = [f"{name}={_TO_ESCAPE.sub(_escaped, str(value))}" for name, value in given]
    return f"?{'&'.join(pairs)}" if pairs else ""


def _escaped(letter: re.Match[str]) -> str:
    return "".join(f"%{byte:02X}" for byte in letter[0].encode())
