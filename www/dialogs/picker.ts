import { button, type Child, h } from '../../bindings/board/element.js';
import { rendered } from '../../bindings/board/picture.js';
import type { BuiltInGenre, Marks, Puzzle } from '../../bindings/index.js';
import { published } from '../published.js';
import { openDefinitionEditor } from '../rules/definition-editor.js';
import { emptied } from '../set/resize.js';
import type { Saved, Shelf } from '../shelf.js';
import type { Studio } from '../studio.js';
import { Dialog } from './dialog.js';

const searchable = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Offers the user's own puzzles, and every genre by its example or as an empty board. Pictures are drawn as they scroll into view. */
export function openPicker(studio: Studio, shelf: Shelf, genres: BuiltInGenre[]): void {
  const pictures = new Map<Element, { puzzle: Puzzle; marks?: Marks }>();
  const words = new Map<HTMLElement, string>();
  const watcher = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      const picture = pictures.get(target);
      watcher.unobserve(target);
      // A puzzle that cannot be drawn says why when it is chosen.
      if (picture)
        rendered(studio.solver, picture, dialog.signal).then(
          (svg) => target.append(svg),
          () => undefined,
        );
    }
  });
  const opening = (puzzle: Puzzle) => () => dialog.finish(() => studio.open(puzzle));

  function card(names: string[], picture: { puzzle: Puzzle; marks?: Marks }, onclick: () => unknown, below: Child): HTMLElement {
    const frame = h('span', { className: 'picture', ariaHidden: 'true' });
    const item = h('li', {}, h('button', { type: 'button', className: 'example', onclick }, frame, names[0]), below);
    pictures.set(frame, picture);
    words.set(item, names.map(searchable).join(' '));
    watcher.observe(frame);
    return item;
  }

  function ownCard(saved: Saved): HTMLElement {
    const { title, genre } = saved.puzzle;
    const genreName = typeof genre === 'string' ? genres.find(({ id }) => id === genre)?.name : genre['name'];
    const name = title ?? (typeof genreName === 'string' ? genreName : 'Your genre');
    const remove = button('Remove', () => {
      if (saved.isEdited && remove.textContent === 'Remove') return (remove.textContent = 'Remove for good?');
      shelf.remove(saved.id);
      item.remove();
      return search.focus();
    });
    const item = card([name], saved, () => dialog.finish(async () => studio.history.set(await shelf.take(studio.solver, saved))), remove);
    return item;
  }

  function genreCard({ id, name, aliases, example }: BuiltInGenre): HTMLElement {
    const empty = button('Empty board', opening(emptied({ ...example, title: undefined, author: undefined })), {
      ariaLabel: `Empty board of ${name}`,
    });
    return card([name, id, ...aliases], { puzzle: example }, opening(example), empty);
  }

  const part = (heading: string, cards: HTMLElement[]) =>
    h('section', { id: heading.toLowerCase() }, h('h3', {}, heading), h('ul', { className: 'gallery' }, ...cards));
  const nothing = h('p', { className: 'help', role: 'status' });
  const search = h('input', { type: 'search', ariaLabel: 'Find a genre', placeholder: `Find one of ${genres.length} genres` });
  search.oninput = () => {
    words.forEach((text, item) => (item.hidden = !text.includes(searchable(search.value))));
    nothing.textContent = dialog.element.querySelector('li:not([hidden])') ? '' : 'No genre has that name. You could invent it.';
  };
  search.onkeydown = (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault(); // It would go on to press the button that opened the dialog.
    dialog.element.querySelector<HTMLElement>('#genres li:not([hidden]) .example')?.click();
  };
  const invent = button('Invent a genre', () => {
    dialog.close();
    openDefinitionEditor(studio, true);
  });
  const dialog: Dialog = new Dialog(
    'Puzzles',
    h('div', { className: 'row' }, search, invent),
    nothing,
    part(
      'Recent',
      shelf
        .all()
        .filter(({ isEdited }, i) => isEdited || i > 0)
        .map(ownCard),
    ),
    part('Genres', [
      ...published.map((puzzle) => card([`${puzzle.title} by ${puzzle.author}`], { puzzle }, opening(puzzle), undefined)),
      ...genres.toSorted((a, b) => a.name.localeCompare(b.name)).map(genreCard),
    ]),
  );
  dialog.element.classList.add('wide');
  dialog.signal.onabort = () => watcher.disconnect();
}
