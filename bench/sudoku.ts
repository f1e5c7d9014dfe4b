// Sudokus beside Interactive Sudoku Solver (ISS), which is given each puzzle in its own notation.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import type { Verdict } from 'inkling-solver';
import type { Arena, Timing } from './arena.js';
import { Notation } from './iss-notation.js';
import { table, times } from './markdown.js';
import { sharedRows } from './rows.js';
import { geometricMean, median } from './statistics.js';

/** Both sides run each puzzle this often, and the median counts. One pass before that warms them. */
const runs = 5;

interface Peer {
  countSolutions(notation: string, limit: number): number;
}

async function openPeer(folder: string): Promise<Peer> {
  Object.assign(globalThis, { self: globalThis, VERSION_PARAM: '' });
  const url = pathToFileURL(resolve(folder, 'js/sandbox/simple_solver.js')).href;
  return new ((await import(url)) as { SimpleSolver: new () => Peer }).SimpleSolver();
}

/** ISS runs on this thread, and so pays nothing for messages. */
function peerCheck(peer: Peer, notation: string, timeout: number): Timing {
  const run = (): Timing => {
    const began = performance.now();
    const verdict = (['none', 'unique', 'multiple'] satisfies Verdict[])[peer.countSolutions(notation, 2)] ?? 'multiple';
    return { verdict, ms: performance.now() - began };
  };
  try {
    return runInNewContext('run()', { run }, { timeout }) as Timing;
  } catch (error) {
    if ((error as { code?: string }).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    return { verdict: 'unknown', ms: timeout };
  }
}

export async function sudoku(arena: Arena): Promise<string> {
  const rows = arena.wants('sudoku') ? sharedRows<{ input: string }>('corpus/sudoku.jsonl') : [];
  const peer = process.env.ISS_DIR ? await openPeer(process.env.ISS_DIR) : undefined;
  const races = [];
  for (const { input } of rows) {
    const { puzzle, format } = await arena.solver.parse(input);
    const notation = peer ? String(new Notation(puzzle)) : '';
    races.push({ input, notation, name: puzzle.title ?? format, isLink: format !== 'text', ours: [] as number[], theirs: [] as number[] });
  }
  for (let run = 0; run <= runs; run++) {
    for (const { input, notation, name, ours, theirs } of races) {
      const timing = await arena.check(input);
      const peerTiming = peer && peerCheck(peer, notation, arena.settings.timeout);
      if (run === 0) {
        arena.compare(name, timing.verdict, 'unique');
        arena.compare(`${name}, in ISS`, peerTiming?.verdict ?? 'unknown', 'unique');
      } else {
        ours.push(timing.ms);
        theirs.push(peerTiming?.ms ?? NaN);
      }
    }
  }
  const points = races.map(({ name, isLink, ours, theirs }) => ({ name, isLink, ours: median(ours), theirs: median(theirs) }));
  type Points = typeof points;
  const slowest = (time: (point: Points[number]) => number) => points.toSorted((a, b) => time(b) - time(a)).slice(0, Math.ceil(points.length / 10));
  const row = (name: string, group: Points) => {
    const [ours, theirs] = [geometricMean(group.map(({ ours }) => ours)), geometricMean(group.map(({ theirs }) => theirs))];
    return [name, group.length, ours, theirs, times(theirs / ours)];
  };
  const heads = ['puzzles', 'rows', 'Inkling, ms', 'ISS, ms', 'faster by'];
  arena.files.set('sudoku.md', `${table(heads, points.map((point, i) => row(`${i + 1} ${point.name}`, [point])))}\n`);
  return `\`check\` of each link or string, by geometric mean of the median of ${runs} runs.\n\n${table(heads, [
    row('**all**', points),
    row('links', points.filter(({ isLink }) => isLink)),
    row('81 characters', points.filter(({ isLink }) => !isLink)),
    row('slowest tenth, by both times added', slowest(({ ours, theirs }) => ours + (theirs || 0))),
    row('slowest tenth for Inkling', slowest(({ ours }) => ours)),
    ...(peer ? [row('slowest tenth for ISS', slowest(({ theirs }) => theirs))] : []),
  ])}`;
}
