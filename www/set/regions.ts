import { allCells, cellName, cellNamed, pairName, type Point, toward, within } from '../../bindings/board/lattice.js';
import type { Layout, Place } from '../../bindings/index.js';
import type { Draft, Sketch } from '../studio.js';
import { kindOf, withoutClashes } from './clues.js';
import { fits } from './values.js';

/** Numbers each cell's region, with the division that a puzzle has when it gives none. */
export function labelsOf(puzzle: Draft, layout: Layout): Map<Place, number> {
  const { regions, width } = puzzle;
  if (regions?.length) return new Map(regions.flatMap((region, label) => region.map((place) => [place, label])));
  let down = Math.floor(Math.sqrt(width));
  while (width % down !== 0) down--;
  const boxOf = ({ x, y }: Point) => Math.floor(y / 2 / down) * width + Math.floor(x / 2 / (width / down));
  return new Map(allCells(puzzle).map((place) => [place, layout.regions === 'boxes' ? boxOf(cellNamed(place)) : 0]));
}

/** The sides that part two regions. */
export function bordersOf(puzzle: Draft, layout: Layout): Set<Place> {
  const labels = labelsOf(puzzle, layout);
  const borders = allCells(puzzle)
    .map(cellNamed)
    .flatMap((cell) =>
      [toward(cell, 'right'), toward(cell, 'down')]
        .filter((next) => within(next, puzzle) && labels.get(cellName(next)) !== labels.get(cellName(cell)))
        .map((next) => pairName(cell, next)),
    );
  return new Set(borders);
}

/** Makes a region of each connected group of cells with one label. */
export function withRegions(puzzle: Draft, layout: Layout, labels: Map<Place, number>): Draft {
  const cells = allCells(puzzle).filter((place) => layout.regions !== 'boxes' || labels.has(place));
  return divided(puzzle, layout, cells, (a, b) => labels.get(cellName(a)) === labels.get(cellName(b)));
}

/** Makes a region of each part that some borders close, and keeps the other borders loose. */
export function walledBy(old: Draft, layout: Layout, borders: Set<Place>): Sketch {
  const puzzle = divided(old, layout, allCells(old), (a, b) => !borders.has(pairName(a, b)));
  const closing = bordersOf(puzzle, layout);
  return { puzzle, walls: [...borders].filter((side) => !closing.has(side)) };
}

/** Regions and their cells come in reading order. A number that is too great for any of them is dropped. */
function divided(puzzle: Draft, layout: Layout, cells: Place[], joins: (a: Point, b: Point) => boolean): Draft {
  const order = new Map(cells.map((place, index) => [place, index]));
  const unplaced = new Set(cells);
  const regions: Place[][] = [];
  for (const first of unplaced) {
    const region = [first];
    unplaced.delete(first);
    for (const place of region) {
      const cell = cellNamed(place);
      const joined = ['up', 'down', 'left', 'right'].map((way) => toward(cell, way)).filter((next) => joins(cell, next));
      region.push(...joined.map(cellName).filter((next) => unplaced.delete(next)));
    }
    regions.push(region.sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0)));
  }
  const scope = { puzzle: { ...puzzle, regions }, layout };
  const clues = puzzle.clues.filter((clue) => fits(kindOf(layout, clue)?.value, clue.value ?? null, scope));
  return withoutClashes({ ...scope.puzzle, clues }, layout);
}
