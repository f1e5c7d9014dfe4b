import { button, fill, h } from '../../bindings/board/element.js';
import type { BuiltInGenre } from '../../bindings/index.js';
import { menu, singleClickButton } from '../form.js';
import type { Invention, Library } from '../library.js';
import { published } from '../published.js';
import { openDefinitionEditor } from '../rules/definition-editor.js';
import { emptied } from '../set/reshape.js';
import { isOnlySeen, type Saved } from '../shelf.js';
import { alike, type Draft, type Opening } from '../work.js';
import { Dialog } from './dialog.js';
import { familiesOf, familyNames } from './families.js';
import { type Card, Gallery } from './gallery.js';
import { type Feature, findableGenre } from './search.js';

const blank = (puzzle: Draft) => emptied({ ...puzzle, title: undefined, author: undefined, holes: undefined });

/** Offers the user's own puzzles and genres, and every built-in genre: its example to play, or an empty board to set. */
export function openPicker(library: Library, genres: BuiltInGenre[]): void {
  const search = h('input', { type: 'search', ariaLabel: 'Find a genre', placeholder: `Find one of ${genres.length} genres` });
  const family = menu([['', 'All families'], ...familyNames], { name: 'family', ariaLabel: 'Family', onchange: find });
  const nothing = h('p', { className: 'help', role: 'status' });
  const invent = button('Invent a genre', () => openDefinitionEditor(library, true));
  const dialog = new Dialog('Puzzles', h('div', { className: 'row' }, search, family, invent), nothing);
  const gallery = (id: string, heading: string) => new Gallery(id, heading, library.studio.solver, dialog.signal);
  const [recent, invented, builtIn] = [gallery('recent', 'Recent'), gallery('invented', 'Your genres'), gallery('genres', 'Genres')];

  const open = (puzzle: Draft, opening: Opening) => dialog.finish(() => library.open(puzzle, opening));
  const play = (puzzle: Draft) => open(puzzle, { isExample: true, mode: 'play' });
  const resume = (saved: Saved) => dialog.finish(() => library.resume(saved));
  const emptyBoard = (name: string, start: () => unknown) => button('Empty board', start, { ariaLabel: `Empty board of ${name}` });

  /** A variant that the example does not show opens as an empty board, with its tool chosen or its switch on. */
  function genreCard(genre: BuiltInGenre): Card {
    const { name, example } = genre;
    function start({ kind, option }: Partial<Feature> = {}) {
      const options = option ? { ...example.options, [option]: true } : example.options;
      return open({ ...blank(example), options }, { isExample: true, mode: 'set', kind });
    }
    const isShown = ({ kind }: Feature) => example.clues.some((clue) => clue.kind === kind);
    return {
      ...findableGenre(genre),
      picture: { puzzle: example },
      families: familiesOf(genre),
      open: (feature) => (feature && !isShown(feature) ? start(feature) : play(example)),
      below: emptyBoard(name, () => start()),
    };
  }

  function inventionCard({ name, definition, newest }: Invention): Card {
    const aliases = [definition['aliases'] ?? []].flat().map(String);
    const below = emptyBoard(name, () => open(blank(newest.puzzle), { mode: 'set' }));
    return { names: [name, ...aliases], picture: { puzzle: newest.puzzle }, open: () => resume(newest), below };
  }

  function savedCard(saved: Saved, _: number, all: Saved[]): Card {
    const { puzzle, marks } = saved;
    const { name, extends: base } = typeof puzzle.genre === 'string' ? { extends: puzzle.genre } : puzzle.genre;
    const genreName = typeof name === 'string' ? name : (genres.find(({ id }) => id === base)?.name ?? 'Your genre');
    const isLastOfGenre = base === undefined && !all.some((other) => other !== saved && alike(other.puzzle.genre, puzzle.genre));
    async function remove(): Promise<void> {
      await dialog.attempt(() => library.remove(saved));
      showOwn();
      search.focus();
    }
    return {
      names: [puzzle.title ?? genreName, genreName, puzzle.author ?? ''],
      picture: { puzzle, marks },
      open: () => resume(saved),
      below: removal(isLastOfGenre ? 'Remove it and its genre' : 'Remove for good', remove),
    };
  }

  /** Returns the best of all. Between equals, a genre comes before a puzzle. */
  function find() {
    const found = [builtIn, invented, recent].flatMap((each) => each.search(search.value, family.value) ?? []);
    nothing.textContent = found.length > 0 ? '' : family.value ? 'No genre of this family has that name.' : 'No genre has that name. You could invent it.';
    return found.sort((a, b) => a.rank - b.rank)[0];
  }

  function showOwn(): void {
    const kept = library.shelf.all().filter((saved) => !(isOnlySeen(saved) && library.isInHand(saved)));
    recent.offer(kept.map(savedCard));
    invented.offer(library.inventions().map(inventionCard));
    find();
  }

  search.oninput = find;
  search.onkeydown = (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault(); // It would go on to press the button that opened the dialog.
    if (search.value.trim()) find()?.open();
  };
  builtIn.offer([
    ...published.map((puzzle) => ({ names: [`${puzzle.title} by ${puzzle.author}`], picture: { puzzle }, open: () => play(puzzle) })),
    ...genres.toSorted((a, b) => a.name.localeCompare(b.name)).map(genreCard),
  ]);
  showOwn();
  nothing.after(recent.element, invented.element, builtIn.element);
  dialog.element.classList.add('wide');
}

/** Asks before it removes. Keep comes up in the place of Remove, so that no second click or Enter there is taken for a yes. */
function removal(consent: string, remove: () => unknown): HTMLElement {
  const element = h('div', { className: 'removal' });
  const show = (first: HTMLElement, second?: HTMLElement) => {
    fill(element, first, second);
    first.focus();
  };
  const ask = singleClickButton('Remove', () => show(keep, confirm));
  const keep = singleClickButton('Keep', () => show(ask));
  const confirm = Object.assign(singleClickButton(consent, remove), { className: 'error' });
  return fill(element, ask);
}
