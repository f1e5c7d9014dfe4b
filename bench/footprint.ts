// What the solver costs besides time to solve: its download, its start and its memory.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { type Arena, peerRunner, timed } from './arena.js';
import { withGauge } from './gauge.js';
import { type Cell, table } from './markdown.js';
import { type LinkRow, sharedRows } from './rows.js';
import { grouped, median } from './statistics.js';

/** What a browser fetches. A host that compresses sends the smaller of a file and its compressed form. */
export function download(): string {
  const hosts = [
    (file: Buffer) => file,
    (file: Buffer) => gzipSync(file, { level: 9 }),
    (file: Buffer) => brotliCompressSync(file, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  ];
  const kilobytes = (...files: Buffer[]) =>
    hosts.map((compress) => Math.round(files.reduce((sum, file) => sum + Math.min(file.length, compress(file).length), 0) / 1000));
  const built = (name: string) => readFileSync(`dist/${name}`);
  const [module, worker, index] = [built('inkling.wasm'), built('worker.js'), built('index.js')];
  const rows = [
    ['Inkling: module and scripts', ...kilobytes(module, worker, index)],
    ['the same, were the module not packed', ...kilobytes(built('node/inkling.wasm'), worker, index)],
    ['the embed: module and scripts', ...kilobytes(module, worker, built('inkling-puzzle.js'))],
  ];
  if (process.env.CSPUZ_WASM) rows.push(['cspuz: module', ...kilobytes(readFileSync(process.env.CSPUZ_WASM))]);
  return table(['kB fetched from a host with', 'no compression', 'gzip -9', 'brotli -9'], rows);
}

const startingGenres = ['heyawake', 'lightup', 'mashu', 'nurikabe', 'shikaku', 'slither', 'tapa', 'yajilin'];
const startsOfEach = 5;

export async function coldStart(arena: Arena): Promise<string> {
  const build = (name: string, module: string) => ({ name, module, open: 'createSolver', call: 'check' });
  const sides = [build('Inkling', 'inkling-solver'), build('Inkling, from the packed module', './dist/index.js')];
  if (process.env.INKLING_BEFORE) sides.push(build('the earlier build', pathToFileURL(resolve(process.env.INKLING_BEFORE, 'index.js')).href));
  if (peerRunner) sides.push({ name: 'cspuz', module: peerRunner, open: 'openCspuz', call: 'solve' });
  const runs: { name: string; ready: number; verdict: number }[] = [];
  for (const genre of startingGenres.filter((id) => arena.wants(id))) {
    const link = await arena.solver.format(arena.examples.get(genre) ?? '', 'pzpr');
    for (const { name, module, open, call } of Array.from({ length: startsOfEach }, () => sides).flat()) {
      const script = `const began = performance.now(), side = await (await import(${JSON.stringify(module)})).${open}(), ready = performance.now();
        await side.${call}(${JSON.stringify(link)});
        console.log(JSON.stringify({ ready: ready - began, verdict: performance.now() - began }));
        await side.close();`;
      const printed = execFileSync(process.execPath, ['--input-type=module', '-e', script]).toString();
      runs.push({ name, ...(JSON.parse(printed) as { ready: number; verdict: number }) });
    }
  }
  const rows = sides.map(({ name }) => {
    const own = runs.filter((run) => run.name === name);
    return [name, median(own.map(({ ready }) => ready)), median(own.map(({ verdict }) => verdict))];
  });
  return `The median of ${runs.length / sides.length} new processes, on genres' examples.\n\n${table(['solver', 'ready, ms', 'first verdict, ms'], rows)}`;
}

export async function memory(arena: Arena): Promise<string> {
  const rows = sharedRows<LinkRow>('bench/published.jsonl').filter(({ genre }) => arena.wants(genre));
  return withGauge(async (solver, read) => {
    const atRest = await read();
    for (const { url } of rows) await solver.check(url, { timeout: arena.settings.timeout });
    const peak = await read();
    return table(['one solver', 'module, MB'], [['at rest', atRest.module], [`after ${rows.length} published puzzles`, peak.module]]);
  });
}

/** Takes each clue of each example away in turn, and puts it back. */
export async function growth(arena: Arena): Promise<string> {
  const { genres } = arena.settings;
  const examples = (await arena.solver.genres()).filter(({ id }) => (genres.length > 0 ? genres : ['slither', 'nurikabe', 'sudoku']).includes(id));
  const edits = examples.flatMap(({ example }) => example.clues.flatMap((_, i) => [{ ...example, clues: example.clues.toSpliced(i, 1) }, example]));
  return withGauge(async (solver, read) => {
    const live = solver.live(({ error }) => error && error.code === 'internal' && arena.faults.push(error.message));
    const rows: Cell[][] = [];
    for (let count = 1; count <= 5000 && edits.length > 0; count++) {
      await live.update(edits[count % edits.length] ?? '');
      if (count % 1000 > 0) continue;
      const usage = await read();
      rows.push([count, usage.module, usage.heap]);
    }
    return table(['edits', 'module, MB', "worker's heap, MB"], rows);
  });
}

export async function scaling(arena: Arena): Promise<string> {
  const links = readFileSync('bench/puzzles/scaling.txt', 'utf8').trim().split('\n');
  const all = await Promise.all(links.map(async (url) => ({ url, ...(await arena.solver.parse(url)).puzzle })));
  const puzzles = await arena.prepare(all.map((puzzle) => ({ ...puzzle, genre: puzzle.genre as string })));
  const rows: Cell[][] = [];
  for (const [genre, group] of grouped(puzzles, ({ genre }) => genre)) {
    await withGauge(async (solver, read) => {
      await solver.check(arena.examples.get(genre) ?? '');
      for (const { url, width, height } of group) {
        const [{ verdict }, ms] = await timed(() => solver.check(url, { timeout: arena.settings.timeout }));
        arena.compare(url, verdict, 'unique');
        rows.push([`${genre} ${width}×${height}`, width * height, ms, (await arena.peerSolve(url)).ms, (await read()).module]);
      }
    });
  }
  return `One unique puzzle of our making at each size, with about the same share of clues.\n\n${table(['puzzle', 'cells', 'Inkling, ms', 'cspuz, ms', 'module, MB'], rows)}`;
}
