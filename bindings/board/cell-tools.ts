import type { Layout } from '../genres.js';
import type { Marks, Puzzle, Value } from '../types.js';
import { amountOf } from './amount.js';
import type { Store } from './history.js';
import { cellName, directionName, follow, isCell, type Point, within } from './lattice.js';
import { withMark } from './marks.js';
import { cycled, eraseKey, erases, numberKeys, numberOfKey, range, type Tool, wordKey, wordOfKey } from './tool.js';

/** A puzzle being played. */
export interface Game {
  puzzle: Puzzle;
  layout: Layout;
  marks: Store<Marks>;
  /** The cells that the clues state outright, which are not the player's to mark. */
  givens: Marks;
}

/** Whether a node is a cell that the answer includes. */
export function isOpen({ puzzle, layout }: Game, node: Point): boolean {
  if (!isCell(node) || !within(node, puzzle)) return false;
  const blocks = (kind: string) => layout.clues?.some((known) => known.kind === kind && known.blocks);
  return !puzzle.clues?.some(({ kind, at }) => at?.includes(cellName(node)) && blocks(kind));
}

const markAt = (game: Game, node: Point) => game.marks.state.cells?.[cellName(node)];

function mark(game: Game, node: Point, value: Value | undefined, group?: object): void {
  const place = cellName(node);
  const isFree = isOpen(game, node) && (value === undefined || game.givens.cells?.[place] === undefined);
  if (isFree) game.marks.set(withMark(game.marks.state, 'cells', place, value), group);
}

/** Whether a state is what an unmarked cell reads as in a finished answer. */
export const isBlank = ({ blank }: Layout, state: Value): boolean => (blank ? state === blank : state === 'unshaded' || state === 'empty');

/** The states in the order that clicks reach them: the blank one last, and so first for the right button. */
function statesOf(layout: Layout): string[] {
  const { cells = [] } = layout;
  return cells.toSorted((a, b) => Number(isBlank(layout, a)) - Number(isBlank(layout, b)));
}

export function stateTool(game: Game): Tool {
  const states = statesOf(game.layout);
  const [hasArrows, hasWedges] = [states.includes('up'), states.includes('top-left')];
  let help = 'Click a cell to change it, and drag to repeat. The right button goes the other way.';
  if (hasArrows) help = 'Drag from a cell the way its arrow points, or click to turn it.';
  if (hasWedges) help = 'Click in the corner that a triangle fills. The right button marks a cell empty.';
  return {
    name: 'Cells',
    help,
    pad: states.length > 2 ? [...states.map(wordKey), eraseKey] : [],
    typed: states.length > 2,
    actsOn: (node) => isCell(node) && within(node, game.puzzle),
    press({ point, node, reverse }) {
      const [old, group] = [markAt(game, node), {}];
      const corner = directionName(node, point).replace('up', 'top').replace('down', 'bottom');
      const isAimed = hasWedges && !reverse && states.includes(corner);
      const value = isAimed ? (corner === old ? undefined : corner) : cycled([undefined, ...states], old, reverse);
      mark(game, node, value, group);
      const onStep = (from: Point, to: Point) =>
        hasArrows ? mark(game, from, directionName(from, to), group) : mark(game, to, value, group);
      return { move: follow(node, false, onStep), aims: hasArrows };
    },
    type(key, node) {
      const state = wordOfKey(key, states);
      if (state || erases(key)) mark(game, node, state);
      return Boolean(state) || erases(key);
    },
  };
}

/** Milliseconds within which two typed digits make one number. */
const oneNumber = 900;

export function numberTool(game: Game, pencil: boolean): Tool {
  const { layout, puzzle } = game;
  const [least = 0, most = 0] = [layout.numbers?.from ?? 0, layout.numbers?.to ?? 0].map((end) => amountOf(end, puzzle, layout));
  const [letters, padHoldsAll] = [layout.look?.letters ?? false, most <= 16];
  let last: { place: string; number: number; time: number; before: Value | undefined } | undefined;

  function write(node: Point, value: number | string, before: Value | undefined): void {
    if (!pencil) return mark(game, node, value, last);
    const listed = Array.isArray(before) ? before : [];
    const toggled = listed.includes(value) ? listed.filter((item) => item !== value) : [...listed, value];
    mark(game, node, toggled.length > 0 ? toggled : undefined, last);
  }

  function enter(node: Point, digit: number, joins: boolean): void {
    const [place, time] = [cellName(node), performance.now()];
    if (joins && last?.place === place && time - last.time < oneNumber && last.number * 10 + digit <= most) {
      last.number = last.number * 10 + digit;
    } else {
      last = { place, number: digit, time, before: markAt(game, node) };
    }
    if (last.number >= least && last.number <= most) write(node, last.number, last.before);
  }

  return {
    name: pencil ? 'Pencil' : letters ? 'Letters' : 'Numbers',
    help: pencil ? 'Choose a cell, and note each value that it may still hold.' : 'Choose a cell, and type.',
    pad: [...numberKeys(padHoldsAll ? range(least, most) : range(0, 9), letters), ...statesOf(layout).map(wordKey), eraseKey],
    typed: true,
    scrolls: true,
    actsOn: (node) => isCell(node) && within(node, puzzle),
    press({ node, reverse, again }) {
      const ring = [undefined, ...range(least, most), ...statesOf(layout)];
      let isClick = !pencil && (again || reverse);
      last = undefined;
      return { move: () => (isClick = false), end: () => isClick && mark(game, node, cycled(ring, markAt(game, node), reverse)) };
    },
    type(key, node, fromPad) {
      const number = numberOfKey(key, letters);
      if (number !== undefined) {
        enter(node, number, !(fromPad && padHoldsAll));
        return true;
      }
      last = undefined;
      const state = key === '.' ? statesOf(layout).at(-1) : layout.cells?.find((name) => name === key);
      if (state) write(node, state, markAt(game, node));
      else if (erases(key)) mark(game, node, undefined);
      return Boolean(state) || erases(key);
    },
  };
}
