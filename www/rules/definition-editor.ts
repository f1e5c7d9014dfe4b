import { h } from '../../bindings/board/element.js';
import type { Puzzle } from '../../bindings/index.js';
import { Dialog, form } from '../dialogs/dialog.js';
import { checkbox, field } from '../form.js';
import type { Studio } from '../studio.js';
import { definitionText } from './variant.js';

export function openDefinitionEditor(studio: Studio): void {
  const puzzle = studio.puzzle.state;
  const text = h('textarea', { rows: 18, name: 'definition', spellcheck: false, value: definitionText(puzzle.genre, studio.genre) });
  let keepsClues = true;
  const apply = () =>
    dialog.finish(async () => {
      const genre = JSON.parse(text.value) as Puzzle['genre'];
      await studio.adopt(keepsClues ? { ...puzzle, genre } : { genre, width: puzzle.width, height: puzzle.height });
    });
  const keep = checkbox('Keep the clues on the board', true, (checked) => (keepsClues = checked), 'keep');
  const dialog: Dialog = new Dialog('Edit the definition', form('Apply', apply, field('Definition, as JSON', text), keep));
  dialog.element.classList.add('wide');
}
