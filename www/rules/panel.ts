import { button, type Child, fill, h, row, titled } from '../../bindings/board/element.js';
import { ruleList } from '../../bindings/board/rules.js';
import type { Genre, GenreRule, Puzzle, Value } from '../../bindings/index.js';
import { checkbox, field, numberInput, singleClickButton } from '../form.js';
import type { Library } from '../library.js';
import { complain } from '../notice.js';
import type { Studio } from '../studio.js';
import { openAdder } from './adder.js';
import { openDefinitionEditor } from './definition-editor.js';
import { switched, variantOf, withoutRule } from './variant.js';

/** Lists the rules in force. A setter may switch them off, add more, and set the genre's options. */
export class RulePanel {
  readonly element = h('section', { id: 'rules' });
  readonly #library: Library;
  readonly #studio: Studio;
  #work = new AbortController();
  #shown = '';

  constructor(library: Library) {
    this.#library = library;
    this.#studio = library.studio;
  }

  async refresh(isEditable: boolean): Promise<void> {
    this.#work.abort();
    const { signal } = (this.#work = new AbortController());
    const {
      solver,
      puzzle: { state: puzzle },
    } = this.#studio;
    const { extends: base, without } = variantOf(puzzle.genre);
    // Only the kinds of clue that are there, not each clue, decide which rules are in force.
    const shown = JSON.stringify([puzzle.genre, puzzle.options, [...new Set(puzzle.clues.map(({ kind }) => kind))].sort(), isEditable]);
    if (shown === this.#shown) return;
    const describe = (of: Puzzle) => solver.describe(of, { draft: true }).catch(() => undefined); // The board reports a bad puzzle.
    const genre = await describe(puzzle);
    const baseRules = without && base ? (await describe({ genre: base, width: puzzle.width, height: puzzle.height }))?.rules : undefined;
    if (!genre || signal.aborted) return;
    this.#shown = shown;
    const focused = this.element.querySelector<HTMLInputElement>('input:focus')?.name;
    fill(this.element, h('h2', {}, 'Rules'), ...(isEditable ? this.#editable(genre, baseRules) : [ruleList(genre)]));
    if (genre.credit) this.element.append(h('p', { className: 'help' }, `Genre by ${genre.credit}.`));
    [...this.element.querySelectorAll('input')].find(({ name }) => name === focused)?.focus();
  }

  #change(change: Partial<Puzzle>): void {
    this.#studio.revise({ ...this.#studio.puzzle.state, ...change }).catch((error: unknown) => {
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
      return inForce?.idle
        ? []
        : [checkbox(text, Boolean(inForce), (isOn) => this.#change({ genre: switched(named, id, isOn) }), `rule-${id}`)];
    });
    const own = genre.rules.slice(firstOwn).map(({ text }, index) => {
      const remove = singleClickButton('Remove', () => this.#change({ genre: withoutRule(named, index) }), `Remove: ${text}`);
      return h('div', { className: 'own' }, h('span', {}, text), remove);
    });
    const options = this.#options(genre);
    return [
      h('ul', { className: 'switches' }, ...[...items, ...own].map((item) => h('li', {}, item))),
      options.length > 0 && h('fieldset', {}, h('legend', {}, 'Options'), ...options),
      row(
        button('Add a rule', () => studio.solver.vocabulary().then((rules) => openAdder(studio, rules), complain)),
        button('Edit the definition', () => openDefinitionEditor(this.#library, false)),
      ),
    ];
  }

  #options({ layout }: Genre): HTMLElement[] {
    const given = this.#studio.puzzle.state.options ?? {};
    return (layout.options ?? []).map(({ id, text, default: usual }) => {
      const set = (value: Value) => {
        const { [id]: old, ...others } = this.#studio.puzzle.state.options ?? {};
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
