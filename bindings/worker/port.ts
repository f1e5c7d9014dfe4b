import type { MessagePort as NodePort } from 'node:worker_threads';
import type { FromWorker, ToWorker } from '../protocol.js';

/** The worker's end of the line, in a browser or in Node. */
export interface Port {
  send: (message: FromWorker) => void;
  listen: (onMessage: (message: ToWorker) => void) => void;
  /** Runs a function once the messages that have arrived are read. It holds one function at a time. */
  afterMessages: (run: () => void) => void;
}

export function openPort(): Port {
  // In Node, thread.ts leaves the port here.
  const { parentPort } = globalThis as { parentPort?: NodePort };
  return parentPort ? nodePort(parentPort) : browserPort();
}

function nodePort(parentPort: NodePort): Port {
  return {
    send: (message) => parentPort.postMessage(message),
    listen: (onMessage) => parentPort.on('message', onMessage),
    // Node drains a port before it looks at another, so a channel to ourselves would shut the client out.
    afterMessages: (run) => setImmediate(run),
  };
}

function browserPort(): Port {
  // Browsers slow nested timers to 4 ms, and leave channels alone.
  const { port1, port2 } = new MessageChannel();
  return {
    send: (message) => postMessage(message),
    listen(onMessage) {
      addEventListener('message', (event: MessageEvent<ToWorker>) => onMessage(event.data));
      addEventListener('messageerror', () => postMessage({ kind: 'crash', body: 'the module did not reach it' }));
    },
    afterMessages(run) {
      port1.onmessage = run;
      port2.postMessage(0);
    },
  };
}
