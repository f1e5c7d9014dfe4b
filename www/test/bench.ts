// A setter's bench with no page round it.
import type { Clue, Marks, Puzzle } from 'inkling-solver';
import { openSolver } from '../../bindings/test/fixtures.js';
import { resized } from '../set/reshape.js';
import { settingTools } from '../set/tools.js';
import { Studio } from '../studio.js';
import { workOn } from '../work.js';

export const solver = await openSolver();

export async function benchFor(puzzle: Puzzle, marks?: Marks) {
  const studio = new Studio(solver, [await workOn(solver, puzzle, marks)]);
  return { studio, ...settingTools(studio) };
}

export async function resize(studio: Studio, width: number, height: number): Promise<void> {
  const { puzzle, offcuts } = resized(studio.sketch.state, studio.genre.layout, { width, height });
  await studio.revise(puzzle, offcuts);
}

/** Reads lines such as `cage r1c1 r1c2 = 5`. */
export function cluesOf(text: string): Clue[] {
  return text
    .trim()
    .split('\n')
    .map((line) => {
      const [[kind = '', ...at] = [], value] = [line.split('=')[0]?.trim().split(' '), line.split('=')[1]];
      return { kind, ...(at.length > 0 && { at }), ...(value && { value: JSON.parse(value) as number }) };
    });
}
