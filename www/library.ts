import type { GenreDefinition, Marks, Puzzle } from '../bindings/index.js';
import type { Saved, Shelf } from './shelf.js';
import type { Studio } from './studio.js';
import { alike, markTexts, type Opening, type Work, workOn } from './work.js';

/** A genre of the user's own, with the newest puzzle in it. */
export interface Invention {
  name: string;
  definition: GenreDefinition;
  newest: Saved;
}

/** Moves puzzles between the shelf and the board. */
export class Library {
  readonly studio: Studio;
  readonly shelf: Shelf;
  readonly #spare: () => Promise<Work>;

  /** The spare comes to the board when the only puzzle in hand is removed. */
  constructor(studio: Studio, shelf: Shelf, spare: () => Promise<Work>) {
    this.studio = studio;
    this.shelf = shelf;
    this.#spare = spare;
  }

  /** Takes up a puzzle, unless it is bad. One that was opened before goes on where it was left, and then the result is true. */
  async open(puzzle: Puzzle, opening: Opening = {}): Promise<boolean> {
    const work = { ...(await workOn(this.studio.solver, puzzle, opening.marks)), opening };
    const known = this.#openedBefore(work);
    const states = known ? await this.shelf.take(this.studio.solver, known) : [work];
    const isResumed = known !== undefined && !alike(markTexts(known.marks), markTexts(work.marks));
    const { mode = isResumed ? known.mode : undefined, kind, warnings } = opening;
    this.studio.takeUp(...states.map((state) => ({ ...state, opening: { ...state.opening, mode, kind, warnings } })));
    return isResumed;
  }

  /** Finds the game that began with this very puzzle, or else an untouched copy. Other marks make it another game. */
  #openedBefore({ puzzle, marks, opening: { isExample = false } }: Work): Saved | undefined {
    const given = markTexts(marks);
    const areGiven = (other: Marks) => alike(markTexts(other), given);
    const copies = this.shelf.all().filter((saved) => alike(saved.puzzle, puzzle));
    const isPlayed = (saved: Saved) => saved.isEdited && [saved, ...saved.wiped].some((state) => markTexts(state.marks).length > 0);
    return (
      copies.find((saved) => isPlayed(saved) && (given.length === 0 || areGiven(saved.openedWith) || areGiven(saved.marks))) ??
      copies.find((saved) => !saved.isEdited && saved.isExample === isExample && areGiven(saved.marks))
    );
  }

  /** Takes up a kept puzzle, in the mode that it was left in. */
  async resume(saved: Saved): Promise<void> {
    if (!this.isInHand(saved)) this.studio.takeUp(...(await this.shelf.take(this.studio.solver, saved)));
  }

  isInHand(saved: Saved): boolean {
    return this.shelf.worksOf(saved).includes(this.studio.history.state.id);
  }

  /** Removes a puzzle from the shelf, from the board, and from the reach of Undo. */
  async remove(saved: Saved): Promise<void> {
    const [works, spare] = [this.shelf.worksOf(saved), await this.#spare()];
    this.shelf.remove(saved);
    if (works.length > 0) this.studio.forget(works, spare);
  }

  /** A variant that only switches a built-in genre's rules is none, unless it has a name. */
  inventions(): Invention[] {
    const found = new Map<string, Invention>();
    for (const saved of this.shelf.all()) {
      const { genre: definition } = saved.puzzle;
      if (typeof definition === 'string' || ('extends' in definition && !('name' in definition))) continue;
      const name = typeof definition['name'] === 'string' ? definition['name'] : 'Your genre';
      const key = JSON.stringify(definition);
      if (!found.has(key)) found.set(key, { name, definition, newest: saved });
    }
    return [...found.values()];
  }
}
