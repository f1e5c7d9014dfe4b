import { button, fill, h } from '../../bindings/board/element.js';
import { Player, playTools } from '../../bindings/board/player.js';
import type { Bench, Mode } from '../mode.js';
import type { Draft, Studio } from '../studio.js';
import { Walkthrough } from './walkthrough.js';

/** Playing: the tools that the genre's answer calls for, hints, and the walkthrough. */
export class PlayMode implements Mode {
  readonly #panel = h('section', { id: 'play' });
  readonly parts = [this.#panel];
  readonly #studio: Studio;
  readonly #bench: Bench;
  #game: { puzzle: Draft; player: Player } | undefined;
  #walkthrough: Walkthrough | undefined;

  constructor(studio: Studio, bench: Bench) {
    this.#studio = studio;
    this.#bench = bench;
  }

  refresh(): void {
    if (this.#walkthrough || this.#game?.puzzle !== this.#studio.puzzle.state) this.#begin();
    this.#game?.player.refresh();
  }

  leave(): void {
    this.#game?.player.stop();
    this.#walkthrough?.stop();
    this.#game = this.#walkthrough = undefined;
  }

  #begin(): void {
    this.leave();
    const { solver, puzzle, genre, marks } = this.#studio;
    const game = { puzzle: puzzle.state, layout: genre.layout, marks, givens: {} };
    const player = new Player(solver, this.#bench.view, game);
    player.actions.append(button('Walkthrough', () => this.#walk()));
    this.#game = { puzzle: game.puzzle, player };
    this.#bench.toolbar.offer(playTools(game));
    fill(this.#panel, player.element);
    // The genre in hand was described before the edits. A bad puzzle is reported by the player.
    solver.describe(game.puzzle, { draft: true }).then(
      ({ givens }) => Object.assign(game, { givens }),
      () => undefined,
    );
  }

  #walk(): void {
    this.leave();
    this.#bench.toolbar.offer([]);
    this.#walkthrough = new Walkthrough(this.#studio, this.#bench.view, () => {
      this.refresh();
      this.#bench.view.element.focus();
    });
    fill(this.#panel, this.#walkthrough.element);
    this.#walkthrough.element.focus();
  }
}
