import { fill, h } from '../../bindings/board/element.js';
import { type BuiltInGenre, InklingError, type ParseOptions, type Unexplained } from '../../bindings/index.js';
import { checkbox, field, menu } from '../form.js';
import { complain, notify } from '../notice.js';
import { plain } from '../rules/panel.js';
import type { Studio } from '../studio.js';
import { Dialog, form } from './dialog.js';

/** Far above the solver's own limit, but it keeps a dropped video from being read whole. */
const largestFile = 16 << 20;

async function textOf(file: File): Promise<string> {
  if (file.size > largestFile) throw new Error(`${file.name} is too large to be a puzzle`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8').decode(bytes);
}

/** Brings puzzles in by paste, drop, dialog and link. One that cannot be read leaves the work as it was. */
export class Opener {
  readonly #studio: Studio;
  readonly #genres: () => Promise<BuiltInGenre[]>;
  readonly #onShared: () => void;

  constructor(studio: Studio, genres: () => Promise<BuiltInGenre[]>, onShared: () => void) {
    this.#studio = studio;
    this.#genres = genres;
    this.#onShared = onShared;
  }

  async listen(): Promise<void> {
    document.onpaste = (event) => {
      const text = event.clipboardData?.getData('text');
      if (text && !document.querySelector('dialog, input:not([type=checkbox]):focus')) void this.#take(text);
    };
    document.ondragover = (event) => event.preventDefault();
    document.ondrop = (event) => {
      event.preventDefault();
      const [file, text] = [event.dataTransfer?.files[0], event.dataTransfer?.getData('text')];
      if (file) textOf(file).then((contents) => this.#take(contents), complain);
      else if (text) void this.#take(text);
    };
    onhashchange = () => this.#takeFragment();
    await this.#takeFragment();
  }

  /** The fragment goes once it is read, so that a reload keeps the edits made since. */
  async #takeFragment(): Promise<void> {
    const { hash, pathname, search } = location;
    if (hash.length < 2) return;
    history.replaceState(null, '', pathname + search);
    if (await this.#take(hash.startsWith('#inkling=') ? hash : hash.slice(1))) this.#onShared();
  }

  async #take(text: string): Promise<boolean> {
    try {
      await this.#read(text, {});
      return true;
    } catch {
      void this.ask(text);
      return false;
    }
  }

  async #read(text: string, options: ParseOptions): Promise<void> {
    const { puzzle, marks, warnings, format } = await this.#studio.solver.parse(text, { ...options, draft: true });
    await this.#studio.adopt(puzzle, marks);
    const setsRules = /^(fpuzzles|sudokupad|penpa)/.test(format) || Object.keys(puzzle.options ?? {}).length > 0;
    notify(
      ...warnings.map((warning) => h('p', {}, h('strong', {}, 'Note: '), warning)),
      setsRules && h('div', {}, h('p', {}, 'It switched on these rules:'), plain(this.#studio.genre)),
    );
  }

  /** Opens the dialog. Given a text, it tries it at once, and shows why it was refused. */
  async ask(given = ''): Promise<void> {
    const text = h('textarea', { rows: 5, name: 'input', required: true, spellcheck: false, value: given });
    const file = h('input', { type: 'file' });
    const genre = menu([['', 'as the text says']], { name: 'genre' });
    const questions = h('fieldset', { hidden: true });
    let [standardRules, assign] = [false, {} as Record<string, string>];

    function question({ id, text, places, choices }: Unexplained): HTMLElement {
      const answer = menu([['', 'choose…'], ...choices], { name: id, required: true, onchange: () => (assign[id] = answer.value) });
      return field(text, answer, places.length > 0 && h('small', {}, `At ${places.slice(0, 8).join(' ')}${places.length > 8 ? ' …' : ''}`));
    }

    const open = () =>
      dialog.finish(() =>
        this.#read(text.value, { genre: genre.value || undefined, standardRules, assign }).catch((error: unknown) => {
          if (!(error instanceof InklingError) || error.unexplained.length === 0) throw error;
          if (questions.hidden) fill(questions, h('legend', {}, 'What do these stand for?')).hidden = false;
          questions.append(...error.unexplained.map(question));
          throw new Error('The link draws or says things without naming their rules. Give each a rule, or call it decoration.');
        }),
      );
    text.oninput = () => ([assign, fill(questions).hidden] = [{}, true]);
    file.onchange = async () => {
      const [chosen] = file.files ?? [];
      text.dispatchEvent(new Event('input'));
      if (chosen && (await dialog.attempt(async () => (text.value = await textOf(chosen))))) await open();
    };
    const standard = checkbox('Ignore variant rules that the setter gave only in words', false, (checked) => (standardRules = checked));
    const fields = [field('A link, JSON or a typed grid', text), field('Or a file', file), field('Genre', genre), standard, questions];
    const dialog: Dialog = new Dialog('Open', form('Open', open, ...fields));
    if (given) await open();
    await this.#genres().then((all) => genre.append(...all.map(({ id, name }) => new Option(name, id))), complain);
  }
}
