import { filtered, markAt, merged, placesOf } from '../board/marks.js';
import { messageOf } from '../error.js';
import type { Hint, Marks, Solver, Step } from '../index.js';
import { type Follower, timeout } from './follower.js';
import type { Panel } from './panel.js';
import { linkOf, type PzprEditor } from './pzpr-editor.js';
import type { Overlay } from './pzpr-overlay.js';

/** The badge's hints, in play mode: a nudge, then the step, then the next. */
export class Hints {
  readonly #editor: PzprEditor;
  readonly #solver: Solver;
  readonly #panel: Panel;
  readonly #overlay: Overlay;
  readonly #follower: Follower;
  readonly #button: HTMLButtonElement;
  #work: AbortController | undefined;
  #nudged: Step | undefined;
  /** The steps shown so far. Pzpr has no mark for some, which would otherwise come up for ever. */
  #shown: Marks = {};
  #shownFor = '';

  constructor(editor: PzprEditor, solver: Solver, panel: Panel, overlay: Overlay, follower: Follower) {
    this.#editor = editor;
    this.#solver = solver;
    this.#panel = panel;
    this.#overlay = overlay;
    this.#follower = follower;
    this.#button = panel.addButton('hint', 'Hint', () => (this.#nudged ? this.#reveal(this.#nudged) : void this.#ask()));
  }

  /** Drops the advice on an older board. */
  reset(): void {
    const link = linkOf(this.#editor);
    if (link !== this.#shownFor) [this.#shown, this.#shownFor] = [{}, link];
    if (this.#work) this.#offer('Hint', '');
    this.#work?.abort();
    this.#work = undefined;
    this.#button.hidden = !this.#editor.playmode;
    if (this.#editor.playmode) this.#overlay.draw({}, []);
  }

  #offer(label: string, words: string, nudged?: Step): void {
    this.#button.textContent = label;
    this.#nudged = nudged;
    this.#panel.say(words);
  }

  async #ask(): Promise<void> {
    this.#work?.abort();
    const { signal } = (this.#work = new AbortController());
    this.#offer('Hint', 'Looking for a step…');
    try {
      const [hint, unmarked] = await this.#find(signal);
      this.#shown = unmarked;
      if (hint.kind === 'step') this.#offer('Show the step', hint.nudge, hint);
      else this.#offer('Hint', hint.text);
      this.#overlay.draw(unmarked, hint.kind === 'step' ? (hint.look ?? []) : hint.kind === 'mistake' ? hint.places : []);
    } catch (thrown) {
      if (!signal.aborted) this.#offer('Hint', messageOf(thrown));
    }
  }

  /** Gives the next hint, and those of the steps shown that the player's own marks do not cover. */
  async #find(signal: AbortSignal): Promise<[Hint, Marks]> {
    const options = { standardRules: this.#follower.standardRules, signal, timeout };
    // A file holds the player's marks, and a link the setter's note of a variant.
    const { marks } = await this.#solver.parse(this.#editor.getFileData(), options);
    const { givens = {} } = await this.#solver.describe(this.#shownFor, options);
    const unmarked = filtered(this.#shown, ({ layer, place, value }) => {
      const own = markAt(marks, layer, place);
      return own === undefined || (Array.isArray(own) && [value].flat().every((item) => own.includes(item)));
    });
    return [await this.#solver.hint(this.#shownFor, { ...options, marks: merged(givens, marks, unmarked) }), unmarked];
  }

  #reveal(step: Step): void {
    this.#shown = merged(this.#shown, step.marks);
    this.#offer('Next hint', step.text);
    this.#overlay.draw(this.#shown, placesOf(step.marks));
  }
}
