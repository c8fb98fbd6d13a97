"""Everything that a host can tell the game. Positions are in the host's own pixels."""

from typing import Literal, NamedTuple

MOUSE = 0


class Device(NamedTuple):
    """The screen and what the device can do. Sent again whenever any of it changes."""

    width: float
    height: float
    density: float = 1
    inset_top: float = 0
    inset_right: float = 0
    inset_bottom: float = 0
    inset_left: float = 0
    prefers_reduced_motion: bool = False
    can_vibrate: bool = False
    can_fullscreen: bool = False
    is_fullscreen: bool = False


class Pointer(NamedTuple):
    """Only the mouse moves while it is up."""

    phase: Literal["down", "move", "up", "cancel"]
    x: float = 0
    y: float = 0
    # Tells one finger from another, for as long as it is down.
    id: int = MOUSE


class Wheel(NamedTuple):
    x: float
    y: float
    distance: float


class Key(NamedTuple):
    """Named as a browser names it ("ArrowUp", "Enter", " "), with letters in lower case.

    A letter of another script is named as the QWERTY letter in its place. Anything else keeps its
    own name, so that shortcuts follow the keycaps on AZERTY and Dvorak.
    """

    name: str
    shift: bool = False
    is_repeat: bool = False


class Activate(NamedTuple):
    """A screen reader clicked a node of the mirror."""

    node: str


class Focus(NamedTuple):
    """The browser moved focus to a node of the mirror, or out of a text field to none."""

    node: str


class Edited(NamedTuple):
    """All that a text field now holds, from a host that does the editing itself."""

    node: str
    text: str


class Typed(NamedTuple):
    """Text to add to whichever field has the focus, from a host that does not."""

    text: str


class FileChosen(NamedTuple):
    # None if the file could not be read.
    content: bytes | None


class Signal(NamedTuple):
    # "new day" wakes a game that is drawing no frames, whether it is hidden or still.
    name: Literal["back", "hidden", "shown", "storage", "new day"]


Input = Pointer | Wheel | Key | Activate | Focus | Edited | Typed
Event = Input | Device | FileChosen | Signal
