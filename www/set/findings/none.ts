import { type Child, h } from '../../../bindings/board/element.js';
import { type Desk, timeout } from './desk.js';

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
