import { button, fill, h, row } from '../../bindings/board/element.js';
import { merged } from '../../bindings/board/marks.js';
import { drawingOf, stepsToTake, wordsOf } from '../../bindings/board/step.js';
import type { BoardView } from '../../bindings/board/view.js';
import { messageOf } from '../../bindings/error.js';
import type { Marks, Walkthrough as Path } from '../../bindings/index.js';
import type { Studio } from '../studio.js';

/** Steps through a whole solve from the empty board. It leaves the player's own marks alone, unless asked. */
export class Walkthrough {
  readonly element = h('div', { id: 'walkthrough', className: 'player', tabIndex: -1 });
  readonly #slider = h('input', { type: 'range', ariaLabel: 'Step', disabled: true, min: '0', value: '0' });
  readonly #message = h('div', { className: 'message', role: 'status' }, 'Working it out…');
  readonly #work = new AbortController();
  #marks: Marks = {};

  constructor(studio: Studio, view: BoardView, onClose: () => void) {
    const [{ solver }, puzzle] = [studio, studio.puzzle.state];
    const move = (steps: number) => {
      this.#slider.valueAsNumber += steps;
      this.#slider.dispatchEvent(new Event('input'));
    };
    const resume = button('Play from here', () => studio.marks.set(this.#marks), { disabled: true });
    const buttons = row(
      button('Back', () => move(-1)),
      button('Next', () => move(1), { className: 'primary' }),
      resume,
      button('Close', onClose),
    );
    fill(this.element, buttons, this.#slider, this.#message);
    this.element.onkeydown = ({ key, target }) => {
      if (key === 'Escape') onClose();
      else if (target !== this.#slider && (key === 'ArrowLeft' || key === 'ArrowRight')) move(key === 'ArrowLeft' ? -1 : 1);
    };

    const show = (path: Path) => {
      const [steps, index] = [stepsToTake(path), this.#slider.valueAsNumber];
      const step = steps[index];
      this.#marks = merged(...steps.slice(0, index).map(({ marks }) => marks));
      view.show({ puzzle, marks: this.#marks, drawing: step && drawingOf(step) });
      if (!step) fill(this.#message, path.end.text);
      else fill(this.#message, h('p', { className: 'help' }, `Step ${index + 1} of ${steps.length}`), ...wordsOf(step));
    };
    const { signal } = this.#work;
    solver.walkthrough(puzzle, { signal, timeout: 60_000 }).then(
      (path) => {
        Object.assign(this.#slider, { max: stepsToTake(path).length, value: 0, disabled: false, oninput: () => show(path) });
        resume.disabled = false;
        show(path);
      },
      (error: unknown) => signal.aborted || fill(this.#message, messageOf(error)),
    );
  }

  stop(): void {
    this.#work.abort();
  }
}
