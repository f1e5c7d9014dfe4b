// The genres that no other solver has. Their yardstick is the peer's median published Nurikabe.
import type { Arena } from './arena.js';
import { figure, table } from './markdown.js';
import { type LinkRow, type PuzzleRow, readRows, sharedRows } from './rows.js';
import { byGenre, median } from './statistics.js';

async function checkAll(arena: Arena, rows: PuzzleRow[]) {
  const results = [];
  for (const { genre, puzzle, verdict } of await arena.prepare(rows.map((row) => ({ ...row, genre: row.puzzle.genre })))) {
    const timing = await arena.check(puzzle);
    arena.compare(JSON.stringify(puzzle), timing.verdict, verdict);
    results.push({ genre, puzzle, ...timing });
  }
  return results;
}

function timesRow(name: string, results: { ms: number }[]) {
  const all = results.map(({ ms }) => ms);
  return [name, all.length, median(all), Math.max(...all)];
}

const heads = ['puzzles', 'rows', 'median, ms', 'slowest, ms'];

async function yardstick(arena: Arena): Promise<string> {
  if (!arena.peer) return '';
  const all = [];
  for (const { genre, url } of sharedRows<LinkRow>('bench/published.jsonl')) {
    if (genre === 'nurikabe') all.push((await arena.peerSolve(url)).ms);
  }
  return `\n\nFor scale, the median published Nurikabe takes cspuz ${figure(median(all))} ms.`;
}

export async function founding(arena: Arena): Promise<string> {
  const results = await checkAll(arena, sharedRows<PuzzleRow>('cases/founding.jsonl'));
  const titled = results
    .filter(({ puzzle }) => puzzle.author)
    .map((result) => timesRow(`${result.puzzle.title} by ${result.puzzle.author} (${result.verdict})`, [result]));
  return table(heads, [...byGenre(results).map(([genre, group]) => timesRow(genre, group)), ...titled]) + (await yardstick(arena));
}

export async function islands(arena: Arena): Promise<string> {
  const rows = readRows<PuzzleRow['puzzle']>('bench/puzzles/islands.jsonl');
  const results = await checkAll(arena, rows.map((puzzle) => ({ puzzle, verdict: 'unique' })));
  return table(heads, [timesRow('12×12 with ten islands', results)]);
}
