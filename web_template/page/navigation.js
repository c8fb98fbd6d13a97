// Back closes one layer. While the game has one to close, a single history entry of ours stands
// above the home screen's, and its address says where a reload should land.

// A long replay goes after the "#", since hosts refuse a long query.
const hasReplayInHash = () => /^#(replay|challenge)=/.test(location.hash);

/** A "#" in a pasted board would end the query, so there it is taken as part of it. */
export function linkParameters() {
  if (hasReplayInHash()) return new URLSearchParams(location.hash.slice(1));
  const rest = location.href.slice(location.href.indexOf("?"));
  return new URLSearchParams(/[?&]board=[^&]*$/.test(location.search) ? rest : location.search);
}

export class BackButton {
  /** @param {Send} send */
  constructor(send) {
    this.query = "";
    this.canGoBack = false;
    this.isSteppingBack = false;
    addEventListener("popstate", () => {
      const isPlayers = !this.isSteppingBack && !history.state?.isLayer;
      this.isSteppingBack = false;
      // A link that differs only in its hash does not load the page by itself.
      if (isPlayers && hasReplayInHash()) location.reload();
      else if (isPlayers) send("signal", { name: "back" });
      else this.follow();
    });
  }

  /** @param {string} query @param {boolean} canGoBack */
  showLocation(query, canGoBack) {
    Object.assign(this, { query, canGoBack });
    if (!this.isSteppingBack) this.follow();
  }

  follow() {
    const home = location.pathname;
    try {
      if (!history.state?.isLayer) {
        history.replaceState(null, "", home);
        if (this.canGoBack) history.pushState({ isLayer: true }, "", home + this.query);
      } else if (this.canGoBack) {
        history.replaceState(history.state, "", home + this.query);
      } else {
        this.isSteppingBack = true;
        history.back();
      }
    } catch {
      // A sandboxed frame has no history to write. Escape and the buttons still work.
    }
  }
}
