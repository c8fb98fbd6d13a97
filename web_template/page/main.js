// Shows the first screen while the rest downloads, then hands over to Python.
import { createBridge, giveUp } from "./bridge.js";
import { byId } from "./dom.js";
import { downloadAs, LoadError } from "./downloads.js";
import { Languages } from "./languages.js";
import { Lettering } from "./lettering.js";
import { _ } from "./messages.js";
import { linkParameters } from "./navigation.js";
import { ourController } from "./offline.js";
import { Packs } from "./packs.js";
import { startPython } from "./python.js";
import { fetchRuntime } from "./runtime.js";
import { site } from "./site.js";

// Starting Python is the rest of the bar.
const DOWNLOAD_SHARE = 0.92;

async function start() {
  const screen = screenOfLink();
  const { packs: wanted, modules } = site.screens[screen];
  const packs = new Packs(site.manifest);
  const lettering = new Lettering(site.manifest);
  const languages = new Languages(site.manifest, lettering);
  // Python awaits this itself.
  const art = Promise.all([packs.loadArt("core"), lettering.load()]);
  art.catch(failToStart);
  const bridge = createBridge(packs, lettering, languages, art);

  let received = 0;
  const runtime = fetchRuntime(site, (count) => {
    received += count;
    window.loadingScreen.progress(DOWNLOAD_SHARE * Math.min(1, received / site.bytes));
  });
  // From the network these wait their turn: the runtime gets the whole line, and they arrive while
  // it starts.
  const code = (ourController() ? Promise.resolve() : runtime.downloaded).then(async () => {
    const archive = downloadAs(String(byId("stage").dataset.archive), readArchive);
    // Python decides what to make of a link's packs, and of a failure to fetch them.
    const bundles = packs.loadCodeOf(screen).catch(() => []);
    for (const pack of wanted) packs.loadArt(pack).catch(() => {});
    return { archive: await archive, bundles: await bundles, modules };
  });
  const [runGame] = await Promise.all([startPython(runtime.boot, code), code, languages.first]);
  try {
    runGame(bridge);
  } catch (error) {
    giveUp(String(error));
  }
}

/** @param {Blob} content */
async function readArchive(content) {
  // Some hosts answer a missing file with a page and no error.
  if ((await content.slice(0, 2).text()) !== "PK") throw new TypeError("not a zip");
  return content.arrayBuffer();
}

/** @param {Error} error */
function failToStart(error) {
  const isExplained = error instanceof LoadError;
  if (!isExplained) console.error(error);
  // Translators: Follows "The game could not start: ".
  const cause = isExplained
    ? error.message
    : _("this browser would not run it. It may be short of memory, or the site may forbid it.");
  window.loadingScreen.fail(_("The game could not start: {cause}", { cause }));
}

window.isGameStarting = true;
if (!window.loadingScreen.hasFailed) start().catch(failToStart);

/** Only a guess: game/ui/shell/links.py reads the link. */
function screenOfLink() {
  const query = linkParameters();
  if (query.has("replay") || query.has("challenge")) return "replay";
  if (query.has("custom")) return "custom";
  const implied = query.has("board") ? "candy" : query.has("level") ? "trail" : undefined;
  const name = implied ?? query.get("mode") ?? query.get("screen") ?? "";
  return Object.hasOwn(site.screens, name) ? name : "home";
}
