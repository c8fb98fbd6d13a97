import pytest
from playwright.sync_api import expect, sync_playwright

from game.progress.record import write_record
from game.progress.saves import PROFILE_KEY
from game.tools.browsers import launch_chromium
from game.tools.visitor import PHONE, serving
from tests.browser.guest import CLOCK, HISTORY, Guest
from tests.games import profile_with

# In milliseconds. Only a failure waits so long.
PATIENCE = 30_000
expect.set_options(timeout=PATIENCE)
# A test's page is gone before optimising its WebAssembly has paid for itself.
NO_OPTIMISING = "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up"


@pytest.fixture(scope="module")
def chromium():
    """Not for the whole run: while Playwright is open, no other event loop can run."""
    with sync_playwright() as playwright, launch_chromium(playwright, NO_OPTIMISING) as browser:
        yield browser


@pytest.fixture(scope="session")
def site(site_folder):
    """The game's address, under a sub-path."""
    with serving(site_folder) as url:
        yield f"{url}games/gems/"


@pytest.fixture
def phone(chromium, site):
    """Makes iPhone visitors. A page error or a request to another origin fails the test.

    Only a test that passes `service_workers="allow"` pays for caching the whole site.
    """
    contexts, faults = [], []

    def make(game=None, script=None, saved=None, origin=site, portals=(), **options):
        saved = write_record(profile_with(game)) if game else saved
        stored = {"origin": origin, "localStorage": [{"name": PROFILE_KEY, "value": saved}]}
        # Playwright opens a window just to store it.
        state = None if saved is None else {"origins": [stored]}
        options = PHONE | {"device_scale_factor": 1, "service_workers": "block"} | options
        context = chromium.new_context(storage_state=state, **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda event: faults.append(event.error))
        ours = (origin, *portals, "blob:")
        context.on("request", lambda sent: sent.url.startswith(ours) or faults.append(sent.url))
        context.add_init_script(CLOCK + HISTORY + (script or ""))
        return Guest(context.new_page())

    yield make
    for context in contexts:
        context.close()
    assert faults == []
