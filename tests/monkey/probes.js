// The monkey's functions that run in the page.

/** Runs before the page's own code: seeds its puzzles, and watches its memory and its saves. */
export function prepare(seed) {
  let state = seed + Number((sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1)) * 1e6;
  crypto.getRandomValues = (bytes) => {
    bytes.forEach((_, index) => (bytes[index] = (state = (Math.imul(state, 69069) + 1) >>> 0) >>> 24));
    return bytes;
  };
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const instantiate = WebAssembly[name];
    WebAssembly[name] = async (...parts) => {
      const made = await instantiate(...parts);
      // A part that loads later shares the memory of the page, and exports none.
      window.wasmMemory ??= (made.instance ?? made).exports.memory;
      return made;
    };
  }
  // Enter on a focused link would leave for another site.
  addEventListener("click", (event) => event.target.closest("a[href^=http]") && event.preventDefault());

  // The double taps whose two halves pressed different controls. A stalled machine makes two taps of one.
  window.slips = [];
  let presses = [];
  const notePress = ({ target, timeStamp }) => {
    const control = target.id !== "shield" && target.closest("button, label, summary, [role=grid], dialog");
    const name = control?.localName === "button" && (control.title || control.textContent);
    if (control) presses = [...presses.slice(-1), { control, name, timeStamp }];
  };
  addEventListener("pointerdown", notePress, true);
  window.doubleTap = {
    begin: () => (presses = []),
    end() {
      const [first, second] = presses;
      const differ = second && (first.control !== second.control || first.name !== second.name);
      if (differ && second.timeStamp - first.timeStamp < 330) window.slips.push(second.name || second.control.localName);
    },
  };

  // The saves that the page has written over without having them open.
  window.clobbered = [];
  window.lastSaves = [];
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, text) {
    const isSave = key.startsWith("ninefold.game.");
    if (isSave && key !== sessionStorage["ninefold.current"] && this.getItem(key)) window.clobbered.push(key);
    setItem.call(this, key, text);
    if (isSave) window.lastSaves = [text, ...window.lastSaves.slice(0, 4)];
  };
}

/** The open game's save and, while it is on show, its cells. */
export function look() {
  const isOnShow = document.querySelector(".timer") && !document.querySelector(".veil");
  const cells = [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.ariaLabel);
  const digits = cells.map((label) => label.match(/^Row \d+, column \d+, ([1-9A-G])/)?.[1] ?? ".").join("");
  const [key, keys] = [sessionStorage["ninefold.current"], Object.keys(localStorage).filter((key) => !key.startsWith("ninefold.clock."))];
  const isDeleting = Boolean(document.querySelector(".games"));
  const screen = document.querySelector("dialog[open]")?.ariaLabel ?? document.querySelector(".bar-title")?.textContent;
  const { clobbered, lastSaves } = window;
  return { screen, digits: isOnShow && digits, save: localStorage[key], keys, isDeleting, clobbered, lastSaves };
}
