import { button, h, row } from '../../bindings/board/element.js';
import { rendered } from '../../bindings/board/picture.js';
import type { BuiltInGenre, Puzzle } from '../../bindings/index.js';
import { notify } from '../notice.js';
import { published } from '../published.js';
import type { Studio } from '../studio.js';
import { Dialog } from './dialog.js';

/** Offers every genre, by its example or as an empty board. Pictures are drawn as they scroll into view. */
export function openPicker(studio: Studio, genres: BuiltInGenre[]): void {
  const pictures = new Map<Element, Puzzle>();
  const words = new Map<HTMLElement, string>();
  const watcher = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      const puzzle = pictures.get(target);
      watcher.unobserve(target);
      if (puzzle) void dialog.attempt(async () => target.replaceChildren(await rendered(studio.solver, { puzzle })));
    }
  });

  function card(name: string, aliases: string[], puzzle: Puzzle, offersEmpty: boolean): HTMLElement {
    const choose = (chosen: Puzzle) => () => dialog.finish(() => studio.adopt(chosen).then(() => notify()));
    const { genre, width, height } = puzzle;
    const picture = h('span', { className: 'picture', ariaHidden: 'true' });
    const example = h('button', { type: 'button', className: 'example', onclick: choose(puzzle) }, picture, name);
    const empty = offersEmpty && button('Empty board', choose({ genre, width, height }), { ariaLabel: `Empty board of ${name}` });
    const item = h('li', {}, example, empty);
    pictures.set(picture, puzzle);
    words.set(item, [name, ...aliases].join(' ').toLowerCase());
    watcher.observe(picture);
    return item;
  }

  const cards = [
    ...published.map((puzzle) => card(`${puzzle.title} by ${puzzle.author}`, [], puzzle, false)),
    ...genres
      .toSorted((a, b) => a.name.localeCompare(b.name))
      .map(({ id, name, aliases, example }) => card(name, [id, ...aliases], example ?? { genre: id, width: 6, height: 6 }, true)),
  ];
  const search = h('input', { type: 'search', ariaLabel: 'Find a genre', placeholder: `Find one of ${genres.length} genres` });
  search.oninput = () => words.forEach((text, item) => (item.hidden = !text.includes(search.value.trim().toLowerCase())));
  const dialog: Dialog = new Dialog('Genres', row(search), h('ul', { className: 'gallery' }, ...cards));
  dialog.element.classList.add('wide');
  dialog.signal.onabort = () => watcher.disconnect();
}
