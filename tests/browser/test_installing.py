"""The web manifest, the link preview, and the offer to install."""

import io
import json
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from game.progress.profile import Profile
from game.progress.record import write_record
from game.tools.assets import build_assets
from game.tools.project import ToolError
from game.tools.site.listing import ADDRESS_VARIABLE, write_listing
from game.ui.dialogs.install_prompt import TITLE

SAVED = write_record(Profile(stars={"1": 3, "2": 3, "3": 3}))
WATCHING = """if (navigator.storage) {
  navigator.storage.persist = async () => performance.mark("persist");
}"""
BROWSERS_OFFER = """() => {
  const offer = new Event("beforeinstallprompt", { cancelable: true });
  offer.prompt = async () => performance.mark("prompt");
  return dispatchEvent(offer);
}"""


def test_the_offer_explains_an_iphone_or_installs_and_comes_once(phone, site):
    visitor = phone(saved=SAVED, script=WATCHING, reduced_motion="reduce")
    page = visitor.page
    visitor.open(site)
    visitor.wait_for_mark("persist")
    visitor.choose(TITLE)
    expect(page.get_by_role("dialog")).to_contain_text("Add to Home Screen")
    visitor.choose("Close")

    assert not page.evaluate(BROWSERS_OFFER), "the browser's own banner was not held back"
    visitor.choose(TITLE, "Install")
    visitor.wait_for_mark("prompt")
    visitor.reload()
    expect(visitor.button("Cascade")).to_be_visible()
    expect(visitor.button(TITLE)).to_have_count(0)


def test_chromium_takes_the_manifest_and_every_picture_is_as_declared(phone, site):
    visitor = phone(script="delete window.WebAssembly")
    page = visitor.page
    page.goto(site)
    read = visitor.devtools.send("Page.getAppManifest")
    assert read["errors"] == []
    assert read["manifest"]["startUrl"] == read["manifest"]["scope"] == site
    manifest = json.loads(read["data"])
    assert (manifest["display"], manifest["orientation"]) == ("fullscreen", "portrait")
    assert {icon["purpose"] for icon in manifest["icons"]} == {"any", "maskable"}

    sizes = {icon["src"]: icon["sizes"] for icon in manifest["icons"]}
    sizes[page.locator("[rel=apple-touch-icon]").get_attribute("href")] = "180x180"
    sizes[page.locator("[property='og:image']").get_attribute("content")] = "1200x630"
    for file, size in sizes.items():
        picture = Image.open(io.BytesIO(page.request.get(site + file).body()))
        assert f"{picture.width}x{picture.height}" == size


@pytest.mark.parametrize("ending", ["", "/", "/index.html"])
def test_shared_links_and_the_preview_are_at_the_public_address(tmp_path, monkeypatch, ending):
    monkeypatch.setenv(ADDRESS_VARIABLE, f"https://example.com/gems{ending}")
    listing = write_listing(tmp_path, build_assets())
    assert listing["address"] == "https://example.com/gems/"
    assert listing["preview"] == "https://example.com/gems/preview.jpg"


def test_an_address_that_is_not_absolute_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv(ADDRESS_VARIABLE, "example.com/gems")
    with pytest.raises(ToolError, match=re.escape(ADDRESS_VARIABLE)):
        write_listing(tmp_path, build_assets())
