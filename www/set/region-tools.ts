import type { Store } from '../../bindings/board/history.js';
import { between, cellName, cellsAt, follow, isCell, isCorner, isSide, nearest, type Point, within } from '../../bindings/board/lattice.js';
import type { Tool } from '../../bindings/board/tool.js';
import type { Layout } from '../../bindings/index.js';
import type { Sketch } from '../studio.js';
import { bordersOf, labelsOf, walledBy, withRegions } from './regions.js';

/** Draws the borders of regions along the grid, as pzpr does. */
export function wallTool(store: Store<Sketch>, layout: Layout): Tool {
  const isInner = (node: Point) => isSide(node) && within(node, store.state.puzzle);
  return {
    name: 'Borders',
    help: 'Drag along the grid to draw or erase borders. They count once they close a region.',
    pad: [],
    fine: true,
    group: 'Board',
    actsOn: (node) => within(node, store.state.puzzle, 1),
    press({ point, node, reverse }) {
      const { puzzle, walls } = store.state;
      const borders = new Set([...bordersOf(puzzle, layout), ...walls]);
      let stroke: { draws: boolean } | undefined;
      function cross(side: Point | undefined): void {
        if (!side || !isInner(side)) return;
        const place = cellsAt(side).join('-');
        stroke ??= { draws: !reverse && !borders.has(place) };
        if (stroke.draws) borders.add(place);
        else borders.delete(place);
        store.set(walledBy(puzzle, layout, borders), stroke);
      }
      return {
        move: follow(nearest(point, isCorner) ?? node, false, (from, to) => cross(between(from, to))),
        end: () => !stroke && !isCell(node) && cross(nearest(point, isSide)),
      };
    },
    type: () => false,
  };
}

export function regionTool(store: Store<Sketch>, layout: Layout, grows: boolean): Tool {
  return {
    name: grows ? 'Grow region' : 'New region',
    help: grows ? 'Drag out of a region to add cells to it.' : 'Drag over cells to make them one region.',
    pad: [],
    group: 'Board',
    actsOn: (node) => isCell(node) && within(node, store.state.puzzle),
    press({ node, reverse }) {
      const [{ puzzle }, group] = [store.state, {}];
      const labels = labelsOf(puzzle, layout);
      const label = grows === reverse ? -1 : (labels.get(cellName(node)) ?? -1);
      function take(cell: Point): void {
        if (!within(cell, puzzle) || labels.get(cellName(cell)) === label) return;
        store.set({ puzzle: withRegions(puzzle, layout, labels.set(cellName(cell), label)), walls: [] }, group);
      }
      take(node);
      return { move: follow(node, false, (_, to) => take(to)) };
    },
    type: () => false,
  };
}
