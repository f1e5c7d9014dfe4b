import { Connection } from './connection.js';
import { InklingError, messageOf } from './error.js';
import { compile, type ModuleSource } from './module.js';
import { overdue } from './overdue.js';
import { noTimeout, type Reply, type Request } from './protocol.js';
import type { Checked, Control, Progress, Repair, Warned } from './types.js';

/** Timers cannot wait longer, so a longer time-out is none. */
const longestTimeout = 2 ** 31 - 1;

/** Milliseconds past its time-out that a call waits for a worker which has not begun its search. */
const grace = 40;

/** What a call is sent with: its controls, and any settings for the module. */
export interface CallOptions extends Control {
  /** Called with a live edit's verdict, ahead of its result. */
  onVerdict?: (checked: Checked & Warned) => void;
  onRepair?: ((repair: Repair) => void) | undefined;
  /** A new call in a live session drops the one before it, which then resolves to undefined. */
  session?: number;
}

interface Pending {
  request: Request;
  options: CallOptions;
  deadline: number;
  /** The worker has replied, so its search is under way and will end on time. */
  hasBegun: boolean;
  wasStuck: boolean;
  resolve: (result: unknown) => void;
  reject: (reason: unknown) => void;
  release: () => void;
}

/** Matches calls with their replies, and replaces a worker that is lost. Each call settles once. */
export class Client {
  readonly #source: ModuleSource;
  readonly #script: string | URL;
  readonly #pending = new Map<number, Pending>();
  #module: Promise<WebAssembly.Module> | undefined;
  #connection: Connection | undefined;
  #lastId = 0;
  #isClosed = false;

  constructor(source: ModuleSource, script: string | URL) {
    this.#source = source;
    this.#script = script;
  }

  get ready(): Promise<void> {
    return this.#connect().ready;
  }

  call<Result>(call: string, input: unknown, options?: CallOptions | null, extra?: object): Promise<Result> {
    return new Promise<unknown>((resolve, reject) => {
      if (this.#isClosed) throw closedError();
      options ??= {};
      const { signal, timeout, onProgress, onVerdict: _, onRepair: __, ...settings } = options;
      checkSignal(signal);
      const request: Request = {
        id: ++this.#lastId,
        call,
        input: typeof input === 'string' ? input : toJson(input, 'the input'),
        options: toJson({ ...settings, ...extra }, 'the options'),
        timeout: checkTimeout(timeout),
        wantsProgress: typeof onProgress === 'function',
        replaces: this.#dropSession(settings.session),
      };
      const connection = this.#connect();
      connection.send(request);
      if (request.replaces) connection.expectAnswer();
      connection.setBusy(true);
      const release = this.#watch(request, signal);
      const deadline = performance.now() + request.timeout;
      const state = { hasBegun: false, wasStuck: false };
      this.#pending.set(request.id, { request, options, deadline, ...state, resolve, reject, release });
    }) as Promise<Result>;
  }

  close(): void {
    this.#isClosed = true;
    this.#connection?.close();
    this.#rejectAll(closedError());
  }

  #loadModule(): Promise<WebAssembly.Module> {
    return (this.#module ??= compile(this.#source).catch((error: unknown) => {
      this.#module = undefined;
      throw error;
    }));
  }

  #connect(): Connection {
    return (this.#connection ??= new Connection(this.#script, () => this.#loadModule(), {
      onReply: (id, reply) => this.#receive(id, reply),
      onFailure: (error) => this.#rejectAll(error),
      onStuck: () => this.#resendAll(),
      onBloated: () => this.#retireIfIdle(),
    }));
  }

  /** Ends a call on its signal, or when its time is up and the worker is silent. It returns how to stop watching. */
  #watch({ id, call, timeout }: Request, signal: AbortSignal | undefined): () => void {
    const abort = () => {
      this.#take(id)?.reject(signal?.reason);
      this.#connection?.cancel(id);
    };
    signal?.addEventListener('abort', abort);
    const giveUp = () => {
      if (this.#pending.get(id)?.hasBegun) return this.#connection?.cancel(0);
      this.#take(id)?.resolve({ ...structuredClone(overdue[call]), warnings: [] });
      this.#connection?.cancel(id);
    };
    let timer: ReturnType<typeof setTimeout> | undefined;
    // The grace is a timer of its own, so that a page which was busy first reads the replies that have come.
    if (timeout !== noTimeout && overdue[call]) timer = setTimeout(() => (timer = setTimeout(giveUp, grace)), timeout);
    return () => {
      signal?.removeEventListener('abort', abort);
      clearTimeout(timer);
    };
  }

  #dropSession(session: number | undefined): number {
    if (session === undefined) return 0;
    for (const [id, { options }] of this.#pending) {
      if (options.session !== session) continue;
      this.#take(id)?.resolve(undefined);
      return id;
    }
    return 0;
  }

  #take(id: number): Pending | undefined {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    pending?.release();
    this.#connection?.setBusy(this.#pending.size > 0);
    return pending;
  }

  #receive(id: number, { kind, body }: Reply): void {
    const pending = this.#pending.get(id);
    if (!pending) return;
    pending.hasBegun = true;
    const { options } = pending;
    const value: unknown = JSON.parse(body);
    if (kind === 'progress') options.onProgress?.(value as Progress);
    else if (kind === 'verdict') options.onVerdict?.(value as Checked & Warned);
    else if (kind === 'repair') options.onRepair?.(value as Repair);
    else if (kind === 'result') this.#take(id)?.resolve(value);
    else {
      const { code, message, unexplained, ...where } = value as InklingError;
      this.#take(id)?.reject(Object.assign(new InklingError(code, message, unexplained), where));
    }
  }

  #rejectAll(error: InklingError): void {
    this.#connection = undefined;
    for (const id of this.#pending.keys()) this.#take(id)?.reject(error);
  }

  /** WebAssembly's memory never shrinks, so only a new worker gives back what a huge puzzle took. */
  #retireIfIdle(): void {
    if (this.#pending.size > 0) return;
    this.#connection?.close();
    this.#connection = undefined;
  }

  /** Calls change nothing, so those that shared a stuck worker get one more try, with what time they have left. */
  #resendAll(): void {
    this.#connection = undefined;
    for (const [id, pending] of this.#pending) {
      if (pending.wasStuck) {
        this.#take(id)?.reject(new InklingError('internal', "the solver's worker stopped answering, twice"));
        continue;
      }
      pending.wasStuck = true;
      pending.hasBegun = false;
      const { request, options, deadline } = pending;
      if (request.timeout !== noTimeout) request.timeout = Math.max(0, deadline - performance.now());
      pending.release();
      pending.release = this.#watch(request, options.signal);
      const connection = this.#connect();
      connection.send(request);
      connection.setBusy(true);
    }
  }
}

function closedError(): InklingError {
  return new InklingError('closed', 'the solver was closed; make another with createSolver');
}

function toJson(value: unknown, what: string): string {
  try {
    return (JSON.stringify(value)) ?? '';
  } catch (thrown) {
    throw new InklingError('bad-input', `${what} cannot be written as JSON: ${messageOf(thrown)}`);
  }
}

function checkSignal(signal: AbortSignal | undefined): void {
  if (signal && typeof signal.addEventListener !== 'function') {
    throw new InklingError('bad-input', "options.signal: expected an AbortSignal, such as a controller's signal");
  }
  if (signal?.aborted) throw signal.reason;
}

function checkTimeout(timeout: unknown): number {
  if (timeout === undefined || timeout === null) return noTimeout;
  if (typeof timeout !== 'number' || !(timeout >= 0)) {
    throw new InklingError('bad-input', 'options.timeout: expected a number of milliseconds, 0 or more');
  }
  return timeout > longestTimeout ? noTimeout : timeout;
}
