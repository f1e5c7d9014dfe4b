import { button, type Child, fill, h, sentence } from '../bindings/board/element.js';
import { messageOf } from '../bindings/error.js';

export function part(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`index.html has no #${id}`);
  return element;
}

/** Shows a message beside the board until it is dismissed or replaced. With nothing to say, it clears it. */
export function notify(...words: Child[]): void {
  const notice = part('notice');
  if (words.some(Boolean))
    fill(
      notice,
      h('div', {}, ...words),
      button('×', () => notify(), { ariaLabel: 'Dismiss', className: 'dismiss' }),
    );
  else fill(notice);
}

/** Sets out the warnings of a result. */
export const paragraphs = (warnings: string[]): HTMLElement[] => warnings.map((text) => h('p', {}, sentence(text)));

export function complain(error: unknown): void {
  notify(h('p', { className: 'error' }, sentence(messageOf(error))));
  part('notice').scrollIntoView({ block: 'nearest' });
}
