import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { deflateSync, gzipSync, inflateSync } from 'node:zlib';
import { createSolver } from 'inkling-solver';
import { expand } from '../expand.js';
import { assertRefused, endless, link, openSolver, run, searches } from './fixtures.js';

const folder = mkdtempSync(join(tmpdir(), 'inkling-'));
after(() => rmSync(folder, { recursive: true }));

function file(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** The real worker, with a fault for each of some inputs. */
const workerUrl = file(
  'faulty.cjs',
  `const { parentPort } = require('node:worker_threads');
  const instantiate = WebAssembly.instantiate;
  let memory;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    memory = instance.exports.mem;
    return instance;
  };
  const born = Math.random();
  const faults = {
    exit: () => process.exit(9),
    throw: () => { throw new Error('out of luck'); },
    panic: () => (TextEncoder.prototype.encode = () => new Uint8Array()), // The module gets an empty request.
    freeze: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0),
    bloat() {
      const buffer = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, 'buffer').get.bind(memory);
      Object.defineProperty(memory, 'buffer', { get: () => Object.defineProperty(buffer(), 'byteLength', { value: 2 ** 30 }) });
    },
    identify: (request) => (request.input = JSON.stringify({ genre: 'tapa', width: 1, height: 1, title: String(born) })),
  };
  const on = parentPort.on.bind(parentPort);
  parentPort.on = (event, listener) => on(event, (message) => (faults[message.input]?.(message), listener(message)));
  console.log = console.warn = () => {}; // A Go panic prints its stack.
  require(${JSON.stringify(file('worker.cjs', readFileSync('dist/worker.js', 'utf8')))});`,
);

for (const [fault, says] of Object.entries({ exit: /exited with code 9/, throw: /out of luck/, panic: /the module exited with code 2/ })) {
  test(`a worker's ${fault} rejects the calls in flight, and the next call works`, async () => {
    const solver = await openSolver({ workerUrl });
    await Promise.all([endless, fault].map((input) => assertRefused(solver.check(input), 'internal', says)));
    assert.equal((await solver.check(link)).verdict, 'unique');
  });
}

test('a silent worker holds up no time-out and no abort, and is replaced for the calls that wait', async () => {
  const solver = await openSolver({ workerUrl });
  const keysOf = (result: object | null) => Object.keys(result ?? {});
  const ownKeys = await Promise.all(searches.map(async (name) => keysOf(await solver[name](endless, { timeout: 100 }))));
  const frozen = solver.check('freeze', { timeout: 0 });
  const patient = solver.check(link);
  assert.deepEqual(await frozen, { verdict: 'unknown', solutions: [], difference: [], warnings: [] });
  assert.deepEqual(await Promise.all(searches.map(async (name) => keysOf(await solver[name](endless, { timeout: 0 })))), ownKeys);
  await assert.rejects(solver.check(endless, { signal: AbortSignal.timeout(1) }), { name: 'TimeoutError' });
  assert.equal((await patient).verdict, 'unique');
});

test('an idle worker is kept, unless it holds the memory of a huge puzzle', async () => {
  const solver = await openSolver({ workerUrl });
  const identify = async () => (await solver.parse('identify')).puzzle.title;
  const first = await identify();
  assert.equal(await identify(), first);
  await assertRefused(solver.check('bloat'), 'bad-input', /bloat/);
  let current = first;
  for (let wait = 1; current === first && wait < 10_000; wait *= 2) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    current = await identify();
  }
  assert.notEqual(current, first);
});

test('files that do not load are named', async () => {
  await assertRefused(createSolver({ wasmUrl: join(folder, 'absent.wasm') }), 'internal', /did not load from .*absent\.wasm/);
  await assertRefused(createSolver({ wasmUrl: file('page.wasm', '<!doctype html>') }), 'internal', /did not load from .*page\.wasm/);
  await assertRefused(createSolver({ wasmUrl: new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]) }), 'internal', /the module did not start/);
  await assertRefused(createSolver({ workerUrl: join(folder, 'absent.js') }), 'internal', /absent\.js/);
});

test('the module may be moved, served with any type, or given as bytes', async (t) => {
  const bytes = readFileSync('dist/inkling.wasm');
  const server = createServer((request, response) => (request.url === '/a.wasm' ? response.end(bytes) : response.writeHead(404).end()));
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  t.after(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  await assertRefused(createSolver({ wasmUrl: `${origin}/b.wasm` }), 'internal', /the server answered 404/);
  copyFileSync('dist/inkling.wasm', join(folder, 'moved.wasm'));
  for (const wasmUrl of [`${origin}/a.wasm`, pathToFileURL(join(folder, 'moved.wasm')), bytes]) {
    const solver = await openSolver({ wasmUrl, workerUrl: resolve('dist/worker.js') });
    assert.equal((await solver.check(link)).verdict, 'unique');
  }
});

test('the module loads whatever a host does about compression', async (t) => {
  const packed = readFileSync('dist/inkling.wasm');
  const plain = readFileSync('dist/node/inkling.wasm');
  const inflated = inflateSync(packed);
  let [at, parts] = [0, Buffer.alloc(0)];
  for await (const part of expand(() => Promise.resolve(inflated.subarray(at, (at += 1 + (at % 5000)))))) parts = Buffer.concat([parts, part]);
  assert.ok(plain.equals(parts));
  assert.ok(packed.length < plain.length / 4);
  const hosts: Record<string, [body: Buffer, encoding?: string]> = {
    '/as-it-is': [packed],
    '/compressed-again': [gzipSync(packed, { level: 1 }), 'gzip'],
    '/unpacked': [plain],
    '/cut-short': [packed.subarray(0, 100_000)],
    '/cut-inside': [deflateSync(inflated.subarray(0, 100_000))],
    '/empty': [Buffer.alloc(0)],
  };
  const server = createServer(({ url = '' }, response) => {
    const [body, encoding = 'identity'] = hosts[url] ?? [];
    response.writeHead(200, { 'Content-Type': 'application/wasm', 'Content-Encoding': encoding }).end(body);
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  t.after(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  for (const path of ['/cut-short', '/cut-inside', '/empty']) await assertRefused(createSolver({ wasmUrl: origin + path }), 'internal', /did not load from http/);
  await assertRefused(createSolver({ wasmUrl: packed.subarray(0, 100_000) }), 'internal', /did not load from the given bytes/);
  const urls = Object.keys(hosts).slice(0, 3).map((path) => origin + path);
  for (const wasmUrl of [...urls, plain, new Uint8Array(packed).buffer, await WebAssembly.compile(plain)]) {
    const solver = await openSolver({ wasmUrl });
    assert.equal((await solver.check(link)).verdict, 'unique');
  }
});

test('Node waits for a call, exits without close, and gains no globals', async () => {
  const script = `
    void [fetch, performance, structuredClone]; // Node defines some globals only when they are first used.
    const before = new Set(Reflect.ownKeys(globalThis));
    const { createSolver } = await import('inkling-solver');
    const solver = await createSolver();
    solver.live(() => {});
    solver.check('${link}', { timeout: 1e9 }).then(({ verdict }) => {
      console.log(verdict, Reflect.ownKeys(globalThis).filter((key) => !before.has(key)));
    });`;
  assert.equal(await run(process.execPath, '--input-type=module', '--eval', script), 'unique []\n');
});
