import { button, h, row } from '../../bindings/board/element.js';
import { field, numberInput } from '../form.js';
import { complain } from '../notice.js';
import type { Studio } from '../studio.js';
import { emptied, resized } from './resize.js';

export const longestSide = 100;

/** The board's size, title and author. */
export function boardForm(studio: Studio): HTMLElement {
  const [width, height] = [numberInput('width', 1, 1, longestSide), numberInput('height', 1, 1, longestSide)];
  const [title, author] = [h('input', { name: 'title' }), h('input', { name: 'author' })];
  for (const input of [width, height]) {
    input.onchange = () => {
      if (!input.reportValidity()) return;
      const { layout } = studio.genre;
      const size = { width: (layout.square ? input : width).valueAsNumber, height: (layout.square ? input : height).valueAsNumber };
      studio.revise(resized(studio.puzzle.state, layout, size)).catch(complain);
    };
  }
  for (const input of [title, author]) {
    input.onchange = () => studio.edit({ puzzle: { ...studio.puzzle.state, [input.name]: input.value.trim() || undefined } });
  }
  let shown = '';
  studio.watch(() => {
    const puzzle = studio.puzzle.state;
    const texts = [String(puzzle.width), String(puzzle.height), puzzle.title ?? '', puzzle.author ?? ''];
    // An edit of the board leaves alone what is half typed here.
    if (shown !== JSON.stringify(texts)) [width, height, title, author].forEach((input, i) => (input.value = texts[i] ?? ''));
    shown = JSON.stringify(texts);
  });
  const clear = button('Clear', () => studio.sketch.set({ puzzle: emptied(studio.puzzle.state), walls: [] }), {
    title: 'Remove all clues and regions',
  });
  const sizes = row(field('Width', width), field('Height', height), clear);
  return h('section', { id: 'board' }, h('h2', {}, 'Board'), sizes, row(field('Title', title), field('Author', author)));
}
