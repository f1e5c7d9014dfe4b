import { History, type Store } from '../bindings/board/history.js';
import type { Clue, Genre, Marks, Place, Puzzle, Solver } from '../bindings/index.js';

/** A puzzle as the page holds it. It may be half set. */
export type Draft = Puzzle & { clues: Clue[] };

/** A puzzle being set. */
export interface Sketch {
  puzzle: Draft;
  /** Borders that do not yet close a region. */
  walls: Place[];
}

/** What undo and redo move through. */
export interface Work extends Sketch {
  /** The same through all edits of one puzzle. */
  id: string;
  /** False while it is only what was opened. */
  isEdited: boolean;
  marks: Marks;
  genre: Genre;
}

export const newId = (): string => Math.random().toString(36).slice(2);

/** Checks a puzzle against its genre, and rejects with the reason if it does not suit. */
export async function workOn(solver: Solver, given: Puzzle, givenMarks: Marks = {}): Promise<Work> {
  const { puzzle, marks } = await solver.parse(JSON.stringify({ ...given, marks: givenMarks }), { draft: true });
  const genre = await solver.describe(puzzle, { draft: true });
  return { id: newId(), isEdited: false, puzzle: { ...puzzle, clues: puzzle.clues ?? [] }, walls: [], marks, genre };
}

/** The work in hand, which every part of the page reads and changes. */
export class Studio {
  readonly solver: Solver;
  readonly history: History<Work>;
  /** Changing the puzzle clears the player's marks, which may no longer suit it. */
  readonly puzzle = this.#part(
    ({ puzzle }) => puzzle,
    (puzzle) => ({ puzzle, marks: {} }),
  );
  readonly sketch = this.#part<Sketch>(
    (work) => work,
    ({ puzzle, walls }) => ({ puzzle, walls, marks: {} }),
  );
  readonly marks = this.#part(
    ({ marks }) => marks,
    (marks) => ({ marks }),
  );
  readonly #listeners: (() => void)[] = [];

  constructor(solver: Solver, work: Work) {
    this.solver = solver;
    this.history = new History(work, () => this.#listeners.forEach((listener) => listener()));
  }

  #part<State>(read: (work: Work) => State, written: (state: State) => Partial<Work>): Store<State> {
    const current = () => read(this.history.state);
    return {
      get state() {
        return current();
      },
      set: (state, group) => state !== current() && this.edit(written(state), group),
    };
  }

  get genre(): Genre {
    return this.history.state.genre;
  }

  /** Calls a listener now, and after each change. */
  watch(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }

  edit(change: Partial<Work>, group?: object): void {
    this.history.set({ ...this.history.state, ...change, isEdited: true }, group);
  }

  /** Takes up another puzzle, unless it is bad. The old work stays one undo away. */
  async open(puzzle: Puzzle, marks?: Marks): Promise<void> {
    this.history.set(await workOn(this.solver, puzzle, marks));
  }

  /** Changes the size, options or genre of the puzzle in hand, unless the result is bad. */
  async revise(puzzle: Puzzle): Promise<void> {
    const { id, ...revised } = await workOn(this.solver, puzzle);
    this.edit(revised);
  }
}
