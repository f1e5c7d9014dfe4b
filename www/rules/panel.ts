import { button, type Child, fill, h, row, titled } from '../../bindings/board/element.js';
import type { BuiltInGenre, Genre, GenreRule, Puzzle, Value } from '../../bindings/index.js';
import { checkbox, field, numberInput } from '../form.js';
import { complain } from '../notice.js';
import type { Studio } from '../studio.js';
import { openAdder } from './adder.js';
import { openDefinitionEditor } from './definition-editor.js';
import { switched, variantOf, withoutRule } from './variant.js';

/** Lists the rules in force. A setter may switch them off, add more, and set the genre's options. */
export class RulePanel {
  readonly element = h('section', { id: 'rules' });
  readonly #studio: Studio;
  readonly #genres: () => Promise<BuiltInGenre[]>;
  #work = new AbortController();
  #shown = '';

  constructor(studio: Studio, genres: () => Promise<BuiltInGenre[]>) {
    this.#studio = studio;
    this.#genres = genres;
  }

  async refresh(isEditable: boolean): Promise<void> {
    this.#work.abort();
    const { signal } = (this.#work = new AbortController());
    const { solver, puzzle: { state: puzzle } } = this.#studio;
    const { extends: base, without } = variantOf(puzzle.genre);
    const genre = await solver.describe(puzzle, { draft: true }).catch(() => undefined); // The board reports a bad puzzle.
    const baseRules = without ? (await this.#genres()).find(({ id }) => id === base)?.rules : undefined;
    const shown = JSON.stringify([genre, puzzle.genre, puzzle.options, isEditable]);
    if (!genre || signal.aborted || shown === this.#shown) return;
    this.#shown = shown;
    const focused = this.element.querySelector<HTMLInputElement>('input:focus')?.name;
    fill(this.element, h('h2', {}, 'Rules'), ...(isEditable ? this.#editable(genre, baseRules) : [plain(genre)]));
    if (genre.credit) this.element.append(h('p', { className: 'help' }, `Genre by ${genre.credit}.`));
    [...this.element.querySelectorAll('input')].find(({ name }) => name === focused)?.focus();
  }

  #change(change: Partial<Puzzle>): void {
    this.#studio.adopt({ ...this.#studio.puzzle.state, ...change }).catch((error: unknown) => {
      complain(error);
      this.#shown = '';
      return this.refresh(true);
    });
  }

  #editable(genre: Genre, baseRules: GenreRule[] | undefined): Child[] {
    const studio = this.#studio;
    const named = studio.puzzle.state.genre;
    const firstOwn = genre.rules.length - (variantOf(named).rules?.length ?? 0);
    const inherited = genre.rules.slice(0, firstOwn);
    const items = (baseRules ?? inherited).flatMap(({ id, text }) => {
      const inForce = inherited.find((rule) => rule.id === id);
      return inForce?.idle ? [] : [checkbox(text, Boolean(inForce), (isOn) => this.#change({ genre: switched(named, id, isOn) }), `rule-${id}`)];
    });
    const own = genre.rules.slice(firstOwn).map(({ text }, index) => {
      const remove = button('Remove', () => this.#change({ genre: withoutRule(named, index) }), { ariaLabel: `Remove: ${text}` });
      return h('div', { className: 'own' }, h('span', {}, text), remove);
    });
    const options = this.#options(genre);
    return [
      h('ul', { className: 'switches' }, ...[...items, ...own].map((item) => h('li', {}, item))),
      options.length > 0 && h('fieldset', {}, h('legend', {}, 'Options'), ...options),
      row(
        button('Add a rule', () => studio.solver.vocabulary().then((rules) => openAdder(studio, rules), complain)),
        button('Edit the definition', () => openDefinitionEditor(studio)),
      ),
    ];
  }

  #options({ layout }: Genre): HTMLElement[] {
    const given = this.#studio.puzzle.state.options ?? {};
    return (layout.options ?? []).map(({ id, text, default: usual }) => {
      const set = (value: Value) => {
        const { [id]: old, ...others } = given;
        this.#change({ options: value === usual ? others : { ...others, [id]: value } });
      };
      const value = given[id] ?? usual;
      if (typeof value !== 'number') return checkbox(text ?? titled(id), value === true, set, `option-${id}`);
      const input = numberInput(`option-${id}`, value, 0, 10_000);
      input.onchange = () => input.reportValidity() && set(input.valueAsNumber);
      return field(text ?? titled(id), input);
    });
  }
}

/** The sentences of the rules in force. */
export function plain({ rules }: Genre): HTMLElement {
  const texts = new Set(rules.filter(({ idle }) => !idle).map(({ text }) => text));
  return h('ol', {}, ...[...texts].map((text) => h('li', {}, text)));
}
