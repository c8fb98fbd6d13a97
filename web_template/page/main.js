// Downloads everything the first screen needs, then hands over to Python.
import { createBridge, giveUp } from "./bridge.js";
import { byId } from "./dom.js";
import { downloadAs, LoadError } from "./downloads.js";
import { Lettering } from "./lettering.js";
import { linkParameters } from "./navigation.js";
import { Packs } from "./packs.js";
import { runGame, startRuntime } from "./runtime.js";
import { site } from "./site.js";

// Starting Python is the rest of the bar.
const DOWNLOAD_SHARE = 0.92;
const REFUSED =
  "this browser would not run it. It may be short of memory, or the site may forbid it.";

async function start() {
  let received = 0;
  /** @param {number} count */
  const onBytes = (count) => {
    received += count;
    window.loadingScreen.progress(DOWNLOAD_SHARE * Math.min(1, received / site.bytes));
  };
  const runtime = startRuntime(site, onBytes);
  const packs = new Packs(site.manifest);
  const lettering = new Lettering(site.manifest);
  // These wait their turn: the runtime gets the whole line, and they arrive while it starts.
  const code = runtime.downloaded.then(() =>
    downloadAs(String(byId("stage").dataset.archive), readArchive, onBytes),
  );
  // Python awaits this itself, so the art is decoded while the game's code is imported.
  const art = runtime.downloaded.then(() => {
    // A link's packs are fetched early too. Python decides what to make of them, and of a failure.
    const wanted = packsOfLink();
    packs.prefetch(wanted[0]);
    for (const pack of wanted) packs.loadArt(pack).catch(() => {});
    return Promise.all([packs.loadArt("core", onBytes), lettering.load(onBytes)]);
  });
  art.catch(failToStart);
  const bridge = createBridge(packs, lettering, art);
  const [pyodide, archive] = await Promise.all([runtime.started, code]);
  try {
    runGame(pyodide, archive, bridge);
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
  window.loadingScreen.fail(`The game could not start: ${isExplained ? error.message : REFUSED}`);
}

window.isGameStarting = true;
if (!window.loadingScreen.hasFailed) start().catch(failToStart);

/** Only a guess: game/ui/shell/links.py reads the link. */
function packsOfLink() {
  const { packs } = site;
  const query = linkParameters();
  if (query.has("replay") || query.has("challenge")) return packs.replay;
  const implied = query.has("board") ? "candy" : query.has("level") ? "trail" : undefined;
  const name = implied ?? query.get("mode") ?? query.get("screen") ?? "";
  return Object.hasOwn(packs, name) ? packs[name] : ["home"];
}
