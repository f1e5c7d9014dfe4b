import { titled } from '../../bindings/board/element.js';
import type { Store } from '../../bindings/board/history.js';
import { cellsAt, type Point, same } from '../../bindings/board/lattice.js';
import { eraseKey, erases, type Key, numberKeys, numberOfKey, range } from '../../bindings/board/tool.js';
import type { Clue, ClueKind, Layout, Place } from '../../bindings/index.js';
import type { Draft } from '../studio.js';
import { clueAt, isSpread, newClue, replaced } from './clues.js';
import { Typing } from './typing.js';
import { fits, type Held, leavesOf, limits, type Scope, withWord } from './values.js';

/** Milliseconds after which a digit starts a new value, where a value is one number. */
const pause = 1500;

/** Reads and changes the clues of one kind. */
export class ClueEditor {
  readonly kind: ClueKind;
  readonly #store: Store<Draft>;
  readonly #layout: Layout;
  #run: { node: Point; typing: Typing; time: number; puzzle: Draft } | undefined;

  constructor(kind: ClueKind, store: Store<Draft>, layout: Layout) {
    this.kind = kind;
    this.#store = store;
    this.#layout = layout;
  }

  get name(): string {
    return titled(this.kind.kind);
  }

  get scope(): Scope {
    return { puzzle: this.#store.state, layout: this.#layout };
  }

  get #letters(): boolean {
    return this.kind.draw?.includes('letters') ?? false;
  }

  get pad(): Key[] {
    const type = this.kind.value;
    if (!type) return [];
    const leaves = leavesOf(type);
    const most = Math.max(-1, ...leaves.filter((leaf) => leaf.type === 'number').map((leaf) => limits(leaf, this.scope)[1]));
    const least = most > 9 ? 0 : Math.min(...leaves.map((leaf) => limits(leaf, this.scope)[0]));
    return [
      ...numberKeys(range(least, Math.min(most, 9)), this.#letters),
      ...(leaves.some((leaf) => leaf.unknown) ? [{ key: '?', label: '?' }] : []),
      ...(most >= 0 && new Typing(type, this.scope).isSeveral ? [{ key: ',', label: 'Next' }] : []),
      ...[...new Set(leaves.flatMap((leaf) => leaf.choices ?? []))].map((key) => ({ key, label: titled(key) })),
      eraseKey,
    ];
  }

  at(node: Point): Clue | undefined {
    return clueAt(this.#store.state, this.kind, node);
  }

  /** What the clue at a node holds, or undefined if there is none. */
  valueAt(node: Point): Held | undefined {
    const clue = this.at(node);
    return clue && (clue.value ?? null);
  }

  replace(old: Clue | undefined, at: Place[], value: Held | undefined, group?: object): void {
    const clue = value === undefined ? undefined : newClue(this.kind, at, value);
    this.#store.set(replaced(this.#store.state, this.#layout, old, clue), group);
  }

  /** Gives the clue at a node a value, or removes it. It says whether the value suits. */
  write(node: Point, value: Held | undefined, group?: object): boolean {
    const [old, site] = [this.at(node), this.kind.at];
    if (value !== undefined && !fits(this.kind.value, value, this.scope)) return false;
    if (!old && site === 'path') return false;
    const at = site === 'none' ? [] : site === 'room' && !old ? this.#roomCorner(node) : cellsAt(node);
    this.replace(old, old?.at ?? at, value, group);
    return true;
  }

  #roomCorner(node: Point): Place[] {
    const [place = ''] = cellsAt(node);
    return [this.#store.state.regions?.find((region) => region.includes(place))?.[0] ?? place];
  }

  choose(node: Point, word: string, group?: object): boolean {
    const value = withWord(this.kind.value, this.valueAt(node), word, this.scope);
    if (value !== undefined) this.write(node, Array.isArray(value) && value.length === 0 ? undefined : value, group);
    return value !== undefined;
  }

  /** Ends the typing of a value, so that the next digit starts another. */
  endRun(): void {
    this.#run = undefined;
  }

  type(key: string, node: Point): boolean {
    const item = key === '?' || key === '-' ? '?' : numberOfKey(key, this.#letters);
    const run = this.#runAt(node);
    if (run && item !== undefined) run.typing.add(item);
    else if (run && run.typing.isSeveral && (key === ',' || (key === ' ' && !run.typing.isEmpty))) run.typing.separate();
    else return this.#erase(key, node) || this.choose(node, key);
    this.write(node, run.typing.valueOver(this.valueAt(node)), run);
    Object.assign(run, { time: performance.now(), puzzle: this.#store.state });
    return true;
  }

  #runAt(node: Point) {
    const [run, type, puzzle, time] = [this.#run, this.kind.value, this.#store.state, performance.now()];
    if (run && same(run.node, node) && run.puzzle === puzzle && (run.typing.isSeveral || time - run.time < pause)) return run;
    const takesNumbers = type && leavesOf(type).some((leaf) => leaf.type === 'number');
    return (this.#run = takesNumbers ? { node, typing: new Typing(type, this.scope), time, puzzle } : undefined);
  }

  /** Erasing takes a number off a clue that can do without it, before it takes the clue. */
  #erase(key: string, node: Point): boolean {
    if (!erases(key)) return false;
    this.endRun();
    const keepsClue = key === 'Backspace' && this.kind.value?.optional && (this.valueAt(node) ?? null) !== null;
    if (keepsClue || this.at(node) || !isSpread(this.kind)) this.write(node, keepsClue ? null : undefined);
    return true;
  }
}
