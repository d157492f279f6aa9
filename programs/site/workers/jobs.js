// The machine's end of the line to the solver.
//
// A busy worker hears no message, and shared memory would need special headers from the server. So each job has a
// ticket, a blob's address, which the solver keeps trying to read. Revoking the ticket stops the job.

export class Jobs {
  /** @type {Map<number, string>} */
  #tickets = new Map();
  /** @type {Promise<MessagePort> | undefined} */
  #port;
  /** @type {(port: MessagePort) => void} */
  #connect = () => {};
  #askForSolver;
  #answered;

  /** @param {() => void} askForSolver @param {(job: number, data: Uint8Array) => void} answered */
  constructor(askForSolver, answered) {
    this.#askForSolver = askForSolver;
    this.#answered = answered;
  }

  /** @param {MessagePort} port */
  connect(port) {
    port.onmessage = ({ data: { job, data, hasFailed } }) => {
      if (hasFailed) this.#port = undefined; // the next job gets a new worker
      for (const ended of hasFailed ? [...this.#tickets.keys()] : [job]) {
        this.stop(ended);
        this.#answered(ended, data ?? new Uint8Array());
      }
    };
    this.#connect(port);
  }

  /** @param {number} job @param {Uint8Array} data */
  async start(job, data) {
    const ticket = URL.createObjectURL(new Blob());
    this.#tickets.set(job, ticket);
    this.#port ??= new Promise((resolve) => {
      this.#connect = resolve;
      this.#askForSolver();
    });
    (await this.#port).postMessage({ job, data, ticket });
  }

  /** @param {number} job */
  stop(job) {
    URL.revokeObjectURL(this.#tickets.get(job) ?? "");
    this.#tickets.delete(job);
  }
}
