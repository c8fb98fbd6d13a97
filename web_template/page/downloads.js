// Downloads whose failures are put in a player's words, and whose bytes feed the progress bar.
import { _ } from "./messages.js";

const STALL_MS = 30_000;
const QUIET_MS = 300;
let underWay = 0;

// Translators: Why a download failed. Another message shows it as {cause}.
const lost = () => _("a file could not be downloaded. Check your connection.");
const stalled = () => _("a download stalled. Check your connection.");
const withheld = () => _("the site did not send one of its files. Try again later.");
export const damaged = () =>
  _("a file arrived damaged. If this network has a sign-in page, sign in first.");

/** Its message is for the player. The file and the cause go to the console, for the site's owner. */
export class LoadError extends Error {
  /** @param {string} message @param {string} url @param {unknown} cause */
  constructor(message, url, cause) {
    super(message);
    console.error(`${url}: ${cause}`);
  }
}

/**
 * @param {string} url
 * @param {(count: number) => void} [onBytes]
 * @param {(response: Response) => void} [onResponse] May clone it, to read it as it streams.
 * @returns {Promise<Blob>}
 */
export async function download(url, onBytes, onResponse) {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALL_MS);
  underWay++;
  try {
    const response = await fetch(url, { signal: stall.signal });
    if (!response.ok || !response.body) throw new RangeError(`HTTP ${response.status}`);
    onResponse?.(response);
    const reader = response.body.getReader();
    const chunks = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALL_MS);
      chunks.push(read.value);
      onBytes?.(read.value.length);
    }
    return new Blob(chunks);
  } catch (error) {
    if (error instanceof RangeError) throw new LoadError(withheld(), url, error.message);
    throw new LoadError(stall.signal.aborted ? stalled() : lost(), url, error);
  } finally {
    underWay--;
    clearTimeout(timer);
  }
}

/** Settles once nothing is being downloaded. */
export async function whenQuiet() {
  do await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  while (underWay);
}

/** @type {Map<string, Promise<Blob>>} */
const kept = new Map();
let isKeeping = true;

/** For when the service worker holds every file: from now on one is kept only until it is used. */
export function stopKeeping() {
  isKeeping = false;
  kept.clear();
}

/**
 * Starts a download, and keeps it for `downloadAs`, so that a mode opens again with no network.
 * @param {string} url
 */
export function prefetch(url) {
  if (kept.has(url)) return;
  const content = download(url);
  kept.set(url, content);
  content.catch(() => kept.delete(url));
}

/**
 * Downloads a file and decodes it, blaming the file if that fails.
 * @template T
 * @param {string} url
 * @param {(content: Blob) => Promise<T>} decode
 * @param {(count: number) => void} [onBytes]
 */
export async function downloadAs(url, decode, onBytes) {
  const content = await (kept.get(url) ?? download(url, onBytes));
  if (!isKeeping) kept.delete(url);
  try {
    return await decode(content);
  } catch (error) {
    kept.delete(url);
    throw new LoadError(damaged(), url, error);
  }
}

/**
 * The build deflates Python whole, which does not depend on what the host compresses.
 * @param {Blob} content
 */
export function inflate(content) {
  const inflated = content.stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(inflated).arrayBuffer();
}

/** @param {string} url @returns {Promise<void>} */
export function runScript(url) {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: url });
    script.onload = () => resolve();
    script.onerror = () =>
      reject(new LoadError(lost(), url, "missing, or sent with the wrong type"));
    document.head.append(script);
  });
}
