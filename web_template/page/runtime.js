// Starts Pyodide from our own downloads.
import bootstrap from "./bootstrap.py";
import { DAMAGED, download, downloadAs, inflate, LoadError, runScript } from "./downloads.js";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

/**
 * @param {Site} site
 * @param {(count: number) => void} onBytes
 * @returns {{ downloaded: Promise<unknown>, started: Promise<Pyodide> }}
 */
export function startRuntime(site, onBytes) {
  // With these present, Pyodide takes a path that kills it on an iPhone.
  Reflect.deleteProperty(WebAssembly, "Suspending");
  Reflect.deleteProperty(WebAssembly, "promising");
  const wasm = compile(`${site.runtime}pyodide.asm.wasm`, onBytes);
  const stdlib = downloadAs(site.stdlib, inflate, onBytes);
  const scripts = ["pyodide.js", "pyodide.asm.js"].map((name) => runScript(site.runtime + name));
  const booted = Promise.all(scripts).then(() => boot(site, wasm.module, stdlib));
  const started = Promise.all([booted, wasm.module, stdlib]).then(([pyodide]) => pyodide);
  // Without its content, which would otherwise be held for as long as the page lives.
  return { downloaded: wasm.content.then(() => {}), started };
}

/** @param {Pyodide} pyodide @param {ArrayBuffer} archive @param {object} page */
export function runGame(pyodide, archive, page) {
  pyodide.registerJsModule("page", page);
  pyodide.FS.writeFile("/game.apk", new Uint8Array(archive));
  pyodide.runPython(bootstrap);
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
  if (!WebAssembly.validate(bytes)) throw new LoadError(DAMAGED, url, "not valid WebAssembly");
  return WebAssembly.compile(bytes);
}

/**
 * Pyodide fetches its own files with no progress, and waits for ever if one fails. It has no
 * option to be handed them, so for its start the two calls that it makes are answered here.
 * @param {Site} site
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {Promise<ArrayBuffer>} stdlib
 * @returns {Promise<Pyodide>}
 */
async function boot({ runtime: indexURL, runtimeInfo }, compiled, stdlib) {
  const { fetch } = window;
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
      const lockFileContents = JSON.stringify({ info: runtimeInfo, packages: {} });
      window.loadPyodide({ indexURL, lockFileContents }).then(resolve, reject);
    });
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
