// Back closes one layer. Each layer has a history entry of ours above the home screen's, and the
// address of the current one says where a reload should land.

// A long replay goes after the "#", since hosts refuse a long query.
const hasReplayInHash = () => /^#(replay|challenge|custom)=/.test(location.hash);

/** A "#" in a pasted board would end the query, so there it is taken as part of it. */
export function linkParameters() {
  if (hasReplayInHash()) return new URLSearchParams(location.hash.slice(1));
  const rest = location.href.slice(location.href.indexOf("?"));
  return new URLSearchParams(/[?&]board=[^&]*$/.test(location.search) ? rest : location.search);
}

/** The link's language goes first, where a pasted board or a "#" cannot swallow it. */
export function addressOf(query = "") {
  const { linkedLanguage } = window.loadingScreen;
  if (!linkedLanguage) return location.pathname + query;
  return `${location.pathname}?lang=${linkedLanguage}${query.replace(/^\?/, "&")}`;
}

/** How far the current entry is above the home screen's. @returns {number} */
const currentDepth = () => history.state?.depth ?? (history.state?.isLayer ? 1 : 0);

export class BackButton {
  /** @param {Send} send */
  constructor(send) {
    /** @type {string | undefined} Until the game has said, the history is left as it is. */
    this.query = undefined;
    this.layers = 0;
    // The entry that we are on or heading for, and the last that we know to lie ahead of it.
    this.depth = this.deepest = currentDepth();
    this.isTravelling = false;
    // A push with no tap or key since a load or a popstate has Chrome's own Back skip all our
    // entries until the next one. Only a link that has just been opened has none to lose by that.
    this.mayPush = this.depth === 0;

    addEventListener("popstate", () => this.arrive(send));
    addEventListener("pageshow", ({ persisted }) => {
      // Whatever lay ahead may have given way to another site.
      if (persisted) this.deepest = this.depth = currentDepth();
    });
    for (const type of ["pointerup", "click", "keydown"]) {
      addEventListener(type, (event) => this.noticeGesture(event), { capture: true });
    }
  }

  /** @param {string} query @param {number} layers */
  showLocation(query, layers) {
    Object.assign(this, { query, layers });
    this.follow();
  }

  dropLinkedLanguage() {
    window.loadingScreen.linkedLanguage = "";
    this.follow();
  }

  /** A step through the history would cancel it, so none is taken from now on. */
  reload() {
    this.isTravelling = true;
    location.reload();
  }

  /** @param {Send} send */
  arrive(send) {
    // However far it went: some browsers pass over an entry on which the player did nothing.
    const isBack = currentDepth() < this.depth;
    this.depth = currentDepth();
    this.deepest = Math.max(this.deepest, this.depth);
    this.isTravelling = this.mayPush = false;
    // A link that differs only in its hash does not load the page by itself.
    if (this.depth === 0 && hasReplayInHash()) this.reload();
    else if (isBack) send("signal", { name: "back" });
    else this.follow();
  }

  /** @param {Event} event */
  noticeGesture(event) {
    const isEscape = event instanceof KeyboardEvent && event.key === "Escape";
    if (this.mayPush || isEscape || !event.isTrusted) return;
    this.mayPush = true;
    this.follow();
  }

  follow() {
    if (this.isTravelling || this.query === undefined) return;
    try {
      this.write("replaceState", this.depth);
      while (this.mayPush && this.depth < this.layers) {
        this.write("pushState", this.depth + 1);
        this.deepest = ++this.depth;
      }
      // Where Back closed nothing, or Forward has nothing to open, this undoes the step.
      const steps = Math.min(this.layers, this.deepest) - this.depth;
      if (steps === 0) return;
      history.go(steps);
      this.depth += steps;
      this.isTravelling = true;
    } catch {
      // A sandboxed frame has no history to write. Escape and the buttons still work.
    }
  }

  /** @param {"pushState" | "replaceState"} method @param {number} depth */
  write(method, depth) {
    if (depth === 0) history[method](null, "", addressOf());
    else history[method]({ isLayer: true, depth }, "", addressOf(this.query));
  }
}
