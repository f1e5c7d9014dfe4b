import { messageOf } from '../error.js';
import type { Solver } from '../solver.js';
import type { Drawing, Hint, Marks, Step } from '../types.js';
import { type Game, numberTool, stateTool } from './cell-tools.js';
import { borderTool, lineTool } from './edge-tools.js';
import { button, type Child, fill, h, row } from './element.js';
import { merged } from './marks.js';
import { drawingOf, statesGivens, wordsOf } from './step.js';
import type { Tool } from './tool.js';
import type { BoardView } from './view.js';

const timeout = 20_000;

/** The tools that a genre's answer calls for, the most used first. */
export function playTools(game: Game): Tool[] {
  const { numbers, lines, borders, cells } = game.layout;
  return [
    ...(numbers ? [numberTool(game, false), numberTool(game, true)] : []),
    ...(lines ? [lineTool(game)] : []),
    ...(borders ? [borderTool(game)] : []),
    ...(cells ? [stateTool(game)] : []),
  ];
}

/** Watches a game: it sees when the puzzle is solved, finds mistakes, and gives a nudge and then a hint. */
export class Player {
  readonly #hint = button('Nudge', () => this.#advance(), { className: 'primary' });
  readonly #message = h('div', { className: 'message', role: 'status' });
  readonly actions = row(
    this.#hint,
    button('Check', () => this.#ask((hint) => this.#judge(hint))),
    button('Restart', () => this.#game.marks.set({})),
  );
  readonly element = h('div', { className: 'player' }, this.actions, this.#message);
  onSolved: () => void = () => undefined;
  readonly #solver: Solver;
  readonly #view: BoardView;
  readonly #game: Game;
  #givens: Marks = {};
  #work = new AbortController();
  #next: (() => void) | undefined;

  constructor(solver: Solver, view: BoardView, game: Game) {
    this.#solver = solver;
    this.#view = view;
    this.#game = game;
  }

  /** Shows the marks as they now are, and drops any advice on older ones. */
  refresh(): void {
    const signal = this.#restartWork();
    this.#say('playing', {});
    this.#solver.verify(this.#game.puzzle, this.#marks(), { signal }).then(
      ({ solved }) => solved && this.#celebrate(),
      (error: unknown) => signal.aborted || this.#say('error', {}, messageOf(error)),
    );
  }

  stop(): void {
    this.#work.abort();
  }

  #restartWork(): AbortSignal {
    this.stop();
    this.#work = new AbortController();
    return this.#work.signal;
  }

  /** The player's marks, with what goes without saying: given cells, and that a line's cells are on the loop. */
  #marks(): Marks {
    const { layout, marks } = this.#game;
    const drawn = layout.cells?.includes('loop') ? Object.entries(marks.state.lines ?? {}).filter(([, count]) => count > 0) : [];
    const visited = drawn.flatMap(([place]) => place.split('-')).map((cell) => [cell, 'loop'] as const);
    return merged(this.#givens, { cells: Object.fromEntries(visited) }, marks.state);
  }

  #say(state: string, drawing: Drawing, ...words: Child[]): void {
    this.element.dataset['state'] = state;
    this.#offer('Nudge', undefined);
    fill(this.#message, ...words);
    this.#view.show({ puzzle: this.#game.puzzle, marks: this.#marks(), drawing });
  }

  #offer(label: string, next: (() => void) | undefined): void {
    this.#hint.textContent = label;
    this.#next = next;
  }

  #celebrate(): void {
    this.#say('solved', {}, h('p', { className: 'solved' }, 'Solved.'));
    this.onSolved();
  }

  #advance(): void {
    if (this.#next) this.#next();
    else void this.#ask((hint) => (hint.kind === 'step' ? this.#nudge(hint) : this.#judge(hint)));
  }

  async #ask(use: (hint: Hint) => void): Promise<void> {
    const signal = this.#restartWork();
    const ask = () => this.#solver.hint(this.#game.puzzle, { marks: this.#marks(), signal, timeout });
    this.#say('thinking', {}, 'Thinking…');
    try {
      let hint = await ask();
      if (hint.kind === 'step' && statesGivens(hint)) {
        this.#givens = merged(this.#givens, hint.marks);
        hint = await ask();
      }
      use(hint);
    } catch (error) {
      if (!signal.aborted) this.#say('error', {}, messageOf(error));
    }
  }

  #judge(hint: Hint): void {
    if (hint.kind === 'solved') this.#celebrate();
    else if (hint.kind === 'step') this.#say('sound', {}, 'No mistakes so far.');
    else if (hint.kind === 'mistake') this.#say('mistake', { highlights: [{ style: 'fault', places: hint.places }] }, hint.text);
    else this.#say(hint.kind, {}, hint.text);
  }

  #nudge(step: Step): void {
    this.#say('nudge', { highlights: [{ style: 'cause', places: step.look ?? [] }] }, step.nudge);
    this.#offer('Hint', () => {
      this.#say('hint', drawingOf(step), ...wordsOf(step));
      this.#offer('Apply', () => this.#game.marks.set(merged(this.#game.marks.state, step.marks)));
    });
  }
}
