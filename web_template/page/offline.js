// The page's side of the service worker: installs it, and moves to a newer build between games.
import { stopKeeping, whenQuiet } from "./downloads.js";
import { addressOf } from "./navigation.js";

const WORKER = new URL("service-worker.js", location.href).href;
const UPDATE_CHECK_MS = 3_600_000;
// Only a release has one: under pygbag's own server the page installs nothing.
const build = document.querySelector("meta[name=gem-cascade-build]")?.getAttribute("content");
/** Where there can be a worker, the name of its cache: see worker/store.js. */
export const ownCache = workers() && `gem-cascade ${new URL(".", WORKER).pathname} ${build}`;

export class Offline {
  constructor() {
    this.hasUpdate = false;
    this.mayUpdate = false;
    /** @type {(isStored: boolean) => void} */
    this.settle = () => {};
    /** @type {Promise<boolean>} Whether the worker holds every file, once that is known. */
    this.isStored = new Promise((resolve) => {
      this.settle = resolve;
    });
    workers()?.addEventListener("controllerchange", () => this.meetNewWorker());
    addEventListener("popstate", () => this.updateIfFree());
  }

  /**
   * For once the game is playable. The worker then finds what the page has in the HTTP cache.
   * @param {(isStored: boolean) => Promise<void>} storeMore For once it has, or has failed to.
   */
  async start(storeMore) {
    const container = workers();
    if (container) await whenQuiet();
    const isStored = Boolean(container && (await install(container).catch(() => false)));
    if (isStored) await storeLanguage(document.documentElement.lang);
    await storeMore(isStored);
    if (isStored) {
      stopKeeping();
      performance.mark("offline-ready");
    }
    this.settle(isStored);
  }

  /** It may have been downloaded before the worker was there to keep it. @param {string} tag */
  keepLanguage(tag) {
    this.isStored.then(() => storeLanguage(tag));
  }

  /** @param {boolean} isAllowed */
  allowUpdate(isAllowed) {
    this.mayUpdate = isAllowed;
    this.updateIfFree();
  }

  async meetNewWorker() {
    const worker = ourController();
    // Asked with no build's name, it answers at once and tidies nothing.
    this.hasUpdate = Boolean(worker && (await ask(worker, "")).id !== build);
    this.updateIfFree();
  }

  updateIfFree() {
    // Home is reached by a step back through history, which must land first.
    if (!this.hasUpdate || !this.mayUpdate || history.state?.isLayer) return;
    this.hasUpdate = false;
    location.replace(addressOf());
  }
}

/** Plain HTTP has none, and in a sandboxed frame even looking throws. */
function workers() {
  try {
    return build ? navigator.serviceWorker : undefined;
  } catch {
    return undefined;
  }
}

/** Until its own takes over, a copy of the game in another's folder is under the other's. */
export function ourController() {
  const worker = workers()?.controller;
  return worker?.scriptURL === WORKER ? worker : undefined;
}

/** @param {ServiceWorkerContainer} container */
async function install(container) {
  // Registering again would queue behind any check for updates, which Chromium is in no hurry over.
  const known = ourController() && (await container.getRegistration());
  const registration = known ?? (await container.register(WORKER, { updateViaCache: "none" }));
  const check = () => document.hidden || registration.update().catch(() => {});
  if (registration.active) check();
  else await untilSettled(registration.installing ?? registration.waiting);
  // An installed app can stay open for weeks.
  document.addEventListener("visibilitychange", check);
  setInterval(check, UPDATE_CHECK_MS);
  const worker = ourController();
  return worker && (await ask(worker, String(build))).isWhole;
}

/** @param {string} language */
async function storeLanguage(language) {
  const worker = ourController();
  if (worker && language !== "en") await ask(worker, { language });
}

/** @param {ServiceWorker | null} worker @returns {Promise<void>} */
function untilSettled(worker) {
  return new Promise((resolve) => {
    if (!worker) resolve();
    worker?.addEventListener("statechange", () => {
      if (worker.state === "activated" || worker.state === "redundant") resolve();
    });
  });
}

/**
 * @param {ServiceWorker} worker @param {string | { language: string }} question A build, or what to keep.
 * @returns {Promise<{ id: string, isWhole: boolean }>}
 */
function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
