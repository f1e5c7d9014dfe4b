import { listed } from '../board/marks.js';
import type { Marks } from '../types.js';

/** What the browser keeps of one embedded puzzle. Every later release must read this. */
interface Stored {
  version: 1;
  marks: Marks;
  /** The marks before the board was last wiped, so that Restart can be undone after a reload. */
  wiped?: Marks | undefined;
}

/** Keeps a player's marks in the browser, under the puzzle's own text, so that they outlast a reload. */
export class Memory {
  readonly #key: string;
  #stored: Stored = { version: 1, marks: {} };

  constructor(source: string, genre = '') {
    this.#key = `inkling.embed.${genre}.${source.trim()}`;
  }

  /** The kept marks, the newest last. There are none if `check` rejects them, or if the browser keeps nothing. */
  async recall(check: (marks: Marks) => Promise<unknown>): Promise<Marks[] | undefined> {
    try {
      const stored = read(localStorage.getItem(this.#key));
      if (!stored) return undefined;
      const past = stored.wiped ? [stored.wiped, stored.marks] : [stored.marks];
      await Promise.all(past.map(check));
      this.#stored = stored;
      return past;
    } catch {
      return undefined;
    }
  }

  /** Says whether the browser kept the marks. It may be full, or set to keep nothing. */
  keep(marks: Marks): boolean {
    if (marks === this.#stored.marks) return true;
    const isWipe = listed(marks).length === 0 && listed(this.#stored.marks).length > 1;
    this.#stored = { version: 1, marks, wiped: isWipe ? this.#stored.marks : this.#stored.wiped };
    try {
      localStorage.setItem(this.#key, JSON.stringify(this.#stored));
      return true;
    } catch {
      return false;
    }
  }

  /** Takes up what another tab has marked, which the next mark made here would otherwise replace. */
  follow({ key, newValue }: StorageEvent, use: (marks: Marks) => void): void {
    const stored = key === this.#key && read(newValue);
    if (!stored) return;
    this.#stored = stored;
    use(stored.marks);
  }
}

function read(text: string | null): Stored | undefined {
  const stored = JSON.parse(text ?? 'null') as Partial<Stored> | null;
  return stored?.version === 1 && stored.marks ? (stored as Stored) : undefined;
}
