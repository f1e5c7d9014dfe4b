import { h } from '../../bindings/board/element.js';
import { Dialog } from './dialog.js';

const keys: [string, string][] = [
  ['Arrows', 'Move the cursor. Home, End, Page Up and Page Down go diagonally.'],
  ['Enter', 'Click. With Shift, click the right button.'],
  ['Shift + arrow', 'Drag: draw a line, shade a row or point an arrow.'],
  ['0 to 9', 'Type a number. A space or comma parts it from the next.'],
  ['- or ?', 'A hidden number.'],
  ['Q W E R', 'The first four clues that need no number, such as pearls or a wall.'],
  ['X', 'In Set, take a cell out of its cage. In Play, cross out a line or border.'],
  ['\\ and /', 'In Play, at a corner: draw, cross out or clear that diagonal.'],
  ['Backspace', 'Take back a digit.'],
  ['Space, Delete', 'Erase.'],
  ['[ and ]', 'The previous and the next tool.'],
  ['Ctrl + Z, Y', 'Undo and redo.'],
  ['F2', 'Switch between Set and Play.'],
];

export function openHelp(): void {
  new Dialog(
    'Help',
    h(
      'p',
      {},
      h('strong', {}, 'Set'),
      ' checks the puzzle on each edit. Pale marks are those that every solution shares, and dotted frames show where two solutions differ.',
    ),
    h('p', {}, h('strong', {}, 'Play'), ' hides them. Nudge says where to look, and a second press gives the step with its reason.'),
    h('p', {}, 'Paste a link or drop a file anywhere to open it. Your work is kept in this browser, under Puzzles, and never leaves it.'),
    h('h3', {}, 'Keys'),
    h('dl', { className: 'keys' }, ...keys.flatMap(([key, effect]) => [h('dt', {}, key), h('dd', {}, effect)])),
  );
}
