"""The profile of someone who has played, and claimed everything, every day for years."""

from collections import Counter
from pathlib import Path

from game.levels.campaign import archived_setup
from game.levels.chapters import LEVEL_NUMBERS
from game.progress.daily import with_score
from game.progress.endings import FINISHED, MOST_ENDINGS
from game.progress.game import Game
from game.progress.profile import MOST_STARS, Profile
from game.progress.record import VERSION, read_record, write_record
from game.progress.rewards.crediting import with_credit
from game.progress.rewards.dates import date_of, day_of
from game.progress.rewards.race import FINISH
from game.progress.rewards.streak import GIFTS
from game.progress.rewards.tasks import BLOCKERS, SPECIALS, STARS, WINS
from game.progress.trail.stock import stock_of
from game.rules.candy.credits import CREDITS
from game.rules.modes import TABLES, TRAIL, mode_named
from game.tools.bench.regular.collecting import claim_all
from game.tools.bots import BOTS, play_out
from game.tools.cache import cached

_FILE = "save.json"
# Enough for any mission or event.
_A_DAY = dict.fromkeys((*CREDITS, WINS, STARS, SPECIALS, BLOCKERS), 999)


def veteran(today: str, days: int) -> Profile:
    """Cached, since ten years take half a minute."""

    def write(folder: Path) -> None:
        (folder / _FILE).write_text(write_record(_played(today, days)))

    folder = cached("veteran", [Path(__file__), f"{VERSION} {today} {days}"], write)
    return read_record((folder / _FILE).read_text())


def _played(today: str, days: int) -> Profile:
    """Up to yesterday. It has no gifts left, so it is dealt the boards that a new profile is."""
    profile = Profile(
        stars={str(level): MOST_STARS for level in LEVEL_NUMBERS},
        bests={f"{TRAIL}/{level}": 50_000 for level in LEVEL_NUMBERS},
    )
    for day in range(day_of(today) - days, day_of(today)):
        date = date_of(day)
        for level in LEVEL_NUMBERS[-FINISH:][day % 3 :: 3]:
            profile = with_credit(profile, date, level, Counter(_A_DAY))
        profile = with_score(claim_all(profile, date), day, 5000)
    spent = {f"phone/{gift}": stock_of(profile, gift) for gift in GIFTS}
    return _with_finished_games(profile._replace(spent=spent))


def _with_finished_games(profile: Profile) -> Profile:
    """On each board, the last game and as many endings as are kept."""
    for table in TABLES:
        # The archived level, which the release can read too.
        setup = archived_setup(1) if table.mode == TRAIL else table.setup
        game = play_out(Game.start(mode_named(table.mode), 0, setup), BOTS["random"], 100)
        stored, endings = game.to_json(), profile.endings
        for seed in range(MOST_ENDINGS):
            endings = endings.with_game(table.key, stored | {"seed": 10**9 + seed}, FINISHED)
        profile = profile._replace(endings=endings)
        profile = profile.with_game(table.key, stored) if game.is_over else profile
    return profile
