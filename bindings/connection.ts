import { InklingError, messageOf } from './error.js';
import type { FromWorker, Reply, ToWorker } from './protocol.js';
import { spawn, type Thread } from './thread.js';

/** A working worker reads its messages every few milliseconds. One that is silent for this long is stuck. */
const patience = 2000;

export interface Owner {
  onReply(id: number, reply: Reply): void;
  /** The worker could not start, or has died. */
  onFailure(error: InklingError): void;
  /** The worker did not answer when it had to, and has been ended. */
  onStuck(): void;
  /** The worker is idle, and holds far more memory than it needs. */
  onBloated(): void;
}

/** The life of one worker: it starts it, holds messages until it is ready, and watches that it answers. */
export class Connection {
  /** Settles when the worker is ready, or has failed to start. */
  readonly ready: Promise<void>;
  readonly #owner: Owner;
  #thread: Thread | undefined;
  #unsent: ToWorker[] | undefined = [];
  #isBusy = false;
  #isOver = false;
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #settle: { resolve: () => void; reject: (error: InklingError) => void } | undefined;

  constructor(script: string | URL, loadModule: () => Promise<WebAssembly.Module>, owner: Owner) {
    this.#owner = owner;
    this.ready = new Promise((resolve, reject) => (this.#settle = { resolve, reject }));
    this.ready.catch(() => undefined); // The owner hears of a failure whether or not anyone awaits this.
    // The worker starts first, since it does so on a thread of its own.
    Promise.all([this.#spawn(script), loadModule()])
      .then(([thread, module]) => thread.send({ module }))
      .catch((thrown: unknown) => this.#fail(thrown));
  }

  send(message: ToWorker): void {
    if (this.#unsent) this.#unsent.push(message);
    else this.#thread?.send(message);
  }

  /** Cancels a call, and ends the worker if it does not answer. The id 0 is no call's, and only tests the worker. */
  cancel(id: number): void {
    this.send({ cancel: id });
    this.expectAnswer();
  }

  expectAnswer(): void {
    if (this.#unsent) return;
    this.#watchdog ??= setTimeout(() => {
      this.close();
      this.#owner.onStuck();
    }, patience);
  }

  setBusy(busy: boolean): void {
    if (busy !== this.#isBusy && !this.#unsent) this.#thread?.setBusy(busy);
    this.#isBusy = busy;
  }

  close(): void {
    this.#isOver = true;
    clearTimeout(this.#watchdog);
    this.#thread?.stop();
  }

  async #spawn(script: string | URL): Promise<Thread> {
    this.#thread = await spawn(script, {
      onMessage: (message) => this.#receive(message),
      onDeath: (cause) => this.#fail(cause),
    });
    if (this.#isOver) this.#thread.stop();
    return this.#thread;
  }

  #receive(message: FromWorker): void {
    if (this.#isOver) return;
    clearTimeout(this.#watchdog);
    this.#watchdog = undefined;
    if ('id' in message) this.#owner.onReply(message.id, message);
    else if (message.kind === 'crash') this.#fail(message.body);
    else if (message.kind === 'ready') this.#open();
    else if (message.kind === 'bloated') this.#owner.onBloated();
  }

  #open(): void {
    const unsent = this.#unsent ?? [];
    this.#unsent = undefined;
    for (const message of unsent) this.send(message);
    if (unsent.some((message) => 'cancel' in message)) this.expectAnswer();
    this.#thread?.setBusy(this.#isBusy);
    this.#settle?.resolve();
  }

  #fail(cause: unknown): void {
    if (this.#isOver) return;
    this.close();
    const error =
      cause instanceof InklingError
        ? cause
        : new InklingError('internal', `the solver's worker stopped: ${messageOf(cause)}`);
    this.#settle?.reject(error);
    this.#owner.onFailure(error);
  }
}
