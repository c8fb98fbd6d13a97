// Starts Pyodide from our own downloads.
import { damaged, download, downloadAs, inflate, LoadError, runScript } from "./downloads.js";
import { restoreSnapshot } from "./snapshot.js";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */
/** @typedef {import("./snapshot.js").Snapshot} Snapshot */

/**
 * @param {Site} site
 * @param {(count: number) => void} onBytes
 * @returns {{ downloaded: Promise<unknown>, boot: (snapshot?: Snapshot) => Promise<Pyodide> }}
 */
export function fetchRuntime(site, onBytes) {
  // With these present, Pyodide takes a path that kills it on an iPhone.
  Reflect.deleteProperty(WebAssembly, "Suspending");
  Reflect.deleteProperty(WebAssembly, "promising");
  const { module, content } = compile(`${site.runtime}pyodide.asm.wasm`, onBytes);
  const stdlib = downloadAs(site.stdlib, inflate, onBytes);
  const scripts = Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => runScript(site.runtime + name)),
  );
  const parts = Promise.all([module, stdlib, scripts]);
  // Whoever boots it is told.
  parts.catch(() => {});
  return {
    // Without its content, which would otherwise be held for as long as the page lives.
    downloaded: content.then(() => {}),
    async boot(snapshot) {
      const booted = scripts.then(() => boot(site, module, stdlib, snapshot));
      return (await Promise.all([booted, parts]))[0];
    },
  };
}

/**
 * Compiles as the bytes arrive, or afterwards if the host sends them with the wrong type.
 * @param {string} url
 * @param {(count: number) => void} onBytes
 */
function compile(url, onBytes) {
  /** @type {Promise<WebAssembly.Module | undefined> | undefined} */
  let streamed;
  const content = download(url, onBytes, (response) => {
    streamed = WebAssembly.compileStreaming?.(response.clone()).catch(() => undefined);
  });
  const module = content.then(async (blob) => (await streamed) ?? compileWhole(url, blob));
  return { content, module };
}

/** @param {string} url @param {Blob} content */
async function compileWhole(url, content) {
  const bytes = await content.arrayBuffer();
  if (!WebAssembly.validate(bytes)) throw new LoadError(damaged(), url, "not valid WebAssembly");
  return WebAssembly.compile(bytes);
}

/**
 * Pyodide fetches its own files with no progress, and waits for ever if one fails. It has no
 * option to be handed them, so for its start the calls that it makes are answered here.
 * @param {Site} site
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {Promise<ArrayBuffer>} stdlib
 * @param {Snapshot} [snapshot]
 * @returns {Promise<Pyodide>}
 */
async function boot({ runtime: indexURL, runtimeInfo }, compiled, stdlib, snapshot) {
  const { fetch, _createPyodideModule: create } = window;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      window.fetch = async (url, options) => {
        if (!String(url).includes(indexURL)) return fetch(url, options);
        // If the library is lost this never answers, so Python does not start without it.
        const library = new Promise((arrived) => stdlib.then(arrived, reject));
        return new Response(String(url).endsWith(".zip") ? await library : null);
      };
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const module = await compiled;
        const instance = WebAssembly.instantiate(module, imports);
        instance.catch(reject);
        return { module, instance: await instance };
      };
      window._createPyodideModule = async (settings) => {
        const module = await create(Object.assign(settings, { INITIAL_MEMORY: snapshot?.size }));
        if (snapshot) restoreSnapshot(module, snapshot);
        return module;
      };
      const lockFileContents = JSON.stringify({ info: runtimeInfo, packages: {} });
      // An empty one, since Pyodide would want the whole of memory in it, and keep it for good.
      const _loadSnapshot = snapshot && new Uint8Array();
      window.loadPyodide({ indexURL, lockFileContents, _loadSnapshot }).then(resolve, reject);
    });
  } finally {
    Object.assign(window, { fetch, _createPyodideModule: create });
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
