import { fill, h, row } from '../../bindings/board/element.js';
import { field, numberInput } from '../form.js';
import { complain } from '../notice.js';
import type { Studio } from '../studio.js';
import { resized } from './resize.js';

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
      studio.adopt(resized(studio.puzzle.state, layout, size)).catch(complain);
    };
  }
  for (const input of [title, author]) {
    input.onchange = () => {
      const work = studio.history.state;
      studio.history.set({ ...work, puzzle: { ...work.puzzle, [input.name]: input.value.trim() || undefined } });
    };
  }
  studio.watch(() => {
    const puzzle = studio.puzzle.state;
    [width.valueAsNumber, height.valueAsNumber] = [puzzle.width, puzzle.height];
    [title.value, author.value] = [puzzle.title ?? '', puzzle.author ?? ''];
  });
  const sizes = row(field('Width', width), field('Height', height));
  return fill(h('section'), h('h2', {}, 'Board'), sizes, row(field('Title', title), field('Author', author)));
}
