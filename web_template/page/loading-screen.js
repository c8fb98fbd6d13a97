// The loading screen and its failures. Written in old syntax and shipped as it is, so that a
// browser too old for everything else can still say so.
(function () {
  /** @param {string} id */
  function part(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  function whyUnsupported() {
    if (typeof WebAssembly !== "object") {
      return (
        "This game needs WebAssembly, which this browser lacks or has switched off. " +
        "On an iPhone, turn off Lockdown Mode for this site."
      );
    }
    try {
      // Look-behind came to Safari with 16.4, as did the rest of what the runtime needs.
      new RegExp("(?<=a)b");
      new DecompressionStream("deflate");
    } catch (error) {
      return "This browser is too old for the game. Please update it: Safari needs 16.4 or later.";
    }
    return "";
  }

  // pygbag leaves its page where the built one was, and it must not pass for that on a real host.
  function whyUnpublishable() {
    var preview = document.getElementById("preview");
    if (!preview) return "";
    preview.hidden = true;
    // Only pygbag's server puts its own address in place of its CDN's.
    var isServed = String(preview.dataset.cdn).indexOf(String(preview.dataset.server)) === 0;
    return isServed ? "" : preview.textContent;
  }

  /** @type {LoadingScreen} */
  var screen = {
    hasFailed: false,

    progress: function (share) {
      part("bar").style.transform = "translateX(" + (share - 1) * 100 + "%)";
      part("progress").setAttribute("aria-valuenow", String(Math.round(share * 100)));
    },

    shrink: function (isSmall) {
      part("loading").className = isSmall && !screen.hasFailed ? "small" : "";
    },

    hide: function () {
      part("loading").hidden = !screen.hasFailed;
    },

    // The first cause is the real one; whatever fails after it only follows from it.
    fail: function (message, exportSave) {
      if (screen.hasFailed) return;
      screen.hasFailed = true;
      screen.shrink(false);
      part("stage").hidden = part("progress").hidden = true;
      part("loading").hidden = part("failure").hidden = part("retry").hidden = false;
      part("loading").setAttribute("role", "main");
      part("failure").textContent = message;
      if (exportSave) {
        part("retry").textContent = "Reload";
        part("rescue").hidden = false;
        part("rescue").onclick = exportSave;
      }
    }
  };

  window.loadingScreen = screen;
  part("retry").onclick = function () {
    location.reload();
  };

  var reason = whyUnpublishable() || whyUnsupported();
  if (reason) screen.fail(reason);

  // Deferred scripts have all run by now, so the main one is missing or would not parse.
  document.addEventListener("DOMContentLoaded", function () {
    if (!window.isGameStarting) {
      screen.fail("The game could not be downloaded. Check your connection.");
    }
  });
})();
