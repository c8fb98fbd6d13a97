"""`verify` takes a replay in whatever form it reached its reader."""

import json
import subprocess
import sys
import textwrap
from urllib.parse import quote

import pytest

from game.tools.cli import main
from game.tools.project import ROOT
from tests.replays import CODE, ENDINGS, GAME, INSERTIONS

LINK = f"https://gc1.example.com/gems/?replay={CODE}"
MESSAGE = f"Gem Cascade, Cascade: 1,234 points. Can you beat it?\n{LINK}\n"


@pytest.fixture
def score_of(capsys):
    def verify(argument):
        status = main(["verify", str(argument)])
        out, refusal = capsys.readouterr()
        return refusal if status else json.loads(out)["score"]

    return verify


@pytest.mark.parametrize(
    "text",
    [
        MESSAGE,
        MESSAGE.replace(LINK, CODE),
        LINK.replace("?replay", "#challenge"),
        LINK.replace("?", "?fbclid=x&amp;"),
        f"<{LINK}>",
        *(f"{LINK} {words}" for words in ("I", "ok", "wow", "beat that")),
        textwrap.fill(MESSAGE, 72) + "\n\n-- \nSent from my phone",
        f'<a href="{LINK}">My game</a>',
        f"[My game]({LINK})",
        f"https://mail.example.com/redirect?url={quote(LINK, safe='')}&data=1",
        textwrap.indent(textwrap.fill(MESSAGE, 17), "> > "),
        *(LINK + ending for ending in ENDINGS),
        *(CODE[:30] + insertion + CODE[30:] for insertion in INSERTIONS),
    ],
    ids=lambda text: ascii(text.replace(CODE[:30], "").replace(CODE[30:], "CODE")[-30:]),
)
def test_a_shared_link_verifies(score_of, text):
    assert score_of(text) == GAME.state.score


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_verifies_however_an_editor_saved_it(score_of, tmp_path, encoding):
    file = tmp_path / "replay.txt"
    file.write_text(f"From Zoë: {MESSAGE}", encoding, newline="\r\n")
    assert score_of(file) == GAME.state.score


def test_standard_input_may_start_with_a_byte_order_mark():
    command = [sys.executable, "-m", "game", "verify", "-"]
    printed = subprocess.check_output(command, input=CODE.encode("utf-8-sig"), cwd=ROOT)
    assert json.loads(printed)["score"] == GAME.state.score


@pytest.mark.parametrize(
    "code", [CODE[:-1], CODE + "A", CODE + "-", CODE[:30] + "." + CODE[30:], CODE[:30] + CODE[31:]]
)
def test_an_altered_code_is_still_refused(score_of, code):
    assert "cut short or garbled" in score_of(f"({LINK.replace(CODE, code)}).")


def test_what_holds_no_replay_or_is_too_long_is_named(score_of, tmp_path):
    file = tmp_path / "replay.txt"
    assert "not a replay's code or link, or a file" in score_of(file)
    file.write_bytes(CODE.encode().ljust(1_000_001))
    assert "over the limit of 1000000 bytes" in score_of(file)
