import type { Store } from '../../bindings/board/history.js';
import { cellsAt, cellsWithRing, directionName, follow, type Point } from '../../bindings/board/lattice.js';
import { cycled, type Drag, erases, type Key, type Press, type Tool } from '../../bindings/board/tool.js';
import type { ClueKind, Layout } from '../../bindings/index.js';
import type { Draft } from '../work.js';
import type { ClueEditor } from './clue-editor.js';
import { admits, covers, isBetween, isLine, isSpread, kindOf } from './clues.js';
import { initial, ringOf } from './values.js';

/** How a clue is put on the board, and how a setter is told so. */
export interface Gesture {
  help: string;
  press: (editor: ClueEditor, press: Press) => Drag;
  /** A key of its own on the pad. */
  key?: Key & { act: (editor: ClueEditor, node: Point) => void };
}

export function clueTool(editor: ClueEditor, { help, press, key: own }: Gesture): Tool {
  const { kind } = editor;
  return {
    name: editor.name,
    help,
    pad: own ? [...editor.pad, own] : editor.pad,
    fine: isBetween(kind),
    typed: kind.value !== undefined || isSpread(kind),
    scrolls: press === point && editor.directions.length === 0,
    group: groupOf(kind),
    slots: kind.at === 'outside' ? cellsWithRing(editor.scope.puzzle).filter((node) => admits(kind, node, editor.scope.puzzle)) : [],
    actsOn: (node) => admits(kind, node, editor.scope.puzzle),
    leave: () => editor.end(),
    press(pressed) {
      editor.begin(pressed.node, partAt(kind, pressed));
      return press(editor, pressed);
    },
    type(key, node) {
      if (key === own?.key) own.act(editor, node);
      return key === own?.key || editor.type(key, node);
    },
  };
}

function groupOf(kind: ClueKind): string {
  if (isBetween(kind)) return 'Between cells';
  if (isLine(kind)) return 'Lines';
  if (isSpread(kind)) return 'Areas';
  return kind.at === 'outside' ? 'Outside' : 'In cells';
}

/** Which of a clue's numbers a click is on, for the figures that give each a part of the cell. */
function partAt({ draw = '' }: ClueKind, { point, node }: Press): number {
  const [x, y] = [point.x - node.x, point.y - node.y];
  if (Math.hypot(x, y) < 0.25) return 0;
  if (draw.includes('sums')) return Number(y > x);
  const way = Math.abs(x) > Math.abs(y) ? (x > 0 ? 'r' : 'l') : y > 0 ? 'd' : 'u';
  return draw.includes('compass') ? (draw.includes('udlr') ? 'udlr' : 'urdl').indexOf(way) : 0;
}

/** The gesture for a clue that stands at one place. */
export function spotGesture(editor: ClueEditor): Gesture {
  const { at, value, draw = '' } = editor.kind;
  const where = at === 'outside' ? 'a place beside the board' : at === 'room' ? 'a region' : `a ${at}`;
  if (at === 'side' && !value && /inequality|arrow/.test(draw))
    return { help: 'Click a side, and again to turn the sign round.', press: turn };
  if (!value) return { help: `Click ${where} to place or remove.`, press: paint };
  if (at === 'side' && value.optional) return { help: 'Click a side to place or remove. Type to give it a value.', press: paint };
  let typing = editor.takesNumbers ? 'type' : 'click it again, or use the keys';
  if (editor.takesSeveral) typing = 'type, with Next or a space between numbers';
  const pointing = editor.directions.length > 0 ? ' Drag to point an arrow.' : '';
  return { help: `Choose ${where} and ${typing}.${pointing}`, press: point };
}

/** A clue goes on or off, and a drag does the same to each place that it passes. */
function paint(editor: ClueEditor, { node, reverse }: Press): Drag {
  const [value, group] = [reverse || editor.at(node) ? undefined : null, {}];
  editor.write(node, value, group);
  return { move: follow(node, false, (_, to) => admits(editor.kind, to, editor.scope.puzzle) && editor.write(to, value, group)) };
}

/** A clue on a side that shows which of its cells comes first. */
function turn(editor: ClueEditor, { node, reverse }: Press): Drag {
  const [old, forward] = [editor.at(node), cellsAt(node)];
  const isLast = reverse || (old !== undefined && old.at?.[0] !== forward[0]);
  editor.replace([old], old ? forward.reverse() : forward, isLast ? undefined : null);
  return {};
}

/** The clues that clicks have made. A click does not step on from any other number, which was typed or came with the puzzle. */
const clicked = new WeakSet<object>();

/** A drag points an arrow. A click steps through the values, though the first only chooses a place for typing. */
function point(editor: ClueEditor, { node, reverse, again }: Press): Drag {
  const [type, { directions }] = [editor.kind.value, editor];
  let hasMoved = false;
  return {
    aims: directions.length > 0,
    move: follow(
      node,
      directions.some((word) => word.includes('-')),
      (from, to) => {
        if (!hasMoved) editor.choose(node, directionName(from, to));
        hasMoved = true;
      },
    ),
    end() {
      const [old, ring] = [editor.valueAt(node), ringOf(type, editor.scope)];
      const needsNoTyping = (type?.choices ?? []).length === 2 || (old === undefined && fitsEmpty(editor));
      const isGuarded = typeof old === 'number' && !clicked.has(editor.at(node) ?? {});
      if (hasMoved || !(reverse || needsNoTyping || (again && !isGuarded))) return;
      if (ring) editor.write(node, cycled([undefined, ...ring], old, reverse));
      else editor.write(node, reverse ? undefined : (old ?? initial(type, editor.scope)));
      clicked.add(editor.at(node) ?? {});
    },
  };
}

/** Whether a clue means something before any value is typed, as a wall does. */
const fitsEmpty = ({ kind: { value } }: ClueEditor) => value?.optional === true || value?.parts?.every(({ optional }) => optional) === true;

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
    fine: kinds.some(isBetween),
    group: 'Board',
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
