import { fill, h, titled } from '../../bindings/board/element.js';
import { rendered } from '../../bindings/board/picture.js';
import type { ParseOptions, Solver, Unexplained } from '../../bindings/index.js';
import { field, menu } from '../form.js';

/** Asks what a link's unexplained drawings and sentences stand for, beside a picture that shows where each is. */
export class Questions {
  readonly element = h('fieldset', { className: 'questions', hidden: true });
  readonly #picture = h('div', { className: 'picture', ariaHidden: 'true' });
  readonly #fields = h('div', { className: 'answers' });
  readonly #answers = new Map<string, HTMLSelectElement>();
  readonly #solver: Solver;
  readonly #source: () => [text: string, options: ParseOptions];
  #drawing = new AbortController();

  constructor(solver: Solver, source: () => [text: string, options: ParseOptions]) {
    this.#solver = solver;
    this.#source = source;
  }

  get assign(): Record<string, string> {
    return Object.fromEntries([...this.#answers].map(([id, { value }]) => [id, value || 'decoration']));
  }

  clear(): void {
    this.#answers.clear();
    fill(this.element).hidden = true;
  }

  ask(all: Unexplained[]): void {
    if (this.element.hidden)
      fill(this.element, h('legend', {}, 'What do these stand for?'), fill(this.#picture), fill(this.#fields)).hidden = false;
    const answers = all.map((question) => {
      const { id, text, sentence, choices } = question;
      const show = () => void this.#show(question);
      const labelled = choices.map((choice): [string, string] => [
        choice,
        choice === 'decoration' ? 'No rule: leave it out' : titled(choice),
      ]);
      const answer = menu([['', 'Choose…'], ...labelled], { name: id, required: true, onchange: show, onfocus: show });
      this.#answers.set(id, answer);
      this.#fields.append(field(text, answer, sentence !== undefined && !text.includes(sentence) && h('small', {}, `“${sentence}”`)));
      return answer;
    });
    answers[0]?.focus();
  }

  /** Draws the puzzle as the answers so far make it. A wrong answer gets its message on opening, not here. */
  async #show({ places }: Unexplained): Promise<void> {
    this.#drawing.abort();
    const { signal } = (this.#drawing = new AbortController());
    const [text, options] = this.#source();
    try {
      const { puzzle } = await this.#solver.parse(text, { ...options, assign: this.assign, draft: true, signal });
      fill(this.#picture, await rendered(this.#solver, { puzzle, drawing: { highlights: [{ style: 'focus', places }] } }, signal));
    } catch {
      if (!signal.aborted) fill(this.#picture);
    }
  }
}
