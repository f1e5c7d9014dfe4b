import type { ValueType } from '../../bindings/index.js';
import { blankOf, expected, type Held, initial, leavesOf, limits, type Scope } from './values.js';

/** Where a tuple has a list of numbers, if it has no number of its own to type, and otherwise -1. */
function listPosition({ parts = [] }: ValueType): number {
  return parts.some(({ type }) => type === 'number') ? -1 : parts.findIndex(({ of }) => of?.type === 'number');
}

/** The keys typed at one place, and the value that they make. A digit joins the last number while that stays in range. */
export class Typing {
  readonly #type: ValueType;
  readonly #scope: Scope;
  /** The tuple round the list that is being typed, and the list's position in it. */
  readonly #outer: { parts: Held[]; position: number } | undefined;
  /** A list's items, a tuple's parts, or a number alone. */
  #items: Held[];
  /** The item that the next key goes to, or -1 before the first key of a list. */
  #index: number;
  /** A number is under way at the index. */
  #isOpen = false;
  /** That number takes no more digits. */
  #isClosed = false;

  /** In a tuple, typing starts at the number that `skipped` others come before. */
  constructor(type: ValueType, scope: Scope, old: Held | undefined, skipped = 0) {
    const whole = old ?? (type.parts ? initial({ ...type, optional: false }, scope) : null);
    const position = listPosition(type);
    this.#outer = position >= 0 && Array.isArray(whole) ? { parts: whole, position } : undefined;
    this.#type = (this.#outer && type.parts?.[position]) ?? type;
    this.#scope = scope;
    const value = this.#outer ? (this.#outer.parts[position] ?? null) : whole;
    this.#items = Array.isArray(value) ? [...value] : value === null ? [] : [value];
    this.#index = this.#type.of ? -1 : (this.#numbered[skipped] ?? 0);
  }

  /** The positions of a tuple's numbers. */
  get #numbered(): number[] {
    return (this.#type.parts ?? []).flatMap((part, i) => (part.type === 'number' ? [i] : []));
  }

  /** Whether the value has room for several numbers. */
  get isSeveral(): boolean {
    return this.#type.type === 'list' || this.#numbered.length > 1;
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  /** Undefined once nothing is left of it. */
  get value(): Held | undefined {
    if (!this.#type.of && !this.#type.parts) return this.#items[0];
    if (this.#items.length === 0) return undefined;
    return this.#outer?.parts.with(this.#outer.position, [...this.#items]) ?? [...this.#items];
  }

  /** Says what the next number may be. */
  get expected(): string {
    return expected({ ...this.#typeAt(this.#index), optional: false }, this.#scope);
  }

  /** Whether a key can join the last number or begin the next. One that cannot must not be added, or it would spoil the value. */
  takes(item: number | '?'): boolean {
    const type = this.#typeAt(this.#isOpen ? this.#following : this.#index);
    if (item === '?') return type.unknown === true;
    const [least, most] = limits(type, this.#scope);
    const leadsUp = item > 0 && 10 * item <= most;
    return this.#joined(item) !== undefined || (item <= most && (item >= least || leadsUp));
  }

  add(item: number | '?'): void {
    const joined = this.#joined(item);
    if (this.#index < 0) [this.#items, this.#index] = [[], 0];
    else if (this.#isOpen && joined === undefined) this.next();
    if (this.#type.of && this.#index >= limits(this.#type, this.#scope)[1]) [this.#items, this.#index] = [[], 0];
    this.#items[this.#index] = joined ?? item;
    [this.#isOpen, this.#isClosed] = [true, false];
  }

  /** Moves on to the end of a list, or to a tuple's next number. A number that is still too small is typed over instead. */
  next(): void {
    const last = this.#items[this.#index];
    const isTooSmall = this.#isOpen && typeof last === 'number' && last < limits(this.#typeAt(this.#index), this.#scope)[0];
    if (!isTooSmall) this.#index = this.#following;
    this.#isOpen = false;
  }

  /** Lets no more digits join the last number. */
  close(): void {
    this.#isClosed = true;
  }

  get #following(): number {
    return this.#type.of ? this.#items.length : (this.#numbered.find((i) => i > this.#index) ?? this.#numbered[0] ?? 0);
  }

  #typeAt(index: number): ValueType {
    return this.#type.parts?.[index] ?? leavesOf(this.#type)[0] ?? this.#type;
  }

  /** The last number with a digit after it, if it takes one. */
  #joined(item: number | '?'): number | undefined {
    const last = this.#items[this.#index];
    if (!this.#isOpen || this.#isClosed || typeof last !== 'number' || typeof item !== 'number' || last === 0) return undefined;
    return last * 10 + item <= limits(this.#typeAt(this.#index), this.#scope)[1] ? last * 10 + item : undefined;
  }

  /** Takes back a digit, and says whether there was one. */
  back(): boolean {
    const index = this.#type.of ? this.#items.length - 1 : this.#index;
    const [last, part] = [this.#items[index], this.#type.parts?.[index]];
    this.#isOpen = typeof last === 'number' && last >= 10;
    [this.#index, this.#isClosed] = [index, false];
    if (typeof last === 'number' && this.#isOpen) this.#items[index] = Math.floor(last / 10);
    else if (!part) return this.#items.pop() !== undefined;
    else if (typeof last === 'number' && blankOf(part) !== undefined) this.#items[index] = blankOf(part) ?? null;
    else return false;
    return true;
  }
}
