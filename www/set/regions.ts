import type { Store } from '../../bindings/board/history.js';
import { allCells, cellName, cellNamed, follow, isCell, type Point, within } from '../../bindings/board/lattice.js';
import type { Tool } from '../../bindings/board/tool.js';
import type { Layout, Place } from '../../bindings/index.js';
import type { Draft } from '../studio.js';
import { withoutClashes } from './clues.js';

/** Numbers each cell's region, with the division that a puzzle has when it gives none. */
export function labelsOf(puzzle: Draft, layout: Layout): Map<Place, number> {
  const { regions, width } = puzzle;
  if (regions?.length) return new Map(regions.flatMap((region, label) => region.map((place) => [place, label])));
  let down = Math.floor(Math.sqrt(width));
  while (width % down !== 0) down--;
  const boxOf = ({ x, y }: Point) => Math.floor(y / 2 / down) * width + Math.floor(x / 2 / (width / down));
  return new Map(allCells(puzzle).map((place) => [place, layout.regions === 'boxes' ? boxOf(cellNamed(place)) : 0]));
}

/** Makes a region of each connected group of cells with one label, in reading order. */
export function withRegions(puzzle: Draft, layout: Layout, labels: Map<Place, number>): Draft {
  const cells = allCells(puzzle);
  const order = new Map(cells.map((place, index) => [place, index]));
  const unplaced = new Set(layout.regions === 'boxes' ? cells.filter((place) => labels.has(place)) : cells);
  const regions: Place[][] = [];
  for (const first of unplaced) {
    const region = [first];
    unplaced.delete(first);
    for (const place of region) {
      const { x, y } = cellNamed(place);
      const neighbours = [{ x: x + 2, y }, { x: x - 2, y }, { x, y: y + 2 }, { x, y: y - 2 }].map(cellName);
      region.push(...neighbours.filter((next) => labels.get(next) === labels.get(first) && unplaced.delete(next)));
    }
    regions.push(region.sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0)));
  }
  return withoutClashes({ ...puzzle, regions }, layout);
}

export function regionTool(store: Store<Draft>, layout: Layout, grows: boolean): Tool {
  return {
    name: grows ? 'Grow region' : 'New region',
    help: grows ? 'Drag out of a region to add cells to it.' : 'Drag over cells to make them one region.',
    pad: [],
    actsOn: (node) => isCell(node) && within(node, store.state),
    press({ node, reverse }) {
      const [before, group] = [store.state, {}];
      const labels = labelsOf(before, layout);
      const label = grows === reverse ? -1 : (labels.get(cellName(node)) ?? -1);
      function take(cell: Point): void {
        if (!within(cell, before) || labels.get(cellName(cell)) === label) return;
        store.set(withRegions(before, layout, labels.set(cellName(cell), label)), group);
      }
      take(node);
      return { move: follow(node, false, (_, to) => take(to)) };
    },
    type: () => false,
  };
}
