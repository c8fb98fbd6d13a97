"""The stored form of the account."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.progress.envelope import sealed
from game.progress.online.account import MOST_WAITING, Account, Result, Run, Verdict
from game.progress.online.record import FORMAT, MAX_SIZE, VERSION, read_account, write_account
from game.progress.replay import MAX_CODE_LENGTH, verify
from game.rules.errors import MalformedError
from tests.games import FIXTURES

SAMPLE = (FIXTURES / "online-1.json").read_text().strip()
DATA = json.loads(SAMPLE)["data"]

anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=9),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=4,
)


def test_the_first_version_opens_and_is_written_back_the_same():
    account = read_account(SAMPLE)
    (waiting,), (verdict,) = account.outbox, account.verdicts
    assert verify(waiting.replay).seed == waiting.run.seed
    assert account.has_dealt(waiting.run.seed)
    assert (verdict.run.board, verdict.rank) == ("daily-2026-03-14", 1)
    assert write_account(account) == SAMPLE


@given(st.sampled_from(sorted(DATA)), anything, st.data())
def test_any_altered_field_is_read_or_cleanly_refused(name, value, data):
    if isinstance(DATA[name], list) and data.draw(st.booleans()):
        value = [DATA[name][0] | {data.draw(st.sampled_from(sorted(DATA[name][0]))): value}]
    try:
        account = read_account(sealed(FORMAT, VERSION, DATA | {name: value}))
    except MalformedError:
        return
    assert read_account(write_account(account)) == account
    assert all(result.run.board for result in account.outbox)


@pytest.mark.parametrize("text", ["", SAMPLE[:-2], SAMPLE.replace("true", "false"), "{}"], ids=len)
def test_a_damaged_record_is_refused(text):
    with pytest.raises(MalformedError):
        read_account(text)


def test_a_full_outbox_drops_its_oldest_and_still_fits():
    account = Account()
    for seed in range(MOST_WAITING + 1):
        account = account.with_result(Result(Run("time", seed), "x" * MAX_CODE_LENGTH))
    assert [result.run.seed for result in account.outbox] == list(range(1, MOST_WAITING + 1))
    assert len(write_account(account)) <= MAX_SIZE


def test_a_result_is_queued_once_and_the_first_verdict_stands():
    result = Result(Run("time", 1), "gc1.")
    account = Account().with_result(result).with_result(result)
    assert account.outbox == (result,)
    account = account.with_verdict(Verdict(result.run, 3, 9)).with_verdict(Verdict(result.run))
    assert account.with_result(result) == Account(verdicts=(Verdict(result.run, 3, 9),))
