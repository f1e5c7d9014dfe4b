import type { Layout } from '../genres.js';
import type { Marks, Puzzle, Value } from '../types.js';
import { amountOf } from './amount.js';
import { titled } from './element.js';
import type { Store } from './history.js';
import { cellName, follow, isCell, type Point, within } from './lattice.js';
import { withMark } from './marks.js';
import { cycled, eraseKey, erases, type Key, numberKeys, numberOfKey, range, type Tool } from './tool.js';

/** A puzzle being played. */
export interface Game {
  puzzle: Puzzle;
  layout: Layout;
  marks: Store<Marks>;
}

/** Whether a node is a cell that the answer includes. */
export function isOpen({ puzzle, layout }: Game, node: Point): boolean {
  if (!isCell(node) || !within(node, puzzle)) return false;
  const blocks = (kind: string) => layout.clues?.some((known) => known.kind === kind && known.blocks);
  return !puzzle.clues?.some(({ kind, at }) => at?.includes(cellName(node)) && blocks(kind));
}

const markAt = (game: Game, node: Point) => game.marks.state.cells?.[cellName(node)];

function mark(game: Game, node: Point, value: Value | undefined, group?: object): void {
  if (isOpen(game, node)) game.marks.set(withMark(game.marks.state, 'cells', cellName(node), value), group);
}

/** The states in the order that clicks reach them: the blank one last, and so first for the right button. */
function statesOf({ cells = [], blank }: Layout): string[] {
  const isBlank = (state: string) => (blank ? state === blank : state === 'unshaded' || state === 'empty');
  return [...cells.filter((state) => !isBlank(state)), ...cells.filter(isBlank)];
}

const stateKeys = (layout: Layout): Key[] => statesOf(layout).map((state) => ({ key: state, label: titled(state) }));

export function stateTool(game: Game): Tool {
  const states = statesOf(game.layout);
  return {
    name: 'Cells',
    help: 'Click a cell to change it, and drag to repeat. The right button goes the other way.',
    pad: states.length > 2 ? [...stateKeys(game.layout), eraseKey] : [],
    typed: states.length > 2,
    actsOn: (node) => isCell(node) && within(node, game.puzzle),
    press({ node, reverse }) {
      const value = cycled([undefined, ...states], markAt(game, node), reverse);
      const group = {};
      mark(game, node, value, group);
      return { move: follow(node, false, (_, to) => mark(game, to, value, group)) };
    },
    type(key, node) {
      const state = states.includes(key) ? key : states[Number(key) - 1];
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
    pad: [...numberKeys(padHoldsAll ? range(least, most) : range(0, 9), letters), ...stateKeys(layout), eraseKey],
    typed: true,
    actsOn: (node) => isCell(node) && within(node, puzzle),
    press({ node, reverse, again }) {
      const ring = [undefined, ...range(least, most), ...statesOf(layout)];
      if (!pencil && (again || reverse)) mark(game, node, cycled(ring, markAt(game, node), reverse));
      return {};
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
