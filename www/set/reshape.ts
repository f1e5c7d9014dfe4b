// Changes of a board's size, outline and regions. What no longer fits is set aside, and comes back when it does.
import { cellName, cellNamed, middleOf, type Size, within } from '../../bindings/board/lattice.js';
import type { Clue, Layout, Place } from '../../bindings/index.js';
import type { Draft, Offcut, Sketch } from '../work.js';
import { admits, claimsOf, isSpread, kindOf } from './clues.js';
import { cellsOf, sidesOf, walledBy, wallsOf } from './regions.js';
import { fits } from './values.js';

type Outline = Size & { holes?: Place[] };

/** Takes all clues, regions and walls off the board. A bank of shapes stays, as part of the rules. */
export function emptied({ regions, walls, clues, ...rest }: Draft): Draft {
  return { ...rest, clues: clues.filter(({ at, value }) => !at && String(value).includes('#')) };
}

/** Moves the right and bottom edges, with the clues outside them. If only holes would be left, one is filled. */
export function resized(sketch: Sketch, layout: Layout, size: Size): Sketch {
  const { puzzle, offcuts } = sketch;
  const holeOnReturn = (cell: Place) => [puzzle, ...offcuts].find((board) => within(cellNamed(cell), board))?.holes?.includes(cell);
  const known = new Set([puzzle, ...offcuts].flatMap(({ holes = [] }) => holes));
  const holes = [...known].filter((cell) => within(cellNamed(cell), size) && holeOnReturn(cell));
  return reshaped(sketch, layout, { ...size, holes: holes.slice(0, size.width * size.height - 1) });
}

/** Gives the board a size and an outline. */
export function reshaped({ puzzle: old, offcuts }: Sketch, layout: Layout, { width, height, holes = [] }: Outline): Sketch {
  const { regions, walls, holes: oldHoles = [], ...rest } = old;
  const bare: Draft = { ...rest, width, height, ...(holes.length > 0 && { holes }) };
  const offcut: Offcut = { width: old.width, height: old.height, holes: oldHoles, clues: [], walls: [] };
  let puzzle = bare;
  if (layout.regions === 'boxes') {
    const isSameSize = width === old.width && height === old.height;
    if (!isSameSize) Object.assign(offcut, { boxes: regions, walls: walls ?? [] });
    puzzle = isSameSize ? { ...bare, ...(regions && { regions }), ...(walls && { walls }) } : withOldBoxes(bare, offcuts);
  } else if (layout.regions && (regions ?? walls)) {
    const [before, cells] = [wallsOf(old, layout), cellsOf(bare)];
    offcut.walls = [...before].filter((side) => !side.split('-').every((cell) => cells.has(cell)));
    puzzle = walledBy(bare, layout, wallsOn(cells, [{ ...offcut, walls: [...before] }, ...offcuts]));
  }
  return settled(puzzle, layout, [{ ...offcut, clues: old.clues }, ...offcuts]);
}

/** Takes up other regions and walls. Of two numbers that come to share a room, the newer stays. */
export function redivided({ puzzle: old, offcuts }: Sketch, layout: Layout, puzzle: Draft): Sketch {
  const { width, height, holes = [], clues } = old;
  return settled(puzzle, layout, [{ width, height, holes, clues, walls: [] }, ...offcuts]);
}

function withOldBoxes(puzzle: Draft, offcuts: Offcut[]): Draft {
  const { boxes, walls = [] } = offcuts.find(({ width, height }) => width === puzzle.width && height === puzzle.height) ?? {};
  return { ...puzzle, ...(boxes && { regions: boxes }), ...(walls.length > 0 && { walls }) };
}

/** Each side is as it was on the newest board that had it. Cells that none had are walled off from the rest. */
function wallsOn(cells: Set<Place>, boards: Offcut[]): Set<Place> {
  const tables = boards.map((board) => ({ board, holes: new Set(board.holes), walls: new Set(board.walls) }));
  function isWall(side: Place): boolean {
    const ends = side.split('-');
    const counts = tables.map(({ board, holes }) => ends.filter((cell) => within(cellNamed(cell), board) && !holes.has(cell)).length);
    return tables[counts.indexOf(2)]?.walls.has(side) ?? counts.includes(1);
  }
  return new Set(sidesOf(cells).filter(isWall));
}

/** Puts on the board each clue of the offcuts that has room there, the newest first, and keeps the offcuts that still hold anything. */
function settled(board: Draft, layout: Layout, offcuts: Offcut[]): Sketch {
  const clues: Clue[] = [];
  const claimed = new Set<string>();
  function isPlaced(old: Clue, from: Size): boolean {
    const clue = carried(old, from, board, layout);
    if (!clue) return false;
    const claims = claimsOf(board, layout, clue);
    if (claims.some((claim) => claimed.has(claim))) return false;
    for (const claim of claims) claimed.add(claim);
    clues.push(clue);
    return true;
  }
  const left = offcuts.map((offcut) => {
    const unplaced = offcut.clues.toReversed().filter((clue) => !isPlaced(clue, offcut));
    return { ...offcut, clues: unplaced.reverse() };
  });
  const hasLostCells = (offcut: Offcut) =>
    offcut.width > board.width ||
    offcut.height > board.height ||
    (board.holes ?? []).some((cell) => within(cellNamed(cell), offcut) && !offcut.holes.includes(cell));
  const hasLostBoxes = ({ boxes, width }: Offcut) => boxes !== undefined && width !== board.width;
  return {
    puzzle: { ...board, clues: clues.reverse() },
    offcuts: left.filter((offcut) => offcut.clues.length > 0 || hasLostCells(offcut) || hasLostBoxes(offcut)),
  };
}

/** A clue from a board of one size, as it stands on another board. Undefined if it cannot. */
function carried(clue: Clue, from: Size, puzzle: Draft, layout: Layout): Clue | undefined {
  const kind = kindOf(layout, clue);
  if (!kind || !fits(kind.value, clue.value ?? null, { puzzle, layout })) return undefined;
  if (!clue.at) return clue;
  if (kind.at !== 'outside') {
    const nodes = isSpread(kind) ? clue.at.map(cellNamed) : [middleOf(clue.at)];
    return nodes.every((node) => admits(kind, node, puzzle)) ? clue : undefined;
  }
  const { x, y } = middleOf(clue.at);
  const isCutOff = (x > 2 * puzzle.width && x < 2 * from.width) || (y > 2 * puzzle.height && y < 2 * from.height);
  const node = { x: x > 2 * from.width ? 2 * puzzle.width + 1 : x, y: y > 2 * from.height ? 2 * puzzle.height + 1 : y };
  return !isCutOff && admits(kind, node, puzzle) ? { ...clue, at: [cellName(node)] } : undefined;
}
