import type { Marks, Place, Puzzle, Solver } from '../bindings/index.js';
import { newId, type Work, workOn } from './studio.js';

export type ModeName = 'set' | 'play';

/** What the browser keeps of one puzzle. Every later release must read this. */
interface Stored {
  version: 1;
  /** Milliseconds since 1970. */
  savedAt: number;
  isEdited: boolean;
  mode: ModeName;
  puzzle: Puzzle;
  walls: Place[];
  marks: Marks;
}

export type Saved = Stored & { id: string };

const prefix = 'inkling.work.';
/** The id of a tab's own work, in that tab's storage. */
const tabKey = 'inkling.open';
/** Of the puzzles that were only opened, the newest are kept. Edited ones stay until they are removed. */
const mostUnedited = 8;

/** Keeps each puzzle under a key of its own, so that opening one never costs another. */
export class Shelf {
  readonly #lasting: () => Storage;
  readonly #tab: () => Storage;
  /** For each work of this tab, the id that it is stored under, and what was last seen there. */
  readonly #held = new Map<string, { id: string; contents: string }>();

  /** The stores come as functions, since a browser that is set to keep nothing throws at the mere mention. */
  constructor(lasting: () => Storage, tab: () => Storage) {
    this.#lasting = lasting;
    this.#tab = tab;
  }

  /** The newest first. What a later release wrote is left out, and left alone. */
  all(): Saved[] {
    const keys = attempt(() => Array.from({ length: this.#lasting().length }, (_, i) => this.#lasting().key(i) ?? '')) ?? [];
    const ids = keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
    return ids.flatMap((id) => this.#read(id) ?? []).sort((a, b) => b.savedAt - a.savedAt);
  }

  /** What this tab last had open, or else the newest. */
  last(): Saved | undefined {
    return this.#read(attempt(() => this.#tab().getItem(tabKey)) ?? '') ?? this.all()[0];
  }

  async take(solver: Solver, saved: Saved): Promise<Work> {
    const work = { ...(await workOn(solver, saved.puzzle, saved.marks)), isEdited: saved.isEdited, walls: saved.walls };
    this.#held.set(work.id, { id: saved.id, contents: contentsOf(saved) });
    return work;
  }

  /** Says whether the browser kept the work. It may be full, or set to keep nothing. */
  save({ id: workId, isEdited, puzzle, walls, marks }: Work, mode: ModeName): boolean {
    const held = this.#held.get(workId);
    const there = held && this.#read(held.id);
    // Where another tab has changed the puzzle meanwhile, both versions are kept.
    const id = held && (!there || contentsOf(there) === held.contents) ? held.id : newId();
    const stored: Stored = { version: 1, savedAt: Date.now(), isEdited, mode, puzzle, walls, marks };
    if (!held) this.#prune();
    try {
      this.#lasting().setItem(prefix + id, JSON.stringify(stored));
      this.#held.set(workId, { id, contents: contentsOf(stored) });
      this.#tab().setItem(tabKey, id);
      return true;
    } catch {
      return false;
    }
  }

  remove(id: string): void {
    this.#lasting().removeItem(prefix + id);
  }

  #prune(): void {
    for (const { id } of this.all()
      .filter(({ isEdited }) => !isEdited)
      .slice(mostUnedited - 1))
      this.remove(id);
  }

  #read(id: string): Saved | undefined {
    const stored = attempt(() => JSON.parse(this.#lasting().getItem(prefix + id) ?? '') as Partial<Stored> | null);
    return stored?.version === 1 && stored.puzzle ? { ...(stored as Stored), id } : undefined;
  }
}

const contentsOf = ({ puzzle, walls, marks }: Stored) => JSON.stringify([puzzle, walls, marks]);

function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
