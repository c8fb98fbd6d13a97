"""The dialogs for games that a merge has put by."""

from functools import partial

from game.messages import N_, _, in_turn, ngettext
from game.progress.copies import number_in
from game.progress.put_by import PutBy, brought_back, games_put_by, give_up
from game.progress.rewards.dates import LAST_DAY, date_of
from game.rules.fields import Json
from game.rules.modes import DAILY, TRAIL, Table
from game.ui.core.date_format import format_date
from game.ui.look import theme
from game.ui.shell.links import Link
from game.ui.shell.registry import title_of
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.text import Paragraph

# Translators: Unfinished games that were set aside, and can be brought back.
TITLE = N_("Games put by")
_WHY = N_("A board holds one game at a time. These wait here until you want them.")


def put_by_buttons(services: Services) -> list[Button]:
    """None unless there is such a game."""
    button = Button(services.kit, _(TITLE), partial(_open_list, services), "undo")
    button.is_wide = True
    return [button] if games_put_by(services.saves.profile) else []


def summary_of(table: Table, game: Json) -> str:
    """Enough to tell it from another game on its board."""
    parts: list[str] = [
        ngettext("{count} move", "{count} moves", number_in(game, "moves")),
        ngettext("{count} point", "{count} points", number_in(game, "score")),
    ]
    if table.mode == TRAIL:
        parts.insert(0, _("Level {number}", number=str(number_in(game, "number"))))
    elif table.mode == DAILY and 0 <= game["seed"] <= LAST_DAY:
        parts.insert(0, format_date(date_of(game["seed"])))
    return " • ".join(parts)


def _open_list(services: Services) -> None:
    kit, stage = services.kit, services.stage
    buttons = []
    for one in games_put_by(services.saves.profile):
        buttons.append(Button(kit, title_of(one.table), partial(_open_game, services, one)))
        buttons[-1].note = summary_of(*one)
    why = Paragraph(kit, _(_WHY) if buttons else _("No game is put by now."), theme.BODY_NOTE)
    stage.open_dialog(_(TITLE), [why, *buttons], look=stage.scene.look)


def _open_game(services: Services, one: PutBy) -> None:
    kit, stage, saves, table = services.kit, services.stage, services.saves, one.table

    def bring_back() -> None:
        saves.refresh()
        if one.latest_in(saves.profile) is None:
            return_to_list(_("That game has been finished or given up elsewhere."))
        else:
            saves.update(lambda profile: brought_back(profile, one))
            stage.go(Link(table.mode, table.shape))

    def discard() -> None:
        give_up(saves, one, services.calendar.today())
        return_to_list(_("That game is given up."))

    def return_to_list(outcome: str) -> None:
        stage.close()
        stage.close()
        if games_put_by(saves.profile):
            _open_list(services)
        stage.refresh()
        stage.notices.reply(outcome)

    notes = []
    if saves.profile.game(table.key) in saves.profile.games_under_way(table.key):
        notes.append(_("If you bring it back, the game on the board is put by instead."))
    if table.is_ranked:
        notes.append(_("If you give it up, its score enters Ranks."))
    rows = (
        Paragraph(kit, summary_of(*one)),
        *([Paragraph(kit, in_turn(notes), theme.BODY_NOTE)] if notes else []),
        Button(kit, _("Bring back"), bring_back, "play", theme.PRIMARY_BUTTON),
        Button(kit, _("Give up"), discard, "flag"),
    )
    stage.open_dialog(title_of(table), rows, look=stage.scene.look)
