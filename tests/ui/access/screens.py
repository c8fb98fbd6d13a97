"""Every screen and dialog, and the way to each. All the accessibility tests walk this list."""

from collections.abc import Callable
from contextlib import closing, contextmanager
from typing import NamedTuple
from unittest.mock import patch

from game.hosts.headless import MemoryStorage
from game.progress.profile import Profile
from game.progress.record import write_record
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.dates import FRIDAY, WEDNESDAY, day_of
from game.progress.rewards.race import FINISH
from game.rules.modes import TABLES
from game.tools.sample_ranks import sample_entries
from game.ui.core.host import HostError
from game.ui.core.host_events import Edited, FileChosen, Signal
from game.ui.dialogs.install_prompt import TITLE as INSTALL_PROMPT
from game.ui.look.sky_scores import DIFFERENT_SKIES, score_for_sky
from game.ui.modes.trail.reward_tabs import REWARD_SCREENS
from game.ui.play.scene import PlayScene
from game.ui.shell.links import Link
from tests.attempts import LOST, WINNING
from tests.collector import TODAY, winner_of, with_pages
from tests.contests import friday_that_ends, on, past_tiers, racing
from tests.games import (
    about_to_win,
    drop_game,
    gem11_game,
    hinted,
    keep,
    on_level,
    played,
    profile_with,
    scored,
    store,
    store_ranks,
    timed,
)
from tests.player import Player
from tests.progress.rewards.phone import given
from tests.replays import CODE, forged
from tests.ui.screens.rewards.claimant import with_missions_at
from tests.ui.screens.workshop import made
from tests.ui.test_monkey import CROWDED

# Seconds in which a notice, a hint, Undo restart or the town's building has come or gone.
PATIENCE = 8


class Screen(NamedTuple):
    query: str = ""
    profile: Profile = Profile()
    # What is activated, in turn, to get there.
    steps: tuple[str, ...] = ()
    # The title of the dialog that it ends on.
    dialog: str = ""
    hour: float = 0
    today: str = TODAY
    runs: int = 0
    # Something that befalls the player first.
    mishap: Callable[[Player], None] | None = None
    has_server: bool = False


_VETERAN = with_pages(winner_of(30, stars=2), 1)
_REGULAR = profile_with(played(3), reached=30)
_BUSY = with_missions_at(_VETERAN, 0.5)
_TWO_GAMES = profile_with(played(3), played(3, mode="drop"))
_PUT_BY = _TWO_GAMES.with_put_by("cascade", [played(2, seed=8).to_json()])
_RACE_DAY = friday_that_ends(1)
_LAST_OF_CHAPTER = about_to_win(20)
_RESCUED = on_level(9, moves_left=1, is_rescued=True)
_GIFTS = Bundle(moves=1, striped=2, wrapped=1, colour_bomb=12)
_CHAPTERS = range(10, 120, 20)


def _playing(game, *steps, dialog=""):
    return Screen(f"mode={game.mode.name}", profile_with(game), steps, dialog)


def _level(game, *steps, dialog=""):
    return Screen(f"level={game.state.number}", profile_with(game), steps, dialog)


def _on_a_streak(game, *steps, dialog="", level=9, mishap=None):
    profile = profile_with(game).with_streak("trail", 3)
    return Screen(f"level={level}", profile, steps, dialog, mishap=mishap)


def _online(*steps, dialog):
    return Screen("screen=settings", _REGULAR, ("Online", *steps), dialog, has_server=True)


def _workshop(*steps, dialog=""):
    return Screen("screen=workshop", made.SHELF, steps, dialog)


def _editing(*steps, dialog="", key=made.OWN):
    return Screen(f"screen=workshop&edit={key}", made.SHELF, steps, dialog)


def _testing(key, dialog="", mishap=None):
    return Screen(f"screen=workshop&test={key}", made.SHELF, (), dialog, mishap=mishap)


def _skip_to_finale(player):
    player.press("x")
    player.wait(5)


def _win_chapter(player):
    player.play(_LAST_OF_CHAPTER.mode.hint(_LAST_OF_CHAPTER.state))


def _lose_again(player):
    player.play(_RESCUED.mode.hint(_RESCUED.state))


def _crash(player):
    player.expects_errors = True
    with patch.object(PlayScene, "key", side_effect=RuntimeError("staged")):
        player.press("x")


def _play_in_another_tab(player):
    store(player.host.storage, played(1), played(2), played(4))
    player.send(Signal("storage"))


def _import_another_game(player):
    player.send(FileChosen(write_record(profile_with(played(2, seed=8))).encode()))


def _import_two_games(player):
    theirs = profile_with(played(2, seed=8), played(2, seed=8, mode="drop"))
    player.send(FileChosen(write_record(theirs).encode()))


def _rename(player):
    store_ranks(player.host.storage, sample_entries(3, "cascade", names=["Ada"]))
    player.activate("Name")
    player.send(Edited(player.node("Name").id, "Ida"))
    player.press("Enter")
    player.wait(0.3)


def _server_that_is_down(*_):
    raise HostError("The server could not be reached.")


WORKSHOP_SCREENS = {
    "empty workshop": Screen("screen=workshop"),
    "workshop": _workshop(),
    "new level": _workshop("New level", dialog="New level"),
    "kept level": _workshop("From Ada", dialog="Sent level"),
    "unreadable level": _workshop("Unreadable level", dialog="Unreadable level"),
    "editor": _editing(),
    "editor with a fault": _editing(key="d-faulty"),
    **{
        f"editor's {name.lower()}": _editing(name, dialog=name, key="d-faulty")
        for name in ("Details", "Goals", "Moves", "Colours", "Size")
    },
    "delete level": _editing("Details", "Delete", dialog="Delete level?"),
    "rating": _editing("How hard?", dialog="How hard is it?"),
    "share level": _editing("Share", dialog="Share level"),
    "own level won": _testing(made.OWN, "You won it!", made.play_to_the_end),
    "own level lost": _testing("d-doomed", "A bomb went off", made.play_to_the_end),
    "sent level": Screen(f"custom={made.CODE}"),
    "sent level won": Screen(
        f"custom={made.CODE}", dialog="Level complete!", mishap=made.play_the_solution
    ),
}
SCREENS = {
    "first visit": Screen(),
    **{f"home at {hour}": Screen("", _REGULAR, hour=hour) for hour in (0, 6.5, 12, 18.5)},
    "notice": Screen("mode=chess"),
    "settings": Screen("screen=settings", dialog="Settings"),
    **{table.key: Screen(Link(table.mode, table.shape).query[1:]) for table in TABLES},
    **{f"daily puzzle {seed}": Screen(f"mode=daily&seed={seed}") for seed in range(4)},
    **{f"level {n}": _level(on_level(n, score=60, moves_left=3)) for n in _CHAPTERS},
    "hard level": _level(on_level(115, score=60, moves_left=3)),
    **{f"sky {n}": _playing(scored(score_for_sky(n))) for n in range(1, DIFFERENT_SKIES)},
    "pasted board": Screen(Link(board=CROWDED).query[1:]),
    "booster in hand": _level(on_level(30, score=60), "Smash"),
    "undo restart": _playing(played(3), "Restart"),
    "stopped clock": _playing(timed(clock=8000)),
    "pause": _playing(played(3), "Pause", dialog="Paused"),
    "candy pause": _level(WINNING, "Pause", dialog="Paused"),
    "how to play": _playing(played(3), "Pause", "How to play", dialog="How to play"),
    "candy rules": _level(WINNING, "Pause", "How to play", dialog="How to play"),
    "candy settings": _level(WINNING, "Pause", "Settings", dialog="Settings"),
    "candy online": _level(WINNING, "Pause", "Settings", "Online", dialog="Online")._replace(
        has_server=True
    ),
    "restart level": _level(WINNING, "Restart", dialog="Restart level?"),
    "level won": _level(hinted(WINNING), dialog="Level 9 complete!"),
    "chapter won": Screen(
        "level=20", profile_with(_LAST_OF_CHAPTER), (), "Level 20 complete!", mishap=_win_chapter
    ),
    "trail won": Screen(
        "level=120", profile_with(hinted(about_to_win(120))), (), "Level 120 complete!"
    ),
    "level lost": _level(LOST, dialog="Out of moves"),
    "streak at stake": _on_a_streak(LOST, dialog="Out of moves"),
    "streak ended": _on_a_streak(_RESCUED, dialog="Out of moves", mishap=_lose_again),
    "lost board": _on_a_streak(LOST, "See board", mishap=Player.await_dialog),
    "leave level": _on_a_streak(on_level(12, score=60), "Mix", dialog="Leave level 12?"),
    "level bombed": _level(on_level(86, outcome="bombed"), dialog="A bomb went off"),
    "time up": _playing(timed(clock=0), dialog="Time's up!"),
    "drop over": _playing(drop_game("1/2/1/2/1/2/1/2"), "a1", dialog="Game over"),
    "gem 11 won": _playing(gem11_game("_ 10", next=10), "a1", dialog="Gem 11!"),
    "practice over": Screen("board=A", dialog="Game over"),
    "daily done": _playing(played(100, day_of(TODAY), "daily"), dialog="Daily done!"),
    **{f"map at {n}": Screen("screen=map", winner_of(n)) for n in (1, *_CHAPTERS)},
    "ending locked": Screen("screen=ending", _VETERAN, (), "Candy Palace"),
    "ending": Screen("screen=ending", winner_of(120)),
    "finale": Screen("screen=ending", winner_of(120), mishap=_skip_to_finale),
    "level card": Screen("screen=map", _VETERAN, ("Level 30",), "Level 30"),
    "gifts": Screen("level=30", given(_REGULAR, _GIFTS), ("Extra moves",), "Level 30"),
    **{f"{name} locked": Screen(f"screen={name}") for name in REWARD_SCREENS},
    **{name: Screen(f"screen={name}", _BUSY) for name in REWARD_SCREENS},
    "how it works": Screen("screen=events", _BUSY, ("How it works",), "How it works"),
    "day claimed": Screen("screen=rewards", _VETERAN, ("Claim: Day 1",)),
    "chest": Screen("screen=rewards", _VETERAN, ("Open chest",), "Star chest!"),
    "missions done": Screen("screen=missions", with_missions_at(_VETERAN, 1)),
    "sticker pack": Screen("screen=album", _VETERAN, ("Open pack",), "Sticker pack"),
    "event": Screen("screen=events", past_tiers(2, on(WEDNESDAY)), today=on(WEDNESDAY)),
    "race": Screen("screen=events", racing(2, on(FRIDAY)), today=on(FRIDAY)),
    "trophy": Screen(
        "screen=events", racing(FINISH, _RACE_DAY), ("Claim trophy",), "Gold trophy!", 0, _RACE_DAY
    ),
    "no ranks": Screen("screen=ranks"),
    "ranks": Screen("screen=ranks", runs=40),
    "renaming": Screen(
        "screen=ranks", profile_with(name="Ada"), ("Rename runs",), "Rename runs", mishap=_rename
    ),
    "replay": Screen(f"replay={CODE}", steps=("Pause",)),
    "old replay": Screen(
        f"replay={forged(played(1, mode='trail'), setup={'level': 1, 'revision': 1})}",
        dialog="Candy Trail replay",
    ),
    "challenge": Screen(f"challenge={CODE}"),
    "crash": Screen("mode=cascade", dialog="Something went wrong", mishap=_crash),
    "takeover": Screen("mode=cascade", _REGULAR, (), "Open elsewhere", mishap=_play_in_another_tab),
    "import": Screen("", _REGULAR, (), "Which game?", mishap=_import_another_game),
    "import of two": Screen("", _TWO_GAMES, (), "Which game?", mishap=_import_two_games),
    "put by": Screen("screen=settings", _PUT_BY, ("Games put by",), "Games put by"),
    "a game put by": Screen("screen=settings", _PUT_BY, ("Games put by", "Cascade"), "Cascade"),
    "install prompt": Screen("", _REGULAR, (INSTALL_PROMPT,), INSTALL_PROMPT),
    "sharing": _playing(played(3), "Pause", "Share replay", dialog="Replay"),
    "online": _online(dialog="Online"),
    "online code": _online("Enter a code", dialog="Enter a code"),
    "online link": _online("Link another device", dialog="Link a device"),
    "online delete": _online("Delete online data", dialog="Delete it all?"),
    "online ranks": Screen("screen=ranks", runs=3, has_server=True),
    **WORKSHOP_SCREENS,
}


@contextmanager
def visiting(name, big_text=False, **device):
    """A player who has come to the screen, and seen its entrance through."""
    screen, storage = SCREENS[name], MemoryStorage()
    keep(storage, screen.profile.with_setting("big_text", big_text))
    if screen.runs:
        store_ranks(storage, sample_entries(screen.runs, "cascade"))
    device |= {"rate": 10, "hour": screen.hour, "today": screen.today, "can_vibrate": True}
    device["server"] = _server_that_is_down if screen.has_server else None
    with closing(Player(storage, screen.query, **device)) as player:
        player.wait(0.3 * screen.has_server)
        if screen.mishap:
            screen.mishap(player)
        for step in screen.steps:
            player.activate(step)
            player.wait(0.3)
        if screen.dialog:
            player.await_dialog()
        player.wait(5 if name == "sticker pack" else 1.5)
        assert player.english_names("dialog") == ([screen.dialog] if screen.dialog else [])
        yield player
