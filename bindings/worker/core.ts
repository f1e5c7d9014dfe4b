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

/** What crosses the boundary: `packet` in wasm/main.go. */
interface Packet {
  lines: string;
}

/** The module reads `reply`, and adds the rest. */
interface Host extends Pick<Core, 'resume' | 'cancel'> {
  reply(packet: Packet): void;
  start(packet: Packet): void;
}

/** Runs the module. If it later stops, the function that was running throws. */
export async function startCore(module: WebAssembly.Module): Promise<Core> {
  const host = {
    reply({ lines }) {
      const end = lines.indexOf('\n');
      core.onReply({ kind: lines.slice(0, end) as Reply['kind'], body: lines.slice(end + 1) });
    },
  } as Host;
  const go = newGo({ host, crypto, performance, TextEncoder, TextDecoder, Object, Array, Uint8Array, Date });
  // Collecting rarely is faster, until a huge puzzle would take five times the memory that it needs.
  go.env = { GOGC: '400', GOMEMLIMIT: '512MiB' };
  go.exit = (code) => {
    throw new Error(`the module exited with code ${code}`);
  };
  const instance = await WebAssembly.instantiate(module, go.importObject);
  const core: Core = {
    onReply: () => undefined,
    start: ({ id, timeout, call, options, input }) => host.start({ lines: `${id}\n${Math.round(timeout * 1000)}\n${call}\n${options}\n${input}` }),
    resume: (id) => host.resume(id),
    cancel: (id) => host.cancel(id),
    memory: instance.exports.mem as WebAssembly.Memory,
  };
  // A healthy module never finishes its run, and one that cannot start has failed by now.
  await Promise.race([go.run(instance), Promise.resolve()]);
  return core;
}
