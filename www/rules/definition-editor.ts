import { h } from '../../bindings/board/element.js';
import { messageOf } from '../../bindings/error.js';
import type { Puzzle } from '../../bindings/index.js';
import { Dialog, form } from '../dialogs/dialog.js';
import { checkbox, field } from '../form.js';
import type { Library } from '../library.js';
import { definitionOf, definitionText } from './variant.js';

const starter = {
  name: 'My genre',
  cells: ['shaded', 'unshaded'],
  clues: [{ kind: 'number', value: { type: 'number', max: 8 } }],
  rules: [
    { rule: 'clues-are', clue: 'number', of: 'unshaded' },
    { rule: 'count', of: 'shaded', in: 'around', clue: 'number' },
    { rule: 'connected', of: 'shaded' },
    { rule: 'no-2x2', of: 'shaded' },
  ],
};

function read(text: string): Puzzle['genre'] {
  try {
    return JSON.parse(text) as Puzzle['genre'];
  } catch (error) {
    throw new Error(`This is not JSON: ${messageOf(error)}`);
  }
}

/** Edits the definition of the genre in hand, or starts a new one. */
export function openDefinitionEditor(library: Library, isNew: boolean): void {
  const { studio } = library;
  const puzzle = studio.puzzle.state;
  const value = definitionText(isNew ? starter : definitionOf(puzzle.genre, studio.genre));
  const text = h('textarea', { rows: 18, name: 'definition', spellcheck: false, value });
  let keepsClues = !isNew;
  const size = isNew ? { width: 6, height: 6 } : { width: puzzle.width, height: puzzle.height };
  const apply = () =>
    dialog.finish(() =>
      keepsClues
        ? studio.revise({ ...puzzle, genre: read(text.value) })
        : library.open({ genre: read(text.value), ...size }, { mode: 'set' }),
    );
  const keep = !isNew && checkbox('Keep the clues on the board', true, (checked) => (keepsClues = checked), 'keep');
  const help = h(
    'small',
    {},
    'Say what a cell may hold and which clues there are. “Add a rule”, beside the board, lists every rule with its parameters.',
  );
  const dialog: Dialog = new Dialog(
    isNew ? 'Invent a genre' : 'Edit the definition',
    form('Apply', apply, field('Definition, as JSON', text, help), keep),
  );
  dialog.element.classList.add('wide');
  dialog.keepTyping(isNew ? 'new genre' : `definition of ${studio.genre.name}`).restore();
}
