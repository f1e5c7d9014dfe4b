import { button, type Child, fill, h, row, titled } from '../../bindings/board/element.js';
import { ruleList } from '../../bindings/board/rules.js';
import type { Genre, GenreRule, Puzzle, Value } from '../../bindings/index.js';
import { checkbox, field, numberInput, singleClickButton } from '../form.js';
import type { Library } from '../library.js';
import { complain } from '../notice.js';
import type { Studio } from '../studio.js';
import { openAdder } from './adder.js';
import { openDefinitionEditor } from './definition-editor.js';
import { RuleItem, type SortedRules, sortRules, switchable } from './item.js';
import { switched, withoutRule } from './variant.js';

/** Lists the rules in force. A setter may switch them off, add more, and set the genre's options. */
export class RulePanel {
  readonly element = h('section', { id: 'rules' });
  readonly #library: Library;
  readonly #studio: Studio;
  #work = new AbortController();
  #shown = '';
  #items: RuleItem[] = [];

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
    // Only the kinds of clue that are there, not each clue, decide which rules are in force.
    const shown = JSON.stringify([puzzle.genre, puzzle.options, [...new Set(puzzle.clues.map(({ kind }) => kind))].sort(), isEditable]);
    if (shown === this.#shown) return this.#items.forEach((item) => void item.refresh());
    const genre = await solver.describe(puzzle, { draft: true }).catch(() => undefined); // The board reports a bad puzzle.
    const rules = genre && (await sortRules(solver, puzzle, genre));
    if (!genre || !rules || signal.aborted) return;
    this.#items = [];
    this.#shown = shown;
    const focused = this.element.querySelector<HTMLInputElement>('input:focus')?.name;
    fill(this.element, h('h2', {}, 'Rules'), ...(isEditable ? this.#editable(genre, rules) : [ruleList(genre)]));
    if (genre.credit) this.element.append(h('p', { className: 'help credit' }, `Genre by ${genre.credit}.`));
    [...this.element.querySelectorAll('input')].find(({ name }) => name === focused)?.focus();
  }

  #change(change: Partial<Puzzle>): void {
    this.#studio.revise({ ...this.#studio.puzzle.state, ...change }).catch((error: unknown) => {
      complain(error);
      this.#shown = '';
      return this.refresh(true);
    });
  }

  #item({ id, text }: GenreRule): RuleItem {
    const item = new RuleItem(this.#studio.solver, text, () => ({ puzzle: this.#studio.puzzle.state, id }));
    this.#items.push(item);
    return item;
  }

  #editable(genre: Genre, rules: SortedRules): Child[] {
    const studio = this.#studio;
    const named = studio.puzzle.state.genre;
    const inherited = rules.inherited.map((rule) =>
      switchable(rule, this.#item(rule), (isOn) => this.#change({ genre: switched(named, rule.id, isOn) })),
    );
    const own = rules.own.map((rule, index) => {
      const item = this.#item(rule);
      const remove = singleClickButton('Remove', () => this.#change({ genre: withoutRule(named, index) }), `Remove: ${rule.text}`);
      return h('li', {}, h('div', { className: 'own' }, item.button, remove), item.figure);
    });
    const options = this.#options(genre);
    return [
      h('ul', { className: 'switches' }, ...inherited, ...own),
      h('p', { className: 'help' }, 'Click a rule to see a board that it forbids.'),
      options.length > 0 && h('fieldset', {}, h('legend', {}, 'Options'), ...options),
      row(
        button('Add a rule', () => studio.solver.vocabulary().then((rules) => openAdder(studio, rules), complain)),
        button('Edit the rules', () => openDefinitionEditor(this.#library, false)),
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
