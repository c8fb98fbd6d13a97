"""Input that nobody thought of: requests made from the API's own description, and bent saves."""

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from game.progress.envelope import sealed
from game.progress.record import FORMAT, VERSION, read_record
from game.server.errors import ApiError
from game.server.limits import ROUTES
from game.server.merging import merge_sent, merge_stored
from tests.games import FIXTURES
from tests.server.device import DAY, TODAY, Device

SAVE = (FIXTURES / "save-3.json").read_text()
DATA = read_record(SAVE).to_json()
ODD_VALUES = [None, True, -1, 0, 1, 2_921_573, 2**53 - 1, 1.5, "", "x", "\ud83d", [], [1], {}]


def test_schemathesis_finds_no_server_error(client, clock):
    schema = schemathesis.openapi.from_asgi("/api/openapi.json", client.app)
    operations = [result.ok() for result in schema.get_all_operations()]
    assert len(operations) == len(ROUTES) + 1
    for operation in operations:
        statuses = fuzz(operation, Device(client).token, clock)
        assert statuses - {401, 405, 429}, f"{operation.label} was never reached"


def fuzz(operation, token, clock):
    statuses = set()
    modes = schemathesis.GenerationMode

    @settings(max_examples=25, suppress_health_check=list(HealthCheck))
    @given(st.one_of([operation.as_strategy(generation_mode=mode) for mode in modes]))
    def send(case):
        # Past every rate limit, which would otherwise hide the routes.
        clock.now += 3600
        answer = case.call(headers={"Authorization": f"Bearer {token}"})
        case.validate_response(answer, checks=[not_a_server_error, response_schema_conformance])
        statuses.add(answer.status_code)

    send()
    return statuses


def bent(value):
    """Every copy of some JSON that has one part replaced by an odd value, or left out."""
    yield from ODD_VALUES
    if isinstance(value, dict):
        for name, part in value.items():
            yield {other: kept for other, kept in value.items() if other != name}
            yield from (value | {name: changed} for changed in bent(part))


@pytest.mark.parametrize("name", DATA)
def test_a_bent_save_with_a_true_checksum_is_refused_or_merges_into_a_sound_one(name):
    marks, taken = read_record(SAVE).marks, 0
    for changed in (DATA[name], *bent(DATA[name])):
        save = sealed(FORMAT, VERSION, DATA | {name: changed})
        try:
            alone, _ = merge_sent(None, save, TODAY, has_ranks=True)
        except ApiError:
            continue
        taken += 1
        synced, _ = merge_sent(alone.save, SAVE, TODAY, has_ranks=True)
        for merged in (synced, merge_stored(SAVE, alone.save, DAY)):
            assert read_record(merged.save).marks >= marks
    assert taken
