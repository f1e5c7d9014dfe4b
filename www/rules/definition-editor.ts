import { button, fill, h, row, sentence } from '../../bindings/board/element.js';
import { messageOf } from '../../bindings/error.js';
import type { GenreDefinition, Name, Puzzle, Solver } from '../../bindings/index.js';
import { closeDialog, Dialog, form } from '../dialogs/dialog.js';
import type { Unfinished } from '../dialogs/unfinished.js';
import { menu } from '../form.js';
import type { Library } from '../library.js';
import { complain } from '../notice.js';
import { type Work, workOn } from '../work.js';
import type * as Editors from './code/editors.js';
import type { CodeField } from './code/field.js';
import { cookbook, loadRecipes, type Recipe, starter } from './cookbook.js';
import { Fields, fitsFields, isEntry, triable, withoutBlankRules } from './fields.js';
import { sortRules } from './item.js';
import { type Mistake, mistakeOf } from './mistake.js';
import { Trial } from './trial.js';
import { definitionOf, definitionText } from './variant.js';

type Board = Omit<Puzzle, 'genre'>;
type Page = 'Rules' | 'JSON' | 'Cookbook';

/** Milliseconds without a key before a text is tried. */
const pause = 120;
const generatorTimeout = 60_000;

/** Edits the definition of the genre in hand, or starts a new one. */
export async function openDefinitionEditor(library: Library, isNew: boolean): Promise<void> {
  const { solver, puzzle } = library.studio;
  try {
    const [editors, recipes, names] = await Promise.all([
      import('./code/editors.js'),
      loadRecipes(),
      solver.names(isNew ? starter : puzzle.state, { draft: true }),
    ]);
    new DefinitionEditor(library, isNew, editors, recipes, names).open();
  } catch (error) {
    closeDialog();
    complain(`The rule editor did not load, so try again: ${messageOf(error)}`);
  }
}

/** A definition as fields or as JSON, beside a board that it is tried on. The puzzle in hand does not change until Apply. */
class DefinitionEditor {
  // All that is being edited is in these two fields, which the dialog keeps as they change.
  readonly #text = h('textarea', { name: 'definition', hidden: true, oninput: () => this.#changed() });
  /** As JSON. It is empty for the board that the editor opened with. */
  readonly #board = h('textarea', { name: 'board', hidden: true, oninput: () => this.#changed() });

  readonly #library: Library;
  readonly #solver: Solver;
  readonly #isNew: boolean;
  readonly #editors: typeof Editors;
  readonly #firstText: string;
  readonly #firstBoard: Board;
  readonly #trial: Trial;
  readonly #dialog: Dialog;
  readonly #unfinished: Unfinished;
  readonly #recipes: Recipe[];
  readonly #tabs = (['Rules', 'JSON', 'Cookbook'] as const).map((page) => button(page, () => this.#turnTo(page)));
  readonly #page = h('div', { className: 'page' });
  readonly #remark = h('div', { className: 'remark', role: 'status' });
  readonly #misfit = h('p', { className: 'error', role: 'status' });
  readonly #size = menu([], { ariaLabel: 'Size of a new board' });
  readonly #generator = button('Generate a puzzle', () => this.#generate());
  /** What a removal or a recipe replaced, the oldest first. */
  readonly #replaced: { text: string; board: string; words: string; successor: string }[] = [];
  #names: Name[];
  #cookbook: HTMLElement | undefined;
  #fields: Fields | undefined;
  #json: CodeField | undefined;
  #isWriting = false;
  /** The last text that nobody typed, which need not be kept when another takes its place. */
  #givenText: string;
  #work = new AbortController();
  #generating: AbortController | undefined;

  constructor(library: Library, isNew: boolean, editors: typeof Editors, recipes: Recipe[], names: Name[]) {
    const { solver, puzzle, genre } = library.studio;
    [this.#library, this.#solver, this.#isNew, this.#editors, this.#names] = [library, solver, isNew, editors, names];
    this.#firstBoard = isNew ? starter : puzzle.state;
    this.#text.value = this.#givenText = this.#firstText = definitionText(isNew ? starter.genre : definitionOf(puzzle.state.genre, genre));
    this.#recipes = recipes;
    this.#trial = new Trial(solver);
    const { verdict, picture, findings } = this.#trial;
    const newBoard = row(this.#size, this.#generator, button('Empty board', () => this.#write(this.#board, JSON.stringify(this.#chosenSize))));
    const content = [
      verdict,
      h('div', { className: 'trial' }, picture, h('div', {}, findings, this.#misfit, newBoard)),
      h('div', { className: 'desk' }, h('div', { className: 'tabs', role: 'group', ariaLabel: 'View' }, ...this.#tabs), this.#remark, this.#page),
    ];
    this.#dialog = new Dialog(isNew ? 'Invent a genre' : 'Edit the rules', form('Apply', () => this.#apply(), ...content, this.#text, this.#board));
    this.#dialog.element.classList.add('wide', 'inventing');
    this.#unfinished = this.#dialog.keepTyping(isNew ? 'new genre' : `definition of ${genre.name}`);
  }

  open(): void {
    this.#unfinished.restore();
    this.#showAfresh();
    this.#tabs.find(({ ariaPressed }) => ariaPressed === 'true')?.focus({ preventScroll: true });
    this.#dialog.signal.onabort = () => {
      this.#work.abort();
      this.#generating?.abort();
      this.#leavePage();
    };
  }

  get #definition(): GenreDefinition {
    const parsed: unknown = JSON.parse(this.#text.value);
    if (!isEntry(parsed)) throw new SyntaxError('a definition stands between { and }');
    return parsed;
  }

  /** The definition, if fields can show it. */
  get #wellFormed(): GenreDefinition | undefined {
    try {
      return fitsFields(this.#definition) ? this.#definition : undefined;
    } catch {
      return undefined;
    }
  }

  get #currentBoard(): Board {
    return this.#board.value ? (JSON.parse(this.#board.value) as Board) : this.#firstBoard;
  }

  get #chosenSize(): Pick<Board, 'width' | 'height' | 'options'> {
    const [width = 0, height = 0] = this.#size.value.split('×').map(Number);
    return { width, height, options: this.#currentBoard.options };
  }

  #write(field: HTMLTextAreaElement, value: string): void {
    if (field === this.#text) this.#generating?.abort();
    this.#isWriting = true;
    field.value = value;
    field.dispatchEvent(new Event('input', { bubbles: true }));
    this.#isWriting = false;
  }

  /** The dialog writes the fields too, when it restores or discards what was typed. */
  #changed(): void {
    if (this.#isWriting) this.#trySoon();
    else this.#showAfresh();
  }

  #showAfresh(): void {
    const { width, height } = this.#currentBoard;
    const sizes = new Set([`${width} × ${height}`, ...[4, 5, 6, 7, 8, 9, 10].map((side) => `${side} × ${side}`)]);
    fill(this.#size, ...[...sizes].map((size) => new Option(size)));
    this.#turnTo(this.#json || !this.#wellFormed ? 'JSON' : 'Rules');
  }

  #leavePage(): void {
    this.#fields?.destroy();
    this.#json?.destroy();
    this.#fields = this.#json = undefined;
  }

  #turnTo(page: Page): void {
    this.#leavePage();
    for (const tab of this.#tabs) tab.ariaPressed = String(tab.textContent === page);
    const [definition, names] = [this.#wellFormed, () => this.#names];
    if (page === 'Cookbook') {
      this.#cookbook ??= cookbook(this.#solver, this.#recipes, this.#dialog.signal, (recipe) => this.#startFrom(recipe));
      fill(this.#page, this.#cookbook);
    } else if (page === 'JSON') {
      const onChange = (text: string) => this.#write(this.#text, text);
      this.#json = this.#editors.jsonField({ label: 'Definition, as JSON', text: this.#text.value, names, onChange });
      const help = 'The whole definition: cells, clues, layers, define, unknowns and rules.';
      fill(this.#page, h('small', {}, help), this.#json.element);
    } else if (definition) {
      const onChange = (changed: GenreDefinition) => this.#write(this.#text, definitionText(changed));
      const onRemove = (remove: () => void) => this.#reversibly('A rule was removed.', remove);
      this.#fields = new Fields({ solver: this.#solver, formulaField: this.#editors.formulaField, names, onChange, onRemove }, definition);
      fill(this.#page, this.#fields.element);
    } else fill(this.#page, h('p', {}, 'The JSON has a mistake. Once it is mended, the rules show here.'));
    this.#trySoon();
  }

  #reversibly(words: string, change: () => void): void {
    const before = { text: this.#text.value, board: this.#board.value };
    change();
    this.#replaced.push({ ...before, words, successor: this.#text.value });
    this.#showRemark();
  }

  #showRemark(): void {
    const last = this.#replaced.at(-1);
    if (!last) return void fill(this.#remark);
    const goBack = () => {
      this.#replaced.pop();
      this.#replace(last.text, last.board, last.successor);
      this.#showRemark();
      this.#tabs[0]?.focus();
    };
    fill(this.#remark, h('span', { className: 'help' }, last.words), button('Go back', goBack));
  }

  /** Unless it is the spare text, what is replaced stays kept, and is offered again once its successor is applied or discarded. */
  #replace(text: string, board: string, spare: string): void {
    if (this.#text.value !== spare) this.#unfinished.startAnother();
    this.#write(this.#text, text);
    this.#write(this.#board, board);
    this.#showAfresh();
  }

  #startFrom({ genre, title, ...board }: Recipe): void {
    this.#reversibly(`You started from “${title}”.`, () => this.#replace(definitionText(genre), JSON.stringify(board), this.#givenText));
    this.#givenText = this.#text.value;
    this.#tabs[0]?.focus();
  }

  #trySoon(): void {
    this.#work.abort();
    const { signal } = (this.#work = new AbortController());
    this.#dialog.complain(undefined);
    this.#trial.wait();
    setTimeout(() => {
      if (!signal.aborted) this.#try(signal).catch((error: unknown) => signal.aborted || this.#refuse(error));
    }, pause);
  }

  /** Puts a definition on the board, or on an empty one if the clues do not suit it, and then says why. */
  async #place(genre: GenreDefinition): Promise<{ work: Work; misfit?: string }> {
    const board = this.#currentBoard;
    try {
      return { work: await workOn(this.#solver, { ...board, genre }) };
    } catch (error) {
      if (mistakeOf(error)) throw error;
      return { work: await workOn(this.#solver, { width: board.width, height: board.height, genre }), misfit: messageOf(error) };
    }
  }

  async #try(signal: AbortSignal): Promise<void> {
    const definition = this.#definition;
    // A mistake in a rule takes no name away.
    const { width, height } = this.#currentBoard;
    const bare = { width, height, genre: { ...definition, rules: undefined, generate: undefined } };
    this.#names = await this.#solver.names(bare, { draft: true, signal }).catch(() => this.#names);
    const { work, misfit } = await this.#place(triable(definition));
    const rules = await sortRules(this.#solver, work.puzzle, work.genre);
    signal.throwIfAborted();
    fill(this.#misfit, misfit && `The clues do not suit these rules, so this is a new, empty board. ${sentence(misfit)}`);
    this.#fields?.show({ puzzle: work.puzzle, ...rules });
    this.#json?.mark(undefined);
    await this.#trial.check(work.puzzle, signal);
  }

  #refuse(error: unknown): void {
    const mistake = mistakeOf(error);
    this.#fields?.show(undefined, mistake);
    this.#json?.mark(mistake);
    if (!mistake) return this.#trial.refuse('Not yet a puzzle', sentence(messageOf(error)));
    this.#trial.refuse('The rules have a mistake', h('p', {}, mistake.message), button('Go to it', () => this.#reveal(mistake)));
  }

  #reveal(mistake: Mistake): void {
    if (this.#fields?.reveal(mistake)) return;
    if (!this.#json) this.#turnTo('JSON');
    this.#json?.focus(mistake);
  }

  async #generate(): Promise<void> {
    if (this.#generating) return this.#generating.abort();
    const { signal } = (this.#generating = new AbortController());
    this.#generator.textContent = 'Stop generating';
    try {
      const wanted = { ...this.#chosenSize, genre: withoutBlankRules(this.#definition), seed: Math.floor(Math.random() * 1e6) };
      const { puzzle } = await this.#solver.generate({ ...wanted, signal, timeout: generatorTimeout });
      if (!puzzle) throw new Error('Time ran out. Try a smaller board.');
      this.#write(this.#board, JSON.stringify({ ...puzzle, genre: undefined }));
    } catch (error) {
      if (!signal.aborted) fill(this.#misfit, mistakeOf(error)?.message ?? sentence(messageOf(error)));
    }
    this.#generating = undefined;
    this.#generator.textContent = 'Generate a puzzle';
  }

  /** Any board but the one in hand opens as a new puzzle, so the old one stays on the shelf. */
  #apply(): Promise<void> {
    const isInHand = !this.#isNew && this.#board.value === '';
    return this.#dialog.finish(async () => {
      if (isInHand && this.#text.value === this.#firstText) return;
      const { work, misfit } = await this.#place(withoutBlankRules(this.#definition));
      await (isInHand && !misfit ? this.#library.studio.revise(work.puzzle) : this.#library.open(work.puzzle, { mode: 'set' }));
    });
  }
}
