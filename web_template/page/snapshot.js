// Python's memory, copied once the game is imported and before it runs, so that the next visit can
// start from there. No save, seed or time has been read by then. It lives in the build's own cache,
// and goes with it.

const KEY = "snapshot";
const DESCRIPTION = "x-description";

/**
 * @typedef {object} Snapshot
 * @property {number} size That of the whole memory.
 * @property {[number, number][]} spans The parts of it that `content` holds.
 * @property {object} references What Pyodide needs to rejoin Python to JavaScript's objects.
 * @property {Uint8Array<ArrayBuffer>} content
 */

/** @param {Emscripten} module @returns {Snapshot} */
export function takeSnapshot(module) {
  const { HEAPU8: memory, ___stack_low: stack, ___heap_base: heap } = module;
  const end = module._sbrk(0);
  const content = new Uint8Array(stack + end - heap);
  content.set(memory.subarray(0, stack));
  content.set(memory.subarray(heap, end), stack);
  /** @type {Snapshot["spans"]} */
  const spans = [
    [0, stack],
    [heap, end],
  ];
  return { size: memory.length, spans, references: module.API.serializeHiwireState(), content };
}

/** @param {Emscripten} module @param {Snapshot} snapshot */
export function restoreSnapshot(module, { spans, references, content }) {
  let at = 0;
  for (const [start, end] of spans) {
    module.HEAPU8.set(content.subarray(at, at + end - start), start);
    at += end - start;
  }
  // How Python calls into C depends on the browser, which may have been updated since.
  const offset = module.HEAP32[module.__PyEM_EMSCRIPTEN_COUNT_ARGS_OFFSET / 4];
  module.HEAP32[(module.__PyRuntime + offset) / 4] = module._PyEM_CountArgsPtr;
  // Bound, because a closure here would keep the content for as long as the page lives.
  module.API.restoreSnapshot = Object.bind(null, references);
}

/** @param {string} cacheName @param {Snapshot} snapshot */
export async function storeSnapshot(cacheName, { content, ...rest }) {
  const description = JSON.stringify({ ...rest, digest: await digestOf(content) });
  const headers = { [DESCRIPTION]: encodeURI(description) };
  await (await caches.open(cacheName)).put(KEY, new Response(content, { headers }));
}

/** Fails if it is damaged. @param {string} cacheName @returns {Promise<Snapshot | undefined>} */
export async function loadSnapshot(cacheName) {
  const stored = await caches.match(KEY, { cacheName });
  if (!stored) return undefined;
  const { digest, ...rest } = JSON.parse(decodeURI(String(stored.headers.get(DESCRIPTION))));
  const content = new Uint8Array(await stored.arrayBuffer());
  if ((await digestOf(content)) !== digest) throw new Error("it is damaged");
  return { ...rest, content };
}

/** @param {string} cacheName */
export async function discardSnapshot(cacheName) {
  if (await caches.has(cacheName)) await (await caches.open(cacheName)).delete(KEY);
}

/** @param {Uint8Array<ArrayBuffer>} content */
async function digestOf(content) {
  return new Uint8Array(await crypto.subtle.digest("SHA-1", content)).join();
}
