import { type Child, counted, fill, h, row, titled } from '../../../bindings/board/element.js';
import { merged, placesOf } from '../../../bindings/board/marks.js';
import { drawingOf, stepsToTake, wordsOf } from '../../../bindings/board/step.js';
import type { Step } from '../../../bindings/index.js';
import { type Desk, onRequest, timeout, toggle } from './desk.js';

/** A longer solve is shown with several steps to a bar. */
const mostBars = 60;

export function ofUnique(desk: Desk): Child[] {
  return [
    desk.awaiting('Rating it…', () => difficulty(desk)),
    onRequest(desk, 'Find spare clues', 'Trying it without each clue…', () => spareClues(desk)),
  ];
}

async function difficulty(desk: Desk): Promise<Child[]> {
  const { studio, signal } = desk;
  const path = await studio.solver.walkthrough(studio.puzzle.state, { signal, timeout });
  const [steps, hardest] = [stepsToTake(path), path.steps[path.hardest]];
  const reason = h('div', { className: 'reason', role: 'status' });
  function stepToggle(label: string, step: Step | undefined): Child {
    if (!step || !steps.includes(step)) return undefined;
    const control = toggle(desk, label, drawingOf(step), merged(...steps.slice(0, steps.indexOf(step)).map(({ marks }) => marks)));
    control.addEventListener('click', () => fill(reason, ...wordsOf(step)));
    control.classList.add('step');
    return control;
  }
  if (!path.solved) return [h('p', {}, 'Time ran out before it was rated.'), row(stepToggle('First step', steps[0])), reason];
  const hard = steps.filter(({ level }) => level > 1 && level >= (hardest?.level ?? 0) - 1).flatMap(({ marks }) => placesOf(marks));
  const places = hard.length > 0 && toggle(desk, 'Hard places', { highlights: [{ style: 'cause', places: hard }] });
  return [
    h('p', { className: 'difficulty' }, h('strong', {}, titled(path.difficulty.label)), `, in ${counted(steps.length, 'step')}.`),
    profile(steps),
    row(stepToggle('First step', steps[0]), stepToggle('Hardest step', hardest), places),
    reason,
  ];
}

/** A bar for each step of the solve, as tall as its level. */
function profile(steps: Step[]): HTMLElement {
  const perBar = Math.ceil(steps.length / mostBars);
  const levels = steps.flatMap((_, i) => (i % perBar ? [] : [Math.max(...steps.slice(i, i + perBar).map(({ level }) => level))]));
  const bars = levels.map((level) => {
    const bar = h('span');
    bar.style.height = `${(100 * level) / Math.max(4, ...levels)}%`;
    return bar;
  });
  const title = `The level of each step, from first to last. The highest is ${Math.max(0, ...levels)}.`;
  return h('div', { className: 'profile', role: 'img', title }, ...bars);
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
