import pytest

from game.tools.project import WEB_TEMPLATE
from tests.server.device import refused
from tests.server.hosting import client_of, running_server, sqlite_in

CODE = b"\0asm" * 500


@pytest.fixture(scope="module")
def visitor(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hosted")
    files = {
        "index.html": (WEB_TEMPLATE / "index.tmpl").read_bytes(),
        "runtime.0123456789/python.wasm": CODE,
        "tune.0123456789.mp3": b"tune",
        ".hidden": b"private",
    }
    for name, content in files.items():
        (folder / "web" / name).parent.mkdir(exist_ok=True)
        (folder / "web" / name).write_bytes(content)
    with running_server(folder / "web", sqlite_in(folder)) as server, client_of(server) as client:
        yield client


@pytest.mark.parametrize("path", ["/", "/?mode=daily", "/index.html"])
def test_the_page_is_told_where_the_api_is_and_is_checked_at_each_visit(visitor, path):
    page = visitor.get(path)
    assert '<meta name="gem-cascade-server" content="api/">' in page.text
    assert page.headers["Content-Type"] == "text/html; charset=utf-8"
    assert page.headers["Cache-Control"] == "no-cache"
    assert visitor.get(path, headers={"If-None-Match": page.headers["ETag"]}).status_code == 304


def test_a_hashed_file_is_kept_for_good_and_compressed_if_that_helps(visitor):
    path = "/runtime.0123456789/python.wasm"
    code, plain = visitor.get(path), visitor.get(path, headers={"Accept-Encoding": "identity"})
    assert code.content == plain.content == CODE
    assert code.headers["Content-Type"] == "application/wasm"
    assert code.headers["Content-Encoding"] == "gzip"
    assert "immutable" in code.headers["Cache-Control"]
    tune = visitor.head("/tune.0123456789.mp3")
    assert (tune.headers["Content-Type"], tune.headers["Content-Length"]) == ("audio/mpeg", "4")
    assert not any("Content-Encoding" in each.headers for each in (tune, plain))


@pytest.mark.parametrize("path", ["/%2e%2e/server.sqlite", "/.hidden", "/%00", "/api/nothing"])
def test_nothing_else_is_served(visitor, path):
    assert refused(visitor.get(path)) == (404, "not_found")


def test_a_chunked_body_is_cut_off_at_its_limit(visitor):
    answer = visitor.post("/api/links", content=iter([b" " * 1000] * 50))
    assert refused(answer) == (413, "too_large")
    assert visitor.get("/api/health").status_code == 200
