"""Games that lost their board in a merge, and wait until the player plays or gives up each."""

from typing import NamedTuple

from game.progress.copies import leads_to, number_in
from game.progress.endings import GIVEN_UP
from game.progress.names import name_in
from game.progress.profile import Profile
from game.progress.ranks.entries import Entry, with_entry
from game.progress.saves import Saves
from game.rules.fields import Json
from game.rules.modes import TABLES, Table


class PutBy(NamedTuple):
    table: Table
    game: Json

    def latest_in(self, profile: Profile) -> Json | None:
        """Since it was listed, another tab or device may have played on in it, or ended it."""
        games = profile.games_under_way(self.table.key)
        return next((game for game in reversed(games) if leads_to(self.game, game)), None)


def games_put_by(profile: Profile) -> list[PutBy]:
    return [PutBy(table, game) for table in TABLES for game in profile.put_by.get(table.key, ())]


def newly_put_by(before: Profile, after: Profile) -> list[PutBy]:
    def is_known(one: PutBy) -> bool:
        return any(leads_to(game, one.game) for game in before.put_by.get(one.table.key, ()))

    return [one for one in games_put_by(after) if not is_known(one)]


def brought_back(profile: Profile, one: PutBy) -> Profile:
    """It changes places with any game under way on its board, at no cost to a streak."""
    game = one.latest_in(profile)
    return profile if game is None else profile.with_board(one.table.key, game)


def give_up(saves: Saves, one: PutBy, today: str) -> None:
    """It enters Ranks, as a restarted game does."""
    table, game = one
    score = number_in(game, "score")
    if table.is_ranked and score:
        entry = Entry(table.key, game["seed"], score, today, name_in(saves.profile))
        saves.ranks.update(lambda entries: with_entry(entries, entry))

    def without_it(profile: Profile) -> Profile:
        ended = profile._replace(endings=profile.endings.with_game(table.key, game, GIVEN_UP))
        ended = ended.with_best(table.key, score) if table.is_ranked else ended
        return ended.with_put_by(table.key, profile.put_by.get(table.key, ()))

    saves.update(without_it)
