import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { after } from 'node:test';
import { promisify } from 'node:util';
import { type Clue, createSolver, type ErrorCode, InklingError, type Puzzle, type Solver, type SolverOptions } from 'inkling-solver';

export const link = 'https://puzz.link/p?slither/5/5/g2732c8126cg28a';

export function nurikabe(width: number, height: number, numbers: Record<string, number>): Puzzle & { clues: Clue[] } {
  const clues = Object.entries(numbers).map(([cell, value]) => ({ kind: 'number', at: [cell], value }));
  return { genre: 'nurikabe', width, height, clues };
}

/** The island goes right or down. */
export const twoWays = nurikabe(2, 2, { r1c1: 2 });
/** All but the middle is shaded. */
export const ring = nurikabe(3, 3, { r2c2: 1 });
/** Its first row has two 1s, and then a 2. */
export const clash = 'sudoku/4/4/112s';

/** It has no solution, and no short proof of that: 20 rows need a shaded cell, and 19 columns may have one each. */
export const endless: Puzzle = {
  width: 19,
  height: 20,
  genre: {
    cells: ['shaded', 'unshaded'],
    rules: [
      { rule: 'count', of: 'shaded', in: 'row', min: 1 },
      { rule: 'count', of: 'shaded', in: 'column', max: 1 },
    ],
  },
};

/** The calls that search, and so take marks, a time-out and a signal. */
export const searches = ['check', 'deduce', 'count', 'hint', 'walkthrough', 'conflict', 'redundant', 'suggest'] as const;

/** Opens a solver for the rest of the test or file. */
export async function openSolver(options?: SolverOptions): Promise<Solver> {
  const solver = await createSolver(options);
  after(() => solver.close());
  return solver;
}

export async function assertRefused(call: Promise<unknown>, code: ErrorCode, says: RegExp): Promise<void> {
  await assert.rejects(call, (error) => {
    assert.ok(error instanceof InklingError && error instanceof Error);
    assert.match(error.message, says);
    assert.equal(error.code, code, error.message);
    return true;
  });
}

/** Returns a function that draws whole numbers below a bound, the same on every run. */
export function seeded(seed: number): (bound: number) => number {
  return (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}

/** Runs a program from the project's folder, where make runs the tests, and returns what it printed. */
export async function run(program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { timeout: 120_000 })).stdout;
}
