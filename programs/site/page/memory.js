// What the page itself remembers between visits. A browser may deny it that, and then it forgets.

const PREFIX = "patience-1993 ";

/** @param {"inWords" | "gamesSinceBackup" | "backupOfferedAt" | "knowsOfHomeScreen"} name */
export function recall(name) {
  try {
    return Number(localStorage.getItem(PREFIX + name)) || 0;
  } catch {
    return 0;
  }
}

/** @param {Parameters<typeof recall>[0]} name @param {number} value */
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, String(value));
  } catch {
    // The warning about storage says so already.
  }
}
