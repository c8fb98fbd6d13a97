import pytest

from game.messages import ngettext
from game.tools.cli import main
from game.tools.languages import catalogues, extraction
from game.tools.languages.catalogues import (
    compiled,
    language_files,
    read_catalogue,
    read_translations,
)
from game.tools.languages.checking import faults_in
from game.tools.languages.extraction import source_messages
from game.tools.project import ToolError
from tests.languages import loaded, save, speaking, write_pseudo_language

MOVES_LEFT, RANK = "{count} move left", "Rank {rank} of {total}"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    return tmp_path


@pytest.fixture
def german(folder):
    write_pseudo_language(folder / "de.po")
    return folder / "de.po"


def change(file, source, **fields):
    catalogue = read_translations(file)
    vars(catalogue[source]).update(fields)
    save(catalogue, file)


def test_every_language_is_complete():
    files = language_files().values()
    assert [fault for file in files for fault in faults_in(file, source_messages())] == []


@pytest.mark.parametrize(
    ("source", "fields", "fault"),
    [
        ("Pause", {"string": ""}, "is empty"),
        ("Pause", {"flags": {"fuzzy"}}, "is fuzzy"),
        ("Pause", {"locations": [("web_template/page/gone.js", 0)]}, "is stale"),
        (RANK, {"string": "Platz {rank}"}, "has the places {rank}, but should have {rank} {total}"),
        (RANK, {"string": "{rank} {total} {count}"}, "has the places"),
        (RANK, {"string": "{rank:q} {total}"}, "has the places"),
        (RANK, {"string": "{rank} {total"}, "has a brace with no partner"),
        (MOVES_LEFT, {"string": ("ein Zug", "Züge")}, "has the places none"),
        (MOVES_LEFT, {"string": ("ein Zug", "")}, "has the wrong number of plural forms"),
    ],
)
def test_a_fault_is_named_with_its_file_and_message(german, capsys, source, fields, fault):
    change(german, source, **fields)
    assert main(["languages", "check"]) == 1
    [line] = capsys.readouterr().out.splitlines()
    assert line.startswith(f'de.po: "{source}" {fault}')


def test_a_reworded_message_is_missing_and_stale_until_the_file_is_updated(german):
    german.write_bytes(german.read_bytes().replace(b'msgid "Pause"', b'msgid "Halt"'))
    faults = [fault.rpartition(":")[0] for fault in faults_in(german, source_messages())]
    assert faults == ['de.po: "Pause" is missing', 'de.po: "Halt" is stale']
    assert main(["languages", "update"]) == 0
    assert faults_in(german, source_messages()) == ['de.po: "Pause" is empty']


def test_a_message_spelt_like_a_plurals_singular_is_refused(tmp_path, monkeypatch):
    (file := tmp_path / "words.py").write_text('_("egg")\nngettext("egg", "{count} eggs", 2)')
    monkeypatch.setattr(extraction, "PACKAGE", tmp_path)
    assert extraction.python_files() == [file]
    with pytest.raises(ToolError, match="share a key: give one a context"):
        source_messages.__wrapped__()


def test_a_file_saved_on_windows_reads_and_updates_like_any_other(german):
    clean = german.read_bytes()
    german.write_bytes(b"\xef\xbb\xbf" + clean.replace(b"\n", b"\r\n"))
    assert faults_in(german, source_messages()) == []
    main(["languages", "update"])
    windows = german.read_bytes()
    german.write_bytes(clean)
    main(["languages", "update"])
    assert german.read_bytes() == windows


def test_a_plural_form_too_many_is_caught(german, capsys):
    extra = b'{count}"\nmsgstr[2] "{count}"'
    change(german, MOVES_LEFT, string=("{count}", "MANY"))
    german.write_bytes(german.read_bytes().replace(b'MANY"', extra))
    assert main(["languages", "check"]) == 1
    assert "de.po" in "".join(capsys.readouterr())


def test_the_header_gives_the_plural_rule_and_a_singular_may_count(folder):
    write_pseudo_language(french := folder / "fr.po")
    change(french, "Mission done", string=("{count} faite", "{count} faites", "{count} faites"))
    assert main(["languages", "check", "fr"]) == 0
    with speaking(loaded(french)):
        said = [ngettext("Mission done", "{count} missions done", count) for count in (0, 2)]
    assert said == ["0 faite", "2 faites"]


def test_an_update_changes_nothing_that_is_in_step(folder):
    assert main(["languages", "update", "pt-BR"]) == 0
    file = folder / "pt_BR.po"
    text = file.read_text(encoding="utf-8")
    text = text.replace("# Glossary:\n", "# Glossary:\n#   YEAR = ano\n").replace(
        "(n > 1)", "(n > 2)"
    )
    text = text.replace('"Pause"\nmsgstr ""', '"Pause"\nmsgstr "Pausa"')
    file.write_bytes(text.encode())
    assert main(["languages", "update"]) == 0
    assert file.read_text(encoding="utf-8") == text
    for part in ("model-translated", "#. Translators:", 'msgctxt "level"\nmsgid "First Bite"'):
        assert part in text
    assert [part for part in ("Date:", ".py:", "#~") if part in text] == []
    assert b"Date:" not in compiled(read_catalogue(file))


@pytest.mark.parametrize("arguments", ["update zz", "update ../de", "update en", "check de"])
def test_a_bad_locale_is_one_line(folder, capsys, arguments):
    assert main(["languages", *arguments.split()]) != 0
    assert (len(capsys.readouterr().err.splitlines()), list(folder.iterdir())) == (1, [])
