import type { Place } from '../types.js';
import { type Game, isOpen, stateTool } from './cell-tools.js';
import {
  between,
  cellName,
  cellsAcross,
  cellsAt,
  distance,
  follow,
  isCell,
  isCorner,
  isSide,
  middleOf,
  nearest,
  pairName,
  type Point,
  within,
} from './lattice.js';
import { withMark } from './marks.js';
import { cycled, erases, type Tool } from './tool.js';

/** In half cells: a click nearer than this to a cell's middle means no one of its sides. */
const offCentre = 0.3;

/** What tells lines from borders. */
interface Edges {
  layer: 'lines' | 'borders';
  most: number;
  diagonals: boolean;
  /** Whether edges end at this node. */
  joins: (node: Point) => boolean;
  /** The place of the edge between two such nodes, if the answer has one. */
  along: (from: Point, to: Point) => Place | undefined;
  /** The place of the edge that a side stands for. */
  at: (side: Point) => Place | undefined;
  /** All the edges that are drawn as one with the edge at a side, if there are more. */
  span?: (side: Point) => Place[] | undefined;
}

function edgeTool(game: Game, edges: Edges): Pick<Tool, 'pad' | 'fine' | 'actsOn' | 'press' | 'type'> {
  const { layer, most } = edges;
  const strands = most === 2 ? [1, 2] : [1];
  const cells = game.layout.cells && stateTool(game);
  const valueAt = (place: Place) => game.marks.state[layer]?.[place];
  function set(place: Place, value: number | undefined, group?: object): void {
    const places = edges.span?.(middleOf(place.split('-'))) ?? [place];
    game.marks.set(
      places.reduce((marks, each) => withMark(marks, layer, each, value), game.marks.state),
      group,
    );
  }
  const sideAt = (node: Point) => (isSide(node) ? edges.at(node) : undefined);

  return {
    pad: [],
    fine: true,
    actsOn: (node) => within(node, game.puzzle, 1),
    press(press) {
      const { point, node, reverse } = press;
      let stroke: { value: number | undefined } | undefined;
      const move = follow(nearest(point, edges.joins) ?? node, edges.diagonals, (from, to) => {
        const place = edges.along(from, to);
        if (!place) return;
        stroke ??= { value: cycled(reverse ? [undefined, 0] : [undefined, ...strands], valueAt(place), false) };
        set(place, stroke.value, stroke);
      });
      function end(): void {
        if (stroke) return;
        const side = nearest(point, (near) => sideAt(near) !== undefined);
        const place = side && sideAt(side);
        const meansSide = !isCell(node) || distance(point, node) > offCentre;
        if (cells && isCell(node)) cells.press(press);
        else if (place && meansSide) set(place, cycled([undefined, ...strands, 0], valueAt(place), reverse));
      }
      return { move, end };
    },
    type(key, node) {
      const place = sideAt(node);
      if (!place) return cells?.type(key, node, false) ?? false;
      if (erases(key) || key === 'x') set(place, key === 'x' ? 0 : undefined);
      return erases(key) || key === 'x';
    },
  };
}

export function lineTool(game: Game): Tool {
  const along = (from: Point, to: Point) => (isOpen(game, from) && isOpen(game, to) ? pairName(from, to) : undefined);
  const inCells = game.layout.cells ? ', or in one to mark it' : '';
  return {
    name: 'Lines',
    help: `Drag from cell to cell to draw or erase. Click between two for a line or a cross${inCells}.`,
    ...edgeTool(game, {
      layer: 'lines',
      most: game.layout.lines === 'double' ? 2 : 1,
      diagonals: game.layout.lines === 'diagonals',
      joins: isCell,
      along,
      at: (side) => along(...cellsAcross(side)),
      ...(game.layout.lines === 'double' && { span: (side) => bridge(game, side) }),
    }),
  };
}

/** The lines from the clue before a side to the clue after it, if it lies between two. */
function bridge({ puzzle }: Game, side: Point): Place[] | undefined {
  const clued = new Set(puzzle.clues?.flatMap(({ at = [] }) => at));
  const places: Place[] = [];
  for (const first of cellsAcross(side)) {
    const onward = ({ x, y }: Point) => ({ x: x + 2 * (first.x - side.x), y: y + 2 * (first.y - side.y) });
    for (let cell = first; !clued.has(cellName(cell)); cell = onward(cell)) {
      if (!within(onward(cell), puzzle)) return undefined;
      places.push(pairName(cell, onward(cell)));
    }
  }
  return [pairName(...cellsAcross(side)), ...places];
}

export function borderTool(game: Game): Tool {
  const at = (side: Point) => (within(side, game.puzzle, game.layout.borders === 'all' ? 1 : 0) ? cellsAt(side).join('-') : undefined);
  return {
    name: 'Borders',
    help: 'Drag along the grid to draw or erase. Click a side for a border, and again to rule it out.',
    ...edgeTool(game, { layer: 'borders', most: 1, diagonals: false, joins: isCorner, along: (a, b) => at(between(a, b)), at }),
  };
}
