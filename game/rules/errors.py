"""The ways in which input is refused."""

_QUOTE_LIMIT = 24


class RefusedError(Exception):
    """Input was refused. The message is one line that names the cause."""


class MalformedError(RefusedError):
    """Text or data that cannot be read."""


class CellError(MalformedError):
    """A board that is wrong at one cell, so that a file's refusal can name the line."""

    def __init__(self, cell: tuple[int, int], message: str) -> None:
        super().__init__(message)
        self.cell = cell


class IllegalMoveError(RefusedError):
    """A move that reads well but that the rules do not allow."""

    def __init__(self, *message: object, reason: str = "") -> None:
        """`reason` is a word or two that never changes, for a screen to choose its own words by."""
        super().__init__(*message)
        self.reason = reason


class OutdatedError(RefusedError):
    """A setup that names something which has since changed, such as a level."""


def quoted(value: object) -> str:
    """Someone's input, made short and printable enough for a one-line message."""
    text = str(value)
    shown = "".join(char if char.isprintable() else "?" for char in text[:_QUOTE_LIMIT])
    return f"'{shown}…'" if len(text) > _QUOTE_LIMIT else f"'{shown}'"
