import socket
import sys

import pytest

from game.tools.cli import main


@pytest.fixture
def refusal(capsys, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path)
    monkeypatch.delenv("GEM_CASCADE_DATABASE", raising=False)

    def start(*flags):
        status = main(["server", "--port", "0", "--site", str(tmp_path), *flags])
        return status, capsys.readouterr().err.splitlines()

    return start


@pytest.mark.parametrize(
    ("url", "status", "cause"),
    [
        ("hunter2", 2, "is not like sqlite:///FILE"),
        ("postgresql://gems:hunter2@localhost/gems", 2, "is not like"),
        ("mysql://gems:hunter2/gems", 2, "is not like"),
        ("mysql://gems:a@hunter2@localhost/gems", 2, "%40"),
        ("mysql://gems:hunter2@localhost", 2, "names no file or database"),
        ("sqlite://", 2, "names no file or database"),
        ("sqlite:///{0}/missing/gems.sqlite", 1, "unable to open"),
        ("sqlite:///{0}/notes.txt", 1, "not a database"),
        ("mariadb://gems:hunter2@localhost/gems?unix_socket={0}/none", 1, "Can't connect"),
        ("mysql://localhost/gems?unix_socket={0}/none&password=hunter2", 1, "Can't connect"),
        ("mysql://gems:hunter2@localhost/gems?unix_socket={0}/none&colour=red", 1, "colour"),
    ],
)
def test_a_bad_database_gets_one_line_with_no_password(refusal, tmp_path, url, status, cause):
    (tmp_path / "notes.txt").write_text("Not a database. " * 20)
    ended, [line] = refusal("--database", url.format(tmp_path))
    assert ended == status
    assert ("Windows lacks" if sys.platform == "win32" and "unix_socket" in url else cause) in line
    assert "hunter2" not in line


def test_the_database_is_the_environments_or_else_a_file_of_the_users(
    refusal, tmp_path, monkeypatch
):
    assert "is not a built site" in refusal()[1][-1]
    monkeypatch.setenv("GEM_CASCADE_DATABASE", f"sqlite:///{tmp_path}/other.sqlite")
    assert "is not a built site" in refusal()[1][-1]
    assert {file.name for file in tmp_path.glob("*.sqlite")} == {"server.sqlite", "other.sqlite"}


@pytest.mark.parametrize("flag", ["--host", "--proxy"])
def test_a_bad_address_is_named(refusal, flag):
    status, [line] = refusal(flag, "everyone")
    assert status == 2
    assert "'everyone' is not an IP address" in line


def test_a_taken_port_is_named(refusal):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, lines = refusal("--port", str(port))
    assert status == 1
    assert f"port {port} on 127.0.0.1 cannot be used" in lines[-1]


def test_without_the_extra_one_line_says_what_to_install(refusal, monkeypatch):
    monkeypatch.setitem(sys.modules, "fastapi", None)
    status, [line] = refusal()
    assert status == 1
    assert 'pip install ".[server]"' in line
