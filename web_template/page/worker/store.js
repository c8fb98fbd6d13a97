// The cache of this build's files. Nothing goes in unless it is exactly what the build made.
import { CACHE_PREFIX, openTabs, worker } from "./scope.js";

const CACHE = CACHE_PREFIX + BUILD.id;
// Few enough to leave room on the line for whatever the player opens meanwhile.
const DOWNLOADS_AT_ONCE = 3;
const digests = Object.assign({}, BUILD.files, BUILD.music, ...Object.values(BUILD.languages));
// As named by game/tools/language_pack.py.
const CATALOGUE = /\/language-([\w-]+)\.\w+\.bin$/;

/** @param {string} file */
export const isListed = (file) => file in digests;

export const ownCache = () => caches.open(CACHE);

/** Never fails: with storage gone, the network still serves. @param {string} name */
export function fromOwnCache(name, cacheName = CACHE) {
  return caches.match(name, { cacheName, ignoreVary: true }).catch(() => undefined);
}

/** A tab that is still on an earlier build asks for that build's files. @param {string} file */
export async function fromAnyBuild(file) {
  let found = await fromOwnCache(file);
  for (const name of found ? [] : await otherBuilds()) found ??= await fromOwnCache(file, name);
  return found;
}

/** Adds whatever is missing, so a download that was cut off goes on from where it stopped. */
export async function fill() {
  await addAll(BUILD.files);
  // Only the languages that have been played in, under this build or an earlier one.
  const held = (await Promise.all([CACHE, ...(await otherBuilds())].map(addressesIn))).flat();
  for (const tag of held.flatMap((url) => CATALOGUE.exec(url)?.[1] ?? [])) await fillLanguage(tag);
  // Only the tracks that the player has already heard.
  const tracks = await missingOf(BUILD.music);
  await Promise.allSettled(tracks.map((file) => add(file, "only-if-cached")));
}

/** @param {string} tag */
export function fillLanguage(tag) {
  return addAll(BUILD.languages[tag] ?? {});
}

/** @param {string} cacheName */
async function addressesIn(cacheName) {
  return (await (await caches.open(cacheName)).keys()).map(({ url }) => url);
}

/** @param {Record<string, string>} files */
async function missingOf(files) {
  const held = new Set(await addressesIn(CACHE));
  return Object.keys(files).filter((file) => !held.has(worker.registration.scope + file));
}

/** @param {Record<string, string>} files */
async function addAll(files) {
  const waiting = await missingOf(files);
  const lanes = Array.from({ length: DOWNLOADS_AT_ONCE }, async () => {
    // Hosts that let nothing be cached for long would otherwise send it all a second time.
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      await add(file, "force-cache").catch(() => add(/** @type {string} */ (file), "reload"));
    }
  });
  await Promise.all(lanes);
}

/** @param {string} file @param {Response} response */
export async function keep(file, response) {
  const hash = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = [...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!hex.startsWith(digests[file])) throw new Error(`${file} is not the file that was built`);
  await (await ownCache()).put(file, response);
}

/** Only when a tab on this build is the one tab left, since any other might still need them. */
export async function dropOtherBuilds() {
  const [names, tabs] = await Promise.all([otherBuilds(), openTabs()]);
  const { installing, waiting } = worker.registration;
  if (tabs.length > 1 || installing || waiting) return;
  await Promise.all(names.map((name) => caches.delete(name)));
}

/** @param {string} file @param {RequestCache} cache */
async function add(file, cache) {
  const copy = cache === "reload" ? undefined : await fromAnyBuild(file);
  await keep(file, copy ?? (await fetch(file, { cache, mode: "same-origin", priority: "low" })));
}

async function otherBuilds() {
  const names = await caches.keys().catch(() => []);
  return names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}
