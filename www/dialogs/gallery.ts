import { type Child, fill, h } from '../../bindings/board/element.js';
import { type Picture, rendered } from '../../bindings/board/picture.js';
import type { Solver } from '../../bindings/index.js';
import { type Feature, type Findable, type Match, match } from './search.js';

/** What a card shows and does. Its first name is its label. */
export interface Card extends Findable {
  picture: Picture;
  families?: string[];
  /** Given the feature that the card was found by, if any. */
  open: (feature?: Feature) => unknown;
  below?: Child;
}

interface Shown {
  card: Card;
  item: HTMLElement;
  note: HTMLElement;
  match?: Match;
}

/** A row of cards under a heading, which a search narrows and sorts. Pictures are drawn as they scroll into view. */
export class Gallery {
  readonly element: HTMLElement;
  readonly #list = h('ul', { className: 'gallery' });
  readonly #pictures = new Map<Element, Picture>();
  readonly #watcher: IntersectionObserver;
  #shown: Shown[] = [];

  constructor(id: string, heading: string, solver: Solver, signal: AbortSignal) {
    this.element = h('section', { id }, h('h3', {}, heading), this.#list);
    this.#watcher = new IntersectionObserver((entries) => {
      for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
        const picture = this.#pictures.get(target);
        this.#watcher.unobserve(target);
        // A puzzle that cannot be drawn says why when it is chosen.
        if (picture)
          rendered(solver, picture, signal).then(
            (svg) => target.append(svg),
            () => undefined,
          );
      }
    });
    signal.addEventListener('abort', () => this.#watcher.disconnect());
  }

  offer(cards: Card[]): void {
    this.#shown = cards.map((card) => {
      const [frame, note] = [h('span', { className: 'picture', ariaHidden: 'true' }), h('small')];
      const onclick = () => card.open(shown.match?.feature);
      const item = h('li', {}, h('button', { type: 'button', className: 'example', onclick }, frame, card.names[0]), note, card.below);
      const shown: Shown = { card, item, note };
      this.#pictures.set(frame, card.picture);
      this.#watcher.observe(frame);
      return shown;
    });
  }

  /** Shows the cards that fit a query, and a family if one is given, the best first. It returns the best. */
  search(query: string, family = ''): { rank: number; open: () => unknown } | undefined {
    for (const shown of this.#shown) {
      shown.match = !family || shown.card.families?.includes(family) ? match(shown.card, query) : undefined;
      fill(shown.note, shown.match?.feature && `with ${shown.match.feature.label}`);
    }
    const found = this.#shown.flatMap(({ card, item, match }) => (match ? [{ ...match, card, item }] : [])).sort((a, b) => a.rank - b.rank);
    fill(this.#list, ...found.map(({ item }) => item));
    this.element.hidden = found.length === 0;
    const [best] = found;
    return best && { rank: best.rank, open: () => best.card.open(best.feature) };
  }
}
