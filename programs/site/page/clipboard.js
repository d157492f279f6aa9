// Copies text. WebKit allows that only in direct answer to the visitor, which is before the worker has the text.

const LONGEST_WAIT_MS = 1000;
/** @type {((text: string) => void) | undefined} */
let deliver;

/** Call this at a key or a tap that may lead to a copy. If none follows, the clipboard stays as it is. */
export function expectCopy() {
  if (!navigator.clipboard?.write) return;
  const blob = new Promise((resolve, reject) => {
    deliver = (text) => resolve(new Blob([text], { type: "text/plain" }));
    setTimeout(reject, LONGEST_WAIT_MS);
  });
  blob.catch(() => {});
  navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]).catch(() => {});
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    deliver?.(text);
    return false;
  }
}
