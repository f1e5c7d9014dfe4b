import {
  cellName,
  cellsAt,
  isCell,
  isCorner,
  isSide,
  middleOf,
  type Point,
  same,
  type Size,
  within,
} from '../../bindings/board/lattice.js';
import { range } from '../../bindings/board/tool.js';
import type { Clue, ClueKind, Layout, Place, Value } from '../../bindings/index.js';
import type { Draft } from '../work.js';
import type { Held } from './values.js';

export const isSpread = ({ at }: ClueKind): boolean => at === 'area' || at === 'cells' || at === 'path';

export const isBetween = ({ at }: ClueKind): boolean => at === 'side' || at === 'corner' || at === 'point';

/** Whether a clue's cells are drawn in order, from end to end. */
export const isLine = ({ at, draw = '' }: ClueKind): boolean => at === 'path' || (at === 'cells' && draw.includes('sum-arrow'));

export const kindOf = (layout: Layout, clue: Clue): ClueKind | undefined => layout.clues?.find(({ kind }) => kind === clue.kind);

function edgeOf({ x, y }: Point, { width, height }: Size): string {
  const [across, down] = [x < 0 ? 'left' : x > 2 * width ? 'right' : '', y < 0 ? 'top' : y > 2 * height ? 'bottom' : ''];
  return across && down ? 'corners' : across + down;
}

/** Whether a clue of this kind may stand at a node, or cover it. */
export function admits(kind: ClueKind, node: Point, board: Size & { holes?: Place[] }): boolean {
  const { holes } = board;
  if (!admitsOnWhole(kind, node, board)) return false;
  if (!holes) return true;
  const touched = kind.at === 'outside' ? cellsFacing(node, board) : cellsRound(node).filter((cell) => within(cell, board));
  const isThere = (cell: Point) => !holes.includes(cellName(cell));
  return kind.at === 'outside' || kind.edges?.length ? touched.some(isThere) : touched.every(isThere);
}

/** The cell at a node, the two across a side, or the four round a corner. */
function cellsRound({ x, y }: Point): Point[] {
  const near = (along: number) => (along & 1 ? [along] : [along - 1, along + 1]);
  return near(y).flatMap((down) => near(x).map((across) => ({ x: across, y: down })));
}

/** The line of cells that runs into the board from a place beside it. */
function cellsFacing({ x, y }: Point, size: Size): Point[] {
  const inward = (along: number, length: number) => (along < 0 ? 2 : along > 2 * length ? -2 : 0);
  const [across, down] = [inward(x, size.width), inward(y, size.height)];
  return range(1, Math.max(size.width, size.height))
    .map((steps) => ({ x: x + steps * across, y: y + steps * down }))
    .filter((cell) => within(cell, size));
}

function admitsOnWhole(kind: ClueKind, node: Point, size: Size): boolean {
  const isInside = within(node, size, kind.edges?.length ? 1 : 0);
  switch (kind.at) {
    case 'none':
      return false;
    case 'outside':
      return isCell(node) && within(node, size, 2) && (kind.edges ?? ['top', 'left']).includes(edgeOf(node, size));
    case 'side':
      return isSide(node) && isInside;
    case 'corner':
      return isCorner(node) && isInside;
    case 'point':
      return isInside;
    default:
      return isCell(node) && within(node, size);
  }
}

const roomOf = ({ regions }: Draft, place: Place | undefined) => regions?.findIndex((region) => region.includes(place ?? ''));

/** Whether a clue stands at a node, or covers it. */
export function covers(kind: ClueKind, { at = [] }: Clue, node: Point): boolean {
  return isSpread(kind) ? isCell(node) && at.includes(cellsAt(node).join()) : at.length > 0 && same(middleOf(at), node);
}

/** The newest clue of a kind at a node. A room's clue is found from any cell of the room. */
export function clueAt(puzzle: Draft, kind: ClueKind, node: Point): Clue | undefined {
  const isThere = (clue: Clue) => {
    if (kind.at === 'room') return roomOf(puzzle, clue.at?.[0]) === roomOf(puzzle, cellsAt(node)[0]);
    return kind.at === 'none' || covers(kind, clue, node);
  };
  return puzzle.clues.findLast((clue) => clue.kind === kind.kind && isThere(clue));
}

/** The places that only this clue may hold. One that may share its place still admits no copy of itself. */
export function claimsOf(puzzle: Draft, layout: Layout, clue: Clue): string[] {
  const [kind, at = []] = [kindOf(layout, clue), clue.at];
  if (!kind) return [];
  if (kind.stacks || kind.at === 'cells' || kind.at === 'path') return [JSON.stringify([kind.kind, at, clue.value])];
  if (kind.at === 'cell' || kind.at === 'area') return at;
  if (kind.at === 'room') return [`room ${roomOf(puzzle, at[0])}`];
  return [kind.at === 'none' ? `kind ${kind.kind}` : `${kind.at} ${JSON.stringify(middleOf(at))}`];
}

/** Keeps the newest of the clues that claim one place. */
function withoutClashes(puzzle: Draft, layout: Layout): Draft {
  const claimed = new Set<string>();
  const isFree = (clue: Clue) => {
    const claims = claimsOf(puzzle, layout, clue);
    if (claims.some((claim) => claimed.has(claim))) return false;
    for (const claim of claims) claimed.add(claim);
    return true;
  };
  return { ...puzzle, clues: puzzle.clues.toReversed().filter(isFree).reverse() };
}

/** Whether one clue would lie exactly over another, as a black dot over a white one. */
function hides(layout: Layout, clue: Clue, other: Clue): boolean {
  const [kind, otherKind] = [kindOf(layout, clue), kindOf(layout, other)];
  const figure = (of: ClueKind | undefined) => of?.at === 'side' && of.draw?.split(' ')[0];
  return Boolean(figure(kind)) && figure(kind) === figure(otherKind) && same(middleOf(clue.at ?? []), middleOf(other.at ?? []));
}

/** Takes some clues out and puts one in, or none. Of a kind that is limited, the oldest gives way. */
export function replaced(puzzle: Draft, layout: Layout, old: (Clue | undefined)[], clue: Clue | undefined): Draft {
  if (new Set(old).size < 2 && JSON.stringify(old[0]) === JSON.stringify(clue)) return puzzle;
  const most = clue && kindOf(layout, clue)?.count?.to;
  const alike = puzzle.clues.filter((other) => !old.includes(other) && other.kind === clue?.kind);
  const surplus = typeof most === 'number' && alike.length >= most ? alike[0] : undefined;
  const others = puzzle.clues.filter((other) => !old.includes(other) && other !== surplus && !(clue && hides(layout, clue, other)));
  return withoutClashes({ ...puzzle, clues: clue ? [...others, clue] : others }, layout);
}

export function newClue({ kind }: ClueKind, at: Place[], value: Held): Clue {
  return { kind, ...(at.length > 0 && { at }), ...(value !== null && { value: value as Value }) };
}
