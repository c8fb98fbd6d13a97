// The loading screen and its failures. Written in old syntax and shipped as it is, so that a
// browser too old for everything else can still say so.
(function () {
  /** @param {string} id */
  function part(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @param {string} source @param {Record<string, unknown>} [places] */
  function _(source, places) {
    var words = (WORDS[document.documentElement.lang] || {})[source] || source;
    return words.replace(/\{(\w+)\}/g, function (place, name) {
      return places ? String(places[name]) : place;
    });
  }

  /** As game/ui/core/languages.py will choose. @param {string} linked */
  function wantedLanguages(linked) {
    if (linked) return [linked];
    var stored;
    try {
      stored = localStorage.getItem(KEYS.language);
      if (stored !== null || localStorage.getItem(KEYS.profile) !== null) return [stored || "en"];
    } catch (error) {
      // Where storage is blocked, every visit is a first one.
    }
    return navigator.languages || [navigator.language];
  }

  /** @param {readonly string[]} wanted */
  function bestMatch(wanted) {
    var tags = Object.keys(WORDS).concat("en").sort();
    var matches = wanted.map(function (one) {
      var spelt = one.toLowerCase().replace(/_/g, "-");
      var akin = tags.filter(function (tag) {
        return tag.split("-")[0] === spelt.split("-")[0];
      });
      return akin[akin.join().toLowerCase().split(",").indexOf(spelt)] || akin[0];
    });
    return matches.filter(Boolean)[0] || "en";
  }

  function whyUnsupported() {
    if (typeof WebAssembly !== "object") {
      return _(
        "This game needs WebAssembly, which this browser lacks or has switched off. On an iPhone, turn off Lockdown Mode for this site."
      );
    }
    try {
      // Look-behind came to Safari with 16.4, as did the rest of what the runtime needs.
      new RegExp("(?<=a)b");
      new DecompressionStream("deflate");
    } catch (error) {
      return _(
        "This browser is too old for the game. Please update it: Safari needs 16.4 or later."
      );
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
    // Before or after a "#", and perhaps copied out of HTML with its "&amp;".
    linkedLanguage: (/[?&#;]lang=([\w-]+)/.exec(location.href) || ["", ""])[1],
    translate: _,

    setLanguage: function (tag) {
      document.documentElement.lang = tag;
      part("loading").setAttribute("aria-label", _("Start-up"));
      part("progress").setAttribute("aria-label", _("Loading"));
      part("retry").textContent = _("Retry");
      part("rescue").textContent = _("Export save");
    },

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
        part("retry").textContent = _("Reload");
        part("rescue").hidden = false;
        part("rescue").onclick = exportSave;
      }
    }
  };

  window.loadingScreen = screen;
  screen.setLanguage(bestMatch(wantedLanguages(screen.linkedLanguage)));
  part("retry").onclick = function () {
    location.reload();
  };

  var reason = whyUnpublishable() || whyUnsupported();
  if (reason) screen.fail(reason);

  // Deferred scripts have all run by now, so the main one is missing or would not parse.
  document.addEventListener("DOMContentLoaded", function () {
    if (!window.isGameStarting) {
      screen.fail(_("The game could not be downloaded. Check your connection."));
    }
  });
})();
