"""In a made-up language with no English letter, any that is left was never translated."""

import re
from contextlib import closing
from gettext import NullTranslations

import pytest

from game.hosts.headless import MemoryStorage
from game.progress import replay
from game.progress.rewards.reminder import calendar_entry
from game.tools.sample_ranks import sample_entries
from game.ui.core.draw_list import commands
from tests.attempts import WINNING
from tests.games import played, store
from tests.languages import pseudo_language, speaking
from tests.player import Player
from tests.ui.access.lettering import text_commands
from tests.ui.access.screens import SCREENS, visiting

_NAMES = {entry.name for entry in sample_entries(40, "cascade")} | {"Ada", "Ida"}
_LEVELS = "From Ada", "Quick", "Doomed", "W{2,}"
# Cells, columns, the game's name, and what a player or a link supplied.
_NO_LANGUAGE = re.compile(
    "|".join(
        [
            r"\b[a-i]\d?\b",
            "Gem Cascade",
            "'chess'",
            "'lasers'",
            "RuntimeError: staged",
            *_LEVELS,
            *_NAMES,
        ]
    )
)


def all_words(player):
    yield from (text for text, *_ in text_commands(commands(player.frame.draw_list)))
    for node in player.nodes():
        yield from (node.name, node.value, dict(node.states).get("description", ""))


def english_in(texts):
    return sorted({text for text in texts if re.search("[A-Za-z]", _NO_LANGUAGE.sub("", text))})


@pytest.mark.parametrize("name", SCREENS)
def test_no_english_is_left(name, monkeypatch):
    heard, step = set(), Player.step

    def step_and_listen(player):
        step(player)
        heard.update(node.value for node in player.nodes() if node.role in ("log", "status"))

    monkeypatch.setattr(Player, "step", step_and_listen)
    with speaking(pseudo_language()), visiting(name) as player:
        assert english_in([*all_words(player), *heard]) == []


def test_english_would_be_found():
    with visiting("pause") as player:
        assert {"Paused", "Resume"} <= set(english_in(all_words(player)))


def test_the_calendar_entry_is_translated():
    with speaking(pseudo_language()):
        lines = calendar_entry("2026-03-14", 18).replace("\r\n ", "").splitlines()
    words = [line.partition(":")[2] for line in lines if line.startswith(("SUMMARY", "DESCR"))]
    assert (len(words), english_in(words)) == (3, [])


def _left_by(catalogue, game, query):
    """All that is stored after one more move, and the address."""
    store(storage := MemoryStorage(), game)
    with speaking(catalogue), closing(Player(storage, query, rate=10)) as player:
        player.wait(3)
        before, move = dict(storage.items), game.mode.hint(game.state)
        player.play(move)
        player.wait(30)
        assert storage.items != before
        return storage.items, player.host.location, replay.encode(game.play(move)[0])


@pytest.mark.parametrize(
    ("game", "query"), [(played(3), "mode=cascade"), (WINNING, "level=9")], ids=["cascade", "win"]
)
def test_a_game_its_replay_and_its_save_are_the_same_in_two_languages(game, query):
    assert _left_by(pseudo_language(), game, query) == _left_by(NullTranslations(), game, query)
