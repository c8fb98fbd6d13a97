"""Puts the routes and the site together."""

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from sqlalchemy import select

from game.server.api import identity, ranks, scores, sync
from game.server.api.refusals import HANDLED, Refusal, refuse
from game.server.api.services import Given, Services
from game.server.api.sweeper import Sweeper
from game.server.limits import DAY
from game.server.site import Site


def create_app(services: Services, site: Site | None = None) -> FastAPI:
    app = FastAPI(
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
    app.get("/api/health")(health)
    if site:
        app.router.default = site
    # Any origin: a token is sent on purpose, never by the browser on a stranger's behalf.
    app.add_middleware(
        CORSMiddleware,
        allow_origins=["*"],
        allow_methods=["GET", "POST", "DELETE"],
        allow_headers=["Authorization"],
        expose_headers=["Retry-After"],
        max_age=DAY,
    )
    return app


async def health(services: Given) -> dict[str, str]:
    await services.database.read(lambda connection: connection.scalar(select(1)))
    return {"status": "ok"}
