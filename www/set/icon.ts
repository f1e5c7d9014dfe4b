import { cellNamed, middleOf } from '../../bindings/board/lattice.js';
import { rendered } from '../../bindings/board/picture.js';
import type { ClueKind, Layout, Place, Solver, ValueType } from '../../bindings/index.js';
import { isLine, isSpread, newClue } from './clues.js';
import { type Held, initial, limits, type Scope } from './values.js';

function placesFor(kind: ClueKind): Place[] {
  if (isLine(kind)) return ['r3c2', 'r2c2', 'r2c3'];
  const edge = { top: 'r0c2', left: 'r2c0', bottom: 'r6c2', right: 'r2c6', corners: 'r0c0' }[kind.edges?.[0] ?? 'top'];
  const places: Partial<Record<ClueKind['at'], Place[]>> = { side: ['r2c2', 'r2c3'], corner: ['r2c2', 'r3c3'], outside: [edge ?? ''] };
  return places[kind.at] ?? ['r2c2'];
}

/** A value that shows what a clue looks like: a small number wherever one may stand. */
function sampleOf(type: ValueType | undefined, scope: Scope): Held {
  if (type?.parts) return type.parts.map((part) => sampleOf({ ...part, optional: false }, scope));
  if (type?.of) return [sampleOf(type.of, scope)];
  return type?.type === 'number' && !type.optional ? Math.max(limits(type, scope)[0], 1) : initial(type, scope);
}

/** Draws a kind of clue for its tool's button, by cutting it out of a board that has nothing else. */
export async function iconOf(solver: Solver, kind: ClueKind, { cells, numbers, lines, borders, options, look }: Layout): Promise<Element> {
  const genre = { cells, numbers, lines, borders, options, regions: 'rooms', clues: [kind], look: { states: look?.states, grid: 'none' } };
  const [board, at] = [{ genre, width: 5, height: 5 }, placesFor(kind)];
  const clues = [newClue(kind, at, sampleOf(kind.value, { puzzle: board, layout: { options } }))];
  const svg = await rendered(solver, { puzzle: { ...board, clues } });
  const { x, y } = isLine(kind) ? middleOf(['r2c2', 'r3c3']) : isSpread(kind) ? cellNamed('r2c2') : middleOf(at);
  const reach = isLine(kind) ? 40 : kind.at === 'side' ? 14 : 21;
  svg.setAttribute('viewBox', `${20 * x - reach} ${20 * y - reach} ${2 * reach} ${2 * reach}`);
  return svg;
}
