"""A real MariaDB in a temporary folder, reached through a socket file and no port."""

import getpass
import os
import secrets
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import NullPool, create_engine, exc

from game.tools.project import ToolError, run

_SECONDS_TO_START = 120


def program(name: str = "mariadbd") -> str | None:
    # Debian keeps the server where only root's PATH looks.
    return shutil.which(name) or shutil.which(name, path=f"/usr/sbin{os.pathsep}/usr/libexec")


class MariaDb:
    def __init__(self, folder: Path, *options: str) -> None:
        server, installer = program(), program("mariadb-install-db")
        if not (server and installer):
            raise ToolError("MariaDB is needed: install it (Debian: mariadb-server)")
        self._socket, self._log = folder / "socket", folder / "log"
        flags = ["--no-defaults", f"--datadir={folder}/data", f"--user={getpass.getuser()}"]
        flags += options
        run([installer, *flags, "--auth-root-authentication-method=normal"], "Setting up MariaDB")
        self._command = [server, *flags, "--skip-networking", f"--socket={self._socket}"]
        self.start()

    def start(self) -> None:
        self._process = subprocess.Popen(
            [*self._command, f"--log-error={self._log}"], stderr=subprocess.DEVNULL
        )
        deadline = time.monotonic() + _SECONDS_TO_START
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                return self._execute("SELECT 1")
            except exc.OperationalError:
                time.sleep(0.1)
        self.kill()
        raise ToolError(f"MariaDB did not start:\n{self._log.read_text()[-1000:]}")

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def new_database(self) -> str:
        """Its URL. It is Latin-1, as old installations' are, which the schema must overrule."""
        name = f"gems_{secrets.token_hex(4)}"
        self._execute(f"CREATE DATABASE {name} CHARACTER SET latin1")
        return f"mariadb://root@localhost/{name}?unix_socket={self._socket}"

    def _execute(self, statement: str) -> None:
        url = f"mysql+pymysql://root@localhost/?unix_socket={self._socket}"
        with create_engine(url, poolclass=NullPool).connect() as connection:
            connection.exec_driver_sql(statement)


@contextmanager
def running_mariadb(*options: str) -> Iterator[MariaDb]:
    # A folder of its own, since a socket's path may have only about 100 characters.
    with tempfile.TemporaryDirectory() as folder:
        mariadb = MariaDb(Path(folder), *options)
        try:
            yield mariadb
        finally:
            mariadb.kill()
