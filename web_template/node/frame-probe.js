// Injected by the benchmarks and tests before the page's own scripts. It times each frame that
// is painted, and counts the input handled since the last one as part of its work.
(() => {
  /** @type {{ at: number, script: number, total: number, isAnswer: boolean }[]} */
  const frames = [];
  /** @type {number[]} From each touch to the end of the next painted frame. */
  const responses = [];
  Object.assign(window, { probe: { frames, responses } });

  let hasPainted = false;
  let inputWork = 0;
  /** @type {number | undefined} */
  let touchedAt;

  const { drawImage } = CanvasRenderingContext2D.prototype;
  Object.assign(CanvasRenderingContext2D.prototype, {
    /** @param {Parameters<typeof drawImage>} args */
    drawImage(...args) {
      hasPainted = true;
      drawImage.apply(this, args);
    },
  });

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
      hasPainted = false;
      callback(at);
      if (!hasPainted) return;
      const script = performance.now() - began;
      const touch = touchedAt;
      inputWork = 0;
      touchedAt = undefined;
      // A message posted here arrives once the browser has finished rendering the frame.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        frames.push({
          at,
          script,
          total: performance.now() - began,
          isAnswer: touch !== undefined,
        });
        if (touch !== undefined) responses.push(performance.now() - touch);
        port1.close();
      };
      port2.postMessage(0);
    });
})();
