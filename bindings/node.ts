import type * as Files from 'node:fs';
import type * as Modules from 'node:module';
import type * as Threads from 'node:worker_threads';
import type * as Zlib from 'node:zlib';

/** Electron's pages and test runners' fake pages have a `process` too, but only real pages and workers have `Worker` or `importScripts`. */
export const inNode =
  typeof process === 'object' && typeof Worker === 'undefined' && !('importScripts' in globalThis);

interface Builtins {
  'node:fs': typeof Files;
  'node:worker_threads': typeof Threads;
  'node:zlib': typeof Zlib;
}

const hidden = (name: string) => import(/* @vite-ignore */ /* webpackIgnore: true */ name) as Promise<unknown>;

/**
 * Loads a part of Node out of a bundler's sight, so that one build serves everywhere.
 * To import it would also load all that it could ever need.
 */
export async function builtin<Name extends keyof Builtins>(name: Name): Promise<Builtins[Name]> {
  const modules = (await hidden('node:module')) as typeof Modules;
  return modules.createRequire(process.execPath)(name) as Builtins[Name];
}
