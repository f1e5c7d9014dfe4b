import type { Marks, Puzzle } from '../bindings/index.js';

export type ModeName = 'set' | 'play';

/** What survives a reload. */
export interface Saved {
  puzzle: Puzzle;
  marks: Marks;
  mode: ModeName;
}

const key = 'inkling.work';

export function load(): Saved | undefined {
  try {
    return (JSON.parse(localStorage.getItem(key) ?? 'null') as Saved | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether the browser kept the work. It may be full, or set to keep nothing. */
export function save(saved: Saved): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(saved));
    return true;
  } catch {
    return false;
  }
}

/** Keeps work that this release could not read, which the next save would otherwise destroy. */
export function setAside(): void {
  localStorage.setItem(`${key}.unread`, localStorage.getItem(key) ?? '');
}
