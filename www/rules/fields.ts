import { button, type Child, fill, h, row } from '../../bindings/board/element.js';
import type { GenreDefinition, GenreRule, Name, Puzzle, Solver } from '../../bindings/index.js';
import { field, singleClickButton } from '../form.js';
import { alike } from '../work.js';
import type { formulaField } from './code/editors.js';
import type { CodeField } from './code/field.js';
import { type Inherited, RuleItem, type SortedRules, switchable } from './item.js';
import type { Mistake } from './mistake.js';
import { switched, variantOf } from './variant.js';

type Entry = Record<string, unknown>;

/** What the fields need of the editor round them. */
export interface Owner {
  solver: Solver;
  formulaField: typeof formulaField;
  names: () => Name[];
  onChange: (definition: GenreDefinition) => void;
  /** Runs a change that takes text away. */
  onRemove: (remove: () => void) => void;
}

/** A sound definition, on its board. */
export interface Described extends SortedRules {
  puzzle: Puzzle;
}

/** Where mistakes at one path are told. */
interface Spot {
  path: Mistake['path'];
  message: HTMLElement;
  code?: CodeField;
}

export const isEntry = (value: unknown): value is Entry => typeof value === 'object' && value !== null && !Array.isArray(value);

/** Whether a parsed text has the shape that fields can show. */
export function fitsFields(value: unknown): value is GenreDefinition {
  if (!isEntry(value)) return false;
  const { rules = [], define = {} } = value;
  return Array.isArray(rules) && rules.every(isEntry) && isEntry(define);
}

const textOf = (value: unknown) => (typeof value === 'string' ? value : '');
const isUnwritten = (rule: Entry) => !('rule' in rule) && textOf(rule['holds']).trim() === '';

function withRules(definition: GenreDefinition, change: (rules: Entry[]) => Entry[]): GenreDefinition {
  return fitsFields(definition) && definition['rules'] ? { ...definition, rules: change(definition['rules'] as Entry[]) } : definition;
}

/** Lets a rule whose formula is yet to be written say nothing, so that its `for` and the other rules can be tried. */
export const triable = (definition: GenreDefinition): GenreDefinition =>
  withRules(definition, (rules) => rules.map((rule) => (isUnwritten(rule) && 'holds' in rule ? { ...rule, holds: '0 == 0' } : rule)));

export const withoutBlankRules = (definition: GenreDefinition): GenreDefinition =>
  withRules(definition, (rules) => rules.filter((rule) => !alike(rule, { holds: '' })));

/** A definition's name, rules and named formulas, as fields. Each writes into the definition, whose other keys stay as they are. */
export class Fields {
  readonly element = h('div', { className: 'fields' });
  readonly #owner: Owner;
  readonly #inherited = h('ul', { className: 'switches' });
  /** A named rule keeps its sentence while a mistake elsewhere stops the solver from wording it. */
  readonly #sentences = new Map<Entry, string>();
  #definition: GenreDefinition;
  #described: Described | undefined;
  #spots: Spot[] = [];
  #cards: { item: RuleItem; describe: (rule: GenreRule) => void }[] = [];
  #switches: { rules: Inherited[]; items: RuleItem[] } = { rules: [], items: [] };

  constructor(owner: Owner, definition: GenreDefinition) {
    this.#owner = owner;
    this.#definition = definition;
    this.#build();
  }

  /** Shows the outcome of a trial. */
  show(described: Described | undefined, mistake?: Mistake): void {
    this.#described = described;
    const spot = this.#spotOf(mistake);
    for (const each of this.#spots) {
      fill(each.message, each === spot && mistake?.message);
      each.code?.mark(each === spot ? mistake : undefined);
    }
    described?.own.forEach((rule, index) => this.#cards[index]?.describe(rule));
    if (described) this.#showInherited(described.inherited);
    for (const item of [...this.#cards.map(({ item }) => item), ...this.#switches.items]) void item.refresh();
  }

  /** Puts the cursor at a mistake, if a field holds it. */
  reveal(mistake: Mistake): boolean {
    const code = this.#spotOf(mistake)?.code;
    code?.focus(mistake);
    return code !== undefined;
  }

  destroy(): void {
    for (const { code } of this.#spots) code?.destroy();
  }

  get #rules(): Entry[] {
    return (this.#definition['rules'] ?? []) as Entry[];
  }

  #spotOf(mistake: Mistake | undefined): Spot | undefined {
    return mistake && this.#spots.find(({ path }) => alike(path, mistake.path.slice(0, path.length)));
  }

  #write(entry: Entry, key: string, text: string): void {
    if (text === '' && ['name', 'for', 'text'].includes(key)) Reflect.deleteProperty(entry, key);
    else entry[key] = text;
    this.#owner.onChange(this.#definition);
  }

  #setRules(rules: Entry[]): void {
    this.#definition['rules'] = rules;
    this.#described = undefined;
    this.#build();
    this.#owner.onChange(this.#definition);
  }

  #build(): void {
    this.destroy();
    [this.#spots, this.#cards] = [[], []];
    const name = h('input', { value: textOf(this.#definition['name']), oninput: () => this.#write(this.#definition, 'name', name.value) });
    const add = () => {
      this.#setRules([...this.#rules, { holds: '' }]);
      this.reveal({ path: ['rules', this.#rules.length - 1, 'for'], message: '' });
    };
    const define = (this.#definition['define'] ?? {}) as Entry;
    const parts = Object.keys(define).map((heading) => this.#namedFormula(define, heading));
    fill(
      this.element,
      field('Name', name),
      parts.length > 0 && h('div', { className: 'card' }, ...parts),
      this.#inherited,
      ...this.#rules.map((rule, index) => this.#card(rule, index)),
      row(button('Write a rule', add, { className: 'write' }), h('small', {}, 'Ctrl+Space lists the names. Click a rule to see what it forbids.')),
    );
  }

  #namedFormula(define: Entry, heading: string): HTMLElement {
    const meaning = define[heading];
    const [entry, key] = isEntry(meaning) ? [meaning, 'is'] : [define, heading];
    return this.#formula(entry, key, ['define', heading], { label: `${heading} means`, example: '', outer: () => heading });
  }

  #formula(entry: Entry, key: string, path: Spot['path'], look: { label: string; example: string; outer: () => string }): HTMLElement {
    const { formulaField, names } = this.#owner;
    const code = formulaField({ ...look, names, text: textOf(entry[key]), onChange: (text) => this.#write(entry, key, text) });
    const label = h('span', { onclick: () => code.focus() }, look.label);
    return h('div', { className: 'field' }, label, code.element, this.#spot(path, code));
  }

  #spot(path: Spot['path'], code?: CodeField): HTMLElement {
    const message = h('p', { className: 'error', role: 'status' });
    this.#spots.push({ path, message, code });
    return message;
  }

  #item(label: string, idOf: (described: Described) => string | undefined): RuleItem {
    return new RuleItem(this.#owner.solver, label, () => {
      const id = this.#described && idOf(this.#described);
      return this.#described && id ? { puzzle: this.#described.puzzle, id } : undefined;
    });
  }

  #card(rule: Entry, index: number): HTMLElement {
    const [path, isNamed] = [['rules', index], 'rule' in rule];
    const label = isNamed ? (this.#sentences.get(rule) ?? textOf(rule['rule'])) : 'Show what it forbids';
    const item = this.#item(label, ({ own }) => (isUnwritten(rule) ? '' : own[index]?.id));
    const remove = () => {
      this.#owner.onRemove(() => this.#setRules(this.#rules.toSpliced(index, 1)));
      this.element.querySelector<HTMLElement>('.write')?.focus({ preventScroll: true });
    };
    const words = h('input', { value: textOf(rule['text']), oninput: () => this.#write(rule, 'text', words.value) });
    const inputs: Child[] = isNamed
      ? []
      : [
          this.#formula(rule, 'for', [...path, 'for'], { label: 'For each', example: 'c in cells (or leave it empty)', outer: () => '' }),
          this.#formula(rule, 'holds', [...path, 'holds'], { label: 'It holds that', example: 'what must be true', outer: () => textOf(rule['for']) }),
          field('In words', words),
        ];
    words.placeholder = 'Its sentence, for players and hints';
    const describe = ({ text }: GenreRule) => {
      this.#sentences.set(rule, text);
      if (isNamed) item.button.textContent = text;
    };
    this.#cards.push({ item, describe });
    const foot = h('div', { className: 'own' }, item.button, singleClickButton('Remove', remove, `Remove rule ${index + 1}`));
    const properties = { className: isNamed ? 'named' : 'card', role: 'group', ariaLabel: `Rule ${index + 1}` };
    return h('div', properties, ...inputs, foot, this.#spot(path), item.figure);
  }

  #showInherited(rules: Inherited[]): void {
    if (alike(rules, this.#switches.rules)) return;
    const focused = this.#inherited.querySelector<HTMLInputElement>('input:focus')?.name;
    const rows = rules.map((rule) => ({ rule, item: this.#item(rule.text, () => rule.id) }));
    const flip = (id: string, isOn: boolean) => {
      this.#definition = variantOf(switched(this.#definition, id, isOn));
      this.#owner.onChange(this.#definition);
    };
    this.#switches = { rules, items: rows.map(({ item }) => item) };
    fill(this.#inherited, ...rows.map(({ rule, item }) => switchable(rule, item, (isOn) => flip(rule.id, isOn))));
    [...this.#inherited.querySelectorAll('input')].find(({ name }) => name === focused)?.focus();
  }
}
