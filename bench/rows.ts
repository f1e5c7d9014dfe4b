import { existsSync, readFileSync } from 'node:fs';
import type { Puzzle, Verdict } from 'inkling-solver';

// Paths are from the project's folder, where make runs.
export const sharedFolder = '../shared';

export interface LinkRow {
  genre: string;
  url: string;
  /** The verdict that cspuz gave when the row was collected. */
  peer?: Verdict;
}

export interface PuzzleRow {
  puzzle: Puzzle & { genre: string };
  verdict?: Verdict;
}

/** Thrown by a section whose puzzles are not here. */
export class Missing extends Error {}

export function readRows<Row>(path: string): Row[] {
  if (!existsSync(path)) throw new Missing(`${path} is not here`);
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line) as Row);
}

export function sharedRows<Row>(name: string): Row[] {
  return readRows(`${sharedFolder}/${name}`);
}
