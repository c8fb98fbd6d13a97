// What belongs to this copy of the game. Others may share its origin, and even lie inside its scope.

export const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
export const PAGE = "index.html";

const folder = new URL(worker.registration.scope);
// No address holds a space, so no other scope's prefix starts with this one.
export const CACHE_PREFIX = `gem-cascade ${folder.pathname} `;
const HASHED = /^[\w-]+\.[0-9a-f]{10}(\.\w+|\/[\w.]+)$/;

/**
 * The page, whatever its query, or a file that a build names by its content. Nothing else is ours.
 * @param {string} address
 */
export function ownFile(address) {
  const { origin, pathname } = new URL(address);
  if (origin !== folder.origin || !pathname.startsWith(folder.pathname)) return undefined;
  const file = pathname.slice(folder.pathname.length) || PAGE;
  return file === PAGE || HASHED.test(file) ? file : undefined;
}

export async function openTabs() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.filter(({ url }) => ownFile(url) === PAGE);
}
