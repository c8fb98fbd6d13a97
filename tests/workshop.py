"""Levels that players made, their wins, and the devices that keep them."""

from functools import cache
from itertools import count

from game.hosts.headless import MemoryStorage
from game.levels.draft import Draft
from game.progress.replay import encode
from game.progress.saves import Saves
from game.progress.workshop.editor import Editor, add_level
from game.progress.workshop.kept import KeptLevel, levels_in, without_level
from game.progress.workshop.sending import deal, setup_for
from game.rules.trail.level_text import parse_level
from game.tools.bots import BOTS, play_out
from tests.replays import CODE as CASCADE_CODE
from tests.replays import forged, packed
from tests.rules.trail.levels import level, level_text, open_board

BOARD = "? ? ? ? ?+O1 / ? ?+J ? ? ? / ? ? ? ? ? / ? ? ? ? ? / ?+I1 ? ? ? ?"
TEXT = Draft.from_text(level_text(BOARD, name="Zoë's gate", goals="red 12, jelly")).text
LEVEL = parse_level(TEXT)

_seeds = count(1)


def played_on(made, seed=1, moves=100):
    return play_out(deal(made, seed), BOTS["lookahead"], moves)


WIN = played_on(LEVEL)
CODE = encode(WIN)


@cache
def false_codes():
    """Each with words from its refusal."""

    def with_setup(**changes):
        return forged(WIN, setup={**WIN.setup, **changes})

    def won_on(board, goals="score 1"):
        return encode(played_on(level(board, goals=goals)))

    return [
        ("hello", "starts with gc1"),
        (CODE[:-4], "cut short or garbled"),
        ("gc2." + CODE[4:], "newer version"),
        (forged(WIN, rules=2), "newer version"),
        (packed(b" " * 5_000_000), "unpacks to more than"),
        (forged(WIN, padding=str(7**4000) + str(3**8000) + str(11**4000)), "limit of 5000"),
        (with_setup(text="#" * 9000), "the limit is 8192"),
        (with_setup(text=TEXT.replace("?+J", "x")), "'x', which is not a piece"),
        (forged(WIN, setup={"level": 0}), "'text' is missing"),
        (CASCADE_CODE, "not a level from the Workshop"),
        (with_setup(level=1), "not a level from the Workshop"),
        (forged(WIN, log="a1-e5," + WIN.log), "move 1 is illegal"),
        (forged(WIN, log=WIN.log + "a1-b1,"), f"move {WIN.state.moves + 1} is illegal"),
        (forged(WIN, score=1), f"claims a score of 1, but its moves make {WIN.state.score}"),
        (encode(played_on(LEVEL, moves=1)), "does not win"),
        (encode(played_on(level(BOARD, moves=15))), "does not win"),
        *(
            (forged(WIN, log=f"{move},{WIN.log}"), "used boosters or extra moves")
            for move in ("hammer b2", "free a1-b1", "shuffle", "rescue")
        ),
        (with_setup(relaxed=True), "was relaxed"),
        (with_setup(streak=3), "had a head start"),
        (with_setup(gifts="moves"), "had a head start"),
        (won_on(f"A A A ? ? / {open_board(5, 4)}"), "a1 is already in a match"),
        (forged(WIN, setup=setup_for(level(BOARD, goals="yellow 5"))), "no yellow arrives"),
        (won_on(open_board(10, 4)), "10 by 4; the Workshop's limit is 9 by 9"),
    ]


def names_in(profile):
    return sorted(map(name_of, levels_in(profile).values()))


def named(name):
    return KeptLevel(Draft.from_text(TEXT).with_fields({"name": name}).text)


class Maker:
    """One tab of a device. A level goes by its name, and is edited by giving it another."""

    def __init__(self, storage=None):
        self.storage = MemoryStorage() if storage is None else storage
        self.saves = Saves(self.storage, print)

    @property
    def profile(self):
        self.saves.refresh()
        return self.saves.profile

    @property
    def names(self):
        return names_in(self.profile)

    def key_of(self, name):
        (key,) = (key for key, kept in levels_in(self.profile).items() if name_of(kept) == name)
        return key

    def add(self, kept):
        kept = named(kept) if isinstance(kept, str) else kept
        return add_level(self.saves, _seeds.__next__, kept)

    def open(self, key):
        return Editor(self.saves, _seeds.__next__, key)

    def rename(self, name, new_name):
        rename(self.open(self.key_of(name)), new_name)

    def delete(self, name):
        key = self.key_of(name)
        self.saves.update(lambda profile: without_level(profile, key))


def name_of(kept):
    return Draft.from_text(kept.text).name


def rename(editor, name):
    editor.change(editor.draft.with_fields({"name": name}))
