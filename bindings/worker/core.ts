import { newGo } from 'go:wasm_exec';
import type { Reply, Request } from '../protocol.js';

/** The module's functions, from wasm/main.go. `start` and `resume` run one slice, and call `onReply` once. */
export interface Core {
  onReply: (reply: Reply) => void;
  start(request: Request): void;
  resume(id: number): void;
  cancel(id: number): void;
  memory: WebAssembly.Memory;
}

/** Runs the module. If it later stops, the function that was running throws. */
export async function startCore(module: WebAssembly.Module): Promise<Core> {
  const core = {} as Core;
  const host = Object.assign(core, { reply: (reply: Reply) => core.onReply(reply) });
  const go = newGo({ host, crypto, performance, TextEncoder, TextDecoder, Object, Array, Uint8Array, Date });
  // Collecting rarely is faster, until a huge puzzle would take five times the memory that it needs.
  go.env = { GOGC: '400', GOMEMLIMIT: '512MiB' };
  go.exit = (code) => {
    throw new Error(`the module exited with code ${code}`);
  };
  const instance = await WebAssembly.instantiate(module, go.importObject);
  core.memory = instance.exports.mem as WebAssembly.Memory;
  // A healthy module never finishes its run, and one that cannot start has failed by now.
  await Promise.race([go.run(instance), Promise.resolve()]);
  return core;
}
