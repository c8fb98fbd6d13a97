// Draws frames only as often as the game asks for them, and at most 60 a second.

const FRAME_MS = 1000 / 60;
// Timestamps wander by a millisecond or two, which must not cost a frame.
const SLACK_MS = 4;
// For a longer wait the animation-frame chain is dropped, and a timer restarts it.
const LONGEST_CHAINED_WAIT_MS = 100;

export class FrameLoop {
  /** @param {(now: number) => number} draw Takes seconds; returns the seconds until the next. */
  constructor(draw) {
    this.draw = draw;
    this.due = 0;
    this.earliest = 0;
    this.isChained = false;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    this.timer = undefined;
    this.tick = this.tick.bind(this);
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
      const wait = this.draw(now / 1000) * 1000;
      if (this.isChained) return;
      this.due = wait > FRAME_MS + 1 ? now + wait : 0;
    }
    const remaining = this.due - now;
    if (remaining <= LONGEST_CHAINED_WAIT_MS) this.chain();
    else if (remaining < Infinity) this.timer = setTimeout(() => this.request(), remaining);
  }
}
