// Starts the page's wasm, or says why it cannot run. A classic script in modest syntax, so that the
// browsers that need the explanation can parse it.

(function () {
  /** A module with one local of type v128, valid only where wasm has SIMD. */
  const SIMD_PROBE = new Uint8Array([
    ...[0, 97, 115, 109, 1, 0, 0, 0], // magic number and version
    ...[1, 4, 1, 96, 0, 0], // types: () -> ()
    ...[3, 2, 1, 0], // functions: one of that type
    ...[10, 6, 1, 4, 1, 1, 123, 11], // code: the local, and the end
  ]);
  /** The name that `scripts/seal` gave this release. */
  const release = /** @type {HTMLMetaElement} */ (document.querySelector("[name=ninefold-release]")).content;

  /** The language of the settings, and then the browser's, each also without its region. */
  function wantedLanguages() {
    const tags = [...navigator.languages, "en"];
    try {
      const chosen = /(?:^| )language=(\S+)/.exec(localStorage.getItem("ninefold.settings") || "");
      if (chosen) tags.unshift(chosen[1]);
    } catch {
      // Blocked storage holds no language.
    }
    return tags.flatMap((tag) => [tag, tag.split("-")[0]]);
  }

  /**
   * A message of `boot.ftl`, which `scripts/seal` has put into the page in every language.
   * @param {string} id
   */
  function paragraph(id) {
    const words = /** @type {HTMLTemplateElement} */ (document.getElementById("boot-words")).content;
    const found = wantedLanguages().map((tag) => words.querySelector(`.${id}[lang="${CSS.escape(tag)}"]`));
    return found.find(Boolean) || id;
  }

  /** @param {string} reason the id of a message */
  function explain(reason) {
    const message = document.getElementById("boot-message");
    if (!message) return;
    message.setAttribute("role", "alert");
    message.append(paragraph(reason), paragraph("boot_browsers"));
  }

  /**
   * Has the service worker store the site, and raises `ninefold-update` when it holds a newer one.
   * @param {Promise<unknown>} engineLoaded Until then, the engine needs the whole connection.
   */
  async function keepOffline(engineLoaded) {
    // Pages served over plain HTTP have none.
    const workers = navigator.serviceWorker;
    if (!workers || release.startsWith("development")) return;
    const introduce = () => workers.controller && workers.controller.postMessage(release);
    workers.onmessage = () => dispatchEvent(new Event("ninefold-update"));
    workers.oncontrollerchange = () => {
      introduce();
      // It stores a language when that is fetched, which on a first visit was before its time.
      const fetched = performance.getEntriesByType("resource").map((entry) => entry.name);
      fetched.filter((url) => /language[_-][^/]*$/.test(url)).forEach((url) => fetch(url).catch(() => {}));
    };
    introduce();
    await engineLoaded;
    const registration = await workers.register("service-worker.js");
    // An installed app may stay open for weeks.
    document.addEventListener("visibilitychange", () => {
      if (registration && !document.hidden) registration.update().catch(() => {});
    });
  }

  /**
   * Gives the page `ninefoldWorker()`, which starts a worker.
   * @returns {Promise<unknown>} settled when the first one is ready, or has failed
   */
  function offerWorkers() {
    return new Promise((heard) => {
      const ninefoldWorker = () => {
        const worker = new Worker(`worker.js?release=${release}`);
        ["message", "error"].forEach((type) => worker.addEventListener(type, heard));
        return worker;
      };
      Object.assign(window, { ninefoldWorker });
    });
  }

  async function start() {
    const engineLoaded = offerWorkers();
    const code = /** @type {HTMLElement} */ (document.querySelector("[name=ninefold-code]"));
    const page = await import(new URL(code.dataset.js || "", document.baseURI).href);
    await page.default({ module_or_path: code.dataset.wasm });
    keepOffline(engineLoaded).catch((error) => console.warn("Ninefold could not be stored for offline use.", error));
  }

  // The parser has not reached the rest of this element, whose script therefore never runs.
  /** @type {HTMLElement} */ (document.getElementById("without-files")).remove();

  if (typeof WebAssembly !== "object") {
    explain("boot_no_wasm");
  } else if (!WebAssembly.validate(SIMD_PROBE)) {
    explain("boot_no_simd");
  } else if (!CSS.supports("color", "light-dark(red, red)")) {
    explain("boot_too_old");
  } else {
    start().catch((error) => {
      console.error(error);
      explain("boot_not_loaded");
    });
  }
})();
