import { allCells, cellName, cellNamed, pairName, type Point, toward } from '../../bindings/board/lattice.js';
import type { Layout, Place } from '../../bindings/index.js';
import type { Draft } from '../work.js';

type Outline = Pick<Draft, 'width' | 'height' | 'holes'>;

/** The cells that a board has, in reading order. */
export function cellsOf(outline: Outline): Set<Place> {
  const cells = new Set(allCells(outline));
  for (const hole of outline.holes ?? []) cells.delete(hole);
  return cells;
}

/** The sides that two of these cells share. */
export function sidesOf(cells: Set<Place>): Place[] {
  return [...cells].map(cellNamed).flatMap((cell) =>
    [toward(cell, 'right'), toward(cell, 'down')].filter((next) => cells.has(cellName(next))).map((next) => pairName(cell, next)),
  );
}

/** The cells that regions divide. A box keeps its shape round a hole. */
const dividedCells = (puzzle: Draft, layout: Layout) => (layout.regions === 'boxes' ? new Set(allCells(puzzle)) : cellsOf(puzzle));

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
export function bordersOf(puzzle: Draft, layout: Layout, labels = labelsOf(puzzle, layout)): Set<Place> {
  const parts = ([a = '', b = '']: Place[]) => labels.get(a) !== labels.get(b);
  return new Set(sidesOf(dividedCells(puzzle, layout)).filter((side) => parts(side.split('-'))));
}

/** Every wall: the sides that part two regions, and the loose ones. */
export const wallsOf = (puzzle: Draft, layout: Layout): Set<Place> => new Set([...bordersOf(puzzle, layout), ...(puzzle.walls ?? [])]);

/** Makes a region of each part that some walls close, and keeps the other walls loose. Regions and their cells come in reading order. */
export function walledBy({ walls: old, ...puzzle }: Draft, layout: Layout, walls: Set<Place>, cells = dividedCells(puzzle, layout)): Draft {
  const order = new Map([...cells].map((place, index) => [place, index]));
  const unplaced = new Set(cells);
  const regions: Place[][] = [];
  for (const first of unplaced) {
    const region = [first];
    unplaced.delete(first);
    for (const place of region) {
      const cell = cellNamed(place);
      const joined = ['up', 'down', 'left', 'right'].map((way) => toward(cell, way)).filter((next) => !walls.has(pairName(cell, next)));
      region.push(...joined.map(cellName).filter((next) => unplaced.delete(next)));
    }
    regions.push(region.sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0)));
  }
  const closing = bordersOf({ ...puzzle, regions }, layout);
  const loose = sidesOf(cells).filter((side) => walls.has(side) && !closing.has(side));
  return { ...puzzle, regions, ...(loose.length > 0 && { walls: loose }) };
}

/** Gives some cells to the region with a label. Walls between them and that region go, and all others stay. */
export function painted(puzzle: Draft, layout: Layout, cells: Set<Place>, label: number): Draft {
  const labels = labelsOf(puzzle, layout);
  for (const cell of cells) labels.set(cell, label);
  const loose = (puzzle.walls ?? []).filter((side) => !side.split('-').some((cell) => cells.has(cell)));
  const labelled = new Set([...dividedCells(puzzle, layout)].filter((cell) => labels.has(cell)));
  return walledBy(puzzle, layout, new Set([...bordersOf(puzzle, layout, labels), ...loose]), labelled);
}
