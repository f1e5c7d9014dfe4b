// The worker's script. It is handed the compiled module, and then serves calls until it is ended.
// An exception here ends the worker: the client rejects the calls in flight and starts another.
import { messageOf } from '../error.js';
import { startCore } from './core.js';
import { openPort } from './port.js';
import { Scheduler } from './scheduler.js';

const { send, listen, afterMessages } = openPort();
let scheduler: Scheduler | undefined;

async function load(module: WebAssembly.Module): Promise<void> {
  try {
    scheduler = new Scheduler(await startCore(module), send, afterMessages);
    send({ kind: 'ready' });
  } catch (thrown) {
    send({ kind: 'crash', body: `the module did not start: ${messageOf(thrown)}` });
  }
}

listen((message) => {
  if ('call' in message) {
    scheduler?.add(message);
  } else if ('cancel' in message) {
    scheduler?.cancel(message.cancel);
    send({ kind: 'cancelled' });
  } else {
    void load(message.module);
  }
});
