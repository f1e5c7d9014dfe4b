import { InklingError, messageOf } from './error.js';
import { builtin, inNode } from './node.js';

/** Where the WebAssembly module is, or the module itself. */
export type ModuleSource = string | URL | BufferSource | WebAssembly.Module;

export async function compile(source: ModuleSource): Promise<WebAssembly.Module> {
  const isLocation = typeof source === 'string' || source instanceof URL;
  try {
    if (isLocation) return await compileFrom(source);
    return source instanceof WebAssembly.Module ? source : await WebAssembly.compile(source);
  } catch (thrown) {
    const origin = isLocation ? String(source).slice(0, 200) : 'the given bytes';
    throw new InklingError('internal', `the solver's module did not load from ${origin}: ${messageOf(thrown)}`);
  }
}

async function compileFrom(location: string | URL): Promise<WebAssembly.Module> {
  if (inNode && !/^(https?|data|blob):/.test(String(location))) {
    const { readFile } = await builtin('node:fs/promises');
    return WebAssembly.compile(await readFile(fileOf(location)));
  }
  const response = await fetch(location);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // Streaming compiles during the download and lets the browser cache the code, but it insists on the type.
  if (response.headers.get('Content-Type') === 'application/wasm') return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Node takes a string for a path, even one that spells a URL. */
function fileOf(location: string | URL): string | URL {
  return String(location).startsWith('file:') ? new URL(location) : location;
}
