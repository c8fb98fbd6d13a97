"""A language on its way to the player: chosen, downloaded, drawn and kept for offline."""

import pytest
from playwright.sync_api import expect

from game.hosts.manifest import files_of
from game.progress.replay import encode
from game.tools.site.build import build_site
from game.tools.site.sources import bundles
from tests.browser.deployment import WITH_WORKER, deployed, looks_for_update
from tests.games import played
from tests.translations import WORDS, assets_with

SETTINGS = "?screen=settings"
# Notes each text as it is painted, and whether its ink lies within its picture.
WATCHING_TEXT = """{
  window.painted = [];
  const context = OffscreenCanvasRenderingContext2D.prototype, { fillText } = context;
  context.fillText = function (text, x, y) {
    const ink = this.measureText(text);
    const isWhole = y >= ink.actualBoundingBoxAscent
      && y + ink.actualBoundingBoxDescent <= this.canvas.height;
    painted.push({ text, font: this.font, isWhole });
    fillText.call(this, text, x, y);
  };
}"""


def _built(folder, languages):
    assets = assets_with(folder, languages)
    build_site(folder / "web", bundles(), assets)
    return folder / "web", {
        tag: set(files_of(one)) for tag, one in assets.manifest["languages"].items()
    }


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    """The site, and each language's files."""
    return _built(tmp_path_factory.mktemp("languages"), WORDS)


@pytest.fixture
def host(build, tmp_path):
    with deployed(build[0], tmp_path) as deployment:
        yield deployment


def expect_settings_in(visitor, tag):
    title = WORDS.get(tag, {}).get("Settings", "Settings")
    visitor.await_dialog(title)
    expect(visitor.page.locator("html")).to_have_attribute("lang", tag)


def downloaded(host, files):
    return {tag for tag, own in files.items() if own.intersection(host.asked)}


@pytest.mark.parametrize(
    ("locale", "has_save", "tag"), [("pt-PT", False, "pt-BR"), ("es-MX", True, "en")]
)
def test_the_page_fetches_only_the_language_that_the_game_chooses(
    phone, host, build, locale, has_save, tag
):
    visitor = phone(played(1) if has_save else None, origin=host.origin, locale=locale)
    visitor.open(host.url + SETTINGS)
    expect_settings_in(visitor, tag)
    assert downloaded(host, build[1]) == {tag} - {"en"}


def test_a_linked_language_lasts_until_another_is_chosen(phone, host):
    visitor = phone(script=WATCHING_TEXT, origin=host.origin)
    visitor.open(f"{host.url}?mode=cascade&lang=es")
    visitor.choose("Pausa", "Home")
    visitor.page.wait_for_url(f"{host.url}?lang=es")
    visitor.reload()
    visitor.choose("Ajustes")
    visitor.choose("Idioma")
    expect(visitor.button("日本語")).to_have_attribute("lang", "ja")
    visitor.await_dialog("Idioma")
    visitor.choose("हिन्दी")
    expect_settings_in(visitor, "hi")
    painted = {one["text"]: one for one in visitor.page.evaluate("painted")}
    loaded = visitor.page.evaluate("[...document.fonts].map((font) => font.family)")
    for text, family in (("日本語", "mochiy"), ("सेटिंग्स", "baloo-2-devanagari")):
        assert any(one.startswith(family) and one in painted[text]["font"] for one in loaded)
    assert all(one["isWhole"] for one in painted.values())
    assert not any(len(text) == 1 and text.isalpha() for text in painted)
    assert "lang" not in visitor.page.url
    visitor.open(host.url + SETTINGS)
    expect_settings_in(visitor, "hi")


def test_a_language_goes_beside_a_replay_after_a_hash(phone, host):
    visitor = phone(origin=host.origin)
    visitor.open(f"{host.url}?lang=es#replay={encode(played(2))}")
    expect(visitor.page.get_by_role("grid")).to_be_visible()
    expect(visitor.page.locator("html")).to_have_attribute("lang", "es")
    assert visitor.page.url.startswith(f"{host.url}?lang=es&replay=")


@pytest.mark.parametrize("files", ["**/language-*", "**/mochiy-*"])
def test_a_damaged_catalogue_or_font_gives_english(phone, host, files):
    visitor = phone(origin=host.origin)
    visitor.page.route(files, lambda route: route.fulfill(body="<p>Sign in</p>"))
    visitor.open(f"{host.url}{SETTINGS}&lang=ja")
    expect_settings_in(visitor, "en")
    expect(visitor.page.get_by_role("alert")).to_be_hidden()


@pytest.mark.parametrize(
    ("files", "words"),
    [("**/page.*.js", "No se pudo descargar."), ("**/*.wasm", "No arrancó: falta un archivo.")],
)
def test_a_failure_to_start_is_translated_without_the_catalogue(phone, host, files, words):
    visitor = phone(origin=host.origin, locale="es")
    for lost in (files, "**/language-*"):
        visitor.page.route(lost, lambda route: route.abort())
    visitor.page.goto(host.url)
    expect(visitor.page.get_by_role("alert")).to_have_text(words)
    expect(visitor.button("Reintentar")).to_be_visible()


def test_the_first_screen_shows_no_english(phone, host):
    visitor = phone(script=WATCHING_TEXT, origin=host.origin, locale="es")
    visitor.page.route("**/*.wasm", lambda route: None)
    for query, button, word in (("", "Ajustes", "Ajustes"), ("?mode=cascade", "Pausa", "PUNTOS")):
        visitor.page.goto(host.url + query, wait_until="commit")
        visitor.wait_for_mark("first-screen")
        expect(visitor.button(button)).to_be_visible()
        painted = {one["text"] for one in visitor.page.evaluate("painted")}
        assert painted - {" "} == {word}


def test_a_language_plays_offline_after_one_visit_and_after_an_update(
    phone, host, build, tmp_path_factory
):
    visitor = phone(origin=host.origin, locale="ja", **WITH_WORKER)
    visitor.store_for_offline(host.url + SETTINGS)
    assert downloaded(host, build[1]) == {"ja"}
    host.cut_off(visitor)
    visitor.open(host.url + SETTINGS)
    expect_settings_in(visitor, "ja")
    # The snapshot was taken on a visit in Japanese.
    visitor.store_for_offline(f"{host.url}{SETTINGS}&lang=en")
    assert visitor.marks("snapshot-restored")
    expect_settings_in(visitor, "en")

    reworded = WORDS | {"ja": {"Settings": "環境"}}
    newer, files = _built(tmp_path_factory.mktemp("newer"), reworded)
    host.publish(newer)
    host.is_down = False
    assert looks_for_update(visitor)
    assert downloaded(host, files) == {"ja"}
    host.cut_off(visitor)
    visitor.open(host.url + SETTINGS)
    visitor.await_dialog("環境")
