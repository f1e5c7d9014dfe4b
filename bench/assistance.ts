// Hints and the generator.
import type { Marks } from 'inkling-solver';
import { type Arena, timed } from './arena.js';
import { table } from './markdown.js';
import { type LinkRow, sharedRows } from './rows.js';
import { byGenre, median, percentile } from './statistics.js';

/** Asks for one hint after another, as a player who is stuck at every step would, and returns their times. */
async function followHints(arena: Arena, url: string): Promise<number[]> {
  const all: number[] = [];
  const marks: Required<Marks> = { cells: {}, lines: {}, borders: {} };
  for (;;) {
    const [hint, ms] = await timed(() => arena.solver.hint(url, { marks, timeout: arena.settings.timeout }));
    all.push(ms);
    if (hint.kind === 'mistake') arena.faults.push(`a hint led to a mistake: ${url}`);
    if (hint.kind !== 'step') return all;
    for (const layer of ['cells', 'lines', 'borders'] as const) Object.assign(marks[layer], hint.marks[layer]);
  }
}

export async function hints(arena: Arena): Promise<string> {
  const rows = sharedRows<LinkRow & { width: number; height: number }>('bench/published.jsonl');
  const costs = [];
  for (const { genre, url } of await arena.prepare(rows.filter(({ width, height }) => width * height <= 100))) {
    const check = await arena.check(url);
    for (const ms of await followHints(arena, url)) costs.push({ genre, ms, checks: ms / check.ms });
  }
  const summary = byGenre(costs).map(([genre, group]) => {
    const checks = group.map((cost) => cost.checks);
    return [genre, group.length, median(group.map(({ ms }) => ms)), median(checks), percentile(checks, 0.99)];
  });
  return `Every hint on the way through each published puzzle of up to 100 cells, against one \`check\` of that puzzle.

${table(['genre', 'hints', 'median, ms', 'median, checks', '99th percentile, checks'], summary)}`;
}

const usualSizes = new Map([['sudoku', 9], ['slither', 7], ['mashu', 8], ['lightup', 10], ['nurikabe', 7], ['islands', 8]]);

export async function generation(arena: Arena): Promise<string> {
  const { genres, timeout } = arena.settings;
  const rows = [];
  for (const genre of genres.length > 0 ? genres : usualSizes.keys()) {
    const [size, all] = [usualSizes.get(genre) ?? 6, [] as number[]];
    let finished = 0;
    for (let seed = 1; seed <= 9; seed++) {
      const [{ complete }, ms] = await timed(() => arena.solver.generate({ genre, width: size, height: size, seed, timeout }));
      all.push(ms);
      finished += Number(complete);
    }
    rows.push([`${genre} ${size}×${size}`, finished, median(all), Math.max(...all)]);
  }
  return `Nine seeds each, with no clue to spare.\n\n${table(['puzzle', 'finished', 'median, ms', 'slowest, ms'], rows)}`;
}
