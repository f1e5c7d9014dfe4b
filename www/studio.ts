import { History, type Store } from '../bindings/board/history.js';
import type { Genre, Puzzle, Solver } from '../bindings/index.js';
import { survivingMarks } from './set/marks.js';
import { contentsOf, type Sketch, wipes, type Work, workOn } from './work.js';

/** How many wipes of one puzzle can be undone after a reload. */
const mostWiped = 5;

/** The work in hand, which every part of the page reads and changes. */
export class Studio {
  readonly solver: Solver;
  readonly puzzle = this.#part('puzzle');
  readonly marks = this.#part('marks');
  readonly sketch: Store<Sketch> = this.#store(
    (work) => work,
    ({ puzzle, offcuts }) => ({ puzzle, offcuts }),
  );
  readonly #listeners: (() => void)[] = [];
  #history: History<Work>;
  #isQuiet = false;

  /** The last of the works is in hand, and Undo goes back through the others. */
  constructor(solver: Solver, states: Work[]) {
    this.solver = solver;
    this.#history = this.#historyThrough(states);
  }

  get history(): History<Work> {
    return this.#history;
  }

  get genre(): Genre {
    return this.#history.state.genre;
  }

  /** Calls a listener now, and after each change. */
  watch(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }

  /** A change of the puzzle keeps the player's marks, but for those that it leaves no place for. */
  edit(change: Partial<Work>, group?: object): void {
    const before = this.#history.state;
    const after = { ...before, ...change, isEdited: true };
    if (after.puzzle !== before.puzzle) {
      after.marks = survivingMarks(before, after);
      after.opening = { ...before.opening, isExample: false, warnings: [] };
    }
    if (wipes(before, after)) after.wiped = [...before.wiped, contentsOf(before)].slice(-mostWiped);
    this.#history.set(after, group);
  }

  /** Changes the size, options or genre of the puzzle in hand, unless the result is bad. */
  async revise(revised: Puzzle, offcuts = this.sketch.state.offcuts): Promise<void> {
    const { id } = this.#history.state;
    const { puzzle, genre } = await workOn(this.solver, revised);
    if (id === this.#history.state.id) this.edit({ puzzle, genre, offcuts });
  }

  /** Takes up another puzzle, given with its earlier states. The old work stays in reach of Undo. */
  takeUp(...states: Work[]): void {
    this.#atOnce(() => states.forEach((state) => this.#history.set(state)));
  }

  /** Takes some works out of reach of Undo and Redo. If no earlier one is left, the spare comes to the board. */
  forget(ids: string[], spare: Work): void {
    this.#atOnce(() => {
      const old = this.#history;
      const past = [old.state];
      old.diversion = undefined;
      while (old.canUndo) {
        old.undo();
        past.unshift(old.state);
      }
      const left = past.filter(({ id }) => !ids.includes(id));
      this.#history = this.#historyThrough(left.length > 0 ? left : [spare]);
    });
  }

  #historyThrough(states: Work[]): History<Work> {
    return History.through(states, () => this.#isQuiet || this.#tell());
  }

  /** Makes several changes, of which listeners hear the outcome alone. */
  #atOnce(change: () => void): void {
    this.#isQuiet = true;
    change();
    this.#isQuiet = false;
    this.#tell();
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }

  #part<Key extends keyof Work>(key: Key): Store<Work[Key]> {
    return this.#store(
      (work) => work[key],
      (state) => ({ [key]: state }),
    );
  }

  #store<State>(read: (work: Work) => State, written: (state: State) => Partial<Work>): Store<State> {
    const current = () => read(this.#history.state);
    return {
      get state() {
        return current();
      },
      set: (state, group) => state !== current() && this.edit(written(state), group),
    };
  }
}
