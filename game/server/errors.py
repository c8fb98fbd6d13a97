"""The ways in which the server refuses a request, or cannot start."""

from game.progress.game import NewerVersionError
from game.rules.errors import IllegalMoveError, OutdatedError, RefusedError

STATUSES = {
    "unauthorized": 401,
    "not_your_seed": 403,
    "not_found": 404,
    "no_such_code": 404,
    "wrong_method": 405,
    "repeated": 409,
    "too_large": 413,
    "malformed": 422,
    "illegal": 422,
    "unfinished": 422,
    "outdated": 422,
    "newer": 422,
    "unranked": 422,
    "wrong_day": 422,
    "too_fast": 422,
    "too_many": 429,
    # For any other 4xx, a page would drop the result that it was sending.
    "over_quota": 429,
    "internal": 500,
    "busy": 503,
    "database_away": 503,
}
_CODES = {NewerVersionError: "newer", IllegalMoveError: "illegal", OutdatedError: "outdated"}


class StartError(RefusedError):
    """The server cannot start. The message says why, and holds no password."""


class ApiError(Exception):
    """A refusal: one of the codes in STATUSES, and one line that names the cause."""

    def __init__(self, code: str, message: str, retry_after: int | None = None) -> None:
        # All of them, so that it can be pickled on its way back from a worker.
        super().__init__(code, message, retry_after)
        self.code, self.message, self.retry_after = code, message, retry_after


class ExpiredError(ApiError):
    """The player was removed for staying away, and did not ask to be."""

    def __init__(self) -> None:
        super().__init__("unauthorized", "the player was away for too long, and has expired")


def refusal_of(subject: str, error: RefusedError) -> ApiError:
    """The game's own refusal of a replay, a save or a date."""
    return ApiError(_CODES.get(type(error), "malformed"), f"{subject} is refused: {error}")


def busy(cause: str) -> ApiError:
    return ApiError("busy", f"{cause}: try again shortly", retry_after=2)
