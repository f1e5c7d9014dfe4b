// This build beside an earlier one, on the same rows in one process.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createSolver, type Input, type Solver } from 'inkling-solver';
import { type Arena, timed } from './arena.js';
import { table, times } from './markdown.js';
import { type LinkRow, Missing, type PuzzleRow, sharedRows } from './rows.js';
import { geometricMean, grouped } from './statistics.js';

/** Each row is run this often by each build, and its least time counts. */
const passes = 3;

interface Job {
  workload: string;
  genre: string;
  input: Input;
  call: 'check' | 'deduce' | 'hint';
}

function jobs(): Job[] {
  const links = (workload: string, file: string, call: Job['call']) =>
    sharedRows<LinkRow>(file).map(({ genre, url }) => ({ workload, genre, input: url, call }));
  return [
    ...links('published', 'bench/published.jsonl', 'check'),
    ...links('published, first hint', 'bench/published.jsonl', 'hint'),
    ...links('setting, deduce', 'bench/setting.jsonl', 'deduce'),
    ...links('hard', 'bench/hard.jsonl', 'check'),
    ...sharedRows<{ input: string }>('corpus/sudoku.jsonl').map(({ input }): Job => ({ workload: 'Sudoku', genre: 'sudoku', input, call: 'check' })),
    ...sharedRows<PuzzleRow>('cases/founding.jsonl').map(({ puzzle }): Job => ({ workload: 'founding', genre: puzzle.genre, input: puzzle, call: 'check' })),
  ];
}

export async function before(arena: Arena): Promise<string> {
  const folder = process.env.INKLING_BEFORE;
  if (!folder) throw new Missing('INKLING_BEFORE does not name the dist folder of an earlier build');
  const rows = jobs().filter(({ genre }) => arena.wants(genre)).map((job) => ({ ...job, least: [Infinity, Infinity] }));
  const earlier = (await import(pathToFileURL(resolve(folder, 'index.js')).href)) as { createSolver(): Promise<Solver> };
  const builds = [await earlier.createSolver(), await createSolver()];
  for (let pass = 0; pass < passes; pass++) {
    for (const [i, { call, input, least }] of rows.entries()) {
      // Whichever goes second finds the machine warmer, so they take turns at it.
      for (const side of (i + pass) % 2 ? [0, 1] : [1, 0]) {
        const [, ms] = await timed(async () => builds[side]?.[call](input, { timeout: arena.settings.timeout }));
        least[side] = Math.min(least[side] ?? ms, ms);
      }
    }
  }
  for (const build of builds) build.close();
  const summary = ([name, group]: [string, typeof rows]) => {
    const [then = NaN, now = NaN] = [0, 1].map((side) => geometricMean(group.map(({ least }) => least[side] ?? NaN)));
    return [name, group.length, then, now, times(then / now)];
  };
  const heads = ['rows', 'earlier, ms', 'now, ms', 'faster by'];
  const byGenre = grouped(rows, ({ workload, genre }) => `${workload}: ${genre}`);
  arena.files.set('before.md', table(['workload and genre', ...heads], byGenre.map(summary)));
  return table(['workload', ...heads], [...grouped(rows, ({ workload }) => workload).map(summary), summary(['**all**', rows])]);
}
