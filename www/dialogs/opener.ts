import { h, row, sentence } from '../../bindings/board/element.js';
import { ruleList } from '../../bindings/board/rules.js';
import { type BuiltInGenre, InklingError, type ParseOptions } from '../../bindings/index.js';
import { checkbox, field, menu } from '../form.js';
import { complain, notify } from '../notice.js';
import type { Studio } from '../studio.js';
import { closeDialog, Dialog, form, isTyping } from './dialog.js';
import { Questions } from './questions.js';

/** Far above the solver's own limit, but it keeps a dropped video from being read whole. */
const largestFile = 16 << 20;

async function textOf(file: File): Promise<string> {
  if (file.size > largestFile) throw new Error(`${file.name} is too large to be a puzzle`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff || bytes[1] === 0 ? 'utf-16le' : bytes[0] === 0xfe || bytes[0] === 0 ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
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
      if (text && !isTyping()) void this.#take(text);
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
    await this.#studio.open(puzzle, marks);
    closeDialog();
    const setsRules = /^(fpuzzles|sudokupad|penpa)/.test(format) || Object.keys(puzzle.options ?? {}).length > 0;
    notify(
      ...warnings.map((warning) => h('p', {}, sentence(warning))),
      setsRules && h('div', {}, h('p', {}, 'It switched on these rules:'), ruleList(this.#studio.genre)),
    );
  }

  /** Opens the dialog. Given a text, it tries it at once, and shows why it was refused. */
  async ask(given = ''): Promise<void> {
    const placeholder = 'puzz.link, pzprxs, Penpa+, Kudamono, SudokuPad or f-puzzles';
    const text = h('textarea', { rows: 4, name: 'input', required: true, spellcheck: false, value: given, placeholder });
    const file = h('input', { type: 'file' });
    const genre = menu([['', 'As the text says']], { name: 'genre' });
    let standardRules = false;
    const options = () => ({ genre: genre.value || undefined, standardRules });
    const questions = new Questions(this.#studio.solver, () => [text.value, options()]);
    const standard = checkbox('Use the standard rules, without the variant', false, (checked) => (standardRules = checked), 'standard');
    standard.hidden = true;

    const open = () =>
      dialog.attempt(() =>
        this.#read(text.value, { ...options(), assign: questions.assign }).catch((error: unknown) => {
          if (!(error instanceof InklingError)) throw error;
          standard.hidden &&= !/standard ?rules/i.test(error.message);
          if (error.unexplained.length === 0) throw error;
          questions.ask(error.unexplained);
          throw new Error('The link draws or says things without naming their rules. Give each a rule, or leave it out.');
        }),
      );
    text.oninput = () => questions.clear();
    file.onchange = async () => {
      const [chosen] = file.files ?? [];
      questions.clear();
      if (chosen && (await dialog.attempt(async () => (text.value = await textOf(chosen))))) await open();
    };
    const fields = [
      field('A link, JSON or a typed grid', text),
      row(field('Or a file', file), field('Genre', genre)),
      standard,
      questions.element,
    ];
    const dialog: Dialog = new Dialog('Open a puzzle', form('Open', open, ...fields));
    if (given) await open();
    const byName = (all: BuiltInGenre[]) => all.toSorted((a, b) => a.name.localeCompare(b.name));
    await this.#genres().then((all) => genre.append(...byName(all).map(({ id, name }) => new Option(name, id))), complain);
  }
}
