import { History, type Store } from '../bindings/board/history.js';
import type { Clue, Genre, Marks, Puzzle, Solver } from '../bindings/index.js';

/** A puzzle as the page holds it. It may be half set. */
export type Draft = Puzzle & { clues: Clue[] };

/** What undo and redo move through. */
export interface Work {
  puzzle: Draft;
  marks: Marks;
  genre: Genre;
}

/** Checks a puzzle against its genre, and rejects with the reason if it does not suit. */
export async function workOn(solver: Solver, given: Puzzle, givenMarks: Marks = {}): Promise<Work> {
  const { puzzle, marks } = await solver.parse(JSON.stringify({ ...given, marks: givenMarks }), { draft: true });
  return { puzzle: { ...puzzle, clues: puzzle.clues ?? [] }, marks, genre: await solver.describe(puzzle, { draft: true }) };
}

/** The work in hand, which every part of the page reads and changes. */
export class Studio {
  readonly solver: Solver;
  readonly history: History<Work>;
  /** Changing the puzzle clears the player's marks, which may no longer suit it. */
  readonly puzzle: Store<Draft>;
  readonly marks: Store<Marks>;
  readonly #listeners: (() => void)[] = [];

  constructor(solver: Solver, work: Work) {
    this.solver = solver;
    const history = (this.history = new History(work, () => this.#listeners.forEach((listener) => listener())));
    this.puzzle = {
      get state() {
        return history.state.puzzle;
      },
      set: (puzzle, group) => puzzle !== history.state.puzzle && history.set({ ...history.state, puzzle, marks: {} }, group),
    };
    this.marks = {
      get state() {
        return history.state.marks;
      },
      set: (marks, group) => marks !== history.state.marks && history.set({ ...history.state, marks }, group),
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

  /** Replaces the work, unless the puzzle is bad. The old work stays one undo away. */
  async adopt(puzzle: Puzzle, marks?: Marks): Promise<void> {
    this.history.set(await workOn(this.solver, puzzle, marks));
  }
}
