import { button, type Child, counted, h, row } from '../../../bindings/board/element.js';
import { rendered } from '../../../bindings/board/picture.js';
import type { Checked, Clue, Drawing, Marks } from '../../../bindings/index.js';
import { spelt } from '../values.js';
import { type Desk, onRequest, timeout, toggle } from './desk.js';

const mostOffers = 6;

export function ofMultiple(desk: Desk, { solutions, difference }: Checked): Child[] {
  const { solver, puzzle } = desk.studio;
  const drawing: Drawing = { highlights: [{ style: 'doubt', places: difference }] };
  function thumbnail(marks: Marks, index: number): HTMLElement {
    const control = toggle(desk, `Solution ${index + 1}`, drawing, marks);
    const frame = h('span', { className: 'picture', ariaHidden: 'true' });
    rendered(solver, { puzzle: puzzle.state, marks, drawing }, desk.signal).then(
      (svg) => frame.append(svg),
      () => frame.remove(),
    );
    control.prepend(frame);
    return control;
  }
  const where =
    difference.length > 4 || difference.join().includes('-') ? `in ${counted(difference.length, 'place')}` : `at ${difference.join(', ')}`;
  return [
    h('p', {}, `These two differ ${where}.`),
    h('div', { className: 'pair' }, ...solutions.map(thumbnail)),
    onRequest(desk, 'Suggest a repair', 'Looking for clues that make it unique…', () => repairs(desk)),
  ];
}

async function repairs(desk: Desk): Promise<Child[]> {
  const { solver, puzzle } = desk.studio;
  const { clues } = puzzle.state;
  const { suggestions, changes, text } = await solver.suggest(puzzle.state, { signal: desk.signal, timeout });
  const named = ({ kind, value, at = [] }: Clue) =>
    [kind.replaceAll('-', ' '), spelt(value ?? null), at.length > 0 && `at ${at.join(' ')}`].filter(Boolean).join(' ');
  function offer(label: string, repaired: Clue[], drawing: Drawing): HTMLElement {
    const preview = () => desk.draw(drawing);
    return button(label, () => puzzle.set({ ...puzzle.state, clues: repaired }), {
      className: 'repair',
      onfocus: preview,
      onpointerenter: preview,
    });
  }
  const additions = suggestions.map(({ add }) =>
    offer(`Add ${add.length > 2 ? counted(add.length, 'clue') : add.map(named).join(' and ')}`, [...clues, ...add], {
      ghosts: add,
      highlights: [{ style: 'focus', clues: add.map((_, i) => clues.length + i) }],
    }),
  );
  const alterations = changes.flatMap(({ clue: index, value }) => {
    const clue = clues[index];
    const drawing: Drawing = { highlights: [{ style: 'focus', clues: [index] }] };
    return clue ? [offer(`Change ${named(clue)} to ${spelt(value)}`, clues.with(index, { ...clue, value }), drawing)] : [];
  });
  const offers = [...additions, ...alterations].slice(0, mostOffers);
  offers[0]?.dispatchEvent(new Event('focus'));
  return [h('p', {}, offers.length > 0 ? 'Any one of these makes it unique:' : text), row(...offers)];
}
