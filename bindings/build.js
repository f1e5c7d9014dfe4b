// Builds the npm package into dist/: the module, the scripts and their type declarations.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { buildAdapters } from './adapters/build.js';
import { packGenres } from './pack.js';

const root = fileURLToPath(new URL('..', import.meta.url));

function go(args, env) {
  try {
    const options = { cwd: root, env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'inherit'] };
    return execFileSync('go', args, options).toString().trim();
  } catch (error) {
    if (error.code === 'ENOENT') console.error('Building Inkling needs Go 1.26: https://go.dev/dl/');
    process.exit(1);
  }
}

/** wasm/polish understands the code of one release of Go. Under another, Go is asked to fetch that one, if it may. */
function selectToolchain() {
  const [release, toolchain] = ['go1.26', 'go1.26.8'];
  const [version, setting = ''] = go(['env', 'GOVERSION', 'GOTOOLCHAIN']).split(/\r?\n/);
  if (version.startsWith(`${release}.`)) return;
  if (!setting.endsWith('auto')) {
    console.error(`Inkling's module is built by ${release}, and this is ${version}. Set GOTOOLCHAIN=${toolchain}, and Go will fetch it.`);
    process.exit(1);
  }
  process.env.GOTOOLCHAIN = toolchain;
}

/** Serves the toolchain's wasm_exec.js as a function of its global object, so that it sets no real globals. */
const wasmExec = {
  name: 'wasm_exec',
  setup(plugin) {
    plugin.onResolve({ filter: /^go:wasm_exec$/ }, ({ path }) => ({ path, namespace: 'go' }));
    plugin.onLoad({ filter: /./, namespace: 'go' }, () => ({
      contents: `/*! wasm_exec.js: Copyright 2018 The Go Authors. BSD-style licence: https://go.dev/LICENSE */
        export function newGo(globalThis) {
          ${readFileSync(join(go(['env', 'GOROOT']), 'lib/wasm/wasm_exec.js'), 'utf8')}
          const { fs } = globalThis;
          return new globalThis.Go();
        }`,
    }));
  },
};

selectToolchain();
// The collector shares the solver's thread, so it gains nothing by marking in between the solver's steps. Once it
// stops the solver to mark, our code needs no write barriers. Never drop the barriers without that setting.
const [stopToMark, noBarriers] = ['-ldflags=-X=runtime.godebugDefault=gcstoptheworld=1', '-wb=false'];
// Stack buffers for slices, and copies of functions with closures, cost more in download than they save in time.
const everywhere = `${noBarriers} -d=variablemakehash=qn,inlfuncswithclosures=0`;
// Inlining pays only in what a search runs. Here it would add a fifth to the download.
const coldPackages = [
  ...['format/...', 'draw', 'compose', 'explain', 'pattern', 'genre', 'rule', 'rule/written', 'sketch', 'travel', 'wording'].map((name) => `./solver/internal/${name}`),
  './solver',
  './solver/genres',
  './solver/puzzle',
  './internal/spelling',
  './wasm',
  ...['fmt', 'internal/fmtsort', 'compress/flate', 'bufio', 'encoding/base64', 'sort', 'io', 'bytes', 'context'],
];
const flags = [stopToMark, `-gcflags=./...=${everywhere}`, ...coldPackages.map((name) => `-gcflags=${name}=${everywhere} -l`)];
go(['build', '-trimpath', '-buildvcs=false', ...packGenres(root), ...flags, '-o', '.tools/built.wasm', './wasm'], { GOOS: 'js', GOARCH: 'wasm' });
mkdirSync(join(root, 'dist/node'), { recursive: true });
// With INKLING_DEBUG the module keeps its names and line numbers, for profiles and tracebacks.
go(['run', './wasm/polish', ...(process.env.INKLING_DEBUG ? ['-debug'] : []), '.tools/built.wasm', 'dist/node/inkling.wasm']);
// Many hosts do not compress .wasm, so the browsers' file is compressed already, and module.ts unpacks it.
go(['run', './wasm/squeeze', 'dist/node/inkling.wasm', 'dist/inkling.wasm']);

const shared = { absWorkingDir: root, bundle: true, target: 'es2022', outdir: 'dist', logLevel: 'warning' };
await Promise.all([
  // Not minified, since it carries comments that tell bundlers to leave Node's modules alone.
  build({ ...shared, entryPoints: ['bindings/index.ts'], format: 'esm' }),
  // A classic script, which a worker can import from another origin.
  build({ ...shared, entryPoints: ['bindings/worker/worker.ts'], format: 'iife', minify: true, plugins: [wasmExec] }),
  build({ ...shared, entryPoints: ['bindings/embed/inkling-puzzle.ts'], format: 'esm', minify: true, loader: { '.css': 'text' } }),
]);
// Minifying drops those comments, which the embed needs too.
const embed = join(root, 'dist/inkling-puzzle.js');
writeFileSync(embed, readFileSync(embed, 'utf8').replaceAll(/\bimport\(/g, 'import(/* @vite-ignore */ /* webpackIgnore: true */ '));
// Node downloads nothing, so it gets the same scripts beside the plain module, and has nothing to unpack.
for (const script of ['index.js', 'worker.js']) cpSync(join(root, 'dist', script), join(root, 'dist/node', script));
await buildAdapters(shared);
