// The parts of index.html.

/**
 * @template {Element} Kind
 * @param {string} selector @param {new () => Kind} kind
 */
export function element(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The page lacks ${selector}`);
  return found;
}

const notice = element("#notice", HTMLElement);
const READING_MS = 6000;
let timer = 0;

/**
 * Show some news, which goes at a tap. Unless it has buttons, it also goes in time. Return whether some was showing.
 * @param {string} text @param {Record<string, () => unknown>} buttons
 */
export function notify(text, buttons = {}) {
  const made = Object.entries(buttons).map(([textContent, onclick]) =>
    Object.assign(document.createElement("button"), { textContent, onclick }),
  );
  const wasShowing = notice.hasChildNodes();
  notice.replaceChildren(...(text ? [text, ...made] : []));
  notice.onclick = () => notify("");
  clearTimeout(timer);
  if (text && !made.length) timer = setTimeout(() => notify(""), READING_MS);
  return wasShowing;
}

/** Show what is wrong, for as long as it is. @param {string} text */
export function warn(text) {
  element("#warning", HTMLElement).textContent = text;
}
