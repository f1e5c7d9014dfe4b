import { messageOf } from '../error.js';
import type { Solver } from '../solver.js';
import type { Drawing, Hint, Marks, Place, Step, Value } from '../types.js';
import { type Game, isBlank, numberTool, stateTool } from './cell-tools.js';
import { borderTool, lineTool } from './edge-tools.js';
import { button, type Child, fill, h, row } from './element.js';
import { filtered, type Layer, merged } from './marks.js';
import { drawingOf, wordsOf } from './step.js';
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

/** The player's marks, with what goes without saying: what the clues give, and that a line's cells are on the loop. */
export function progressOf({ layout, marks, givens }: Game): Marks {
  const drawn = layout.cells?.includes('loop') ? Object.entries(marks.state.lines ?? {}).filter(([, count]) => count > 0) : [];
  const visited = drawn.flatMap(([place]) => place.split('-')).map((cell) => [cell, 'loop'] as const);
  return merged(givens, { cells: Object.fromEntries(visited) }, marks.state);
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
    this.#say('playing', {}, h('p', { className: 'help' }, 'Stuck? A nudge says where to look, and a hint says why.'));
    this.#solver.verify(this.#game.puzzle, progressOf(this.#game), { signal }).then(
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

  #say(state: string, drawing: Drawing, ...words: Child[]): void {
    this.element.dataset['state'] = state;
    this.#offer('Nudge', undefined);
    fill(this.#message, ...words);
    this.#view.show({ puzzle: this.#game.puzzle, marks: this.#game.marks.state, drawing });
  }

  #offer(label: string, next: (() => void) | undefined): void {
    this.#hint.textContent = label;
    this.#next = next;
  }

  #celebrate(): void {
    this.#say('solved', {}, h('p', { className: 'solved' }, 'Solved.'));
    const { puzzle, layout, marks } = this.#game;
    const isAnswer = (value: Value, _: Place, layer: Layer) => (layer === 'cells' ? !isBlank(layout, value) : value !== 0);
    this.#view.show({ puzzle, marks: filtered(marks.state, isAnswer) });
    this.onSolved();
  }

  #advance(): void {
    if (this.#next) this.#next();
    else void this.#ask((hint) => (hint.kind === 'step' ? this.#nudge(hint) : this.#judge(hint)));
  }

  async #ask(use: (hint: Hint) => void): Promise<void> {
    const signal = this.#restartWork();
    this.#say('thinking', {}, 'Thinking…');
    try {
      use(await this.#solver.hint(this.#game.puzzle, { marks: progressOf(this.#game), signal, timeout }));
    } catch (error) {
      if (!signal.aborted) this.#say('error', {}, messageOf(error));
    }
  }

  #judge(hint: Hint): void {
    if (hint.kind === 'solved') this.#celebrate();
    else if (hint.kind === 'step') this.#say('sound', {}, 'No mistakes so far.');
    else if (hint.kind === 'mistake') this.#blame(hint.places, hint.text);
    else this.#say(hint.kind, {}, hint.text);
  }

  #blame(places: Place[], text: string): void {
    const { marks } = this.#game;
    // A cell is on the loop because of its lines, so they go with it.
    const isWrong = (place: Place) =>
      places.includes(place) || place.split('-').some((cell) => places.includes(cell) && !marks.state.cells?.[cell]);
    this.#say('mistake', { highlights: [{ style: 'fault', places }] }, text);
    this.#offer('Rub out', () => marks.set(filtered(marks.state, (_, place) => !isWrong(place))));
  }

  #nudge(step: Step): void {
    this.#say('nudge', { highlights: [{ style: 'cause', places: step.look ?? [] }] }, step.nudge);
    this.#offer('Hint', () => {
      this.#say('hint', drawingOf(step), ...wordsOf(step));
      this.#offer('Apply', () => this.#game.marks.set(merged(this.#game.marks.state, step.marks)));
    });
  }
}
