// Keeps the browser's history in step with the screens: an entry for each that is open, and none for one that is closed.

/** @typedef {{fragment: string, title: string, reopens?: string, dialogs: number}} Location */

const SITE_TITLE = document.title;
const LONGEST_MOVE_MS = 5000;
/** The links are numbered, so that the answer to an earlier one is known for that. */
let visit = 0;
let isArriving = false;
/** @type {Location[]} */
let way = [];
/** @type {{length: number, timer: number} | undefined} A move through the history that we have asked for. */
let move;

/** The entries that we have made, up to the current one. @returns {Location[]} */
const trail = () => history.state?.trail ?? [];
/** @param {Location | undefined} one @param {Location} other */
const isSame = (one, other) => one?.fragment === other.fragment && one.dialogs === other.dialogs;

/** A dialog stays open under the review that it has led to. @param {Location} entry */
const isOpen = (entry) =>
  way.some((open) => isSame(entry, open) || (open.fragment === entry.fragment && open.fragment !== way.at(-1)?.fragment));

/** @param {"pushState" | "replaceState"} method @param {Location[]} entries */
function write(method, entries) {
  const { fragment, title } = entries[entries.length - 1];
  history[method]({ trail: entries }, "", fragment ? `#${fragment}` : location.pathname + location.search);
  document.title = title || SITE_TITLE;
  isArriving = false;
}

/** Go back to where the trail has this length. @param {number} length */
function goBack(length) {
  // A browser that has dropped the earlier entries says nothing.
  const timer = setTimeout(() => {
    move = undefined;
    write("replaceState", way.slice(-1));
  }, LONGEST_MOVE_MS);
  move = { length, timer };
  history.go(length - trail().length);
}

function catchUp() {
  const [entries, here] = [trail(), way[way.length - 1]];
  // The entry of the link that the visitor came by is kept, like any page that was left.
  const kept = Math.max(entries.findLastIndex(isOpen) + 1, Math.min(entries.length, Number(!isArriving)));
  const length = isSame(entries[kept - 1], here) ? kept : kept + 1;
  if (length < entries.length) goBack(length);
  else write(entries.length && length > entries.length ? "pushState" : "replaceState", [...entries.slice(0, length - 1), here]);
}

/** @param {{locations: Location[], visit: number}} message The way from the prompt to the screen that shows. */
export function followMachine(message) {
  if (message.visit !== visit) return;
  way = message.locations;
  if (!move) catchUp();
}

/** @param {import("../../../vga/browser/keyboard.js").Send} send */
export function listenToHistory(send) {
  /** @param {boolean} isReturn */
  function arrive(isReturn) {
    isArriving = true;
    send({ kind: "link", fragment: location.hash.slice(1), ...trail().at(-1), isReturn, visit: ++visit });
  }

  addEventListener("popstate", () => {
    const isOurs = move?.length === trail().length;
    clearTimeout(move?.timer);
    move = undefined;
    if (isOurs) catchUp();
    else arrive(trail().length > 0);
  });
  arrive(false);
}
