"""Gives every refusal one shape, whoever raised it."""

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from game.rules.errors import RefusedError, quoted
from game.server.errors import STATUSES, ApiError, ExpiredError, refusal_of

# The last is answered too, and then raised again for the log.
HANDLED = (ApiError, RefusedError, RequestValidationError, HTTPException, Exception)
_BY_STATUS = {
    400: ApiError("malformed", "the body is not JSON"),
    404: ApiError("not_found", "there is nothing at this address"),
    405: ApiError("wrong_method", "this address does not take that method"),
}
_UNEXPECTED = ApiError("internal", "the server met an unexpected error, and has logged it")


class Refusal(BaseModel):
    error: str
    message: str
    is_expired: bool = False


async def refuse(_: Request, raised: Exception) -> JSONResponse:
    error = _as_api_error(raised)
    headers = dict(raised.headers or {}) if isinstance(raised, HTTPException) else {}
    if error.retry_after is not None:
        headers["Retry-After"] = str(error.retry_after)
    if error.code == "unauthorized":
        headers["WWW-Authenticate"] = "Bearer"
    is_expired = isinstance(error, ExpiredError)
    body = Refusal(error=error.code, message=error.message, is_expired=is_expired)
    return JSONResponse(body.model_dump(exclude_defaults=True), STATUSES[error.code], headers)


def _as_api_error(raised: Exception) -> ApiError:
    match raised:
        case ApiError():
            return raised
        case RefusedError():
            return refusal_of("the request", raised)
        case RequestValidationError():
            return _malformed(raised)
        case HTTPException():
            return _BY_STATUS.get(raised.status_code, _UNEXPECTED)
    return _UNEXPECTED


def _malformed(raised: RequestValidationError) -> ApiError:
    first = raised.errors()[0]
    if first["type"] == "json_invalid":
        return _BY_STATUS[400]
    return ApiError("malformed", f"{quoted(first['loc'][-1])}: {first['msg']}")
