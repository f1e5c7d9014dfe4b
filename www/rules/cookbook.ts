import type { GenreDefinition, Puzzle, Solver } from '../../bindings/index.js';
import { Gallery } from '../dialogs/gallery.js';

/** A puzzle that defines its genre in place. */
export type Recipe = Puzzle & { genre: GenreDefinition };

/** What Invent a genre begins with. */
export const starter: Recipe = {
  genre: {
    name: 'My genre',
    cells: ['shaded', 'unshaded'],
    clues: [{ kind: 'number', value: { type: 'number', max: 8 } }],
    rules: [
      {
        for: 'n in clues(number)',
        holds: 'count(around(n), shaded) == value(n)',
        text: 'A number counts the shaded cells around it.',
      },
      { rule: 'clues-are', clue: 'number', of: 'unshaded' },
      { rule: 'connected', of: 'shaded' },
      { rule: 'no-2x2', of: 'shaded' },
    ],
  },
  width: 5,
  height: 5,
  clues: Object.entries({ r1c1: 3, r1c4: 4, r4c1: 4, r4c3: 6, r4c4: 3, r5c5: 1 }).map(([cell, value]) => ({ kind: 'number', at: [cell], value })),
};

/** The build writes cookbook.json from docs/cookbook. */
export async function loadRecipes(): Promise<Recipe[]> {
  return (await (await fetch('cookbook.json')).json()) as Recipe[];
}

/** Each recipe is pictured with a solution, which says more of it than its few clues. */
export function cookbook(solver: Solver, recipes: Recipe[], signal: AbortSignal, start: (recipe: Recipe) => void): HTMLElement {
  const gallery = new Gallery('cookbook', 'Start from one of these', solver, signal);
  const cards = recipes.map(async (puzzle) => {
    const checked = await solver.check(puzzle, { signal }).catch(() => undefined);
    return { names: [puzzle.title ?? ''], picture: { puzzle, marks: checked?.solutions[0] }, open: () => start(puzzle) };
  });
  void Promise.all(cards).then((all) => {
    gallery.offer(all);
    gallery.search('');
  });
  return gallery.element;
}
