// What the page says and draws after each verdict, beyond the verdict itself.
import { button, type Child, h, row, titled } from '../../bindings/board/element.js';
import { merged } from '../../bindings/board/marks.js';
import { rendered } from '../../bindings/board/picture.js';
import { drawingOf, wordsOf } from '../../bindings/board/step.js';
import type { Checked, Clue, Drawing, Marks } from '../../bindings/index.js';
import type { Studio } from '../studio.js';
import { spelt } from './values.js';

/** What a finding may use. The signal fires at the next edit. */
export interface Desk {
  studio: Studio;
  signal: AbortSignal;
  /** Draws over the board until something else does. With no drawing, the board goes back to its forced marks. */
  draw: (drawing?: Drawing, marks?: Marks) => void;
  /** An element that says that work is under way, and then shows its result or its error. */
  awaiting: (words: string, work: () => Promise<Child[]>) => HTMLElement;
}

const timeout = 15_000;

const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? '' : 's'}`;

function toggle(desk: Desk, label: string, drawing: Drawing, marks?: Marks): HTMLButtonElement {
  const control = button(label, () => {
    const wasOn = control.ariaPressed === 'true';
    desk.draw(wasOn ? undefined : drawing, marks);
    control.ariaPressed = String(!wasOn);
  });
  return Object.assign(control, { ariaPressed: 'false' });
}

/** A button that gives way to the result of some work. */
function onRequest(desk: Desk, label: string, words: string, work: () => Promise<Child[]>): HTMLElement {
  const start = button(label, () => {
    const result = Object.assign(desk.awaiting(words, work), { tabIndex: -1 });
    start.replaceWith(result);
    result.focus({ preventScroll: true });
  });
  return start;
}

export function ofUnique(desk: Desk): Child[] {
  return [
    desk.awaiting('Rating it…', () => difficulty(desk)),
    onRequest(desk, 'Find spare clues', 'Trying it without each clue…', () => spareClues(desk)),
  ];
}

async function difficulty(desk: Desk): Promise<Child[]> {
  const { studio, signal } = desk;
  const { steps, solved, hardest, difficulty } = await studio.solver.walkthrough(studio.puzzle.state, { signal, timeout });
  const step = steps[hardest];
  if (!solved) return [h('p', {}, 'Time ran out before it was rated.')];
  const rating = h('p', { className: 'difficulty' }, h('strong', {}, titled(difficulty.label)), `, in ${counted(steps.length, 'step')}.`);
  if (!step) return [rating];
  const before = merged(...steps.slice(0, hardest).map(({ marks }) => marks));
  const details = h('details', {}, h('summary', {}, 'The hardest step'), ...wordsOf(step));
  details.ontoggle = () => desk.draw(details.open ? drawingOf(step) : undefined, before);
  return [rating, details];
}

async function spareClues(desk: Desk): Promise<Child[]> {
  const { studio, signal } = desk;
  const { clues, complete } = await studio.solver.redundant(studio.puzzle.state, { signal, timeout });
  const ending = complete ? '' : ' Time ran out before all were tried.';
  if (clues.length === 0) return [h('p', {}, complete ? 'Every clue is needed.' : ending)];
  const show = toggle(desk, 'Show spare clues', { highlights: [{ style: 'spare', clues }] });
  show.click();
  return [h('p', {}, `${counted(clues.length, 'clue')} could go, each on its own.${ending}`), show];
}

export function ofMultiple(desk: Desk, { solutions, difference }: Checked): Child[] {
  const { solver, puzzle } = desk.studio;
  const drawing = { highlights: [{ style: 'doubt' as const, places: difference }] };
  async function thumbnail(marks: Marks, index: number): Promise<HTMLElement> {
    const control = toggle(desk, `Solution ${index + 1}`, drawing, marks);
    control.prepend(Object.assign(await rendered(solver, { puzzle: puzzle.state, marks, drawing }), { ariaHidden: 'true' }));
    return control;
  }
  const where = difference.length > 6 ? `in ${difference.length} places` : `at ${difference.join(', ')}`;
  return [
    h('p', {}, `These two differ ${where}.`),
    desk.awaiting('', async () => [h('div', { className: 'pair' }, ...(await Promise.all(solutions.map(thumbnail))))]),
    onRequest(desk, 'Suggest a repair', 'Looking for clues that make it unique…', () => repairs(desk)),
  ];
}

async function repairs(desk: Desk): Promise<Child[]> {
  const { solver, puzzle } = desk.studio;
  const { suggestions, complete } = await solver.suggest(puzzle.state, { signal: desk.signal, timeout });
  if (suggestions.length === 0) return [h('p', {}, complete ? 'No added clue makes it unique.' : 'Time ran out before a repair was found.')];
  const named = ({ kind, value, at }: Clue) => `${kind} ${spelt(value ?? null)} ${at ? `at ${at.join(' ')}` : ''}`;
  const offers = suggestions.slice(0, 8).map(({ add }) => {
    const preview = () => desk.draw({ ghosts: add, highlights: [{ style: 'focus', clues: add.map((_, i) => puzzle.state.clues.length + i) }] });
    const apply = () => puzzle.set({ ...puzzle.state, clues: [...puzzle.state.clues, ...add] });
    const label = add.length > 3 ? counted(add.length, 'clue') : add.map(named).join(' and ');
    return button(`Add ${label}`, apply, { className: 'repair', onfocus: preview, onpointerenter: preview });
  });
  offers[0]?.dispatchEvent(new Event('focus'));
  return [h('p', {}, 'Any one of these makes it unique:'), row(...offers)];
}

export function ofNone(desk: Desk): Child[] {
  const { studio, signal } = desk;
  return [
    desk.awaiting('Looking for the clash…', async () => {
      const conflict = await studio.solver.conflict(studio.puzzle.state, { signal, timeout });
      if (conflict) desk.draw({ highlights: [{ style: 'fault', clues: conflict.clues }] });
      return [h('p', { className: 'conflict' }, conflict?.text)];
    }),
  ];
}
