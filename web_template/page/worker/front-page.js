// Which index.html a visit gets. It names every other file, so it alone decides the build.
import { PAGE, worker } from "./scope.js";
import { fromOwnCache, ownCache } from "./store.js";

// As stamped by game/tools/site/worker.py. A server may rewrite the rest, so it has no digest.
const STAMP = /<meta name="gem-cascade-build" content="(\w+)">/;
const VISITS_BEHIND = "visits-behind";
// A newer build that still has not installed after so many visits is played from the network.
const MOST_VISITS_BEHIND = 3;
const PATIENCE_MS = 4000;

/** Fails on a half-deployed site, whose page and worker are of different builds. */
export async function keepPage() {
  if ((await readLivePage()) !== BUILD.id) throw new Error(`${PAGE} is from another build`);
}

/** @param {Request} request */
export async function answerVisit(request) {
  const kept = await fromOwnCache(PAGE);
  if (!kept) return fetch(request);
  // A developer wants what is being served now, be it a new build or another project.
  const isDeveloper = location.hostname === "localhost";
  if (!isDeveloper && (await visitsBehind()) < MOST_VISITS_BEHIND) return kept;
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  const live = fetch(request).then((page) => (page.status < 400 ? page : kept));
  return Promise.race([live.catch(() => kept), tooSlow]);
}

/** Steps aside if what now lives at this address has no worker of ours to take over. */
export async function checkLivePage() {
  const build = await readLivePage();
  if (!build) await worker.registration.unregister();
  const behind = build === BUILD.id ? 0 : (await visitsBehind()) + 1;
  await (await ownCache()).put(VISITS_BEHIND, new Response(String(behind)));
}

/** The build that the host has now. If it is this one, the copy is renewed, headers and all. */
async function readLivePage() {
  const response = await fetch(PAGE, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${PAGE}: HTTP ${response.status}`);
  const text = await response.text();
  const build = STAMP.exec(text)?.[1];
  // A new response, since one that was redirected may not answer a visit.
  if (build === BUILD.id) await (await ownCache()).put(PAGE, new Response(text, response));
  return build;
}

async function visitsBehind() {
  return Number((await (await fromOwnCache(VISITS_BEHIND))?.text()) ?? 0);
}
