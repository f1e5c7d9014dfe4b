import { amountOf } from '../../bindings/board/amount.js';
import { cellNamed, within } from '../../bindings/board/lattice.js';
import type { Layout, Marks, Place, Range, Value } from '../../bindings/index.js';
import { alike, type Work } from '../work.js';
import { kindOf } from './clues.js';

const answerOf = ({ cells, numbers, layers, lines, borders }: Layout) => [cells, numbers, layers, lines, borders];

/** The player's marks that still have a place, and a value in range, once the puzzle has changed. */
export function survivingMarks(before: Work, { puzzle, genre: { layout } }: Work): Marks {
  const { cells, lines, borders, layers } = before.marks;
  if (!(cells ?? lines ?? borders ?? layers) || !alike(answerOf(before.genre.layout), answerOf(layout))) return {};
  const holes = new Set(puzzle.holes);
  const blocked = new Set(puzzle.clues.flatMap((clue) => (kindOf(layout, clue)?.blocks ? (clue.at ?? []) : [])));
  const oldClues = new Set(before.puzzle.clues.map((clue) => JSON.stringify(clue)));
  const newClues = puzzle.clues.filter((clue) => kindOf(layout, clue)?.at === 'cell' && !oldClues.has(JSON.stringify(clue)));
  const newlyClued = new Set(newClues.flatMap(({ at = [] }) => at));
  const isThere = (cell: Place) => within(cellNamed(cell), puzzle) && !holes.has(cell);
  const isOpen = (cell: Place) => isThere(cell) && !blocked.has(cell);

  function inCells(marks: Record<Place, Value>, numbers: Range | undefined): Record<Place, Value> {
    const [least = 0, most = 0] = [numbers?.from ?? 0, numbers?.to ?? 0].map((end) => amountOf(end, puzzle, layout));
    const isInRange = (item: Value) => typeof item !== 'number' || (item >= least && item <= most);
    return kept(marks, (cell, value) => isOpen(cell) && !newlyClued.has(cell) && [value].flat().every(isInRange));
  }
  const isBorder = (side: Place) => (layout.borders === 'all' ? side.split('-').some(isThere) : side.split('-').every(isThere));
  const further = (layout.layers ?? []).map(({ name, numbers }) => [name, inCells(layers?.[name] ?? {}, numbers)] as const);
  return {
    ...(cells && { cells: inCells(cells, layout.numbers) }),
    ...(lines && { lines: kept(lines, (line) => line.split('-').every(isOpen)) }),
    ...(borders && { borders: kept(borders, isBorder) }),
    ...(layers && { layers: Object.fromEntries(further) }),
  };
}

function kept<Mark>(marks: Record<Place, Mark>, keeps: (place: Place, mark: Mark) => boolean): Record<Place, Mark> {
  return Object.fromEntries(Object.entries(marks).filter(([place, mark]) => keeps(place, mark)));
}
