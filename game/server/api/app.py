"""Puts the routes and the site together."""

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp

from game.server.api import identity, ranks, scores, sync
from game.server.api.health import Health
from game.server.api.refusals import HANDLED, Refusal, refuse
from game.server.api.services import Services
from game.server.api.sweeper import Sweeper
from game.server.limits import DAY
from game.server.site import Site


class _AppForAnyOrigin(FastAPI):
    """A token is sent on purpose, never by the browser on a stranger's behalf."""

    def build_middleware_stack(self) -> ASGIApp:
        # `add_middleware` would put this inside the layer that answers 500.
        return CORSMiddleware(
            super().build_middleware_stack(),
            allow_origins=["*"],
            allow_methods=["GET", "POST", "DELETE"],
            allow_headers=["Authorization"],
            expose_headers=["Retry-After"],
            max_age=DAY,
        )


def create_app(services: Services, site: Site | None = None) -> FastAPI:
    app = _AppForAnyOrigin(
        title="Gem Cascade",
        openapi_url="/api/openapi.json",
        # Those pages load their scripts from another origin.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        responses={"4XX": {"model": Refusal}, "5XX": {"model": Refusal}},
        exception_handlers=dict.fromkeys(HANDLED, refuse),
    )
    app.state.services = services
    app.state.sweeper = Sweeper(services.database)
    for routes in (identity, scores, ranks, sync):
        app.include_router(routes.router, prefix="/api")
    app.get("/api/health")(Health(services.database).health)
    if site:
        app.router.default = site
    return app
