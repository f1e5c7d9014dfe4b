import type { ValueType } from '../../bindings/index.js';
import { type Held, initial, leavesOf, limits, type Scope } from './values.js';

/** The numbers typed at one place, and the value that they make. A digit joins the last number while that stays in range. */
export class Typing {
  readonly #type: ValueType;
  readonly #scope: Scope;
  readonly #numberTypes: ValueType[];
  #items: (number | '?' | null)[] = [];
  #isOpen = false;

  constructor(type: ValueType, scope: Scope) {
    this.#type = type;
    this.#scope = scope;
    this.#numberTypes = leavesOf(type).filter((leaf) => leaf.type === 'number');
  }

  /** Whether the value has room for several numbers. */
  get isSeveral(): boolean {
    return this.#type.type === 'list' || this.#numberTypes.length > 1;
  }

  get isEmpty(): boolean {
    return this.#items.length === 0;
  }

  add(item: number | '?'): void {
    const last = this.#items.at(-1);
    const type = this.#numberTypes[this.#items.length - 1] ?? this.#numberTypes[0];
    const joined = this.#isOpen && typeof last === 'number' && typeof item === 'number' && last > 0 ? last * 10 + item : Infinity;
    if (type && joined <= limits(type, this.#scope)[1]) this.#items.splice(-1, 1, joined);
    else this.#push(item);
    this.#isOpen = true;
  }

  /** Ends a number. With none begun, it skips a part of a tuple. */
  separate(): void {
    if (!this.#isOpen && this.#type.type === 'tuple') this.#push(null);
    this.#isOpen = false;
  }

  #push(item: number | '?' | null): void {
    const room = this.#type.type === 'list' ? limits(this.#type, this.#scope)[1] : this.#numberTypes.length;
    this.#items = this.#items.length < room ? [...this.#items, item] : [item];
  }

  /** The typed value. Parts of a tuple that were not typed keep what they held. */
  valueOver(old: Held | undefined): Held {
    if (this.#type.type === 'list') return [...this.#items];
    const items = [...this.#items];
    const next = (part: ValueType, i: number): Held => {
      if (part.type === 'number' && items.length > 0) return items.shift() ?? null;
      return Array.isArray(old) ? (old[i] ?? null) : initial(part, this.#scope);
    };
    return this.#type.parts?.map(next) ?? items[0] ?? null;
  }
}
