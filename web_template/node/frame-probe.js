// Injected by the benchmarks and tests before the page's own scripts. It times each frame that
// the game makes, painted or not, and counts the input handled since the last as part of its work.
(() => {
  /** @type {Record<string, number | boolean>[]} */
  const frames = [];
  /** @type {number[]} From each touch to the end of the next frame. */
  const responses = [];
  Object.assign(window, { probe: { frames, responses } });

  let hasCalledGame = false;
  let inputWork = 0;
  /** @type {number | undefined} */
  let touchedAt;

  // Pyodide's script defines this function. Every call to Python goes through the module it makes.
  /** @type {((settings: object) => Promise<any>) | undefined} */
  let createModule;
  Object.defineProperty(window, "_createPyodideModule", {
    get: () => createModule,
    set(create) {
      createModule = (settings) => create(settings).then(noteCalls);
    },
  });

  /** @param {{ callPyObject: (...args: unknown[]) => unknown }} module */
  function noteCalls(module) {
    const { callPyObject } = module;
    module.callPyObject = (...args) => {
      hasCalledGame = true;
      return callPyObject(...args);
    };
    return module;
  }

  for (const type of ["pointerdown", "pointermove", "pointerup", "keydown"]) {
    addEventListener(
      type,
      (event) => {
        const began = performance.now();
        if (type === "pointerdown") touchedAt = event.timeStamp;
        // Added now, so that it runs after every listener of the page's.
        const finish = () => (inputWork += performance.now() - began);
        addEventListener(type, finish, { once: true });
      },
      { capture: true },
    );
  }

  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((at) => {
      const began = performance.now() - inputWork;
      hasCalledGame = false;
      callback(at);
      if (!hasCalledGame) return;
      const script = performance.now() - began;
      const touch = touchedAt;
      const canvasWidth = Number(document.getElementById("canvas")?.getAttribute("width"));
      inputWork = 0;
      touchedAt = undefined;
      // A message posted here arrives once the browser has finished rendering the frame.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        frames.push({
          at,
          script,
          total: performance.now() - began,
          canvasWidth,
          isAnswer: touch !== undefined,
        });
        if (touch !== undefined) responses.push(performance.now() - touch);
        port1.close();
      };
      port2.postMessage(0);
    });
})();
