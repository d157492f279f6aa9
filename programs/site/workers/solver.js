// The worker that searches, in a Python of its own.

import { startPython } from "./python.js";

/** @param {string} ticket */
function isValid(ticket) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", ticket, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

const started = startPython(() => {});
started.then(
  () => self.postMessage("ready"), // Only the benchmark listens.
  () => {},
);

self.onmessage = (/** @type {MessageEvent<MessagePort>} */ { data: port }) => {
  port.onmessage = async ({ data: { job, data, ticket } }) => {
    try {
      const { python } = await started;
      if (!isValid(ticket)) return;
      const [solver, request] = [python.pyimport("programs.site.solver"), python.toPy(data)];
      const answer = solver.answer_pickled(request, () => isValid(ticket));
      port.postMessage({ job, data: answer.toJs() });
      for (const proxy of [solver, request, answer]) proxy.destroy();
    } catch (error) {
      console.error(error);
      port.postMessage({ hasFailed: true });
      self.close();
    }
  };
};
