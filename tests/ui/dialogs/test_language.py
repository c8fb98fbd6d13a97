"""Which language a player gets, and changing it."""

import pytest

from game.progress.saves import PROFILE_KEY
from game.ui.core.host_events import Activate
from game.ui.core.languages import LANGUAGE_KEY
from tests.games import on_level, played, store
from tests.translations import WORDS, compiled_catalogues


@pytest.fixture
def visit(open_game):
    def open_one(query="", **device):
        player = open_game(query, **{"catalogues": compiled_catalogues(), "rate": 20} | device)
        player.wait(0.5)
        return player

    return open_one


def language_of(player):
    return player.asked("show_language")[-1]


def press(player, *keys):
    """By the key that a button has in every language."""
    for key in keys:
        (button,) = [node for node in player.nodes("button") if node.key == key]
        player.send(Activate(button.id))
        player.wait(1)


@pytest.mark.parametrize(
    ("preferred", "tag"),
    [
        (["es-MX"], "es"),
        (["pt-PT"], "pt-BR"),
        (["en-GB", "es"], "en"),
        (["ko", "JA-jp", "es"], "ja"),
        (["ko"], "en"),
        ([], "en"),
    ],
)
def test_a_new_player_gets_the_first_of_their_languages_and_stores_nothing(
    visit, storage, preferred, tag
):
    player = visit("screen=settings", preferred=preferred)
    assert player.names("dialog") == [WORDS.get(tag, {}).get("Settings", "Settings")]
    assert language_of(player) == tag
    assert storage.items == {}


def test_a_new_player_keeps_their_language_once_they_have_a_save(visit):
    visit("mode=drop&lang=ja", preferred=["es"])
    assert language_of(visit(preferred=["hi"])) == "es"


def test_a_save_from_before_languages_stays_in_english(visit, storage):
    visit("mode=drop")
    assert PROFILE_KEY in storage.items
    assert language_of(visit("mode=cascade", preferred=["es"])) == "en"
    assert LANGUAGE_KEY not in storage.items


@pytest.mark.parametrize(
    ("linked", "tag"), [("ja", "ja"), ("pt_br", "pt-BR"), ("en", "en"), ("xx", "en"), ("", "es")]
)
def test_a_link_sets_the_language_for_its_visit_alone(visit, storage, linked, tag):
    storage.items[LANGUAGE_KEY] = "es"
    assert language_of(visit(f"mode=drop&lang={linked}")) == tag
    assert storage.items[LANGUAGE_KEY] == "es"


@pytest.mark.parametrize("trouble", [{"unreachable": ["es"]}, {"catalogues": {"es": b"<html>"}}])
def test_a_lost_or_damaged_catalogue_gives_english(visit, trouble):
    player = visit("screen=settings&lang=es", **trouble)
    assert (player.names("dialog"), language_of(player)) == (["Settings"], "en")


def test_blocked_storage_still_lets_a_language_be_chosen(visit, storage):
    storage.is_blocked = True
    player = visit("screen=settings", preferred=["es"])
    press(player, "language", "ja")
    assert player.names("dialog") == ["設定"]


def test_each_language_is_listed_as_itself(visit):
    player = visit("screen=settings&lang=hi")
    press(player, "language")
    states = [dict(node.states) for node in player.nodes("button")]
    assert [one["lang"] for one in states if "lang" in one] == ["en", *WORDS]
    assert [one["lang"] for one in states if one.get("current") == "true"] == ["hi"]
    assert player.asked("load_name_fonts")


@pytest.mark.parametrize(
    ("query", "game"),
    [
        ("mode=cascade", played(0)),
        ("mode=cascade&seed=1", played(0)),
        ("level=9&seed=1", on_level(9)),
    ],
)
def test_choosing_takes_effect_at_once_and_keeps_the_game(visit, storage, query, game):
    store(storage, played(0), reached=20)
    player = visit(f"{query}&lang=ja")
    player.wait(3)
    player.play(game.mode.hint(game.state))
    player.settle()
    assert player.figure("Score")
    before = player.names("gridcell"), player.host.location, storage.items.get(PROFILE_KEY)
    press(player, "pause", "settings", "language", "es")
    assert player.names("dialog") == ["Ajustes"]
    press(player, "close")
    assert "Pausa" in player.names("button")
    assert (
        player.names("gridcell"),
        player.host.location,
        storage.items.get(PROFILE_KEY),
    ) == before
    assert player.asked("drop_linked_language")
    assert language_of(visit()) == "es"


def test_choosing_on_the_map_stays_there(visit):
    player = visit("screen=map")
    press(player, "settings", "language", "es")
    assert (player.names("dialog"), player.host.location[0]) == (["Ajustes"], "?screen=map")


def test_a_language_that_cannot_be_downloaded_changes_nothing(visit, storage):
    player = visit("screen=settings", unreachable=["es", "names"])
    press(player, "language", "es")
    assert "could not be downloaded" in player.status
    assert (language_of(player), storage.items) == ("en", {})
