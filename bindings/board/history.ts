/** Something that tools read and change. Changes in one group, such as one drag, undo together. */
export interface Store<State> {
  readonly state: State;
  set(state: State, group?: object): void;
}

const mostKept = 1000;

/** A store with undo and redo. States are never changed in place. */
export class History<State> implements Store<State> {
  readonly #past: State[] = [];
  readonly #onChange: () => void;
  #future: State[] = [];
  #state: State;
  #group: object | undefined;

  constructor(state: State, onChange: () => void) {
    this.#state = state;
    this.#onChange = onChange;
  }

  get state(): State {
    return this.#state;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  set(state: State, group?: object): void {
    if (state === this.#state) return;
    if (!group || group !== this.#group) this.#past.push(this.#state);
    if (this.#past.length > mostKept) this.#past.shift();
    this.#future = [];
    this.#become(state, group);
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  /** Undoes or redoes if that is what a key asks for. */
  obey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) this.redo();
    else this.undo();
  }

  #travel(from: State[], to: State[]): void {
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.#state);
    this.#become(state, undefined);
  }

  #become(state: State, group: object | undefined): void {
    this.#state = state;
    this.#group = group;
    this.#onChange();
  }
}
