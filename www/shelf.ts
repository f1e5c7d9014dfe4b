import type { Marks, Place, Solver } from '../bindings/index.js';
import { attempt, type Keeper } from './storage.js';
import { type Contents, contentsOf, type Draft, type ModeName, newId, type Work, workOn } from './work.js';

/** What the browser keeps of one puzzle. Every later release must read this. */
interface Stored extends Contents {
  version: 2;
  /** Milliseconds since 1970. */
  savedAt: number;
  isEdited: boolean;
  isExample: boolean;
  mode: ModeName;
  /** The marks that the puzzle came with, by which its link is known again. */
  openedWith: Marks;
  warnings: string[];
  wiped: Contents[];
}

interface Version1 extends Pick<Stored, 'savedAt' | 'isEdited' | 'mode' | 'puzzle' | 'marks'> {
  version: 1;
  walls: Place[];
}

export type Saved = Stored & { id: string };

const prefix = 'inkling.work.';
/** The id of a tab's own work, in that tab's storage. */
const tabKey = 'inkling.open';
/** Of the page's own examples that were only looked at, the newest are kept. All else stays until it is removed. */
const mostExamples = 8;

/** Keeps each puzzle under a key of its own, so that opening one never costs another. */
export class Shelf {
  readonly #lasting: Keeper;
  readonly #tab: Keeper;
  /** For each work of this tab, the id that it is stored under, and what was last seen there. */
  readonly #held = new Map<string, { id: string; text: string }>();

  constructor(lasting: Keeper, tab: Keeper) {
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

  /** Gives what was wiped from a puzzle, and last the puzzle as it was left. Each state keeps the others, so Undo loses none. */
  async take(solver: Solver, saved: Saved): Promise<Work[]> {
    const [id, left] = [newId(), contentsOf(saved)];
    const opening = { marks: saved.openedWith, warnings: saved.warnings, isExample: saved.isExample, mode: saved.mode };
    const restored = async (contents: Contents): Promise<Work> => ({
      ...(await workOn(solver, contents.puzzle, contents.marks)),
      id,
      isEdited: saved.isEdited,
      opening,
      offcuts: contents.offcuts,
      wiped: [...saved.wiped, left].filter((other) => other !== contents),
    });
    const current = await restored(left);
    // An earlier state that cannot be read must not keep the puzzle shut.
    const earlier = await Promise.all(saved.wiped.map((contents) => restored(contents).catch(() => [])));
    this.#held.set(id, { id: saved.id, text: textOf(saved) });
    return [...earlier.flat(), current];
  }

  /** Says whether the browser kept the work. It may be full, or set to keep nothing. */
  save(work: Work, mode: ModeName): boolean {
    const { isEdited, opening, wiped } = work;
    const held = this.#held.get(work.id);
    const there = held && this.#read(held.id);
    const text = textOf(work);
    // What another tab has removed comes back only if it is worked on here.
    if (held && !there && held.text === text) return true;
    // Where another tab has changed the puzzle meanwhile, both versions are kept.
    const id = held && (!there || textOf(there) === held.text) ? held.id : newId();
    const origin = { isExample: opening.isExample ?? false, openedWith: opening.marks ?? {}, warnings: opening.warnings ?? [] };
    const stored: Stored = { version: 2, savedAt: Date.now(), isEdited, mode, ...origin, ...contentsOf(work), wiped };
    try {
      this.#lasting().setItem(prefix + id, JSON.stringify(stored));
      this.#held.set(work.id, { id, text });
      if (!held) this.#prune();
      this.#tab().setItem(tabKey, id);
      return true;
    } catch {
      return false;
    }
  }

  /** The ids of this tab's works that a stored puzzle stands for. */
  worksOf(saved: Saved): string[] {
    return [...this.#held].filter(([, { id }]) => id === saved.id).map(([workId]) => workId);
  }

  remove({ id }: Saved): void {
    this.#lasting().removeItem(prefix + id);
  }

  #prune(): void {
    for (const saved of this.all().filter(isOnlySeen).slice(mostExamples)) this.remove(saved);
  }

  #read(id: string): Saved | undefined {
    return attempt(() => {
      const stored = JSON.parse(this.#lasting().getItem(prefix + id) ?? '') as Stored | Version1;
      if (typeof stored.puzzle.width !== 'number') return undefined;
      if (stored.version === 1) return { ...upgraded(stored), id };
      return stored.version === 2 ? { ...stored, id } : undefined;
    });
  }
}

/** Whether nothing of it is the user's own. */
export const isOnlySeen = ({ isExample, isEdited }: Saved): boolean => isExample && !isEdited;

const textOf = ({ puzzle, marks }: Contents) => JSON.stringify([puzzle, marks]);

/** Version 1 kept loose walls beside the puzzle, and did not tell an example from what a person had made. */
function upgraded({ walls, puzzle, ...rest }: Version1): Stored {
  const walled: Draft = walls.length > 0 ? { ...puzzle, walls } : puzzle;
  return { ...rest, version: 2, isExample: false, openedWith: {}, warnings: [], puzzle: walled, offcuts: [], wiped: [] };
}
