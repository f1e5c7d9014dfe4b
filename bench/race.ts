// The workloads that Inkling and the peer both run, row by row in turn.
import type { LiveResult } from 'inkling-solver';
import { type Arena, timed } from './arena.js';
import { type Cell, table, times } from './markdown.js';
import { plot, type Point } from './plot.js';
import { type LinkRow, sharedRows } from './rows.js';
import { byGenre, geometricMean, grouped, percentile } from './statistics.js';

function summary(genre: string, points: Point[], average = geometricMean): Point {
  const compared = points.some(({ peer }) => peer) ? points.filter(({ peer }) => peer) : points;
  return { genre, ours: average(compared.map(({ ours }) => ours)), peer: average(compared.map(({ peer }) => peer)) };
}

function raceTable(points: Point[]): string {
  const row = ({ genre, ours, peer }: Point, count: Cell) => [genre, count, ours, peer, times(peer / ours)];
  return table(
    ['genre', 'rows', 'Inkling, ms', 'cspuz, ms', 'faster by'],
    [
      ...byGenre(points).map(([genre, group]) => row(summary(genre, group), group.length)),
      row(summary('95th percentile', points, (values) => percentile(values, 0.95)), ''),
    ],
  );
}

export async function published(arena: Arena): Promise<string> {
  const points: Point[] = [];
  for (const { genre, url, peer: expected } of await arena.prepare(sharedRows<LinkRow>('bench/published.jsonl'))) {
    const ours = await arena.check(url);
    const peer = await arena.peerSolve(url);
    arena.compare(url, ours.verdict, expected);
    points.push({ genre, ours: ours.ms, peer: peer.ms });
  }
  const means = grouped(points, ({ genre }) => genre).map(([genre, group]) => summary(genre, group));
  if (means.length > 0) arena.files.set('performance.svg', plot('Time to check a published puzzle, by geometric mean', means));
  return `\`check\`, by geometric mean.\n\n${raceTable(points)}`;
}

export async function setting(arena: Arena): Promise<string> {
  const rows = await arena.prepare(sharedRows<LinkRow & { sequence: string; step: number }>('bench/setting.jsonl'));
  const { timeout } = arena.settings;
  const verdicts: Point[] = [];
  const deductions: Point[] = [];
  for (const [, edits] of grouped(rows, ({ sequence }) => sequence)) {
    const results: [LiveResult, number][] = [];
    const live = arena.solver.live((result) => results.push([result, performance.now()]), { timeout });
    for (const { genre, url, peer: expected } of edits.toSorted((a, b) => a.step - b.step)) {
      const began = performance.now();
      await live.update(url); // The forced marks are awaited too, so that they take no core from the peer.
      const [result, at] = results.splice(0)[0] ?? [];
      if (!result || !at || result.error) throw new Error(`${url}: ${result?.error?.message ?? 'no result'}`);
      const peer = await arena.peerSolve(url);
      const [deduced, ms] = await timed(() => arena.solver.deduce(url, { timeout }));
      arena.compare(url, result.verdict, expected);
      arena.compare(url, deduced.verdict, expected);
      verdicts.push({ genre, ours: Math.min(at - began, timeout), peer: peer.ms });
      deductions.push({ genre, ours: Math.min(ms, timeout), peer: peer.ms });
    }
    live.close();
  }
  return [
    'From an edit to its verdict with `live`, by geometric mean.',
    raceTable(verdicts),
    'A fresh `deduce` of each edit.',
    raceTable(deductions),
  ].join('\n\n');
}

export async function hard(arena: Arena): Promise<string> {
  const limit = 3000;
  const results = [];
  for (const { genre, url } of await arena.prepare(sharedRows<LinkRow>('bench/hard.jsonl'))) {
    results.push({ genre, ...(await arena.check(url, limit)) });
  }
  const rows = byGenre(results).map(([genre, group]) => {
    const finished = group.filter(({ verdict }) => verdict !== 'unknown').map(({ ms }) => ms);
    return [genre, group.length, finished.length, geometricMean(finished)];
  });
  return `Puzzles that cspuz does not finish in 3 s.\n\n${table(['genre', 'rows', 'checked in 3 s', 'their mean, ms'], rows)}`;
}
