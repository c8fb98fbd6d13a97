"""Which links have a first screen, and for which players."""

import json
from collections.abc import Iterator
from pathlib import Path

from game.hosts.manifest import Manifest
from game.progress.game import Game
from game.progress.profile import Profile
from game.progress.rewards.unlocks import UNLOCK_LEVELS
from game.progress.trail.standing import with_win
from game.rules.cascade import MODE as CASCADE
from game.rules.fields import Json
from game.rules.modes import DAILY, TABLES, TRAIL
from game.tools.cache import write_hashed
from game.tools.site.first_screens.recording import Subject, record
from game.tools.site.packing import deflated
from game.ui.look.sky_scores import DIFFERENT_SKIES, score_for_sky
from game.ui.shell.links import HOME, Link

# The links that lead to a screen, as the page spells them, and the traits of those who see it so.
_Ways = list[tuple[str, dict[str, int]]]
_UNDER_WAY = {"seed": 0, "over": False}


def write_first_screens(folder: Path, manifest: Manifest) -> dict[str, list[Json]]:
    """By link. The page shows the first that suits the player: see game/ui/app/traits.py."""
    index: dict[str, list[Json]] = {}
    for subject, ways in (*_homes(), *_later_skies(), *_modes()):
        recording = record(subject, manifest)
        content = deflated(json.dumps(recording, separators=(",", ":")).encode())
        file = write_hashed(folder, "screen.bin", content)
        sheets = set.intersection(*(set(case["sheets"]) for case in recording["cases"]))
        for link, traits in ways:
            entry = {"traits": traits, "file": file, "sheets": sorted(sheets)}
            index.setdefault(link, []).append(entry)
    return index


def _homes() -> Iterator[tuple[Subject, _Ways]]:
    for has_rewards in (False, True):
        for can_continue in (False, True):
            profile = (
                with_win(Profile(), max(UNLOCK_LEVELS.values()), 1, 0) if has_rewards else Profile()
            )
            profile = profile.with_game("cascade", _UNDER_WAY) if can_continue else profile
            traits = {"rewards": int(has_rewards), "continue": int(can_continue), "offer": 0}
            yield Subject(HOME, profile), [("", traits)]
    yield Subject(HOME, is_bare=True), [("", {"unknown": 1})]


def _later_skies() -> Iterator[tuple[Subject, _Ways]]:
    game = Game.start(CASCADE, seed=0)
    for number in range(1, DIFFERENT_SKIES):
        resumed = game._replace(state=game.state._replace(score=score_for_sky(number)), log=None)
        profile = Profile().with_game(CASCADE.name, resumed.to_json())
        yield Subject(Link(CASCADE.name), profile), [("mode=cascade", {"sky": number})]


def _modes() -> Iterator[tuple[Subject, _Ways]]:
    # Every level has a board of its own, and a player with no stars is on the first.
    usual = {"relaxed": 0}
    first_level = [("mode=trail", usual | {"stars": 0}), ("level=1", usual)]
    yield Subject(Link(TRAIL)), [*first_level, ("mode=trail&level=1", usual)]
    yield Subject(Link(DAILY)), [("mode=daily", {})]
    for table in (table for table in TABLES if table.mode not in (TRAIL, DAILY)):
        link = f"mode={table.mode}"
        # A seed opens a mode's usual board, unless the link names another.
        ways: _Ways = [(f"{link}&seed", {})] if table.key == table.mode else []
        if table.shape:
            shaped = f"{link}&shape={table.shape}"
            ways += [(shaped, {}), (f"{shaped}&seed", {}), (link, {table.key: 1})]
        else:
            ways.append((link, {}))
        yield Subject(Link(table.mode, table.shape)), ways
