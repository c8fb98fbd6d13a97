"""A host whose files can be replaced, damaged or cut off while a page is open."""

import re
import shutil
from contextlib import contextmanager

from game.tools.site.serve import SiteHandler
from game.tools.visitor import serving

PATH = "games/gems/"
# A screen at rest draws nothing, which leaves the processor to the worker.
WITH_WORKER = {"service_workers": "allow", "reduced_motion": "reduce"}
_UNTIL_UPDATE_ENDS = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  const found = new Promise((resolve) => (registration.onupdatefound = resolve));
  // As when the player comes back to the tab.
  document.dispatchEvent(new Event("visibilitychange"));
  await found;
  const worker = registration.installing;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => (worker.onstatechange = resolve));
  }
  return worker.state == "activated";
}"""


class Deployment:
    def __init__(self, folder):
        self.folder, self.origin = folder, ""
        self.is_down = False
        # The paths that were answered, in order.
        self.asked = []

    @property
    def url(self):
        return self.origin + PATH

    def publish(self, web, path=PATH):
        """As GitHub Pages does: nothing of the last build is left."""
        shutil.rmtree(self.folder / path, ignore_errors=True)
        return shutil.copytree(web, self.folder / path)

    def cut_off(self, visitor):
        """With the HTTP cache emptied too, only the service worker can answer."""
        self.is_down = True
        visitor.devtools.send("Network.clearBrowserCache")


@contextmanager
def deployed(web, folder, handler=SiteHandler):
    deployment = Deployment(folder)

    class Handler(handler):
        def send_head(self):
            if deployment.is_down:
                raise ConnectionAbortedError
            deployment.asked.append(self.path.removeprefix(f"/{PATH}"))
            return super().send_head()

    with serving(folder, Handler) as deployment.origin:
        deployment.publish(web)
        yield deployment


def build_of(web):
    page = (web / "index.html").read_text(encoding="utf-8")
    return re.search(r'gem-cascade-build" content="(\w+)"', page)[1]


def build_in(visitor):
    return visitor.page.locator("meta[name=gem-cascade-build]").get_attribute("content")


def cache_names(visitor):
    return set(visitor.page.evaluate("caches.keys()"))


def on_snapshot(change):
    """A script that stores the snapshot again after this change to `content` or `headers`."""
    return f"""(async () => {{
      const cache = await caches.open((await caches.keys())[0]);
      const stored = await cache.match("snapshot");
      let [content, headers] = [new Uint8Array(await stored.arrayBuffer()), stored.headers];
      {change};
      await cache.put("snapshot", new Response(content, {{ headers }}));
    }})()"""


def looks_for_update(visitor):
    """Whether the newer build's worker installed."""
    return visitor.page.evaluate(_UNTIL_UPDATE_ENDS)
