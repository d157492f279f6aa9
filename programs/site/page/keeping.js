// Asks the browser to keep the records for good. Where it won't, a backup is offered now and then.

import { notify } from "./elements.js";
import { recall, remember } from "./memory.js";

const GAMES_WORTH_A_BACKUP = 3;
const MS_BETWEEN_OFFERS = 30 * 24 * 3600 * 1000;
/** @type {Promise<unknown> | undefined} */
let asking;

/** Firefox puts this to the visitor, so it waits until something has been stored. */
export function askToPersist() {
  asking ??= navigator.storage?.persist?.().catch(() => {});
}

let isOffering = false;
/** Only iOS has this. It is true in an app on the Home Screen, and false in Safari. */
const isIosApp = Reflect.get(navigator, "standalone");

/** An app on the Home Screen of iOS starts with no records, since it does not share Safari's storage. */
export function tellOfHomeScreen() {
  if (!isIosApp || recall("knowsOfHomeScreen")) return;
  remember("knowsOfHomeScreen", 1);
  const text = "This app keeps its records for good, and apart from Safari's. To bring yours, make a backup in Safari and import it here.";
  notify(text, { OK: () => {} });
}

/** The offer takes room from the screen, so it does not stay into the next game. */
export function withdrawOffer() {
  if (isOffering) notify("");
  isOffering = false;
}

/** @param {() => void} backUp */
export async function afterGame(backUp) {
  const games = recall("gamesSinceBackup") + 1;
  remember("gamesSinceBackup", games);
  const isDue = games >= GAMES_WORTH_A_BACKUP && Date.now() - recall("backupOfferedAt") > MS_BETWEEN_OFFERS;
  if (!isDue || isIosApp || (await navigator.storage?.persisted?.())) return;
  remember("backupOfferedAt", Date.now());
  isOffering = true;
  const inSafari =
    "Safari clears your records after seven days of use without a visit here. On your Home Screen, this site is safe from that, " +
    "but starts with no records: make a backup, and import it there.";
  const elsewhere = "This browser may clear your records when it tidies up. A backup keeps them safe.";
  notify(isIosApp === false ? inSafari : elsewhere, {
    "Make a backup": backUp,
    "Not now": () => {},
  });
}

/** @param {string} name */
export function afterDownload(name) {
  if (/\.zip$/i.test(name)) remember("gamesSinceBackup", 0);
}
