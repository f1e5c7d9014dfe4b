// Hints and the generator.
import type { Marks } from 'inkling-solver';
import { type Arena, timed } from './arena.js';
import { table } from './markdown.js';
import { type LinkRow, sharedRows } from './rows.js';
import { byGenre, median, percentile } from './statistics.js';

interface Cost {
  genre: string;
  ms: number;
  /** The time in checks of the same puzzle. */
  checks: number;
  clues: number;
}

/** Asks for one hint after another, as a player who is stuck at every step would. The first builds the models. */
async function followHints(arena: Arena, { genre, url }: LinkRow): Promise<Cost[]> {
  const checks = [await arena.check(url), await arena.check(url), await arena.check(url)];
  const [check, costs] = [median(checks.map(({ ms }) => ms)), [] as Cost[]];
  const marks: Required<Omit<Marks, 'layers'>> = { cells: {}, lines: {}, borders: {} };
  for (;;) {
    const [hint, ms] = await timed(() => arena.solver.hint(url, { marks, timeout: arena.settings.timeout }));
    if (hint.kind !== 'step') {
      if (hint.kind !== 'solved' && checks[0]?.verdict === 'unique') arena.faults.push(`hints ended with "${hint.kind}": ${url}`);
      return costs;
    }
    costs.push({ genre, ms, checks: ms / check, clues: hint.because.clues.length });
    for (const layer of ['cells', 'lines', 'borders'] as const) Object.assign(marks[layer], hint.marks[layer]);
  }
}

export async function hints(arena: Arena): Promise<string> {
  const rows = sharedRows<LinkRow & { width: number; height: number }>('bench/published.jsonl');
  const costs: Cost[] = [];
  for (const row of await arena.prepare(rows.filter(({ width, height }) => width * height <= 100))) {
    costs.push(...(await followHints(arena, row)));
  }
  const summary = byGenre(costs).map(([genre, group]) => {
    const checks = group.map((cost) => cost.checks);
    const brief = Math.round((100 * group.filter(({ clues }) => clues <= 3).length) / group.length);
    return [genre, group.length, `${brief}%`, median(group.map(({ ms }) => ms)), median(checks), percentile(checks, 0.99)];
  });
  return `Every hint on the way through each published puzzle of up to 100 cells, against one \`check\` of that puzzle.

${table(['genre', 'hints', 'three clues or fewer', 'median, ms', 'median, checks', '99th percentile, checks'], summary)}`;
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
