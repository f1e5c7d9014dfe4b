// Puzzles in the notation of Interactive Sudoku Solver (ISS).
import type { Clue, Puzzle } from 'inkling-solver';

/** ISS's words for the options, and for the clues that are only a list of cells. */
const words: Record<string, string> = {
  'positive-diagonal': 'Diagonal~1',
  'negative-diagonal': 'Diagonal~-1',
  'anti-knight': 'AntiKnight',
  'anti-king': 'AntiKing',
  'disjoint-groups': 'DisjointSets',
  'all-xv': 'StrictXV',
  x: 'X',
  v: 'V',
  inequality: 'GreaterThan',
  'extra-region': 'AllDifferent',
  thermometer: 'Thermo',
  arrow: 'Arrow',
  'double-arrow': 'DoubleArrow',
  palindrome: 'Palindrome',
  zipper: 'Zipper',
  renban: 'Renban',
  'region-sum': 'RegionSumLine',
  between: 'Between',
  entropic: 'Entropic',
  modular: 'Modular~3',
  parity: 'Modular~2',
  'row-index': 'Indexing~R',
  'column-index': 'Indexing~C',
};

type Cell = [row: number, col: number];
type Agree = (a: number, b: number) => boolean;

const cellOf = (name: string) => name.slice(1).split('c').map(Number) as Cell;
const id = ([row, col]: Cell) => `R${row.toString(17)}C${col.toString(17)}`;

/** Writes one puzzle in ISS's notation. It throws at a rule that it has no words for. */
export class Notation {
  readonly #puzzle: Puzzle;
  readonly #digits: number[];
  readonly #clues: Clue[];

  constructor(puzzle: Puzzle) {
    this.#puzzle = puzzle;
    this.#digits = Array.from({ length: puzzle.width }, (_, i) => i + 1);
    this.#clues = puzzle.clues ?? [];
  }

  toString(): string {
    const { width, options = {} } = this.#puzzle;
    const parts = [`Shape~${width}x${width}`, ...this.#regions(), ...Object.keys(options).flatMap((option) => this.#option(option))];
    return [...parts, ...this.#clues.flatMap((clue) => this.#clue(clue))].map((part) => `.${part}`).join('');
  }

  #cells(): Cell[] {
    return this.#digits.flatMap((row) => this.#digits.map((col): Cell => [row, col]));
  }

  #regions(): string[] {
    const { regions } = this.#puzzle;
    const label = ([row, col]: Cell) => regions?.findIndex((region) => region.includes(`r${row}c${col}`)).toString(17);
    return regions ? ['NoBoxes', `Jigsaw~${this.#cells().map(label).join('')}`] : [];
  }

  #neighbours([row, col]: Cell): Cell[] {
    return this.#cells().filter(([r, c]) => Math.abs(r - row) + Math.abs(c - col) === 1);
  }

  /** Ties each cell to the next by a table, which ISS packs six bits to a character. */
  #pair(agree: Agree, cells: Cell[]): string {
    const bits = this.#digits.flatMap((a) => this.#digits.map((b) => agree(a, b)));
    const alphabet = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
    let key = '';
    while (bits.length > 0) key += alphabet.charAt(bits.splice(0, 6).reduce((sum, bit, i) => sum + (Number(bit) << i), 0));
    return `Pair~${key.replace(/A+$/, '')}~_~${cells.map(id).join('~')}`;
  }

  #option(option: string): string[] {
    const { options = {} } = this.#puzzle;
    const dots = this.#clues.filter(({ kind }) => kind.endsWith('-dot')).map(({ at = [] }) => at.map(cellOf).map(id).sort().join());
    if (words[option]) return [words[option]];
    if (options['non-consecutive'] && options['all-black-dots']) return ['StrictKropki'];
    if (option === 'non-consecutive' && dots.length === 0) return ['AntiConsecutive'];
    const agree: Agree = option === 'non-consecutive' ? (a, b) => Math.abs(a - b) !== 1 : (a, b) => a !== 2 * b && b !== 2 * a;
    const pairs = this.#cells().flatMap((cell) => this.#neighbours(cell).map((next) => [cell, next]));
    return pairs.filter((pair) => pair.map(id).join() === pair.map(id).sort().join() && !dots.includes(pair.map(id).join())).map((pair) => this.#pair(agree, pair));
  }

  #clue({ kind, at = [], value }: Clue): string[] {
    const size = this.#digits.length;
    const cells = at.map(cellOf);
    const [first = [0, 0]] = cells;
    const [row, col] = first;
    const amount = typeof value === 'number' ? value : undefined;
    const over = (word: string, those = cells) => `${word}~${those.map(id).join('~')}`;
    const holds = (digits: unknown[]) => [`~${id(first)}_${digits.join('_')}`];
    const line = row % (size + 1) === 0 ? `C${col.toString(17)}` : `R${row.toString(17)}`;
    if (words[kind]) return [over(words[kind])];
    switch (kind) {
      case 'number':
      case 'candidates':
        return holds([value].flat());
      case 'odd':
      case 'even':
        return holds(this.#digits.filter((digit) => digit % 2 === Number(kind === 'odd')));
      case 'cage':
        return [over(amount ? `Cage~${amount}` : 'AllDifferent')];
      case 'white-dot':
        return [amount ? this.#pair((a, b) => Math.abs(a - b) === amount, cells) : over('WhiteDot')];
      case 'black-dot':
        return [amount ? this.#pair((a, b) => a === b * amount || b === a * amount, cells) : over('BlackDot')];
      case 'whisper':
      case 'dutch-whisper':
        return [over(`Whisper~${amount ?? Math.ceil(size / 2) - Number(kind !== 'whisper')}`)];
      case 'lockout':
        return [over(`Lockout~${amount ?? Math.floor(size / 2)}`)];
      case 'pill-arrow':
        return [over(`PillArrow~${amount}`)];
      case 'slow-thermometer':
        return [this.#pair((a, b) => a <= b, cells)];
      case 'nabner':
        return [this.#pair((a, b) => Math.abs(a - b) > 1, cells).replace('Pair', 'PairX')];
      case 'quadruple':
        return [`Quad~${id(first)}~${(value as number[]).join('~')}`];
      case 'clone':
        return cells.slice(cells.length / 2).map((copy, i) => over('SameValues~2', [cells[i] as Cell, copy]));
      case 'minimum':
      case 'maximum':
        return this.#neighbours(first)
          .filter(([r, c]) => !this.#clues.some((other) => other.kind === kind && other.at?.[0] === `r${r}c${c}`))
          .map((next) => over('GreaterThan', kind === 'maximum' ? [first, next] : [next, first]));
      case 'sandwich':
        return [`Sandwich~${amount}~${line}`];
      case 'x-sum':
      case 'skyscraper':
        return [`${kind === 'x-sum' ? 'XSum' : 'Skyscraper'}~${line}~${Math.max(row, col) > size ? `~${amount}` : `${amount}~`}`];
      case 'little-killer': {
        const [direction, sum] = value as [string, number];
        const slope = direction === 'down-right' || direction === 'up-left' ? 1 : -1;
        return [over(`Sum~${sum}`, this.#cells().filter(([r, c]) => r - row === slope * (c - col)))];
      }
    }
    throw new Error(`ISS has no words for the clue ${kind}`);
  }
}
