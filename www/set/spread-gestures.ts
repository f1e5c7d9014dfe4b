// How a clue that covers several cells is drawn, and drawn again.
import { allCells, cellName, cellNamed, distance, follow, pairName, type Point, same } from '../../bindings/board/lattice.js';
import type { Drag, Press } from '../../bindings/board/tool.js';
import type { Clue, Genre, Place } from '../../bindings/index.js';
import type { ClueEditor } from './clue-editor.js';
import type { Gesture } from './clue-tools.js';
import { admits, isLine } from './clues.js';
import { type Held, initial } from './values.js';

const takeOutKey = { key: 'x', label: 'Take cell out', act: takeOut };

export function spreadGesture({ kind, takesNumbers, words }: ClueEditor, { rules }: Genre): Gesture {
  let value = words.length > 0 ? ' Then choose with the keys.' : '';
  if (takesNumbers) value = kind.value?.optional ? ' Type if it needs a number.' : ' Then type.';
  const gesture = (help: string, draw: Gesture['press']): Gesture => ({
    help: `${help}${value} The right button removes it.`,
    press(editor, press) {
      if (!press.reverse) return draw(editor, press);
      editor.write(press.node, undefined);
      return {};
    },
  });
  if (isLine(kind)) return gesture('Drag along the cells from the start of the line, or drag its end to change it.', line);
  const isCloned = rules.some(({ definition }) => definition['clue'] === kind.kind && [definition['rule'], definition['is']].includes('clone'));
  if (isCloned) return gesture('Drag over cells, and a copy appears. Drag either one to move it.', twins);
  return { ...gesture('Drag over the cells: out of one to enlarge it, or within one to shrink it.', area), key: takeOutKey };
}

/** Collects the cells of a drag, after those that it starts with, until it leaves the board. Going back along a line shortens it. */
function sweep(editor: ClueEditor, trail: Point[], asLine: boolean, onEnd: (cells: Place[]) => void): Drag {
  let hasLeft = false;
  return {
    trail,
    move: follow(trail.at(-1) as Point, asLine, (_, to) => {
      const before = trail.at(-2);
      hasLeft ||= !admits(editor.kind, to, editor.scope.puzzle);
      if (hasLeft) return;
      if (asLine && before && same(before, to)) trail.pop();
      else trail.push(to);
    }),
    end: () => onEnd(trail.map(cellName)),
  };
}

/** What a clue holds when it takes the place of others. */
const inherited = (editor: ClueEditor, [old]: Clue[]): Held => (old ? (old.value ?? null) : initial(editor.kind.value, editor.scope));

const includesAll = (all: Place[], some: Place[]) => some.every((each) => all.includes(each));

const stepsOf = (cells: Place[]) => cells.slice(1).map((cell, i) => pairName(cellNamed(cells[i] ?? cell), cellNamed(cell)));

/** A drag from a line's end carries that end along. A new line replaces any that it would hide, or be hidden by. */
function line(editor: ClueEditor, { node }: Press): Drag {
  const [cell, hasHead] = [cellName(node), !editor.kind.draw?.startsWith('line')];
  const held = editor.clues.findLast(({ at = [] }) => at.at(-1) === cell || (!hasHead && at[0] === cell));
  const before = held?.at ?? [cell];
  const isBackward = before.at(-1) !== cell;
  const turned = (cells: Place[]) => (isBackward ? cells.toReversed() : cells);
  return sweep(editor, turned(before).map(cellNamed), true, (swept) => {
    const cells = turned(swept);
    if (cells.join() === before.join()) return;
    if (cells.length < 2) return editor.replace(held ? [held] : [], [], undefined);
    const steps = stepsOf(cells);
    const overlaid = editor.clues.filter(({ at = [] }) => includesAll(steps, stepsOf(at)) || includesAll(stepsOf(at), steps));
    const old = held ? [held, ...overlaid] : overlaid;
    editor.replace(old, cells, inherited(editor, old));
  });
}

/** A drag out of an area enlarges it, and a drag within one redraws it. An area takes in any that it covers whole. */
function area(editor: ClueEditor, { node }: Press): Drag {
  return sweep(editor, [node], false, (trail) => {
    const [held, swept] = [editor.at(node), [...new Set(trail)]];
    if (held && swept.length === 1) return;
    const before = held?.at ?? [];
    const cells = includesAll(before, swept) ? before.filter((cell) => swept.includes(cell)) : [...new Set([...before, ...swept])];
    const covered = editor.clues.filter(({ at = [] }) => includesAll(cells, at));
    const old = held ? [held, ...covered] : covered;
    editor.replace(old, cells, inherited(editor, old));
  });
}

/** Takes one cell out of its area, unless that would break an area that must be in one piece. */
function takeOut(editor: ClueEditor, node: Point): void {
  const held = editor.at(node);
  if (!held) return;
  const cells = (held.at ?? []).filter((cell) => cell !== cellName(node));
  if (editor.kind.at === 'area' && !isConnected(cells)) editor.onRefuse('Without that cell it would fall apart.');
  else editor.replace([held], cells, cells.length > 0 ? inherited(editor, [held]) : undefined);
}

function isConnected(cells: Place[]): boolean {
  const reached = new Set(cells.slice(0, 1));
  for (const cell of reached) for (const next of cells) if (distance(cellNamed(cell), cellNamed(next)) === 2) reached.add(next);
  return reached.size === cells.length;
}

/** A clone lists a shape and then its copy. */
function twins(editor: ClueEditor, { node }: Press): Drag {
  const old = editor.at(node);
  if (old) return moveTwin(editor, old, node);
  return sweep(editor, [node], false, (cells) => {
    const shape = [...new Set(cells)];
    const spots = allCells(editor.scope.puzzle)
      .map(cellNamed)
      .sort((a, b) => distance(a, node) - distance(b, node));
    const copies = spots.map((spot) => shifted(shape, node, spot)).filter((copy) => isClear(editor, copy, shape));
    const isApart = (copy: Place[]) => copy.every((a) => shape.every((b) => distance(cellNamed(a), cellNamed(b)) > 2));
    const copy = copies.find(isApart) ?? copies[0];
    if (copy) editor.replace([], [...shape, ...copy], null);
  });
}

function moveTwin(editor: ClueEditor, { at = [] }: Clue, node: Point): Drag {
  const [first, second] = [at.slice(0, at.length / 2), at.slice(at.length / 2)];
  const [held, still] = first.includes(cellName(node)) ? [first, second] : [second, first];
  const group = {};
  let last = node;
  return {
    move: follow(node, false, (_, to) => {
      const moved = shifted(held, node, to);
      if (!isClear(editor, moved, still)) return;
      editor.replace([editor.at(last)], held === first ? [...moved, ...still] : [...still, ...moved], null, group);
      last = to;
    }),
  };
}

function shifted(cells: Place[], from: Point, to: Point): Place[] {
  return cells.map(cellNamed).map(({ x, y }) => cellName({ x: x + to.x - from.x, y: y + to.y - from.y }));
}

const isClear = ({ kind, scope }: ClueEditor, cells: Place[], taken: Place[]) =>
  cells.every((cell) => admits(kind, cellNamed(cell), scope.puzzle) && !taken.includes(cell));
