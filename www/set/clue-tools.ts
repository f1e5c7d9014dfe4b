import type { Store } from '../../bindings/board/history.js';
import { cellName, cellsAt, directionName, follow, type Point, same, within } from '../../bindings/board/lattice.js';
import { cycled, type Drag, erases, type Press, type Tool } from '../../bindings/board/tool.js';
import type { Layout } from '../../bindings/index.js';
import type { Draft } from '../studio.js';
import type { ClueEditor } from './clue-editor.js';
import { admits, covers, isSpread, kindOf } from './clues.js';
import { initial, leavesOf, ringOf } from './values.js';

export function clueTool(editor: ClueEditor): Tool {
  const { kind } = editor;
  return {
    name: editor.name,
    help: helpFor(editor),
    pad: editor.pad,
    fine: kind.at === 'side' || kind.at === 'corner' || kind.at === 'point',
    typed: kind.value !== undefined,
    actsOn: (node) => admits(kind, node, editor.scope.puzzle),
    press(press) {
      editor.endRun();
      if (isSpread(kind)) return sweep(editor, press);
      if (isOrdered(editor)) return turn(editor, press);
      return kind.value ? point(editor, press) : paint(editor, press);
    },
    type: (key, node) => editor.type(key, node),
  };
}

/** Whether a clue on a side shows which of its cells comes first. */
const isOrdered = ({ kind }: ClueEditor) => kind.at === 'side' && !kind.value && /inequality|arrow/.test(kind.draw ?? '');

const directionsOf = ({ kind }: ClueEditor) =>
  leavesOf(kind.value).flatMap(({ choices = [] }) => choices.filter((word) => /^(up|down|left|right)\b/.test(word)));

function helpFor(editor: ClueEditor): string {
  const { kind } = editor;
  const typing = kind.value ? ' Type its value.' : '';
  if (kind.at === 'path') return `Drag along the cells, from the start of the line.${typing} The right button removes it.`;
  if (isSpread(kind)) return `Drag over the cells; drag out of one to enlarge it.${typing} The right button removes it.`;
  if (isOrdered(editor)) return 'Click a side, and again to turn the sign round.';
  if (!kind.value) return 'Click to place or remove.';
  const where = kind.at === 'outside' ? 'a place beside the board' : 'a place';
  return `Choose ${where} and type, or click it again.${directionsOf(editor).length > 0 ? ' Drag to point an arrow.' : ''}`;
}

/** A clue with no value goes on or off, and a drag does the same to each place that it passes. */
function paint(editor: ClueEditor, { node, reverse }: Press): Drag {
  const [value, group] = [reverse || editor.at(node) ? undefined : null, {}];
  editor.write(node, value, group);
  return { move: follow(node, false, (_, to) => admits(editor.kind, to, editor.scope.puzzle) && editor.write(to, value, group)) };
}

function turn(editor: ClueEditor, { node, reverse }: Press): Drag {
  const [old, forward] = [editor.at(node), cellsAt(node)];
  const isLast = reverse || (old !== undefined && old.at?.[0] !== forward[0]);
  editor.replace(old, old ? forward.reverse() : forward, isLast ? undefined : null);
  return {};
}

/** A drag points an arrow. A click steps through the values, though the first only chooses a place for typing. */
function point(editor: ClueEditor, { node, reverse, again }: Press): Drag {
  const type = editor.kind.value;
  const diagonals = directionsOf(editor).some((word) => word.includes('-'));
  let hasMoved = false;
  return {
    move: follow(node, diagonals, (from, to) => {
      if (!hasMoved) editor.choose(node, directionName(from, to));
      hasMoved = true;
    }),
    end() {
      const [old, ring] = [editor.valueAt(node), ringOf(type, editor.scope)];
      const needsNoTyping = type?.choices !== undefined || (type?.optional === true && old === undefined);
      if (hasMoved || !(again || reverse || needsNoTyping)) return;
      if (ring) editor.write(node, cycled([undefined, ...ring], old, reverse));
      else editor.write(node, reverse ? undefined : (old ?? initial(type, editor.scope)));
    },
  };
}

/** A drag makes a clue over several cells. Going back along a line shortens it. */
function sweep(editor: ClueEditor, { node, reverse }: Press): Drag {
  if (reverse) {
    editor.write(node, undefined);
    return {};
  }
  const isPath = editor.kind.at === 'path';
  const trail: Point[] = [node];
  let hasLeft = false;
  return {
    trail,
    move: follow(node, isPath, (_, to) => {
      const before = trail.at(-2);
      if ((hasLeft ||= !within(to, editor.scope.puzzle))) return;
      if (isPath && before && same(before, to)) trail.pop();
      else trail.push(to);
    }),
    end() {
      const [old, swept] = [isPath ? undefined : editor.at(node), trail.map(cellName)];
      const value = old ? (old.value ?? null) : initial(editor.kind.value, editor.scope);
      if (isPath && swept.length < 2) return;
      editor.replace(old, isPath ? swept : [...new Set([...(old?.at ?? []), ...swept])], value);
    },
  };
}

export function eraser(store: Store<Draft>, layout: Layout): Tool {
  const kinds = layout.clues ?? [];
  function erase(node: Point, group?: object): void {
    const puzzle = store.state;
    const clue = puzzle.clues.findLast((clue) => {
      const kind = kindOf(layout, clue);
      return kind && covers(kind, clue, node);
    });
    if (clue) store.set({ ...puzzle, clues: puzzle.clues.filter((other) => other !== clue) }, group);
  }
  return {
    name: 'Eraser',
    help: 'Click a clue of any kind to remove it.',
    pad: [],
    fine: kinds.some(({ at }) => at === 'side' || at === 'corner' || at === 'point'),
    actsOn: (node) => kinds.some((kind) => admits(kind, node, store.state)),
    press({ node }) {
      const group = {};
      erase(node, group);
      return { move: follow(node, false, (_, to) => erase(to, group)) };
    },
    type(key, node) {
      if (erases(key)) erase(node);
      return erases(key);
    },
  };
}
