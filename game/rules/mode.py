"""What a mode must provide. Saves, resuming, replays, bots and the property suite need no more."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol, TypeVar

from game.messages import _
from game.rules.errors import MalformedError, quoted
from game.rules.fields import Json

# Whatever shapes a game besides its seed, such as a board's shape.
Setup = Mapping[str, object]


class State(Protocol):
    """An immutable position, including its random source."""

    @property
    def score(self) -> int: ...

    @property
    def moves(self) -> int: ...


class Event(Protocol):
    """One step of a move's recording."""

    @property
    def points(self) -> int: ...


class StepRequest(NamedTuple):
    """One move on a board given as text."""

    board: str
    move: str | None = None
    refill: str = ""
    seed: int = 0
    next_tier: int | None = None
    gravity: str = "plain"


def refuse_setup(title: str, setup: Setup, allowed: Sequence[str] = ()) -> None:
    for name in setup:
        if name not in allowed:
            raise MalformedError(
                _("{title} has no {name} to choose", title=title, name=quoted(name))
            )


S = TypeVar("S", bound=State)
M = TypeVar("M")


class Mode(Protocol[S, M]):
    """`str(move)` is the text that `parse_move` reads."""

    name: str
    # Raise it whenever the same seed and moves would give another game.
    rules_version: int

    def start(self, seed: int, setup: Setup) -> S: ...

    def legal_moves(self, state: S) -> Sequence[M]:
        """Empty once the game is over."""

    def hint(self, state: S) -> M:
        """A good legal move, judged only by what the player can see."""

    def apply(self, state: S, move: M) -> tuple[S, Sequence[Event]]:
        """Resolve a move at once, or raise IllegalMoveError."""

    def parse_move(self, text: str) -> M: ...

    def snapshot(self, state: S) -> Json: ...

    def restore(self, snapshot: Json) -> S:
        """Must read the snapshots of every earlier rules version."""

    def step(self, request: StepRequest) -> Json:
        """The report that `gem-cascade step` prints."""
