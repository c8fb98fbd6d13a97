// Gives back memory once a change of screen or of scenery has settled.

// Long enough for a screen to have drawn all that it has, or for a window to have been resized.
const SETTLING_MS = 1000;

export class Tidier {
  /** @param {import("./painter.js").Painter} painter */
  constructor(painter) {
    this.painter = painter;
    /** @type {Set<number>} */
    this.scenery = new Set();
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    this.timer = undefined;
  }

  afterFrame() {
    const { scenery } = this.painter;
    if (!scenery.size) return;
    for (const id of scenery) this.scenery.add(id);
    scenery.clear();
    this.soon((cache) => cache.frameStarts[1]);
  }

  /**
   * Only pictures that are drawn meanwhile are kept.
   * @param {(cache: import("./pictures.js").Pictures) => number} since Its count of uses back then.
   */
  soon(since = (cache) => cache.uses) {
    const { sprites, lettering } = this.painter;
    const caches = [sprites.copies, lettering.pictures];
    const uses = caches.map(since);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      for (const [number, cache] of caches.entries()) cache.trim(0, uses[number]);
      sprites.putAway(this.scenery, this.painter.drawn);
      this.scenery.clear();
    }, SETTLING_MS);
  }
}
