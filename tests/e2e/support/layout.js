// One check for text and controls that are cut, covered or printed over each other.

/** Phones upright, with and without the browser's bars, and on their side. */
const PHONES = [
  [320, 568], [360, 640], [375, 667], [390, 720], [360, 740], [393, 786], [412, 915], [640, 360], [844, 340],
];

/** Only these may hold more than they show, since what they hold has no bound. */
const MAY_SCROLL = ".entry, .dialog-body, .practice, .chapters, .bench-list, .coach:is(.tall, .lesson, .statement) .coach-text, .coach-text:has(.how, .tally, .counts)";

/**
 * What is wrong with the page at each of `sizes`, as sentences. Whatever matches a selector of
 * `inView` must be there, and its first match must be seen whole without scrolling.
 */
export async function layoutFaults(page, { sizes = PHONES, inView = [] } = {}) {
  const faults = [];
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    const found = await page.evaluate(inspect, { mayScroll: MAY_SCROLL, inView });
    faults.push(...found.map((fault) => `${width}x${height}: ${fault}`));
  }
  return faults;
}

/** Runs in the page. */
function inspect({ mayScroll, inView }) {
  /** Less than this many pixels is rounding. */
  const SLACK = 1;
  /** A scrolling area that shows less than this many pixels cannot be read. */
  const LEAST_SCROLLER = 54;
  const CONTROLS = "button, input, select, textarea, a";

  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set();
  const styles = new Map();
  const style = (element) => styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const lineage = (element) => (element ? [element, ...(element === root ? [] : lineage(element.parentElement))] : []);
  const nameOf = (element) => element.getAttribute("class") || element.localName;
  const isSeen = (element) =>
    element.getClientRects().length > 0 &&
    // What a closed `details` holds has boxes too.
    element.checkVisibility({ visibilityProperty: true }) &&
    !lineage(element).some((it) => style(it).clipPath === "inset(50%)");
  const beyondX = (inner, outer) => Math.max(outer.left - inner.left, inner.right - outer.right) > SLACK;
  const beyondY = (inner, outer) => Math.max(outer.top - inner.top, inner.bottom - outer.bottom) > SLACK;
  const windowBox = new DOMRect(0, 0, innerWidth, innerHeight);

  /** Every line of text and every control. A line's box is trimmed to the height of its letters. */
  function* items() {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (!node.data.trim() || !isSeen(node.parentElement)) continue;
      range.selectNodeContents(node);
      for (const { x, y, width, height } of range.getClientRects()) {
        const box = new DOMRect(x, y + 0.18 * height, width, 0.64 * height);
        if (width > 0) yield { element: node.parentElement, node, box, name: `“${node.data.trim().slice(0, 40)}”` };
      }
    }
    for (const element of [...root.querySelectorAll(CONTROLS)].filter(isSeen)) {
      const name = `the control “${element.getAttribute("aria-label") ?? element.textContent.slice(0, 40)}”`;
      yield { element, box: element.getBoundingClientRect(), name };
    }
  }

  /** Reports what cuts `item`, and says whether it is in view without scrolling. */
  function checkCut({ element, node, box, name }) {
    let isInView = true;
    for (const holder of lineage(node ? element : element.parentElement)) {
      const { overflowX, overflowY, contain } = style(holder);
      const clips = overflowX !== "visible" || overflowY !== "visible" || contain === "strict";
      if (!clips && !holder.matches("button, label, .coach, .notice, .card, .bar, .status, .verdict-words")) continue;
      const frame = holder.getBoundingClientRect();
      const scrolls = overflowY === "auto" && holder.matches(mayScroll) && frame.height >= LEAST_SCROLLER;
      if (beyondX(box, frame) || (beyondY(box, frame) && !scrolls)) {
        faults.add(`${name} is ${clips ? "cut by" : "outside"} its ${nameOf(holder)}`);
        return false;
      }
      if (beyondY(box, frame)) [isInView, box] = [false, new DOMRect(box.x, frame.y, box.width, frame.height)];
    }
    if (beyondX(box, windowBox) || beyondY(box, windowBox)) faults.add(`${name} is outside the window`);
    return isInView;
  }

  /** Reports what covers `item`, and says whether it is clear. What scrolls may pass under a sticky part. */
  function checkCovered({ element, box, name }) {
    // A drawing lets the pointer through, so what is found there lies under it.
    if (element.closest("svg")) return true;
    const paints = (it) => style(it).backgroundColor !== "rgba(0, 0, 0, 0)" || it.matches("button");
    const inset = Math.min(4, box.width / 2);
    return [box.left + inset, box.left + box.width / 2, box.right - inset].every((x) => {
      const above = lineage(document.elementsFromPoint(x, box.top + box.height / 2).find((it) => it.id !== "shield"));
      const cover = above.find((it) => !it.contains(element) && !element.contains(it) && paints(it));
      const slides = above.some((it) => style(it).position === "sticky" && it.closest(mayScroll)?.contains(element));
      if (cover && !slides) faults.add(`${name} is covered by ${nameOf(cover)}`);
      return !cover;
    });
  }

  function checkOverprint(lines) {
    const overlap = (a, b, low, high) => Math.min(a[high], b[high]) - Math.max(a[low], b[low]) > SLACK / 2;
    lines.forEach((a, index) => {
      for (const b of lines.slice(0, index)) {
        const meet = overlap(a.box, b.box, "top", "bottom") && overlap(a.box, b.box, "left", "right");
        if (meet && a.node !== b.node) faults.add(`${a.name} is printed over ${b.name}`);
      }
    });
  }

  /** The words of a field are no text nodes. */
  function checkFields() {
    const ruler = document.createElement("canvas").getContext("2d");
    for (const select of [...root.querySelectorAll("select")].filter(isSeen)) {
      const { fontSize, fontFamily, paddingLeft, paddingRight } = style(select);
      const ARROW = 16;
      ruler.font = `${fontSize} ${fontFamily}`;
      const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - ARROW;
      const { text } = select.selectedOptions[0];
      if (ruler.measureText(text).width > room + SLACK) faults.add(`“${text}” is cut by its list`);
    }
    for (const box of root.querySelectorAll("textarea:placeholder-shown")) {
      if (box.scrollHeight > box.clientHeight + SLACK) faults.add(`“${box.placeholder}” is cut by its box`);
    }
  }

  /** The style sheet adds a full stop to some titles. */
  function checkStops() {
    for (const title of root.querySelectorAll("h2")) {
      const isStopped = /^"[.。]/.test(getComputedStyle(title, "::after").content);
      if (isStopped && /[.…?!。？！]$/.test(title.textContent)) faults.add(`“${title.textContent}” ends twice`);
    }
  }

  checkOverprint([...items()].filter((item) => checkCut(item) && checkCovered(item) && item.node));
  checkFields();
  checkStops();
  for (const selector of inView) {
    const element = root.querySelector(selector);
    const item = element && isSeen(element) && { element, box: element.getBoundingClientRect(), name: selector };
    if (!item || !checkCut(item) || !checkCovered(item)) faults.add(`${selector} is not in view`);
  }
  return [...faults];
}
