import type { Place } from '../types.js';
import { type Game, isOpen, stateTool } from './cell-tools.js';
import { between, cellsAt, follow, isCell, isCorner, isSide, nearest, pairName, type Point, within } from './lattice.js';
import { withMark } from './marks.js';
import { cycled, erases, type Tool } from './tool.js';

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
}

function edgeTool(game: Game, edges: Edges): Pick<Tool, 'pad' | 'fine' | 'actsOn' | 'press' | 'type'> {
  const { layer, most } = edges;
  const strands = most === 2 ? [1, 2] : [1];
  const cells = game.layout.cells && stateTool(game);
  const valueAt = (place: Place) => game.marks.state[layer]?.[place];
  const set = (place: Place, value: number | undefined, group?: object) =>
    game.marks.set(withMark(game.marks.state, layer, place, value), group);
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
        if (cells && isCell(node)) cells.press(press);
        else if (place && !isCell(node)) set(place, cycled([undefined, ...strands, 0], valueAt(place), reverse));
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
  return {
    name: 'Lines',
    help: 'Drag from cell to cell to draw or erase. Click between two cells for a line, and again for a cross.',
    ...edgeTool(game, {
      layer: 'lines',
      most: game.layout.lines === 'double' ? 2 : 1,
      diagonals: game.layout.lines === 'diagonals',
      joins: isCell,
      along,
      at({ x, y }) {
        const [across, down] = [1 - (x & 1), 1 - (y & 1)];
        return along({ x: x - across, y: y - down }, { x: x + across, y: y + down });
      },
    }),
  };
}

export function borderTool(game: Game): Tool {
  const at = (side: Point) =>
    within(side, game.puzzle, game.layout.borders === 'all' ? 1 : 0) ? cellsAt(side).join('-') : undefined;
  return {
    name: 'Borders',
    help: 'Drag along the grid to draw or erase. Click a side for a border, and again to rule it out.',
    ...edgeTool(game, { layer: 'borders', most: 1, diagonals: false, joins: isCorner, along: (a, b) => at(between(a, b)), at }),
  };
}
