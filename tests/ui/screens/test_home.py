import pytest

from game.progress.profile import Profile
from game.progress.trail.standing import with_win
from game.rules.modes import MODE_NAMES
from game.ui.core.draw_list import Op, commands
from game.ui.core.geometry import Point, Rect
from game.ui.core.host_events import Device, Signal
from game.ui.shell.registry import MODES, SCREENS
from tests.attempts import LOST
from tests.collector import winner_of
from tests.games import drop_game, keep, played, profile_with, store
from tests.ui.test_layout import SIZES, check_layout

JEWELS = ["Candy Trail", "Cascade", "Drop", "Gem 11", "Time Attack", "Daily"]
JEWELS += ["Workshop", "Ranks", "Settings"]
GIVEN_UP = LOST.state._replace(is_rescued=True)


def sprites(player):
    return {name.split("/")[0] for name, *_ in player.drawn_sprites()}


def backdrop_sprite(player):
    _op, still = next(commands(player.frame.draw_list))
    _op, soft = next(commands(still[4:]))
    _op, picture = next(commands(soft[1:]))
    return picture[0]


def test_home_shows_only_what_exists_with_each_best(storage, open_game):
    assert open_game().names("button") == ["Play", *JEWELS]
    store(storage, drop_game("1", score=1230))
    player = open_game()
    notes = {name: player.state(name, "description") for name in JEWELS}
    assert notes == dict.fromkeys(JEWELS) | {"Drop": "Best 1,230"}
    assert {"120 candy levels", "Beat the clock"} <= {n.value for n in player.nodes("text")}


@pytest.mark.parametrize(("steps", "mode"), list(enumerate(MODE_NAMES)))
@pytest.mark.parametrize("key", ["Tab", "ArrowRight"])
def test_the_keyboard_opens_each_mode(open_game, key, steps, mode):
    player = open_game()
    player.press(*[key] * (steps + 1))
    assert player.focus == JEWELS[steps]
    player.press("Enter")
    player.wait(1)
    assert player.host.location[0].startswith(f"?mode={mode}")
    assert player.focus == "Board"


@pytest.mark.parametrize("profile", [Profile(), winner_of(24)], ids=["new", "rewards and offer"])
@pytest.mark.parametrize("size", [*SIZES, (375, 667), (430, 932), (520, 300), (620, 600)], ids=str)
def test_the_workshop_is_clear_of_everything(storage, open_game, size, profile):
    keep(storage, profile)
    player = open_game(width=size[0], height=size[1])
    shown = {"Workshop", "Rewards", "Keep your progress"} & set(player.names("button"))
    assert len(shown) == (3 if profile.stars else 1)
    zoom = player.host.mirror.zoom
    check_layout(player, Rect(0, 0, size[0] / zoom, size[1] / zoom))


def test_the_blueprint_opens_the_workshop(open_game):
    player = open_game()
    player.tap("Workshop")
    player.wait(1.5)
    assert "workshop" in player.asked("load_code")
    assert "Cascade" not in player.names("button")


def test_the_gear_opens_settings(open_game):
    player = open_game()
    player.choose("Settings")
    assert player.names("dialog") == ["Settings"]


@pytest.mark.parametrize("is_reduced", [False, True])
def test_jewels_float_unless_motion_is_reduced_and_their_targets_stay_put(open_game, is_reduced):
    player = open_game(prefers_reduced_motion=is_reduced)
    player.wait(3)
    drawn, targets = player.drawn_sprites(), player.nodes("button")
    player.wait(1)
    player.send(Signal("shown"))
    assert (player.drawn_sprites() == drawn) == is_reduced
    assert player.nodes("button") == targets


@pytest.mark.parametrize(
    ("hour", "time"),
    [(0, "night"), (6, "twilight"), (12, "day"), (19, "twilight"), (23.999, "night")],
)
def test_the_sky_follows_the_hour_and_the_screen_and_only_one_is_held(open_game, hour, time):
    player = open_game(hour=(hour + 12) % 24)
    player.host.local_hour = hour
    for event, shape in ((Signal("shown"), "tall"), (Device(844, 390), "wide")):
        player.send(event)
        player.wait(0.5)
        sky = player.host.sprite_ids[f"home-{time}-{shape}"]
        assert backdrop_sprite(player) == sky
        assert sum(name.startswith("home-") for name in player.host.sprite_ids) == 1


@pytest.mark.parametrize("missing", ["home-night-tall", "greeter", "mascot", "home-extras"])
def test_home_does_without_its_decoration(open_game, missing):
    player = open_game(hour=0, unreachable=[missing])
    player.wait(1)
    player.choose("Play")
    assert player.names("grid") == ["Board"]


@pytest.mark.parametrize(("size", "has_room"), [((390, 844), True), ((320, 568), False)])
def test_the_mascot_greets_where_there_is_room(open_game, size, has_room):
    player = open_game(width=size[0], height=size[1])
    player.wait(1)
    assert ("mascot" in sprites(player)) == has_room


@pytest.mark.parametrize(
    ("profile", "note", "query"),
    [
        (Profile(), "Level 1", "?mode=trail&level=1"),
        (profile_with(played(0)), "Level 1", "?mode=trail&level=1"),
        (winner_of(24), "Level 25", "?mode=trail&level=25"),
        (profile_with(LOST._replace(state=GIVEN_UP), reached=9), "Level 9", "?mode=trail&level=9"),
        (with_win(winner_of(120, 2), 1, 3, 0), "More stars on level 2", "?mode=trail&level=2"),
        (winner_of(120, 3), "Daily", "?mode=daily"),
    ],
    ids=["new", "only dealt", "on the way", "lost", "all won", "every star"],
)
def test_with_no_game_under_way_play_leads_on(storage, open_game, profile, note, query):
    keep(storage, profile)
    player = open_game()
    assert (player.focus, player.state("Play", "description")) == ("Play", note)
    player.choose("Play")
    player.wait(3)
    assert player.host.location[0].startswith(query)
    assert "Out of moves" not in player.names("dialog")


@pytest.mark.parametrize("is_big", [False, True])
@pytest.mark.parametrize("is_longer", [False, True], ids=["English", "translated"])
@pytest.mark.parametrize("size", [(320, 568), (390, 844), (844, 390), (1920, 1080)], ids=str)
def test_labels_are_of_one_size_and_fit(storage, open_game, monkeypatch, size, is_longer, is_big):
    modes = [MODES[mode] for mode in MODE_NAMES]
    if is_longer:
        modes[4] = modes[4]._replace(
            title="Contre la montre", summary="Marquez avant la fin du temps"
        )
        monkeypatch.setitem(MODES, MODE_NAMES[4], modes[4])
    keep(
        storage, Profile(bests={"drop": 70, "cascade": 1_234_560}).with_setting("big_text", is_big)
    )
    player = open_game(width=size[0], height=size[1])
    lines = [values for op, values in commands(player.frame.draw_list) if op == Op.TEXT]
    sizes = set()
    for mode in modes:
        rect = player.node(mode.title).rect
        name, *rest = [line for line in lines if rect.contains(Point(*line[:2]))]
        assert "".join(map(chr, map(int, name[10:]))) == mode.title
        sizes |= {("name", name[3]), *((line[2], line[3]) for line in rest)}
    # Names, summaries and bests.
    assert len(sizes) == 3
    assert min(size for _kind, size in sizes) >= 9


def test_continue_resumes_the_last_unfinished_game(storage, open_game):
    square = played(9, mode="gem11", shape="square")
    store(storage, played(3), square, drop_game("1", has_overflowed=True))
    player = open_game()
    player.choose("Continue")
    assert player.host.location[0] == "?mode=gem11&shape=square"
    assert player.figure("Score") == square.state.score > 0


def test_continue_follows_a_game_that_was_resumed_and_played(storage, open_game):
    store(storage, played(3, mode="drop"), played(3))
    player = open_game("mode=drop")
    player.choose("a1", "Pause", "Home", "Continue")
    assert player.host.location[0] == "?mode=drop"


def test_home_is_playable_before_any_mode_is_fetched(storage, open_game):
    store(storage, *(played(2, mode=mode) for mode in MODE_NAMES))
    player = open_game(hour=0)
    player.wait(1)
    calls = player.host.calls
    assert calls[: calls.index(("mark", "playable"))] == [
        ("show_language", "en"),
        ("load_art", "core"),
        ("load_art", "home"),
        ("load_art", "home-night-tall"),
    ]
    assert player.asked("load_code") == ["greeter"]
    shared = {"home", "candy", "prizes", "candy-extras", "terrain", "skies", "replay", "custom"}
    shared |= {"showcase", "meadow", "hud", "mascot", "goals", "portals", "cakes"}
    assert set(player.asked("prefetch")) == {*MODE_NAMES, *SCREENS, *shared}


def test_leaving_a_mode_lets_go_of_its_art(open_game):
    player = open_game("mode=drop")
    assert "drop/1" in player.host.sprite_ids
    player.choose("Pause", "Home")
    assert not any(name.startswith("drop/") for name in player.host.sprite_ids)


def test_a_mode_that_cannot_be_fetched_gives_a_notice_and_can_be_tried_again(open_game):
    player = open_game(unreachable=["drop"])
    player.tap("Drop")
    player.wait(1.5)
    assert "could not be opened: drop could not be downloaded" in player.status
    assert player.names("button") == ["Play", *JEWELS]
    player.host.unreachable.clear()
    player.tap("Drop")
    player.wait(1.5)
    assert player.names("grid") == ["Board"]


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_a_link_to_a_mode_that_cannot_be_fetched_opens_home(storage, open_game, mode):
    store(storage, played(2, mode=mode))
    before = dict(storage.items)
    player = open_game(f"mode={mode}", unreachable=[mode])
    assert "could not be opened" in player.status
    assert player.names("button") == ["Continue", *JEWELS]
    assert storage.items == before


def test_a_game_plays_without_its_extras_or_the_music(open_game):
    player = open_game("mode=drop", unreachable=["drop-extras", "ambient"])
    player.wait(1)
    assert "Playing without sound" in player.words
    player.tap("a1")
    player.wait(8)
    assert list(player.gems()) == ["a8"]
