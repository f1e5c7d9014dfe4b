import { button, type Child, h, row } from '../bindings/board/element.js';
import type { Solver } from '../bindings/index.js';
import type { Library } from './library.js';
import { complain } from './notice.js';
import { published } from './published.js';
import { type Work, workOn } from './work.js';

/** What a first visit opens. */
export async function firstExample(solver: Solver): Promise<Work> {
  const { puzzle } = await solver.parse('slither/7/7/2ch22717128112b7b32382171612ch2c');
  return { ...(await workOn(solver, puzzle)), opening: { isExample: true } };
}

export function welcome(library: Library): Child[] {
  const tries = published.map((puzzle) =>
    button(`${puzzle.width} × ${puzzle.height}`, () => library.open(puzzle, { isExample: true }).catch(complain), {
      ariaLabel: puzzle.title ?? null,
    }),
  );
  return [
    h('p', {}, 'Change a clue and watch the verdict, or paste a puzzle’s link anywhere on this page.'),
    row(h('span', {}, 'Hempuli’s Kakugrams:'), ...tries),
  ];
}
