import { button, fill, h, row } from '../../bindings/board/element.js';
import { merged } from '../../bindings/board/marks.js';
import { drawingOf, statesGivens, wordsOf } from '../../bindings/board/step.js';
import type { BoardView } from '../../bindings/board/view.js';
import { messageOf } from '../../bindings/error.js';
import type { Walkthrough as Path } from '../../bindings/index.js';
import type { Studio } from '../studio.js';

/** Steps through a whole solve from the empty board. It leaves the player's own marks alone. */
export class Walkthrough {
  readonly element = h('div', { id: 'walkthrough', className: 'player', tabIndex: -1 });
  readonly #slider = h('input', { type: 'range', ariaLabel: 'Step', disabled: true });
  readonly #message = h('div', { className: 'message', role: 'status' }, 'Working it out…');
  readonly #work = new AbortController();

  constructor({ solver, puzzle: { state: puzzle } }: Studio, view: BoardView, onClose: () => void) {
    const move = (steps: number) => {
      this.#slider.stepUp(steps);
      this.#slider.dispatchEvent(new Event('input'));
    };
    const buttons = row(button('Back', () => move(-1)), button('Next', () => move(1), { className: 'primary' }), button('Close', onClose));
    fill(this.element, buttons, this.#slider, this.#message);

    const show = ({ steps, end }: Path, first: number) => {
      const index = this.#slider.valueAsNumber;
      const step = steps[index];
      view.show({ puzzle, marks: merged(...steps.slice(0, index).map(({ marks }) => marks)), drawing: step && drawingOf(step) });
      if (!step) fill(this.#message, end.text);
      else fill(this.#message, h('p', { className: 'help' }, `Step ${index - first + 1} of ${steps.length - first}`), ...wordsOf(step));
    };
    const { signal } = this.#work;
    solver.walkthrough(puzzle, { signal, timeout: 60_000 }).then(
      (path) => {
        const first = path.steps[0] && statesGivens(path.steps[0]) ? 1 : 0;
        Object.assign(this.#slider, { min: first, max: path.steps.length, value: first, disabled: false, oninput: () => show(path, first) });
        show(path, first);
      },
      (error: unknown) => signal.aborted || fill(this.#message, messageOf(error)),
    );
  }

  stop(): void {
    this.#work.abort();
  }
}
