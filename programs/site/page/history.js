// Keeps the browser's history in step with the screens: it has an entry for each one that is open.

/** @typedef {{fragment: string, title: string, role: string, stages: string}} Location */

const SITE_TITLE = document.title;
const LONGEST_MOVE_MS = 5000;
/** WebKit allows 100 writes in 10 s, and stepping through a review changes the entry at every key. */
const MOST_WRITES = 50;
const WRITING_PERIOD_MS = 10_000;
/** The links are numbered, so that a late answer to an earlier one can be ignored. */
let visit = 0;
let isArriving = false;
/** @type {Location[]} */
let way = [];
/** @type {{length: number, timer: number} | undefined} A move through the history that we have asked for. */
let move;
/** @type {number[]} The times of the latest writes. */
let writes = [];
/** @type {number | undefined} */
let writeTimer;
/** Entries that grew from one link or reload share an id. A typed address starts another trail. */
let trailId = 0;

/** Our entries, up to the current one. @returns {Location[]} */
const trail = () => history.state?.trail ?? [];

/** @param {"pushState" | "replaceState"} method @param {Location[]} entries */
function write(method, entries) {
  const { fragment, title } = entries[entries.length - 1];
  document.title = title || SITE_TITLE;
  isArriving = false;
  writes = [...writes, performance.now()].slice(-MOST_WRITES);
  try {
    history[method]({ trail: entries, trailId }, "", fragment ? `#${fragment}` : location.pathname + location.search);
  } catch {
    writeTimer = setTimeout(catchUp, WRITING_PERIOD_MS / 10); // The browser has had too many writes for now.
  }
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
  clearTimeout(writeTimer);
  const [entries, here] = [trail(), way[way.length - 1]];
  /** @param {Location} entry */
  const stillOpen = (entry) => way.find((open) => open.role === entry.role);
  // The entry of the link that the visitor came by is kept, like any page that was left.
  const kept = Math.max(entries.findLastIndex(stillOpen) + 1, Math.min(entries.length, Number(!isArriving)));
  const length = entries[kept - 1]?.role === here.role ? kept : kept + 1;
  const isSmallChange = !isArriving && entries.at(-1)?.role === here.role && entries.at(-1)?.fragment === here.fragment;
  const wait = writes.length < MOST_WRITES ? 0 : writes[0] + WRITING_PERIOD_MS - performance.now();
  if (length < entries.length) goBack(length);
  else if (isSmallChange && wait > 0) writeTimer = setTimeout(catchUp, wait);
  else if (!entries.length || length === entries.length) write("replaceState", [...entries.slice(0, -1), here]);
  else {
    // The entry that is being left may have a change waiting.
    const left = stillOpen(entries[length - 2]);
    if (left && left.stages !== entries[length - 2].stages) write("replaceState", [...entries.slice(0, -1), left]);
    write("pushState", [...trail(), here]);
  }
}

/** @param {{locations: Location[], visit: number}} message The way from the prompt to the screen that shows. */
export function followMachine(message) {
  if (message.visit !== visit) return;
  way = message.locations;
  if (!move) catchUp();
}

/** @param {import("../../../vga/browser/keyboard.js").Send} send */
export function listenToHistory(send) {
  /** @param {boolean} isReturn Whether Back or Forward has led here, and not a link or a reload. */
  function arrive(isReturn) {
    const isSameTrail = history.state?.trailId === trailId;
    trailId = history.state?.trailId ?? Math.random();
    isArriving = true;
    const { stages } = trail().at(-1) ?? {};
    send({ kind: "link", fragment: location.hash.slice(1), stages, isReturn, isSameTrail, visit: ++visit });
  }

  addEventListener("popstate", () => {
    const isOurs = move?.length === trail().length;
    clearTimeout(move?.timer);
    clearTimeout(writeTimer);
    move = undefined;
    if (isOurs) catchUp();
    else arrive(trail().length > 0);
  });
  arrive(false);
}
