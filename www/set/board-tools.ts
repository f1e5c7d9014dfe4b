// The tools that change the board itself: its walls, regions and outline.
import type { Store } from '../../bindings/board/history.js';
import { between, cellName, cellsAt, follow, isCell, isCorner, isSide, nearest, type Point, within } from '../../bindings/board/lattice.js';
import type { Tool } from '../../bindings/board/tool.js';
import type { Layout } from '../../bindings/index.js';
import type { Sketch } from '../work.js';
import { labelsOf, painted, walledBy, wallsOf } from './regions.js';
import { redivided, reshaped } from './reshape.js';

const boardTool = { pad: [], group: 'Board', type: () => false };

/** Draws the borders of regions along the grid, as pzpr does. */
export function wallTool(store: Store<Sketch>, layout: Layout): Tool {
  const isInner = (node: Point) => isSide(node) && within(node, store.state.puzzle);
  return {
    ...boardTool,
    name: 'Borders',
    help: 'Drag along the grid to draw or erase borders.',
    fine: true,
    actsOn: (node) => within(node, store.state.puzzle, 1),
    press({ point, node, reverse }) {
      const before = store.state;
      const walls = wallsOf(before.puzzle, layout);
      let stroke: { draws: boolean } | undefined;
      function cross(side: Point | undefined): void {
        if (!side || !isInner(side)) return;
        const place = cellsAt(side).join('-');
        stroke ??= { draws: !reverse && !walls.has(place) };
        if (stroke.draws) walls.add(place);
        else walls.delete(place);
        store.set(redivided(before, layout, walledBy(before.puzzle, layout, walls)), stroke);
      }
      return {
        move: follow(nearest(point, isCorner) ?? node, false, (from, to) => cross(between(from, to))),
        end: () => !stroke && !isCell(node) && cross(nearest(point, isSide)),
      };
    },
  };
}

export function regionTool(store: Store<Sketch>, layout: Layout, grows: boolean): Tool {
  const isOnBoard = (node: Point) =>
    isCell(node) && within(node, store.state.puzzle) && !store.state.puzzle.holes?.includes(cellName(node));
  return {
    ...boardTool,
    name: grows ? 'Grow region' : 'New region',
    help: grows ? 'Drag out of a region to add cells to it.' : 'Drag over cells to make them one region.',
    actsOn: isOnBoard,
    press({ node, reverse }) {
      const [before, taken] = [store.state, new Set<string>()];
      const labels = labelsOf(before.puzzle, layout);
      const label = grows === reverse ? -1 : (labels.get(cellName(node)) ?? -1);
      function take(cell: Point): void {
        if (!isOnBoard(cell) || labels.get(cellName(cell)) === label) return;
        store.set(redivided(before, layout, painted(before.puzzle, layout, taken.add(cellName(cell)), label)), taken);
      }
      take(node);
      return { move: follow(node, false, (_, to) => take(to)) };
    },
  };
}

/** Cuts cells out of the board, and puts them back. The last cell stays. */
export function holeTool(store: Store<Sketch>, layout: Layout): Tool {
  const isInFrame = (node: Point) => isCell(node) && within(node, store.state.puzzle);
  return {
    ...boardTool,
    name: 'Cut out',
    help: 'Click a cell to cut it out of the board, and again to put it back. Drag to repeat.',
    actsOn: isInFrame,
    press({ node, reverse }) {
      const before = store.state;
      const { width, height } = before.puzzle;
      const holes = new Set(before.puzzle.holes);
      const cuts = !reverse && !holes.has(cellName(node));
      function pass(cell: Point): void {
        if (!isInFrame(cell) || holes.has(cellName(cell)) === cuts || (cuts && holes.size === width * height - 1)) return;
        if (cuts) holes.add(cellName(cell));
        else holes.delete(cellName(cell));
        store.set(reshaped(before, layout, { width, height, holes: [...holes] }), holes);
      }
      pass(node);
      return { move: follow(node, false, (_, to) => pass(to)) };
    },
  };
}
