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
const READING_MS = 12000;
let timer = 0;

/** Show what the page has to say itself. It goes at a tap, or in time. @param {string} text */
export function notify(text, stays = false) {
  notice.textContent = text;
  notice.onclick = () => notify("");
  clearTimeout(timer);
  if (text && !stays) timer = setTimeout(() => notify(""), READING_MS);
}
