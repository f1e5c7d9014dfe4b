import { messageOf } from '../error.js';
import type { Solver } from '../solver.js';
import type { Drawing, Hint, Place, Step } from '../types.js';
import { stateTool, typingTool } from './cell-tools.js';
import { borderTool, lineTools } from './edge-tools.js';
import { button, type Child, fill, h, row } from './element.js';
import { answerOf, type CellLayer, cellLayers, type Game, lonePencilMarks, progressOf } from './game.js';
import { filtered, listed, type Mark, markAt, merged, valuesOf, withMark } from './marks.js';
import { drawingOf, wordsOf } from './step.js';
import type { Tool } from './tool.js';
import type { BoardView } from './view.js';

const timeout = 20_000;

/** The tools that a genre's answer calls for, the most used first. */
export function playTools(game: Game): Tool[] {
  const layers = cellLayers(game);
  const forNumbers = (layer: CellLayer) => (layer.numbers ? [typingTool(game, layer, false), typingTool(game, layer, true)] : []);
  const forStates = (layer: CellLayer) => [
    ...(layer.states.length > 0 ? [stateTool(game, layer)] : []),
    ...(layer.states.length > 2 && !layer.numbers ? [typingTool(game, layer, true)] : []),
  ];
  return [
    ...layers.flatMap(forNumbers),
    ...(game.layout.lines ? lineTools(game) : []),
    ...(game.layout.borders ? [borderTool(game)] : []),
    ...layers.flatMap(forStates),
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
      ({ solved }) => solved && this.#finish(),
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

  /** The marks leave nothing open. The puzzle is solved once none of them is in pencil. */
  #finish(): void {
    const { puzzle, marks } = this.#game;
    const lone = lonePencilMarks(this.#game);
    if (lone.length > 0) {
      const highlights = [{ style: 'focus' as const, places: lone.map(({ place }) => place) }];
      this.#say('pencilled', { highlights }, 'All that is left is to write in the pencil marks.');
      this.#offer('Apply', () => marks.set(lone.reduce((all, { layer, place, value }) => withMark(all, layer, place, value), marks.state)));
      return;
    }
    this.#say('solved', {}, h('p', { className: 'solved' }, 'Solved.'));
    this.#view.show({ puzzle, marks: answerOf(this.#game) });
    this.onSolved();
  }

  #advance(): void {
    if (this.#next) this.#next();
    else void this.#ask((hint) => (hint.kind === 'step' ? this.#nudge(hint) : this.#judge(hint)));
  }

  async #ask(use: (hint: Hint) => unknown): Promise<void> {
    const signal = this.#restartWork();
    this.#say('thinking', {}, 'Thinking…');
    try {
      await use(await this.#solver.hint(this.#game.puzzle, { marks: progressOf(this.#game), signal, timeout }));
    } catch (error) {
      if (!signal.aborted) this.#say('error', {}, messageOf(error));
    }
  }

  async #judge(hint: Hint): Promise<void> {
    if (hint.kind === 'solved') this.#finish();
    else if (hint.kind === 'step') this.#say('sound', {}, 'No mistakes so far.');
    else if (hint.kind === 'mistake') await this.#blame(hint.places, hint.text);
    else this.#say(hint.kind, {}, hint.text);
  }

  async #blame(places: Place[], text: string): Promise<void> {
    const { puzzle, marks } = this.#game;
    const { signal } = this.#work;
    // A cell is on the loop because of its lines, so they go with it.
    const isImplied = (cell: Place) => places.includes(cell) && !listed(marks.state).some(({ place }) => place === cell);
    const isBlamed = ({ place }: Mark) => places.includes(place) || place.split('-').some(isImplied);
    // A place may have marks in several layers, and those that a solution shares are to stay.
    const blamed = listed(marks.state).filter(({ place }) => places.includes(place));
    const isShared = new Set(blamed.map(({ place }) => place)).size < blamed.length;
    const [solution] = isShared ? (await this.#solver.check(puzzle, { signal, timeout })).solutions : [];
    const isRight = ({ layer, place, value }: Mark) => solution !== undefined && valuesOf(value).includes(markAt(solution, layer, place) ?? 0);
    this.#say('mistake', { highlights: [{ style: 'fault', places }] }, text);
    this.#offer('Rub out', () => marks.set(filtered(marks.state, (mark) => !isBlamed(mark) || isRight(mark))));
  }

  #nudge(step: Step): void {
    this.#say('nudge', { highlights: [{ style: 'cause', places: step.look ?? [] }] }, step.nudge);
    this.#offer('Hint', () => {
      this.#say('hint', drawingOf(step), ...wordsOf(step));
      this.#offer('Apply', () => this.#game.marks.set(merged(this.#game.marks.state, step.marks)));
    });
  }
}
