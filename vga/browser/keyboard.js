// Keys, from a real keyboard or from one on the screen.

/** @typedef {(message: {kind: string, [field: string]: unknown}) => void} Send */

const NAMED = /^(?:Arrow)?(Enter|Tab|Backspace|Delete|Insert|Up|Down|Left|Right|Home|End|PageUp|PageDown|F\d|F10)$/;
const REPEATING = /^(.|Backspace|Up|Down|Left|Right|PageUp|PageDown)$/u;
const LONGEST_PASTE = 65536;
/** A keyboard on the screen reports Backspace only by deleting, so there must be something to delete. */
const PADDING = " ".repeat(64);

/** What the key would type on a US keyboard with NumLock. @param {KeyboardEvent} event */
function usPlace({ code, shiftKey }) {
  const [, group, sign] = /^(Key|Digit|Numpad)(.)$/.exec(code) ?? [];
  if (code === "Slash") return shiftKey ? "?" : "/";
  if (!sign || (group === "Digit" && shiftKey)) return "";
  return shiftKey ? sign : sign.toLowerCase();
}

/** Return the key's name, or nothing for a key that is the browser's. @param {KeyboardEvent} event */
function nameOf(event) {
  const isCharacter = [...event.key].length === 1;
  const isAltGr = event.getModifierState("AltGraph") && isCharacter;
  if (((event.ctrlKey || event.altKey || event.metaKey) && !isAltGr) || event.isComposing) return undefined;
  if (event.key === "Tab" && event.shiftKey) return undefined; // the way out to the page's controls
  if (event.key === "Escape") return "Esc";
  if (event.code === "Numpad5" && !isCharacter) return "5";
  return isCharacter ? event.key : NAMED.exec(event.key)?.[1];
}

/**
 * @param {HTMLInputElement} field Hidden. Giving it the focus brings up a keyboard on the screen.
 * @param {(name: string, target: EventTarget | null) => boolean} isOurs
 * @param {Send} send
 */
export function listenToKeys(field, isOurs, send) {
  addEventListener("keydown", (event) => {
    const name = nameOf(event);
    if (!name || !isOurs(name, event.target)) return;
    event.preventDefault();
    if (!event.repeat || REPEATING.test(name)) send({ kind: "key", name, place: usPlace(event) });
  });
  addEventListener("paste", (event) => {
    if (!isOurs("", event.target)) return;
    event.preventDefault();
    send({ kind: "paste", text: event.clipboardData?.getData("text").slice(0, LONGEST_PASTE) ?? "" });
  });

  // Keyboards on a screen, and dead keys, name no key. They only change the field.
  let before = [...PADDING];
  field.addEventListener("focus", () => {
    field.value = PADDING;
    field.setSelectionRange(PADDING.length, PADDING.length);
    before = [...PADDING];
  });
  field.addEventListener("input", () => {
    const after = [...field.value];
    let kept = 0;
    while (kept < before.length && before[kept] === after[kept]) kept++;
    const names = [...before.slice(kept).map(() => "Backspace"), ...after.slice(kept)];
    before = after;
    for (const name of names) send({ kind: "key", name, place: "" });
  });
}
