import type { ValueType } from '../../bindings/index.js';
import { blankOf, type Held, initial, leavesOf, limits, type Scope } from './values.js';

/** The keys typed at one place, and the value that they make. A digit joins the last number while that stays in range. */
export class Typing {
  readonly #type: ValueType;
  readonly #scope: Scope;
  /** A list's items, a tuple's parts, or a number alone. */
  #items: Held[];
  /** The item that the next key goes to, or -1 before the first key of a list. */
  #index: number;
  #isOpen = false;

  /** In a tuple, typing starts at the number that `skipped` others come before. */
  constructor(type: ValueType, scope: Scope, old: Held | undefined, skipped = 0) {
    this.#type = type;
    this.#scope = scope;
    const value = old ?? (type.parts ? initial({ ...type, optional: false }, scope) : null);
    this.#items = Array.isArray(value) ? [...value] : value === null ? [] : [value];
    this.#index = type.of ? -1 : (this.#numbered[skipped] ?? 0);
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
    return this.#items.length > 0 ? [...this.#items] : undefined;
  }

  add(item: number | '?'): void {
    const last = this.#items[this.#index];
    const joined = this.#isOpen && typeof last === 'number' && typeof item === 'number' && last > 0 ? last * 10 + item : Infinity;
    const fits = joined <= limits(this.#type.parts?.[this.#index] ?? leavesOf(this.#type)[0] ?? this.#type, this.#scope)[1];
    if (this.#index < 0) [this.#items, this.#index] = [[], 0];
    else if (this.#isOpen && !fits) this.next();
    if (this.#type.of && this.#index >= limits(this.#type, this.#scope)[1]) [this.#items, this.#index] = [[], 0];
    this.#items[this.#index] = fits ? joined : item;
    this.#isOpen = true;
  }

  /** Moves on to the end of a list, or to a tuple's next number. */
  next(): void {
    this.#index = this.#type.of ? this.#items.length : (this.#numbered.find((i) => i > this.#index) ?? this.#numbered[0] ?? 0);
    this.#isOpen = false;
  }

  /** Takes back a digit, and says whether there was one. */
  back(): boolean {
    const index = this.#type.of ? this.#items.length - 1 : this.#index;
    const [last, part] = [this.#items[index], this.#type.parts?.[index]];
    this.#isOpen = typeof last === 'number' && last >= 10;
    this.#index = index;
    if (typeof last === 'number' && this.#isOpen) this.#items[index] = Math.floor(last / 10);
    else if (!part) return this.#items.pop() !== undefined;
    else if (typeof last === 'number' && blankOf(part) !== undefined) this.#items[index] = blankOf(part) ?? null;
    else return false;
    return true;
  }
}
