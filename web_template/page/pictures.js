/** Painted pictures kept for reuse. Past a total of pixels, the least recently used go. */
export class Pictures {
  /** @param {number} mostPixels */
  constructor(mostPixels) {
    this.mostPixels = mostPixels;
    this.pixels = 0;
    /** @type {Map<string | number, { canvas: HTMLCanvasElement, used: number }>} */
    this.kept = new Map();
    this.uses = 0;
  }

  /** @param {string | number} key */
  get(key) {
    const entry = this.kept.get(key);
    if (entry) entry.used = ++this.uses;
    return entry?.canvas;
  }

  /** @param {string | number} key @param {HTMLCanvasElement} canvas */
  keep(key, canvas) {
    this.trim(this.mostPixels - canvas.width * canvas.height);
    this.kept.set(key, { canvas, used: ++this.uses });
    this.pixels += canvas.width * canvas.height;
    return canvas;
  }

  /** @param {number} mostPixels */
  trim(mostPixels) {
    if (this.pixels <= mostPixels) return;
    for (const [key, { canvas }] of [...this.kept].sort((a, b) => a[1].used - b[1].used)) {
      this.kept.delete(key);
      this.pixels -= canvas.width * canvas.height;
      // Safari counts a canvas against its limit until it is collected, unless it is emptied.
      canvas.width = 0;
      if (this.pixels <= mostPixels) return;
    }
  }
}
