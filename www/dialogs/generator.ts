import { h, row } from '../../bindings/board/element.js';
import type { BuiltInGenre, GenerateOptions } from '../../bindings/index.js';
import { checkbox, field, menu, numberInput } from '../form.js';
import type { Library } from '../library.js';
import { notify, paragraphs } from '../notice.js';
import { longestSide } from '../set/board-form.js';
import { alike } from '../work.js';
import { Dialog, form } from './dialog.js';

const timeout = 60_000;

/** Makes a new puzzle, under the rules and options in hand or of another genre. Closing the dialog stops the work. */
export function openGenerator(library: Library, genres: BuiltInGenre[]): void {
  const { studio } = library;
  const inHand = { name: studio.genre.name, layout: studio.genre.layout, example: studio.puzzle.state };
  const others = genres.filter(({ id }) => id !== studio.genre.id).sort((a, b) => a.name.localeCompare(b.name));
  const invented = library
    .inventions()
    .filter(({ definition }) => !alike(definition, inHand.example.genre))
    .map(({ name, definition, newest }) => ({ name, layout: definition, example: newest.puzzle }));
  const choices = [inHand, ...invented, ...others];
  const genre = menu(
    choices.map(({ name }) => name),
    { name: 'genre', onchange: () => showSize() },
  );
  const chosen = () => choices[genre.selectedIndex] ?? inHand;
  const [width, height] = [numberInput('width', 2, 2, longestSide), numberInput('height', 2, 2, longestSide)];
  const seed = numberInput('seed', Math.floor(Math.random() * 1e6), 0, 2 ** 31 - 1);
  const difficulty = menu([['', 'fewest clues'], 'easy', 'medium', 'hard', 'expert'], { name: 'difficulty' });
  const symmetry = menu(['none', 'rotational', 'mirror', 'flip', 'diagonal'], { name: 'symmetry' });
  const status = h('p', { className: 'help', role: 'status' });
  let plays = true;

  function showSize(): void {
    const { example, layout } = chosen();
    [width.valueAsNumber, height.valueAsNumber, height.disabled] = [example.width, example.height, layout.square === true];
  }
  width.oninput = () => height.disabled && (height.value = width.value);

  async function generate(): Promise<void> {
    if (status.textContent) return;
    status.textContent = 'Generating…';
    const asked = difficulty.value;
    await dialog.finish(async () => {
      const { puzzle, complete, warnings, difficulty: rated } = await studio.solver.generate({
        genre: chosen().example.genre,
        options: chosen().example.options,
        width: width.valueAsNumber,
        height: height.valueAsNumber,
        seed: seed.valueAsNumber,
        difficulty: asked || undefined,
        symmetry: symmetry.value as GenerateOptions['symmetry'],
        signal: dialog.signal,
        timeout,
      });
      if (!puzzle) throw new Error('Time ran out. Try a smaller board, or another seed.');
      await library.open(puzzle, { mode: plays ? 'play' : 'set' });
      const unfinished = complete ? [] : ['Time ran out. The puzzle is unique, but may have clues to spare.'];
      notify(...paragraphs([...missed(asked, rated.label), ...unfinished, ...warnings]));
    });
    status.textContent = '';
  }

  showSize();
  const fields = [
    field('Genre', genre),
    row(field('Width', width), field('Height', height), field('Seed', seed)),
    row(field('Difficulty', difficulty), field('Symmetry', symmetry)),
    checkbox('Open it in Play, with the solution hidden', plays, (checked) => (plays = checked), 'play'),
  ];
  const dialog: Dialog = new Dialog('Generate a puzzle', form('Generate', generate, ...fields), status);
  dialog.keepTyping(`generate ${inHand.name}`).restore();
}

function missed(asked: string, got: string): string[] {
  if (!asked || asked === got) return [];
  if (!got) return [`Time ran out before the puzzle was rated, so it may not be ${asked}.`];
  return [`No ${asked} puzzle was found, and this one is ${got}. Try another size or seed.`];
}
