import type { Live, LiveResult, Solver } from '../index.js';
import type { Panel } from './panel.js';

/** Milliseconds for one edit or hint. A setter who waits longer has moved on, and a laptop should not run hot. */
export const timeout = 30_000;

/** Checks an editor's link whenever it differs from the last, and keeps the badge up to date. */
export class Follower {
  /** Whether the user has asked to check this variant by the standard rules. */
  standardRules = false;

  #link = '';
  readonly #live: Live;
  readonly #panel: Panel;
  readonly #onResult: (result?: LiveResult) => void;

  /** `onResult` is given nothing when an edit makes the last result stale. */
  constructor(solver: Solver, panel: Panel, onResult: (result?: LiveResult) => void) {
    this.#onResult = onResult;
    this.#panel = panel;
    const offer = panel.addButton('standard', 'Use the standard rules', () => this.#check(this.#link, true));
    offer.hidden = true;
    this.#live = solver.live((result) => {
      panel.show(result);
      offer.hidden = !/standard ?rules/i.test(result.error?.message ?? '');
      onResult(result);
    });
  }

  follow(link: string): void {
    if (link !== this.#link) this.#check(link, this.standardRules && isVariant(link));
  }

  #check(link: string, standardRules: boolean): void {
    this.#link = link;
    this.standardRules = standardRules;
    this.#panel.wait();
    this.#onResult();
    void this.#live.update(link, { standardRules, timeout });
  }
}

function isVariant(link: string): boolean {
  return /(^|\/)v:|[?&]V=/.test(link);
}
