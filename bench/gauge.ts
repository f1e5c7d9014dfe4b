import { once } from 'node:events';
import { BroadcastChannel } from 'node:worker_threads';
import { createSolver, type Solver } from 'inkling-solver';

/** Megabytes: the module's memory, which never shrinks, and the worker's JavaScript heap after a collection. */
export interface Usage {
  module: number;
  heap: number;
}

/** The package's own worker, behind a few lines that catch the module's memory and report its size. */
const probe = `
  import v8 from 'node:v8';
  import vm from 'node:vm';
  const { instantiate } = WebAssembly;
  let instance;
  WebAssembly.instantiate = async (...given) => (instance = await instantiate(...given));
  const line = new BroadcastChannel('gauge');
  line.onmessage = () => {
    v8.setFlagsFromString('--expose-gc');
    vm.runInNewContext('gc')();
    const heap = v8.getHeapStatistics().used_heap_size;
    line.postMessage({ module: instance.exports.mem.buffer.byteLength / 1e6, heap: heap / 1e6 });
  };
  await import(${JSON.stringify(import.meta.resolve('inkling-solver/worker.js'))});`;

/** Lends out a new solver, with a way to read its memory. Only one may be out at a time. */
export async function withGauge<Result>(use: (solver: Solver, read: () => Promise<Usage>) => Promise<Result>): Promise<Result> {
  const solver = await createSolver({ workerUrl: new URL(`data:text/javascript,${encodeURIComponent(probe)}`) });
  const line = new BroadcastChannel('gauge');
  try {
    return await use(solver, async () => {
      line.postMessage('read');
      const [event] = (await once(line as unknown as EventTarget, 'message')) as [MessageEvent<Usage>];
      return event.data;
    });
  } finally {
    line.close();
    solver.close();
  }
}
