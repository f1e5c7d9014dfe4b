// One HTML file that holds a puzzle and all that plays it: how it is written, and how it is read.
import type { SolverOptions } from '../solver.js';

const [moduleId, workerId] = ['inkling-module', 'inkling-worker'];

/** The contents of inkling-puzzle.js, worker.js and inkling.wasm. */
export interface EmbedFiles {
  script: string;
  worker: Blob;
  module: Blob;
}

async function packed(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await new Response(file.stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

function unpacked(text: string): Promise<ArrayBuffer> {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

const escaped = (text: string) => text.replace(/[&<>"]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);

export async function standaloneHtml(title: string, source: string, { script, worker, module }: EmbedFiles): Promise<string> {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escaped(title)}</title>
<style>inkling-puzzle { margin: 2rem auto }</style>
<main><inkling-puzzle src="${escaped(source)}"></inkling-puzzle></main>
<script type="text/plain" id="${moduleId}">${await packed(module)}</script>
<script type="text/plain" id="${workerId}">${await packed(worker)}</script>
<script type="module">${script.replace(/<(\/script|!--)/gi, '\\x3c$1')}</script>
</html>
`;
}

/** Where the solver's files are: in this document if it holds them, and otherwise beside the script. */
export async function inlinedFiles(): Promise<SolverOptions> {
  const [module, worker] = [moduleId, workerId].map((id) => document.querySelector(`script#${id}`)?.textContent);
  if (!module || !worker) return {};
  const workerUrl = URL.createObjectURL(new Blob([await unpacked(worker)], { type: 'text/javascript' }));
  return { wasmUrl: await unpacked(module), workerUrl };
}
