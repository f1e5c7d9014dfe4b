import type { Point } from './lattice.js';

/** The start of a click, tap or drag. The keyboard makes these too. */
export interface Press {
  point: Point;
  /** The nearest node that the tool acts on. */
  node: Point;
  /** The right button, or Shift with Enter. */
  reverse: boolean;
  /** The cursor was on this node already. */
  again: boolean;
}

export interface Drag {
  move?(point: Point): void;
  end?(): void;
  /** Cells swept so far, to be shown until the drag ends. */
  trail?: Point[];
}

/** A key of the on-screen pad. */
export interface Key {
  key: string;
  label: string;
}

/** One way of changing a board, which serves mouse, touch and keyboard alike. */
export interface Tool {
  name: string;
  help: string;
  pad: Key[];
  /** The cursor moves by half cells, so that it can reach sides and corners. */
  fine?: boolean;
  /** The cursor shows after a click too, since typing goes to it. */
  typed?: boolean;
  actsOn(node: Point): boolean;
  press(press: Press): Drag;
  /** Takes a key at the cursor, and says whether it meant anything. */
  type(key: string, node: Point, fromPad: boolean): boolean;
}

export const eraseKey: Key = { key: 'Delete', label: 'Erase' };

export const erases = (key: string): boolean => key === 'Delete' || key === 'Backspace' || key === ' ';

/** The value after this one in a ring, or before it. One that is not in the ring counts as the first. */
export function cycled<Item>(ring: Item[], current: Item, reverse: boolean): Item | undefined {
  return ring.at((Math.max(0, ring.indexOf(current)) + (reverse ? -1 : 1)) % ring.length);
}

export function range(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from + 1) }, (_, i) => from + i);
}

export function numberKeys(numbers: number[], letters: boolean): Key[] {
  return numbers.map((n) => ({ key: String(n), label: letters && n > 0 && n <= 26 ? String.fromCharCode(64 + n) : String(n) }));
}

/** The number that a key stands for. */
export function numberOfKey(key: string, letters: boolean): number | undefined {
  if (/^\d+$/.test(key)) return Number(key);
  return letters && /^[a-z]$/i.test(key) ? key.toUpperCase().charCodeAt(0) - 64 : undefined;
}
