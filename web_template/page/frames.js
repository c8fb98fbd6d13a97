// Draws frames only as often as the game asks for them, and at most 60 a second.
import { Density } from "./density.js";

const FRAME_MS = 1000 / 60;
// Timestamps wander by a millisecond or two, which must not cost a frame.
const SLACK_MS = 4;
// For a longer wait the animation-frame chain is dropped, and a timer restarts it.
const LONGEST_CHAINED_WAIT_MS = 100;
const REFRESHES_TIMED = 30;

/**
 * @typedef {object} Drawn
 * @property {number} wait The seconds until the next frame is needed.
 * @property {number} changed The share of the picture that it changed.
 */

export class FrameLoop {
  /**
   * @param {(now: number, sharpness: number) => Drawn | undefined} draw Takes seconds, and a share
   *   of the screen's density.
   */
  constructor(draw) {
    this.draw = draw;
    this.density = new Density();
    this.due = 0;
    this.earliest = 0;
    this.isChained = false;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    this.timer = undefined;
    this.tick = this.tick.bind(this);
    this.findRefreshRate(REFRESHES_TIMED);
  }

  /** With nothing to paint, frames come as fast as the screen shows them. @param {number} left */
  findRefreshRate(left) {
    requestAnimationFrame((now) => {
      this.density.noteTick(now);
      if (left) this.findRefreshRate(left - 1);
    });
  }

  /** The first frame is painted at once: nothing is gained by waiting for the screen. */
  start() {
    queueMicrotask(() => this.tick(performance.now()));
  }

  request() {
    this.due = 0;
    this.chain();
  }

  chain() {
    clearTimeout(this.timer);
    if (!this.isChained) requestAnimationFrame(this.tick);
    this.isChained = true;
  }

  /** @param {number} now */
  tick(now) {
    this.isChained = false;
    if (document.hidden) return;
    if (now + SLACK_MS >= Math.max(this.due, this.earliest)) {
      // Stepping by whole frames holds the average to 60 on a screen of 90 or 144 Hz too.
      this.earliest = Math.max(this.earliest + FRAME_MS, now + FRAME_MS / 2 + SLACK_MS / 2);
      const wait = this.drawAt(now);
      if (this.isChained) return;
      this.due = wait > FRAME_MS + 1 ? now + wait : 0;
    }
    const remaining = this.due - now;
    if (remaining <= LONGEST_CHAINED_WAIT_MS) this.chain();
    else if (remaining < Infinity) this.timer = setTimeout(() => this.request(), remaining);
  }

  /** @param {number} now @returns {number} The milliseconds until the next. */
  drawAt(now) {
    const began = performance.now();
    const drawn = this.draw(now / 1000, this.density.share);
    if (!drawn) return Infinity;
    const wait = drawn.wait * 1000;
    const moving = wait > FRAME_MS + 1 ? 0 : drawn.changed;
    return Math.min(wait, this.density.noteFrame(now, performance.now() - began, moving));
  }
}
