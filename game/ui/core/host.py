"""What the game asks of a host: the page, a desktop window, or a test. One protocol to a job."""

from array import array
from collections.abc import Awaitable, Collection, Mapping, Sequence
from gettext import GNUTranslations
from typing import Literal, NamedTuple, Protocol

from game.progress.storage import Storage
from game.ui.core.host_events import Device, Event
from game.ui.core.mirror import Mirror
from game.ui.core.style import Face

# The pack that every screen needs.
CORE = "core"
HOME_PACK = "home"
# The language that needs no catalogue.
ENGLISH = "en"


class HostError(Exception):
    """Something outside the game failed. The message is fit to show to the player."""


class Frame(NamedTuple):
    draw_list: "array[float]"
    # Host pixels to a layout pixel.
    zoom: float
    # Seconds until the next frame is needed. Any event needs one at once.
    wait: float


class Reply(NamedTuple):
    """What the server answered."""

    status: int
    body: str


# What became of something shared: handed to the share sheet, put on the clipboard, or neither.
Shared = Literal["sent", "copied", "cancelled"]

# Putting the game on the home screen: the browser has "offered", or an iPhone does it "by hand".
Installing = Literal["offered", "by hand", "unavailable", "done"]


class Client(Protocol):
    """The game as its host sees it. `now` is the host's time in seconds."""

    def frame(self, now: float) -> Frame: ...

    def handle(self, event: Event, now: float) -> bool:
        """False for a key that the host should treat as it usually would."""


class Display(Protocol):
    @property
    def device(self) -> Device:
        """As it is at the start; changes arrive as events."""

    def attach(self, client: Client) -> None:
        """Start delivering frames and events."""

    def request_frame(self) -> None: ...

    def measure(self, text: str, face: Face, size: float) -> float:
        """The width of a line, before tracking."""

    def show_mirror(self, mirror: Mirror) -> None: ...

    def stopwatch(self) -> float:
        """Real seconds from any start. Unlike the game's clock, it runs on within a frame."""

    def mark(self, name: str) -> None:
        """Note a moment on the host's timeline."""


class Assets(Protocol):
    @property
    def sprite_ids(self) -> Mapping[str, int]: ...

    async def load_code(self, pack: str) -> None:
        """This and the other loads may raise HostError. A part that a pack lacks loads at once."""

    async def load_art(self, pack: str) -> None:
        """Adds to `sprite_ids`. Nothing can be measured or drawn until CORE is loaded."""

    def keep_art(self, packs: Collection[str]) -> None:
        """Free every other pack's sprites."""

    def prefetch(self, pack: str) -> None:
        """Have a pack's code and art close at hand."""

    async def load_sounds(self, pack: str) -> None:
        """Until a sound is loaded, `play` is silent."""


class Audio(Protocol):
    def play(self, sound: str) -> None: ...

    async def set_music(self, track: str) -> None:
        """Fade to a looping track, or to silence if it has no name."""

    def vibrate(self, milliseconds: int) -> None: ...


class Calendar(Protocol):
    def today(self) -> str:
        """The local calendar date, as YYYY-MM-DD."""

    def hour(self) -> float:
        """The local time of day, from 0 up to 24."""


class Files(Protocol):
    def save_file(self, name: str, text: str, media_type: str) -> Awaitable[str | None]:
        """Only from a tap or a key. Names the place where it went, or None if the player cancels.

        Awaiting it may raise HostError.
        """

    def choose_file(self, size_limit: int) -> str | None:
        """Ask for a file, which arrives as FileChosen, cut one byte past the limit.

        Returns what the player must do, on a host that has no file picker.
        """


class Network(Protocol):
    @property
    def has_server(self) -> bool:
        """Whether the site names a server. If not, `request` is never called."""

    async def request(self, method: str, path: str, body: str = "", token: str = "") -> Reply:
        """`path` is within the server's API, such as "scores". HostError if there is no answer."""


class Sharing(Protocol):
    def address(self) -> str:
        """The link that opens the game, if it has one."""

    def share(self, text: str) -> Awaitable[Shared]:
        """Only from a tap or a key. Awaiting the outcome may raise HostError."""


class Platform(Protocol):
    """The browser or the window, as a thing to install, notify from and reload."""

    @property
    def storage(self) -> Storage: ...

    def set_fullscreen(self, is_on: bool) -> None: ...

    def installing(self) -> Installing: ...

    def install(self) -> None:
        """Take up the browser's offer. Only from a tap or a key."""

    def protect_storage(self) -> None:
        """Ask that the save is not cleared to make room."""

    @property
    def can_notify(self) -> bool:
        """Whether the game lives on out of sight, and could then show a notification."""

    def ask_to_notify(self) -> None:
        """Only from a tap or a key. The answer is the host's to keep."""

    def notify(self, title: str, words: str) -> None:
        """Does nothing unless the player has allowed it and the game is out of sight."""

    def reload(self) -> None: ...


class Translations(Protocol):
    """A language is named by its tag, such as "pt-BR"."""

    @property
    def language_names(self) -> Mapping[str, str]:
        """All but English."""

    @property
    def preferred_languages(self) -> Sequence[str]:
        """The browser's or the system's, best first."""

    async def load_name_fonts(self) -> None:
        """This and `load_language` may raise HostError."""

    async def load_language(self, tag: str) -> None:
        """Its catalogue and fonts. The host has tried already for the one that a visit opens in."""

    def catalogue(self, tag: str) -> GNUTranslations:
        """HostError if the language is not loaded, or is damaged."""

    def show_language(self, tag: str) -> None:
        """Use its fonts, and say the host's own words in it."""

    def drop_linked_language(self) -> None:
        """Take `lang` out of the address, so that a reload does not bring it back."""


class Host(
    Display, Assets, Audio, Calendar, Files, Network, Sharing, Platform, Translations, Protocol
):
    """Only the app sees all of it."""

    @property
    def query(self) -> Mapping[str, str]:
        """The parameters of the link that opened the game."""

    def new_seed(self) -> int: ...

    def show_location(self, query: str, layers: int) -> None:
        """Where a reload should land, and how many times Back belongs to the game."""

    def allow_update(self, is_allowed: bool) -> None:
        """While it is allowed, the host may restart the game as a newer build."""

    def report(self, error: BaseException) -> None:
        """Log an unexpected error."""
