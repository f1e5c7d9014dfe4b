import { type Child, fill, h, sentence } from '../../bindings/board/element.js';
import type { BoardView } from '../../bindings/board/view.js';
import { messageOf } from '../../bindings/error.js';
import type { Drawing, Live, LiveResult, Marks } from '../../bindings/index.js';
import { labelled } from '../form.js';
import { paragraphs } from '../notice.js';
import type { Studio } from '../studio.js';
import type { Desk } from './findings/desk.js';
import { ofMultiple } from './findings/multiple.js';
import { ofNone } from './findings/none.js';
import { ofUnique } from './findings/unique.js';

export const headings = {
  checking: 'Checking…',
  unique: 'One solution',
  multiple: 'More than one solution',
  none: 'No solution',
  unknown: 'Undecided: time ran out',
  unfit: 'Not yet a puzzle',
};

/** Milliseconds that an edit waits for its verdict before it is drawn alone, which saves a flicker. */
const grace = 50;

/** Checks the puzzle after each edit, and shows what is found beside the board and on it. */
export class Analysis {
  readonly verdict = h('h2', { id: 'verdict', className: 'verdict', ariaLive: 'polite' });
  readonly #findings = h('div', { id: 'findings' });
  readonly #forced = h('input', { type: 'checkbox', name: 'forced', onchange: () => this.#toggleForced() });
  readonly element = h('section', { id: 'analysis' }, this.#findings, labelled('Show what is forced on the board', this.#forced));
  readonly #studio: Studio;
  readonly #view: BoardView;
  #live: Live | undefined;
  #edit = new AbortController();
  #checked: string | undefined;
  #result: LiveResult | undefined;
  #overlay: { drawing: Drawing; marks: Marks | undefined } | undefined;
  #wantsForced = true;
  /** The work whose solution was asked for, though it is an example. */
  #revealedId: string | undefined;
  #margins = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(studio: Studio, view: BoardView) {
    this.#studio = studio;
    this.#view = view;
  }

  refresh(): void {
    this.#forced.checked = this.#showsForced;
    // A title changes no finding.
    const { title, author, ...puzzle } = this.#studio.puzzle.state;
    if (this.#checked === JSON.stringify(puzzle)) return this.#draw();
    this.#checked = JSON.stringify(puzzle);
    this.#edit.abort();
    this.#edit = new AbortController();
    this.#result = this.#overlay = undefined;
    this.verdict.dataset['verdict'] = 'checking';
    this.#findings.inert = true;
    this.#timer ??= setTimeout(() => this.#draw(), grace);
    this.#live ??= this.#studio.solver.live((result) => this.#receive(result), { timeout: 60_000 });
    void this.#live.update(this.#studio.puzzle.state);
  }

  stop(): void {
    this.#edit.abort();
    this.#live?.close();
    clearTimeout(this.#timer);
    this.#live = this.#timer = this.#checked = undefined;
  }

  /** Says whether the board needs room for clues beside it. */
  setMargins(margins: boolean): void {
    if (this.#margins === margins) return;
    this.#margins = margins;
    this.#draw();
  }

  #head(verdict: keyof typeof headings, ...findings: Child[]): void {
    this.verdict.dataset['verdict'] = verdict;
    this.verdict.textContent = headings[verdict];
    fill(this.#findings, ...findings).inert = false;
  }

  #receive(result: LiveResult): void {
    const isFirst = !this.#result;
    this.#result = result;
    if (result.error) this.#head('unfit', h('p', {}, sentence(result.error.message.replace(/^clues: /, ''))));
    else if (isFirst) this.#head(result.verdict, ...paragraphs(result.warnings), ...this.#findingsOf(result));
    if (result.forced || result.error || result.verdict !== 'multiple') this.#draw();
  }

  #findingsOf(result: LiveResult): Child[] {
    if (result.verdict === 'unknown') return [h('p', {}, 'A minute was not enough. More clues usually make it quicker.')];
    const { signal } = this.#edit;
    const desk: Desk = {
      studio: this.#studio,
      signal,
      draw: (drawing, marks) => {
        if (signal.aborted) return;
        for (const control of this.#findings.querySelectorAll('[aria-pressed]')) control.ariaPressed = 'false';
        this.#overlay = drawing && { drawing, marks };
        this.#draw();
      },
      awaiting(words, work) {
        const element = h('div', { ariaBusy: 'true' }, h('p', { className: 'help' }, words));
        void work()
          .catch((error: unknown) => [h('p', { className: 'error' }, messageOf(error))])
          .then((children) => signal.aborted || fill(element, ...children).removeAttribute('aria-busy'));
        return element;
      },
    };
    return result.verdict === 'unique' ? ofUnique(desk) : result.verdict === 'none' ? ofNone(desk) : ofMultiple(desk, result);
  }

  /** An example is not spoilt: its solution shows once it is changed or asked for. */
  get #showsForced(): boolean {
    const { id, opening, puzzle } = this.#studio.history.state;
    const isSecret = opening.isExample && (puzzle.clues.length > 0 || puzzle.regions) && id !== this.#revealedId;
    return this.#wantsForced && !isSecret;
  }

  #toggleForced(): void {
    this.#wantsForced = this.#forced.checked;
    this.#revealedId = this.#studio.history.state.id;
    this.#draw();
  }

  #draw(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const [puzzle, result, overlay] = [this.#studio.puzzle.state, this.#result, this.#overlay];
    if (!result) this.#head('checking'); // An older edit's verdict never stands beside a newer board.
    const drawing: Drawing = { margins: this.#margins };
    if (this.#showsForced && result && !overlay?.marks) {
      drawing.faint = result.verdict === 'unique' ? result.solutions[0] : result.forced;
      if (puzzle.clues.length > 0 || puzzle.regions) drawing.highlights = [{ style: 'doubt', places: result.difference }];
    }
    this.#view.show({ puzzle, marks: overlay?.marks, drawing: { ...drawing, ...overlay?.drawing } });
  }
}
