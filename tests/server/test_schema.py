import sys
from contextlib import ExitStack, closing
from subprocess import PIPE, Popen

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from game.server.errors import StartError
from game.server.store.opening import open_database
from game.server.store.tables import METADATA
from game.tools.project import ROOT
from tests.server.device import DAILY, Device, accepted, daily, refused
from tests.server.hosting import app_client


def execute(database_url, *statements):
    with closing(open_database(database_url)) as database, database.engine.begin() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)


def differences(database_url):
    with closing(open_database(database_url)) as database, database.engine.connect() as connection:
        return compare_metadata(MigrationContext.configure(connection), METADATA)


def test_the_migrations_make_the_tables_that_the_code_expects(database_url):
    assert differences(database_url) == []


def test_a_migration_that_was_cut_off_is_finished(database_url):
    execute(database_url, "DELETE FROM alembic_version", "DROP TABLE bands")
    assert differences(database_url) == []


def test_a_newer_database_is_refused(database_url):
    execute(database_url, "UPDATE alembic_version SET version_num = '99'")
    with pytest.raises(StartError, match="schema '99', from a newer version"):
        open_database(database_url)


def test_copies_that_start_at_the_same_moment_migrate_in_turn(database_url):
    opening = "import game.server.store.opening as o; print(flush=True); o.open_database(input())"
    with ExitStack() as stack:
        copies = [
            stack.enter_context(
                Popen([sys.executable, "-c", opening], cwd=ROOT, stdin=PIPE, stdout=PIPE)
            )
            for _ in range(3)
        ]
        # All have done their slow imports before any is told the URL.
        for copy in copies:
            copy.stdout.readline()
        for copy in copies:
            copy.stdin.write(database_url.encode())
            copy.stdin.close()
    assert [copy.returncode for copy in copies] == [0, 0, 0]
    assert differences(database_url) == []


@pytest.mark.slow
def test_a_database_that_dies_is_answered_for_and_taken_up_again(mariadb, clock, workers):
    with app_client(mariadb.new_database().replace("mariadb:", "mysql:"), clock, workers) as client:
        ada = Device(client)
        accepted(ada.submit(daily()))
        mariadb.kill()
        answers = client.get("/api/health"), ada.submit(daily())
        mariadb.start()
        assert [refused(answer) for answer in answers] == [(503, "database_away")] * 2
        assert ada.ranks(DAILY)["you"]["rank"] == 1
        # A restart between two requests costs neither.
        mariadb.kill()
        mariadb.start()
        assert ada.ranks(DAILY)["you"]["rank"] == 1
