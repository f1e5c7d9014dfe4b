import { h, row } from '../../bindings/board/element.js';
import type { GenerateOptions } from '../../bindings/index.js';
import { field, menu, numberInput } from '../form.js';
import { notify } from '../notice.js';
import { longestSide } from '../set/board-form.js';
import type { Studio } from '../studio.js';
import { Dialog, form } from './dialog.js';

/** Makes a new puzzle under the rules and options in hand. Closing the dialog stops the work. */
export function openGenerator(studio: Studio): void {
  const { genre, options, ...size } = studio.puzzle.state;
  const { name, layout } = studio.genre;
  const [width, height] = [numberInput('width', size.width, 2, longestSide), numberInput('height', size.height, 2, longestSide)];
  const seed = numberInput('seed', Math.floor(Math.random() * 1e6), 0, 2 ** 31 - 1);
  const difficulty = menu([['', 'fewest clues'], 'easy', 'medium', 'hard', 'expert'], { name: 'difficulty' });
  const symmetry = menu(['none', 'rotational', 'mirror', 'flip', 'diagonal'], { name: 'symmetry' });
  const status = h('p', { className: 'help', role: 'status' });

  async function generate(): Promise<void> {
    if (status.textContent) return;
    status.textContent = 'Generating…';
    await dialog.finish(async () => {
      const made = await studio.solver.generate({
        genre,
        options,
        width: width.valueAsNumber,
        height: (layout.square ? width : height).valueAsNumber,
        seed: seed.valueAsNumber,
        difficulty: difficulty.value || undefined,
        symmetry: symmetry.value as GenerateOptions['symmetry'],
        signal: dialog.signal,
        timeout: 120_000,
      });
      if (!made.puzzle) throw new Error('Time ran out. Try a smaller board, or another seed.');
      await studio.adopt(made.puzzle);
      notify();
    });
    status.textContent = '';
  }

  const sizes = layout.square ? [field('Size', width)] : [field('Width', width), field('Height', height)];
  const choices = row(field('Difficulty', difficulty), field('Symmetry', symmetry));
  const dialog: Dialog = new Dialog(`Generate: ${name}`, form('Generate', generate, row(...sizes, field('Seed', seed)), choices), status);
}
