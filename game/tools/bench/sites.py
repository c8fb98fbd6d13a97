"""Each checkout's built site, served, with phones to visit it."""

import json
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from game.progress.profile import Profile
from game.progress.saves import PROFILE_KEY
from game.tools.bench.checkouts import Bench, Checkout
from game.tools.browsers import ensure_chromium, launch_chromium
from game.tools.visitor import PHONE, serving


class Site(NamedTuple):
    checkout: Checkout
    url: str
    browser: Browser

    def new_phone(self) -> BrowserContext:
        """With an empty cache."""
        return self.browser.new_context(**PHONE)

    def storing(self, profile: Profile, others: Mapping[str, str] | None = None) -> str:
        """A script that leaves only these in the page's storage."""
        items = {PROFILE_KEY: self.checkout.record_of(profile), **(others or {})}
        return f"localStorage.clear(); Object.assign(localStorage, {json.dumps(items)});"


@contextmanager
def served(bench: Bench) -> Iterator[list[Site]]:
    ensure_chromium()
    with ExitStack() as stack:
        urls = [stack.enter_context(serving(checkout.site)) for checkout in bench.checkouts]
        browser = stack.enter_context(launch_chromium(stack.enter_context(sync_playwright())))
        yield [Site(*each, browser) for each in zip(bench.checkouts, urls, strict=True)]
