// Flags that other tabs can see, and that fall by themselves when their tab is closed.

const PREFIX = "patience-1993 ";
/** @type {Map<string, () => void>} */
const lowerers = new Map();

/** Browsers give locks only to a secure site that may store. Elsewhere no flag is seen. */
export async function otherTabsFlags() {
  const { held = [] } = (await navigator.locks?.query().catch(() => undefined)) ?? {};
  const names = held.flatMap(({ name = "" }) => (name.startsWith(PREFIX) ? [name.slice(PREFIX.length)] : []));
  return names.filter((name) => !lowerers.has(name));
}

/** @param {string[]} names */
export function flyOnly(names) {
  for (const [name, lower] of lowerers) {
    if (names.includes(name)) continue;
    lower();
    lowerers.delete(name);
  }
  for (const name of names.filter((name) => !lowerers.has(name))) {
    const lowered = new Promise((resolve) => lowerers.set(name, () => resolve(undefined)));
    navigator.locks?.request(PREFIX + name, { mode: "shared" }, () => lowered).catch(() => {});
  }
}
