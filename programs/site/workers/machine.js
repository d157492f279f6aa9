// The worker that runs the programs: it feeds the page's messages to Python, a step at a time.

import { flyOnly, otherTabsFlags } from "./flags.js";
import { Jobs } from "./jobs.js";
import { isOfOldBrowser, startPython } from "./python.js";
import { dropSnapshot } from "./snapshot.js";
import { Store } from "./store.js";

const PROGRESS_BYTES = 100_000;

/** @param {object[]} messages */
const tell = (...messages) => self.postMessage(messages);
/** @param {string} text */
const warning = (text) => ({ kind: "warning", text });

/** @type {object[]} */
const inbox = [];
let wake = () => {};
let isRunning = false;

/** @param {object} message */
function receive(message) {
  inbox.push(message);
  wake();
}

/** Wait until a message comes, or the deadline. @param {number | undefined} deadline */
async function rest(deadline) {
  let timer;
  await new Promise((resolve) => {
    wake = () => resolve(undefined);
    if (inbox.length) wake();
    else if (deadline !== undefined) timer = setTimeout(wake, Math.ceil(deadline - performance.now()));
  });
  clearTimeout(timer);
}

const jobs = new Jobs(
  () => tell({ kind: "needsSolver" }),
  (job, data) => receive({ kind: "answer", job, data }),
);

let reported = 0;
const starting = startPython((bytes) => {
  if (Math.floor(bytes / PROGRESS_BYTES) !== reported) tell({ kind: "progress", bytes });
  reported = Math.floor(bytes / PROGRESS_BYTES);
});
starting.catch(() => {}); // The page hears of it once it is listening.
const store = new Store();

/** @param {string} address */
async function run(address) {
  const { python, isFromSnapshot } = await starting;
  isRunning = true;
  const machine = python.pyimport("programs.site.machine").Machine(address);

  /** Call Python with plain data, and return plain data. @param {string} method @param {unknown[]} values */
  function call(method, ...values) {
    const proxies = values.map((value) => python.toPy(value));
    const result = machine[method](...proxies);
    const plain = result?.toJs({ dict_converter: Object.fromEntries, create_pyproxies: false });
    for (const proxy of [...proxies, result]) proxy?.destroy();
    return plain;
  }

  /** @type {string[]} */
  let flags = [];

  /** Gives nothing if another tab has written, and so perhaps raised a flag that the step must see. */
  async function step() {
    /** @type {any} */
    let outcome;
    let fault;
    let hasLoaded = false;
    await store.transact(
      (files) => {
        call("load", files);
        hasLoaded = true;
      },
      () => {
        if (hasLoaded) return [];
        try {
          outcome = call("step", inbox.splice(0), flags);
        } catch (error) {
          fault = error;
          return [];
        }
        outcome.deadline = outcome.wait === undefined ? undefined : performance.now() + 1000 * outcome.wait;
        flyOnly(outcome.flags);
        return outcome.changes;
      },
    );
    if (fault) throw fault;
    return outcome;
  }

  python.runPython("gc.freeze()"); // what start-up made will last, and sweeping it would hold up keys
  /** @type {any[]} */
  let news = [{ kind: "ready", isFromSnapshot }];
  for (let trouble = ""; ; ) {
    if (flags.length) flags = await otherTabsFlags();
    let outcome;
    while (!(outcome = await step())) flags = await otherTabsFlags();
    news.push(...outcome.messages);
    if (outcome.changes.length && !store.trouble) news.push({ kind: "stored" });
    if (store.trouble !== trouble) {
      // The page must not see this step's frame, which may say that something was saved.
      trouble = store.trouble;
      inbox.unshift({ kind: "storage", trouble, hasLostStep: Boolean(trouble && outcome.changes.length) });
      if (store.isFull) await dropSnapshot();
      news.push(warning(trouble && `${trouble}. You can play on, but nothing is being saved. Make a backup, and then reload.`));
      continue;
    }
    const orders = news.filter(({ kind }) => ["request", "stop"].includes(kind));
    news = news.filter((message) => !orders.includes(message));
    if (news.length) tell(...news.splice(0));
    // Jobs start after the frame, since making a ticket waits for the browser.
    for (const { kind, job, data } of orders) {
      if (kind === "request") jobs.start(job, data);
      else jobs.stop(job);
    }
    await rest(outcome.deadline);
  }
}

self.onmessage = ({ data }) => {
  if (data.kind === "solver") jobs.connect(data.port);
  else if (data.kind !== "start") receive(data);
  else {
    run(data.address).catch((error) => {
      console.error(error);
      if (isRunning) dropSnapshot(); // It may be the cause.
      const cause = String(error.message).trim().split("\n").at(-1);
      tell({ kind: "stopped", cause, isTooOld: !isRunning && isOfOldBrowser(error), wasRunning: isRunning });
    });
  }
};
