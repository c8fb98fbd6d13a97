// Starts the game's Python: from the last visit's snapshot, or failing that in the ordinary way.
import bootstrap from "./bootstrap.py";
import { ownCache } from "./offline.js";
import { discardSnapshot, loadSnapshot, storeSnapshot, takeSnapshot } from "./snapshot.js";

/** @typedef {import("./runtime.js").Pyodide} Pyodide */
/** @typedef {import("./snapshot.js").Snapshot} Snapshot */

/**
 * @typedef {object} Code
 * @property {ArrayBuffer} archive pygbag's.
 * @property {[string, ArrayBuffer][]} bundles The first screen's, by file.
 * @property {string[]} modules What the first screen imports.
 */

/** @type {Snapshot | undefined} Until it is stored. */
let taken;

/**
 * @param {(snapshot?: Snapshot) => Promise<Pyodide>} boot
 * @param {Promise<Code>} code
 * @returns {Promise<(page: object) => void>} Runs the game, which imports `page` as a module.
 */
export async function startPython(boot, code) {
  const restored = await restore(boot, code).catch((error) => {
    console.warn(`Starting without the snapshot: ${error}`);
    forgetSnapshot();
  });
  const pyodide = restored ?? (await boot());
  const content = await code;
  return (page) => {
    if (!restored) {
      pyodide.FS.writeFile("/game.apk", new Uint8Array(content.archive));
      pyodide.runPython(bootstrap);
      prepare(pyodide, content);
    }
    pyodide.registerJsModule("page", page);
    pyodide.globals.get("start")();
  };
}

/** @param {boolean} isStored Whether the worker holds this build, and so has made its cache. */
export async function keepSnapshot(isStored) {
  const snapshot = taken;
  taken = undefined;
  // With no room for it, the next start is an ordinary one.
  if (isStored && ownCache && snapshot) await storeSnapshot(ownCache, snapshot).catch(() => {});
}

/** After any failure, in case the snapshot was to blame. */
export function forgetSnapshot() {
  if (ownCache) discardSnapshot(ownCache).catch(() => {});
}

/** @param {(snapshot: Snapshot) => Promise<Pyodide>} boot @param {Promise<Code>} code */
async function restore(boot, code) {
  const snapshot = ownCache && (await loadSnapshot(ownCache));
  if (!snapshot) return undefined;
  const pyodide = await boot(snapshot);
  prepare(pyodide, await code);
  performance.mark("snapshot-restored");
  return pyodide;
}

/** A snapshot grows by each screen that a visit begins on. @param {Pyodide} pyodide @param {Code} code */
function prepare(pyodide, { bundles, modules }) {
  for (const bundle of bundles) pyodide.globals.get("add_bundle")(...bundle);
  if (!pyodide.globals.get("prepare")(...modules) || !ownCache) return;
  try {
    taken = takeSnapshot(Reflect.get(pyodide, "_module"));
  } catch (error) {
    console.warn(`No snapshot was taken: ${error}`);
  }
}
