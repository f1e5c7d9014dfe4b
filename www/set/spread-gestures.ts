// How a clue that covers several cells is drawn.
import { allCells, cellName, cellNamed, distance, follow, type Point, same, within } from '../../bindings/board/lattice.js';
import type { Drag, Press } from '../../bindings/board/tool.js';
import type { Clue, Genre, Place } from '../../bindings/index.js';
import type { ClueEditor } from './clue-editor.js';
import type { Gesture } from './clue-tools.js';
import { isLine } from './clues.js';
import { initial } from './values.js';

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
  if (isLine(kind)) return gesture('Drag along the cells, from the start of the line.', line);
  const isCloned = rules.some(({ definition }) => definition['clue'] === kind.kind && definition['is'] === 'clone');
  if (isCloned) return gesture('Drag over cells, and a copy appears. Drag either one to move it.', twins);
  return gesture('Drag over the cells, or out of one to enlarge it.', area);
}

/** Collects the cells of a drag until it leaves the board. Going back along a line shortens it. */
function sweep(editor: ClueEditor, node: Point, asLine: boolean, onEnd: (cells: Place[]) => void): Drag {
  const trail = [node];
  let hasLeft = false;
  return {
    trail,
    move: follow(node, asLine, (_, to) => {
      const before = trail.at(-2);
      if ((hasLeft ||= !within(to, editor.scope.puzzle))) return;
      if (asLine && before && same(before, to)) trail.pop();
      else trail.push(to);
    }),
    end: () => onEnd(trail.map(cellName)),
  };
}

function line(editor: ClueEditor, { node }: Press): Drag {
  return sweep(
    editor,
    node,
    true,
    (cells) => cells.length > 1 && editor.replace(undefined, cells, initial(editor.kind.value, editor.scope)),
  );
}

function area(editor: ClueEditor, { node }: Press): Drag {
  return sweep(editor, node, false, (cells) => {
    const old = editor.at(node);
    editor.replace(old, [...new Set([...(old?.at ?? []), ...cells])], old ? (old.value ?? null) : initial(editor.kind.value, editor.scope));
  });
}

/** A clone lists a shape and then its copy. */
function twins(editor: ClueEditor, { node }: Press): Drag {
  const old = editor.at(node);
  if (old) return moveTwin(editor, old, node);
  return sweep(editor, node, false, (cells) => {
    const shape = [...new Set(cells)];
    const spots = allCells(editor.scope.puzzle)
      .map(cellNamed)
      .sort((a, b) => distance(a, node) - distance(b, node));
    const copies = spots.map((spot) => shifted(shape, node, spot)).filter((copy) => isClear(editor, copy, shape));
    const isApart = (copy: Place[]) => copy.every((a) => shape.every((b) => distance(cellNamed(a), cellNamed(b)) > 2));
    const copy = copies.find(isApart) ?? copies[0];
    if (copy) editor.replace(undefined, [...shape, ...copy], null);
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
      editor.replace(editor.at(last), held === first ? [...moved, ...still] : [...still, ...moved], null, group);
      last = to;
    }),
  };
}

function shifted(cells: Place[], from: Point, to: Point): Place[] {
  return cells.map(cellNamed).map(({ x, y }) => cellName({ x: x + to.x - from.x, y: y + to.y - from.y }));
}

const isClear = ({ scope }: ClueEditor, cells: Place[], taken: Place[]) =>
  cells.every((cell) => within(cellNamed(cell), scope.puzzle) && !taken.includes(cell));
