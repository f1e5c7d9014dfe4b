import { button, type Child } from '../../../bindings/board/element.js';
import type { Drawing, Marks } from '../../../bindings/index.js';
import type { Studio } from '../../studio.js';

/** What a finding may use, to say and draw more than the verdict. The signal fires at the next edit. */
export interface Desk {
  studio: Studio;
  signal: AbortSignal;
  /** Draws over the board until something else does. With no drawing, the board goes back to its forced marks. */
  draw: (drawing?: Drawing, marks?: Marks) => void;
  /** An element that says that work is under way, and then shows its result or its error. */
  awaiting: (words: string, work: () => Promise<Child[]>) => HTMLElement;
}

/** Milliseconds for one finding. */
export const timeout = 15_000;

/** A button that draws something over the board while it is pressed. */
export function toggle(desk: Desk, label: string, drawing: Drawing, marks?: Marks): HTMLButtonElement {
  const control = button(label, () => {
    const wasOn = control.ariaPressed === 'true';
    desk.draw(wasOn ? undefined : drawing, marks);
    control.ariaPressed = String(!wasOn);
  });
  return Object.assign(control, { ariaPressed: 'false' });
}

/** A button that gives way to the result of some work. */
export function onRequest(desk: Desk, label: string, words: string, work: () => Promise<Child[]>): HTMLElement {
  const start = button(label, () => {
    const result = Object.assign(desk.awaiting(words, work), { tabIndex: -1 });
    start.replaceWith(result);
    result.focus({ preventScroll: true });
  });
  return start;
}
