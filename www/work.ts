import type { Size } from '../bindings/board/lattice.js';
import { listed } from '../bindings/board/marks.js';
import type { Clue, Genre, Marks, Place, Puzzle, Solver } from '../bindings/index.js';

export type ModeName = 'set' | 'play';

/** A puzzle as the page holds it. It may be half set. */
export type Draft = Puzzle & { clues: Clue[] };

/** What a board of some size and outline had, and the next had no room for. It comes back when there is room. */
export interface Offcut extends Size {
  holes: Place[];
  clues: Clue[];
  /** The outlines of regions as well as loose walls. */
  walls: Place[];
  /** Boxes suit one size only, so they are kept whole. */
  boxes?: Place[][];
}

/** A puzzle being set. */
export interface Sketch {
  puzzle: Draft;
  /** The newest first. */
  offcuts: Offcut[];
}

/** All that a person has put on a board. */
export interface Contents extends Sketch {
  marks: Marks;
}

/** How a puzzle comes to the board. */
export interface Opening {
  /** The marks that it came with. */
  marks?: Marks;
  /** What its reader passed over or assumed. They are shown each time that it comes to the board, until it is changed. */
  warnings?: string[];
  /** It is one of the page's own, as it comes: an example or an empty board. */
  isExample?: boolean;
  /** Without one, the mode stays as it is. */
  mode?: ModeName;
  /** The kind of clue whose tool is chosen. */
  kind?: string;
}

/** What undo and redo move through. */
export interface Work extends Contents {
  /** The same through all edits of one puzzle. */
  id: string;
  /** False while it is only what was opened. */
  isEdited: boolean;
  opening: Opening;
  /** What the last few wipes took, the oldest first. Undo reaches these after a reload too. */
  wiped: Contents[];
  genre: Genre;
}

export const newId = (): string => Math.random().toString(36).slice(2);

/** Checks a puzzle and its marks against its genre, and rejects with the reason if they do not suit. */
export async function workOn(solver: Solver, given: Puzzle, marks: Marks = {}): Promise<Work> {
  const { puzzle } = await solver.parse(JSON.stringify({ ...given, marks }), { draft: true });
  const genre = await solver.describe(puzzle, { draft: true });
  const draft = { ...puzzle, clues: puzzle.clues ?? [] };
  return { id: newId(), isEdited: false, opening: {}, puzzle: draft, offcuts: [], marks, wiped: [], genre };
}

export const contentsOf = ({ puzzle, offcuts, marks }: Contents): Contents => ({ puzzle, offcuts, marks });

/** Each mark as text, in an order that does not depend on how they were made. */
export function markTexts(marks: Marks): string[] {
  return listed(marks)
    .map((mark) => JSON.stringify(mark))
    .sort();
}

/** Whether an edit takes more at a stroke than a person would care to make again, as Restart and Clear do. */
export function wipes(before: Contents, after: Contents): boolean {
  const left = new Set(markTexts(after.marks));
  const lostMarks = markTexts(before.marks).filter((mark) => !left.has(mark)).length;
  const written = writtenParts(after.puzzle);
  const isRedefined = writtenParts(before.puzzle).some((part) => !written.includes(part));
  return lostMarks > Math.min(1, left.size) || countPieces(before) - countPieces(after) > 1 || isRedefined;
}

/** Each rule, kind of clue and other part that a puzzle's own definition writes out. */
function writtenParts({ genre }: Puzzle): string[] {
  if (typeof genre === 'string') return [];
  const { extends: base, without, ...parts } = genre;
  return Object.values(parts).flatMap((part) => [part].flat().map((item) => JSON.stringify(item)));
}

/** Counts the clues on the board and set aside. Its regions and walls, if it has any, count as two more. */
function countPieces({ puzzle, offcuts }: Sketch): number {
  const isDivided = puzzle.regions !== undefined || puzzle.walls !== undefined || offcuts.some(({ boxes }) => boxes);
  return [puzzle, ...offcuts].flatMap(({ clues }) => clues).length + (isDivided ? 2 : 0);
}

export const alike = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);
