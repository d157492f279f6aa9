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
  if (!isDue || (await navigator.storage?.persisted?.())) return;
  remember("backupOfferedAt", Date.now());
  isOffering = true;
  notify("This browser may clear your records when it tidies up. A backup keeps them safe.", {
    "Make a backup": backUp,
    "Not now": () => {},
  });
}

/** @param {string} name */
export function afterDownload(name) {
  if (/\.zip$/i.test(name)) remember("gamesSinceBackup", 0);
}
