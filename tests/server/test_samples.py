"""Databases that were lived in under each schema. A sample is never made again.

`schema-N.sql` is the dump of one. `schema-N.json` has its tokens, the time of the dump, and the
answers that the server of that schema then gave to a run of requests.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, NullPool, create_engine, insert, make_url, select

from game.progress.ranks.exports import ranks_in_record
from game.progress.record import read_record
from game.server.limits import DAY
from game.tools.project import ROOT
from tests.server.device import Device, rows_in
from tests.server.hosting import app_client, sqlite_in
from tests.server.test_expiry import players_after

SAMPLES = Path(__file__).parent / "samples"
MIGRATIONS = ROOT / "game/server/migrations"
SCHEMAS = sorted(file.stem.removeprefix("schema_") for file in MIGRATIONS.glob("versions/*.py"))


def restore(schema, folder, database_url):
    """Gives the sample's rows, by table. Another kind of database is given a copy of them."""
    with closing(sqlite3.connect(folder / "server.sqlite")) as connection:
        connection.executescript((SAMPLES / f"schema-{schema}.sql").read_text(encoding="utf-8"))
    tables = MetaData()
    with create_engine(sqlite_in(folder), poolclass=NullPool).connect() as connection:
        tables.reflect(connection, only=lambda name, _: name != "alembic_version")
        rows = {one: connection.execute(select(one)).all() for one in tables.sorted_tables}
    if database_url != sqlite_in(folder):
        copy_to_mariadb(schema, rows, database_url)
    return {table.name: held for table, held in rows.items()}


def copy_to_mariadb(schema, rows, database_url):
    url = make_url(database_url).set(drivername="mysql+pymysql")
    with create_engine(url, poolclass=NullPool).begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, schema)
        for table, held in rows.items():
            connection.execute(insert(table), [row._asdict() for row in held])


def meaning_of(answer):
    save = answer.get("save")
    return answer | {"save": (read_record(save), ranks_in_record(save))} if save else answer


@pytest.mark.parametrize("schema", SCHEMAS)
def test_a_sample_opens_whole_and_answers_as_it_did(schema, database_url, tmp_path, clock, workers):
    before = restore(schema, tmp_path, database_url)
    sample = json.loads((SAMPLES / f"schema-{schema}.json").read_text())
    clock.now = sample["now"]
    with app_client(database_url, clock, workers) as client:
        after = rows_in(client)
        for table in before.keys() & after.keys():
            columns = before[table][0]._fields
            kept = [tuple(getattr(row, name) for name in columns) for row in after[table]]
            assert sorted(kept) == sorted(before[table])
        for asked in sample["requests"]:
            device = Device(client, token=sample["tokens"][asked["device"]])
            answer = device.ask(*asked["route"].split(), asked["body"])
            assert answer.status_code == asked["status"], answer.text
            body = answer.json() if answer.content else {}
            given = {name: body[name] for name in asked["answer"]}
            assert meaning_of(given) == meaning_of(asked["answer"])
            assert body.get("is_expired", False) == given.get("is_expired", False)


def test_absence_is_counted_from_the_upgrade_to_schema_2(database_url, tmp_path, clock, workers):
    restore("1", tmp_path, database_url)
    clock.now += 1000 * DAY
    with app_client(database_url, clock, workers) as client:
        left = [players_after(client, clock, days * DAY) for days in (0, 89, 2, 638, 2)]
    assert left == [4, 4, 3, 3, 0]
