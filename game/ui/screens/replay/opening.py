"""Opens a replay code: to watch, to play against, or as a bare result if the rules have changed."""

from functools import partial
from itertools import islice
from typing import Any

from game.levels.campaign import MODE as CAMPAIGN
from game.levels.cascades import has_long_cascades
from game.messages import _
from game.progress.replay import Replay, play_through, read
from game.rules.errors import MalformedError, OutdatedError
from game.rules.fields import count
from game.rules.modes import TRAIL
from game.rules.trail.level import CUSTOM
from game.ui.look import theme
from game.ui.play.checking import CheckingScene
from game.ui.screens.replay.challenge import board_for
from game.ui.screens.replay.scene import ReplayScene
from game.ui.shell.links import HOME, Link
from game.ui.shell.registry import MODES
from game.ui.shell.scene import DialogScene, Scene
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.figure import final_score
from game.ui.widgets.text import Paragraph

# A Daily or a level is within this, and so opens with no screen in between.
_CHECKED_AT_ONCE = 60


def open_scene(services: Services, link: Link) -> Scene:
    replay = read(link.code or "")
    make, states = partial(_scene_for, services, link, replay), play_through(replay)
    is_home_made = _is_on_its_own_board(replay)
    at_once = 1 if is_home_made else _CHECKED_AT_ONCE
    try:
        checked = list(islice(states, at_once))
    except OutdatedError as error:
        return DialogScene(link, partial(_open_stored_result, services, replay, error))
    if is_home_made and replay.mode.name == TRAIL:
        level = checked[0].level
        if has_long_cascades(level.layout.board, level.colours):
            raise MalformedError(_("its portals make cascades too long to show"))
    if len(checked) < at_once:
        return make(checked[-1])
    title = _("Checking the replay")
    return CheckingScene(
        services,
        link,
        title,
        states,
        len(replay.moves) + 1 - len(checked),
        lambda last: make(last or checked[-1]),
    )


def _scene_for(services: Services, link: Link, replay: Replay, last: Any) -> Scene:
    if not link.replay:
        return board_for(services, link, replay)
    is_solution = replay.mode.name == TRAIL and (last.number, last.outcome) == (CUSTOM, "won")
    return ReplayScene(services, link, replay, is_solution)


def _is_on_its_own_board(replay: Replay) -> bool:
    """A pasted board or a home-made level can be made to need a long shuffle after every move."""
    setup = replay.setup
    if replay.mode.name == TRAIL and "text" in setup:
        number = count(setup, "level")
        return number == CUSTOM or setup["text"] != CAMPAIGN.setup_for(number)["text"]
    return "board" in setup


def _open_stored_result(services: Services, replay: Replay, cause: OutdatedError) -> None:
    kit, home = services.kit, partial(services.stage.go, HOME)
    rows = (
        final_score(kit, replay.score),
        Paragraph(kit, _("This game can no longer be shown or checked: {cause}.", cause=cause)),
        Button(kit, _("Home"), home, "home", theme.PRIMARY_BUTTON),
    )
    title = _("{mode} replay", mode=_(MODES[replay.mode.name].title))
    services.stage.open_dialog(title, rows, home, has_close_button=False)
