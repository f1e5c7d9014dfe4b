import { button, type Child, h, row } from '../bindings/board/element.js';
import { complain } from './notice.js';
import { published } from './published.js';
import type { Studio } from './studio.js';

/** What a first visit opens. */
export const firstPuzzle = 'slither/7/7/2ch22717128112b7b32382171612ch2c';

export function welcome(studio: Studio): Child[] {
  const tries = published.map((puzzle) =>
    button(`${puzzle.width} × ${puzzle.height}`, () => studio.open(puzzle).catch(complain), { ariaLabel: puzzle.title ?? null }),
  );
  return [
    h('p', {}, 'Change a clue and watch the verdict, or paste a puzzle’s link anywhere on this page.'),
    row(h('span', {}, 'Hempuli’s Kakugrams:'), ...tries),
  ];
}
