// The userscript for both editors. It carries the module and the worker, so it asks no host for anything.
import { createSolver, type Solver } from '../index.js';
import { attachToKudamono } from './kudamono.js';
import { attachToPzpr } from './pzpr.js';

/** The module as gzip in Base64, and the worker's source. The build fills them in. */
declare const PACKED_MODULE: string;
declare const WORKER_SOURCE: string;

async function start(): Promise<Solver> {
  const packed = new Blob([Uint8Array.from(atob(PACKED_MODULE), (character) => character.charCodeAt(0))]);
  return createSolver({
    wasmUrl: await new Response(packed.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer(),
    workerUrl: URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' })),
  });
}

void (/^\/(kudamono|paper-puzzle-player)/.test(location.pathname) ? attachToKudamono : attachToPzpr)(start);
