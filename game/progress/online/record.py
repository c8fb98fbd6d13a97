"""The stored form of the account. It holds the token, so it is no part of an export."""

from game.messages import _
from game.progress.envelope import opened, sealed
from game.progress.online.account import (
    MOST_SEEDS,
    MOST_VERDICTS,
    MOST_WAITING,
    Account,
    Result,
    Run,
    Seed,
    Verdict,
)
from game.progress.online.checks import message_in, tables_in, token_in
from game.progress.rewards.dates import LAST_DAY
from game.rules.dice import MAX_SEED
from game.rules.errors import MalformedError, quoted
from game.rules.fields import Json, count, field, read_json
from game.rules.modes import DAILY, TIME_ATTACK

FORMAT = "gem-cascade-online"
VERSION = 1
# A full outbox of the longest replays fits.
MAX_SIZE = 4_000_000

_LAST_SEEDS = {TIME_ATTACK: MAX_SEED, DAILY: LAST_DAY}


def write_account(account: Account) -> str:
    data = account._asdict() | {
        "seeds": [seed._asdict() for seed in account.seeds],
        "dealt": [seed._asdict() for seed in account.dealt],
        "outbox": [_flattened(result) for result in account.outbox],
        "verdicts": [_flattened(verdict) for verdict in account.verdicts],
    }
    return sealed(FORMAT, VERSION, data)


def read_account(text: str) -> Account:
    if len(text) > MAX_SIZE:
        raise MalformedError(_("it is too large"))
    record = read_json(text)
    if record.get("format") != FORMAT:
        raise MalformedError(_("it holds something else"))
    _version, data = opened(record, VERSION)
    return Account(
        is_on=field(data, "is_on", bool),
        token=field(data, "token", str) and token_in(data),
        seeds=tuple(map(_seed, tables_in(data, "seeds", MOST_SEEDS))),
        dealt=tuple(map(_seed, tables_in(data, "dealt", MOST_SEEDS))),
        outbox=tuple(map(_result, tables_in(data, "outbox", MOST_WAITING))),
        verdicts=tuple(map(_verdict, tables_in(data, "verdicts", MOST_VERDICTS))),
        seen=_fingerprints(field(data, "seen", dict)),
        sent=_fingerprints(field(data, "sent", dict)),
        is_newly_linked=field(data, "is_newly_linked", bool),
    )


def _flattened(entry: Result | Verdict) -> Json:
    data = entry._asdict()
    del data["run"]
    return data | entry.run._asdict()


def _run(data: Json) -> Run:
    mode = field(data, "mode", str)
    if mode not in _LAST_SEEDS:
        raise MalformedError(_("{mode} has no online ranks", mode=quoted(mode)))
    return Run(mode, count(data, "seed", _LAST_SEEDS[mode]))


def _seed(data: Json) -> Seed:
    return Seed(count(data, "number", MAX_SEED), count(data, "day"))


def _result(data: Json) -> Result:
    return Result(_run(data), field(data, "replay", str))


def _verdict(data: Json) -> Verdict:
    refusal = message_in(data, "refusal")
    return Verdict(_run(data), count(data, "rank"), count(data, "total"), refusal)


def _fingerprints(data: Json) -> dict[str, str]:
    return {table: field(data, table, str) for table in data}
