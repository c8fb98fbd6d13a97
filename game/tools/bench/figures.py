"""A measurement beside its budget, and what a group of measurements is given to work with."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser

from game.progress.game import Game
from game.progress.profile import Profile
from game.progress.record import write_record
from game.progress.saves import PROFILE_KEY
from game.tools.visitor import PHONE, Visitor


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def is_missed(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)


class Bench(NamedTuple):
    browser: Browser
    # A folder that is being served, with the site in game/.
    folder: Path
    url: str

    def storage(self, items: Mapping[str, str]) -> dict[str, Any]:
        stored = [{"name": name, "value": value} for name, value in items.items()]
        return {"origins": [{"origin": self.url, "localStorage": stored}]}

    @contextmanager
    def visitor(self, game: Game[Any, Any] | None = None, **options: Any) -> Iterator[Visitor]:
        """A phone with an empty cache, and with `game` in progress if one is given."""
        if game is not None:
            record = write_record(Profile().with_game(game.mode.name, game.to_json()))
            options["storage_state"] = self.storage({PROFILE_KEY: record})
        with self.browser.new_context(**PHONE | options) as context:
            yield Visitor(context.new_page())


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[ceil(share * len(values)) - 1]


def throttle_cpu(visitor: Visitor, rate: int) -> None:
    visitor.devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})
