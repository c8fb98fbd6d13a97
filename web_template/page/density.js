// Lowers the canvas's density while much of it moves, on a device that cannot paint it in time.

// Shares of the screen's own density.
const STEPS = [1, 2 / 3, 1 / 2];
const FRAME_MS = 1000 / 60;
// A frame is late if it takes this many refreshes, and frames are judged this many at a time.
const LATE = 1.4;
const BATCH = 20;
// A step down needs this many of a batch to be late, which a few hitches never are.
const TOO_MANY_LATE = 6;
// Frames that take more refreshes than this would still be late one step down, and each step is a
// hitch, so they go down two at once.
const VERY_LATE = 2.25;
// Motion over less of the screen than this is cheap, so it stays sharp.
const LARGE_MOTION = 0.15;
// Longer than the gap between quick moves, so that the picture does not pump.
const REST_MS = 700;
// For this long the browser is still compiling and decoding, which makes any device look slow.
const WARM_UP_MS = 1500;
// After this many batches with no late frame the next step up is tried, and twice as many if not.
const FIRST_RETRY = 30;

export class Density {
  constructor() {
    // The share to paint the next frame at.
    this.share = 1;
    this.step = 0;
    // The screen's own pace, which is 30 Hz on a phone that is saving power.
    this.refresh = Infinity;
    this.lastTick = -Infinity;
    this.lastMotion = -Infinity;
    /** @type {number | undefined} */
    this.firstFrame = undefined;
    /** @type {{ at: number, script: number } | undefined} A frame that awaits its verdict. */
    this.previous = undefined;
    this.judged = 0;
    this.late = 0;
    this.lateRefreshes = 0;
    this.cleanBatches = 0;
    this.retryAfter = FIRST_RETRY;
  }

  /** Every animation frame, painted or not. @param {number} now */
  noteTick(now) {
    if (now > this.lastTick) this.refresh = Math.min(this.refresh, now - this.lastTick);
    this.lastTick = now;
  }

  /**
   * @param {number} now
   * @param {number} script The milliseconds of it that fewer pixels would not save.
   * @param {number} moving The share of the screen that changed, or 0 if the game is only idling.
   * @returns {number} The milliseconds until a frame must be painted, to be sharp again.
   */
  noteFrame(now, script, moving) {
    this.firstFrame ??= now;
    if (this.previous && now > this.firstFrame + WARM_UP_MS) {
      this.judge(now - this.previous.at, this.previous.script);
    }
    const share = this.share;
    if (moving >= LARGE_MOTION) {
      this.lastMotion = now;
      this.share = STEPS[this.step];
    } else if (now >= this.lastMotion + REST_MS) {
      this.rest();
    }
    // A change of density repaints everything, which says nothing of the frames after it.
    const isTypical = moving >= LARGE_MOTION && share === this.share;
    this.previous = isTypical ? { at: now, script } : undefined;
    return share === 1 ? Infinity : Math.max(0, this.lastMotion + REST_MS - now);
  }

  /** @param {number} interval @param {number} script */
  judge(interval, script) {
    const onTime = Math.max(FRAME_MS, this.refresh);
    if (interval > LATE * onTime && script < interval / 2) {
      this.late++;
      // So that one long hitch does not speak for them all.
      this.lateRefreshes += Math.min(3, interval / onTime);
    }
    if (++this.judged < BATCH && this.late < TOO_MANY_LATE) return;
    if (this.late >= TOO_MANY_LATE) {
      const steps = this.lateRefreshes / this.late > VERY_LATE ? 2 : 1;
      this.step = Math.min(this.step + steps, STEPS.length - 1);
    }
    this.cleanBatches = this.late ? 0 : this.cleanBatches + 1;
    this.judged = this.late = this.lateRefreshes = 0;
  }

  rest() {
    this.share = 1;
    if (this.step && this.cleanBatches >= this.retryAfter) {
      this.step--;
      this.cleanBatches = 0;
      this.retryAfter *= 2;
    }
  }
}
