import { button, type Child, counted, fill, h } from '../../bindings/board/element.js';
import { rendered } from '../../bindings/board/picture.js';
import type { Forbidden, Genre, GenreRule, Puzzle, Solver } from '../../bindings/index.js';
import { variantOf } from './variant.js';

const timeout = 5_000;

/** A rule, by its id in a puzzle's genre. */
export interface Subject {
  puzzle: Puzzle;
  id: string;
}

/** A button that shows, below it, a board that a rule forbids. */
export class RuleItem {
  readonly button = button('', () => this.#toggle(), { className: 'sentence', ariaExpanded: 'false' });
  readonly figure = h('figure', { className: 'forbidden', hidden: true });
  readonly #solver: Solver;
  readonly #subject: () => Subject | undefined;
  #work = new AbortController();
  #shown: string | undefined;

  constructor(solver: Solver, label: string, subject: () => Subject | undefined) {
    this.#solver = solver;
    this.#subject = subject;
    this.button.textContent = label;
  }

  /** Follows a change of the puzzle or its rules. */
  async refresh(): Promise<void> {
    const subject = this.#subject();
    const shown = JSON.stringify([subject, this.figure.hidden]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#work.abort();
    if (this.figure.hidden) return;
    const { signal } = (this.#work = new AbortController());
    this.figure.ariaBusy = 'true';
    const parts = subject ? await illustrate(this.#solver, subject, signal) : [caption('The rules must be whole and sound first.')];
    if (!signal.aborted) fill(this.figure, ...parts).ariaBusy = 'false';
  }

  async #toggle(): Promise<void> {
    this.button.ariaExpanded = String(this.figure.hidden);
    fill(this.figure, caption('Looking for a board that it forbids…')).hidden = !this.figure.hidden;
    await this.refresh();
    this.figure.scrollIntoView({ block: 'nearest' });
  }
}

const caption = (words: string) => h('figcaption', { className: 'help' }, words);

/** A board that is half set may give a rule nothing to forbid, so a generated one is tried next. */
async function illustrate(solver: Solver, { puzzle: own, id }: Subject, signal: AbortSignal): Promise<Child[]> {
  async function on(puzzle: Puzzle | null, opening: string): Promise<Child[]> {
    const found = puzzle && (await solver.counterexample(puzzle, id, { signal, timeout }));
    if (!puzzle || !found?.found) throw new Error('nothing is forbidden');
    const drawing = { highlights: [{ style: 'fault' as const, places: found.violations[0]?.places }] };
    const svg = await rendered(solver, { puzzle, marks: found.marks, drawing }, signal);
    return [h('div', { className: 'picture' }, svg), caption(opening + faultsOf(found))];
  }
  const small = { genre: own.genre, options: own.options, width: 6, height: 6, seed: 1, signal, timeout };
  return on(own, 'The rule forbids this answer')
    .catch(async () => on((await solver.generate(small)).puzzle, 'On another board, the rule forbids this answer'))
    .catch(() => [caption('No answer was found that this rule forbids. It may need clues that the board lacks, or say nothing.')]);
}

function faultsOf({ violations, others }: Forbidden): string {
  const marked = violations[0]?.places.length ? ', where it is marked' : '';
  const further = violations.length > 1 ? `, and in ${counted(violations.length - 1, 'more place')}` : '';
  return `${marked}${further}. It ${others.length > 0 ? `breaks ${counted(others.length, 'other rule')} too` : 'keeps all other rules'}.`;
}

/** One of the rules of the genre that a definition extends. */
export type Inherited = GenreRule & { isOn: boolean };

export interface SortedRules {
  inherited: Inherited[];
  own: GenreRule[];
}

/** Parts a described genre's rules into its definition's own, and the inherited ones that are in force or switched off. */
export async function sortRules(solver: Solver, puzzle: Puzzle, { rules }: Genre): Promise<SortedRules> {
  const { extends: base, without, rules: written } = variantOf(puzzle.genre);
  const kept = rules.slice(0, rules.length - (written?.length ?? 0));
  const plain = without && base ? { genre: base, width: puzzle.width, height: puzzle.height } : undefined;
  const all = (plain && (await solver.describe(plain, { draft: true }).catch(() => undefined))?.rules) ?? kept;
  const inherited = all.flatMap((rule) => {
    const inForce = kept.find(({ id }) => id === rule.id);
    return inForce?.idle ? [] : [{ ...rule, isOn: inForce !== undefined }];
  });
  return { inherited, own: rules.slice(kept.length) };
}

/** An inherited rule, with a switch before its sentence. */
export function switchable({ id, text, isOn }: Inherited, item: RuleItem, onSwitch: (isOn: boolean) => unknown): HTMLElement {
  const input = h('input', { type: 'checkbox', name: `rule-${id}`, ariaLabel: text, checked: isOn, onchange: () => onSwitch(input.checked) });
  item.button.disabled = !isOn;
  return h('li', {}, h('div', { className: 'switch' }, h('label', { className: 'check' }, input), item.button), item.figure);
}
