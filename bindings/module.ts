import { InklingError, messageOf } from './error.js';
import { type Bytes, expand } from './expand.js';
import { builtin, inNode } from './node.js';

/** Where the WebAssembly module is, or the module itself. */
export type ModuleSource = string | URL | BufferSource | WebAssembly.Module;

export async function compile(source: ModuleSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  const isLocation = typeof source === 'string' || source instanceof URL;
  try {
    if (inNode) return await compileInNode(isLocation ? await load(source) : bytesOf(source));
    return await compileAsItArrives(isLocation ? await fetched(source) : new Response(source));
  } catch (thrown) {
    const origin = isLocation ? String(source).slice(0, 200) : 'the given bytes';
    throw new InklingError('internal', `the solver's module did not load from ${origin}: ${messageOf(thrown)}`);
  }
}

/** dist/inkling.wasm is packed, and dist/node/inkling.wasm is not. */
const isPlain = (start?: Uint8Array) => start?.[0] === 0;

async function fetched(location: string | URL): Promise<Response> {
  const response = await fetch(location);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

/** Each part is unpacked and compiled while the next is on its way. */
async function compileAsItArrives(response: Response): Promise<WebAssembly.Module> {
  if (!response.body) throw new Error('it is empty');
  const [forPeeking, file] = response.body.tee();
  const peeker = forPeeking.getReader();
  const { value: start } = await peeker.read();
  peeker.cancel().catch(() => undefined); // The other reader hears of any failure.
  const module = isPlain(start) ? file : unpacked(file);
  return WebAssembly.compileStreaming(new Response(module, { headers: { 'Content-Type': 'application/wasm' } }));
}

function unpacked(file: ReadableStream<Bytes>): ReadableStream<Bytes> {
  const inflated = file.pipeThrough(new DecompressionStream('deflate')).getReader();
  const parts = expand(async () => (await inflated.read()).value);
  return new ReadableStream({
    async pull(controller) {
      const { value: part } = await parts.next();
      if (part) controller.enqueue(part);
      else controller.close();
    },
  });
}

/** Node takes longer to load its web streams than to unpack the module. */
async function compileInNode(file: Bytes): Promise<WebAssembly.Module> {
  if (isPlain(file)) return WebAssembly.compile(file);
  const inflated = (await builtin('node:zlib')).createInflate({ chunkSize: 1 << 20 }).end(file)[Symbol.asyncIterator]();
  let module = new Uint8Array();
  for await (const part of expand(async () => (await inflated.next()).value as Uint8Array | undefined)) {
    module = new Uint8Array(part.buffer, 0, part.byteOffset + part.length);
  }
  return WebAssembly.compile(module);
}

function bytesOf(source: BufferSource): Bytes {
  return ArrayBuffer.isView(source) ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength) : new Uint8Array(source);
}

async function load(location: string | URL): Promise<Bytes> {
  if (/^(https?|data|blob):/.test(String(location))) return new Uint8Array(await (await fetched(location)).arrayBuffer());
  // Node takes a string for a path, even one that spells a URL.
  const path = String(location).startsWith('file:') ? new URL(location) : location;
  // Read in the background, its pieces would queue behind the worker's start.
  return (await builtin('node:fs')).readFileSync(path);
}
